import pytest

from rules.hilarium import (
    Ante,
    Fine,
    FinishNow,
    Fix,
    Join,
    Rename,
    Settle,
    SitOut,
    Table,
    Tally,
    new_game,
)
from rules.miscount import find_miscounts
from rules.moves import IllegalMove

THREE = ("1", "2", "3")


def play(*moves, players=THREE, **table):
    state = new_game(Table(players, **table))
    for move in moves:
        state = move.apply(state)
    return state


def settle(pot=None, gotcha=2, left=(0, 0, 0), matched=(0, 0, 3)):
    """By default the third seat's three cards pay for its Gotcha, so nothing changes hands."""
    return Settle(Tally(pot, gotcha, left, matched))


def rounds(count):
    return [Ante(), settle()] * count


def test_everyone_starts_with_100_bucks():
    assert play().bucks == (100, 100, 100)


def test_a_game_is_four_rounds():
    assert [play(*rounds(n)).over for n in range(5)] == [False] * 4 + [True]
    with pytest.raises(IllegalMove, match="over"):
        play(*rounds(4), Ante())


def test_everyone_antes_ten_into_the_pot():
    state = play(Ante())
    assert (state.bucks, state.pot) == ((90, 90, 90), 30)


def test_the_face_color_alternates_each_round():
    assert [play(*rounds(n), Ante()).face for n in range(4)] == ["blue", "green"] * 2


def test_a_redeal_takes_no_second_ante():
    with pytest.raises(IllegalMove, match="already in"):
        play(Ante(), Ante())


def test_the_twin_of_the_ante_card_takes_the_whole_pot_and_neither_card_scores():
    state = play(Ante(), settle(pot=0))
    assert (state.bucks, state.pot) == ((120, 90, 90), 0)


def test_an_unclaimed_pot_rolls_over():
    assert play(*rounds(1), Ante(), settle(pot=1)).bucks == (80, 140, 80)


def test_each_matched_card_earns_ten():
    assert play(Ante(), settle(matched=(7, 0, 3))).bucks[0] == 160


def test_each_card_left_costs_ten():
    assert play(Ante(), settle(left=(4, 0, 0))).bucks[0] == 50


def test_the_gotcha_costs_thirty_in_all_and_is_not_a_card_left():
    assert play(Ante(), settle(gotcha=0)).bucks[0] == 60


def test_a_round_is_paid_once():
    with pytest.raises(IllegalMove, match="already settled"):
        play(Ante(), settle(), settle())


@pytest.mark.parametrize("left", [1, 5])
def test_zero_or_less_after_a_round_is_out_with_a_balance_of_zero(left):
    state = play(Fix(0, -80), Ante(), settle(left=(left, 0, 0)))
    assert (state.out, state.bucks[0]) == ((0,), 0)


def test_the_pot_can_save_a_player_from_going_out():
    assert play(Fix(0, -80), Ante(), settle(pot=0, left=(3, 0, 0))).out == ()


def test_an_ante_or_a_fine_that_takes_the_last_ten_puts_nobody_out():
    for moves in ([Fix(0, -90), Ante()], [Fix(0, -80), Ante(), Fine(0, 1), Fine(0, 1)]):
        state = play(*moves)
        assert (state.bucks[0], state.out) == (0, ())


def test_two_survivors_play_on_and_only_they_ante():
    state = play(Fix(0, -90), Ante(), settle(pot=1), Ante())
    assert (state.playing, state.pot) == ((1, 2), 20)


def test_one_survivor_wins_at_once():
    assert play(Fix(0, -90), Fix(1, -90), Ante(), settle()).winners == (2,)


def test_if_none_survives_the_least_indebted_wins():
    broke = [Fix(seat, -90) for seat in range(3)]
    state = play(*broke, Ante(), settle(left=(2, 1, 0), matched=(0, 0, 0)))
    assert (state.bucks, state.winners, state.places) == ((0, 0, 0), (1,), (2, 1, 3))


def test_without_elimination_a_broke_player_is_topped_up_to_the_ante():
    state = play(Fix(0, -90), Ante(), settle(pot=1, left=(5, 0, 0)), Ante(), elimination=False)
    assert (state.out, state.bucks[0], state.pot) == ((), 0, 30)


def test_counting_cash_draws_a_warning_the_first_time():
    assert play(Fine(0, 1)).bucks == (100, 100, 100)


def test_counting_cash_a_second_time_pays_the_catcher_ten():
    assert play(Fine(0, 1), Fine(0, 2)).bucks == (90, 100, 110)


def test_every_later_offense_costs_ten_counted_over_the_game():
    assert play(Fine(0, 1), *rounds(1), Fine(0, 1), Fine(0, 1)).bucks == (70, 110, 90)


def test_a_fine_is_never_more_than_the_offender_has():
    assert play(Fix(0, -100), Fine(0, 1), Fine(0, 1)).bucks == (0, 100, 100)


def test_nobody_catches_themselves():
    with pytest.raises(IllegalMove):
        play(Fine(1, 1))


def test_the_richest_wins_after_the_last_round():
    assert play(Ante(), settle(matched=(1, 2, 3)), rounds=1).winners == (1,)


def test_nobody_gets_a_pot_left_at_the_end_and_tied_players_share_the_win():
    state = play(Ante(), settle(matched=(2, 2, 3)), rounds=1)
    assert (state.pot, state.bucks, state.winners) == (30, (110, 110, 90), (0, 1))


@pytest.mark.parametrize("count", [1, 9])
def test_a_table_is_two_to_eight_players(count):
    with pytest.raises(IllegalMove, match="2 to 8"):
        Table(tuple("abcdefghi"[:count]))


def test_each_player_must_get_five_cards():
    with pytest.raises(IllegalMove, match="at least 21"):
        Table(deck_cards=20)


@pytest.mark.parametrize(
    "move",
    [settle(left=(6, 0, 0)), settle(matched=(56, 0, 0)), settle(left=(-1, 0, 0)), settle(gotcha=3)],
)
def test_a_number_cannot_go_outside_what_the_deck_allows(move):
    with pytest.raises(IllegalMove):
        play(Ante(), move)


@pytest.mark.parametrize("move", [SitOut(0), Join("4"), FinishNow()])
@pytest.mark.parametrize("before", [[], rounds(1), rounds(4), [Ante(), FinishNow()]])
def test_nobody_leaves_joins_or_finishes_unless_a_round_is_open(before, move):
    with pytest.raises(IllegalMove, match="antes are not in"):
        play(*before, move)


FIRST_IS_OUT = [Fix(0, -100), settle(), Ante()]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([SitOut(3)], "not playing"),
        ([SitOut(0), SitOut(0)], "not playing"),
        ([SitOut(0), SitOut(1)], "two must remain"),
        ([*FIRST_IS_OUT, SitOut(0)], "not playing"),
        ([*FIRST_IS_OUT, SitOut(1)], "two must remain"),
        ([*FIRST_IS_OUT, Join("1")], "not sitting out"),
        ([Join("2")], "not sitting out"),
        ([Join(name) for name in "456789"], "2 to 8"),
        ([Rename(3, "Ada")], "no such seat"),
        ([Rename(-1, "Ada")], "no such seat"),
        ([Rename(0, "2")], "different names"),
        ([FinishNow(), Ante()], "over"),
    ],
)
def test_an_impossible_change_to_the_table_is_refused(moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(Ante(), *moves)


def test_nobody_joins_if_the_deck_is_too_small_to_deal_to_them():
    assert len(play(Ante(), Join("4"), deck_cards=21).bucks) == 4
    with pytest.raises(IllegalMove, match="at least 21"):
        play(Ante(), Join("4"), deck_cards=20)


@pytest.mark.parametrize(
    "move", [Fine(0, 1), Fine(1, 0), Fix(0, 10), settle(pot=0), settle(matched=(2, 0, 3))]
)
def test_no_money_moves_for_somebody_who_sits_out(move):
    with pytest.raises(IllegalMove):
        play(Ante(), SitOut(0), move)


def test_who_sits_out_gets_their_ante_back_and_pays_none_until_they_return():
    away = [Ante(), SitOut(0), settle(), Ante()]
    assert (play(*away).bucks, play(*away).pot) == ((100, 80, 80), 40)
    back = play(*away, Join("1"))
    assert (back.bucks, back.pot, back.away) == ((90, 80, 80), 50, ())


@pytest.mark.parametrize("move", [SitOut(0), FinishNow()])
def test_an_ante_that_the_bank_paid_goes_back_to_the_bank(move):
    broke = [Fix(0, -100), Ante()]
    assert (play(*broke, move).bucks[0], play(*broke, move).bank) == (0, 100)


@pytest.mark.parametrize("move", [SitOut(0), FinishNow()])
def test_what_the_bank_paid_in_an_earlier_round_is_not_taken_back(move):
    assert play(Fix(0, -100), Ante(), settle(matched=(5, 0, 3)), Ante(), move).bucks[0] == 50


def test_a_newcomer_sits_last_with_100_bucks_less_the_ante_and_no_offense():
    state = play(*rounds(1), Ante(), Join("Ada"), Fine(3, 0))
    assert (state.table.players[-1], state.bucks, state.pot) == ("Ada", (80, 80, 80, 90), 70)


def test_a_new_name_keeps_the_seat_and_its_cash():
    state = play(Fix(1, 50), Rename(1, "Bo"))
    assert (state.table.players, state.bucks) == (("1", "Bo", "3"), (100, 150, 100))


def test_finishing_early_gives_back_this_rounds_antes_and_not_the_older_pot():
    state = play(Ante(), settle(matched=(0, 2, 3)), Ante(), FinishNow())
    assert (state.bucks, state.pot, state.winners) == ((90, 110, 90), 30, (1,))


def test_finishing_early_gives_no_ante_to_those_who_are_out_or_away():
    state = play(Ante(), *FIRST_IS_OUT, Join("4"), SitOut(1), FinishNow())
    assert (state.bucks, state.pot) == ((0, 90, 90, 100), 30)


def warnings(pot=0, gotcha=2, left=(0, 1, 1), matched=(16, 16, 18), **table):
    return find_miscounts(play(Ante(), **table), Tally(pot, gotcha, left, matched))


def test_the_deck_is_55_cards_of_which_52_count_when_the_pot_is_claimed():
    assert warnings() == ()
    assert warnings(left=(0, 1, 0)) == (("total", 51, 52),)


def test_one_more_card_counts_when_the_pot_is_not_claimed():
    assert warnings(pot=None) == (("total", 52, 53),)


def test_deck_cards_changes_what_is_expected():
    assert warnings(deck_cards=45) == (("total", 52, 42),)


def test_matched_cards_come_in_pairs():
    assert warnings(left=(0, 1, 2), matched=(16, 16, 17)) == (("odd_matches", 49, 0),)


def test_no_hand_has_more_than_five_cards_with_the_gotcha():
    assert warnings(left=(0, 1, 5), matched=(16, 16, 14)) == (("hand_too_big", 6, 5),)


def test_the_round_stops_on_an_empty_hand_and_the_gotcha_is_in_a_hand():
    assert warnings(gotcha=0) == (("gotcha_in_hand", 0, 0),)
    assert warnings(left=(2, 1, 1), matched=(16, 16, 16)) == (("no_empty_hand", 0, 0),)
