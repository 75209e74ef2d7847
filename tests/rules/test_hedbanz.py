import pytest

from rules.colors import COLORS
from rules.hedbanz import (
    EndTurn,
    FinishNow,
    Fix,
    HandTo,
    Join,
    Rename,
    Roll,
    Score,
    SitOut,
    SkipTurn,
    StartClock,
    Swap,
    Table,
    new_game,
)
from rules.moves import IllegalMove

THREE = ("red", "blue", "green")
IN_TIME = 5


def play(*moves, **table):
    state = new_game(Table(**table))
    for move in moves:
        state = move.apply(state)
    return state


def turn(die, *moves, **table):
    return play(Roll(die), StartClock(), *moves, **table)


def test_everyone_starts_with_twelve_tokens_and_the_rest_of_72_are_the_bank():
    assert (play().tokens, play().bank) == ((12, 12, 12, 12), 24)


def test_the_youngest_guesses_first_and_turns_go_round():
    whole_turn = [Roll("red"), StartClock(), EndTurn()]
    assert [play(*whole_turn * n).guesser for n in range(6)] == [0, 1, 2, 3, 0, 1]


def test_the_die_is_rolled_once_a_turn():
    with pytest.raises(IllegalMove, match="once a turn"):
        play(Roll("red"), Roll("blue"))


def test_another_players_color_makes_them_the_only_actor():
    assert turn("green").actors == (2,)


def test_the_guessers_own_color_makes_all_the_others_act():
    assert turn("red").actors == (1, 2, 3)


def test_a_color_that_nobody_has_makes_all_the_others_act():
    assert turn("purple").actors == (1, 2, 3)


def test_a_turn_is_twenty_seconds_and_its_clock_starts_after_the_roll():
    assert Table().seconds == 20
    with pytest.raises(IllegalMove, match="after the roll"):
        play(StartClock())


@pytest.mark.parametrize("move", [Score(IN_TIME), Swap(IN_TIME), EndTurn()])
def test_nothing_counts_before_the_clock_starts(move):
    with pytest.raises(IllegalMove, match="not started"):
        play(Roll("blue"), move)


def test_a_correct_guess_takes_a_token_from_the_guesser_and_every_actor():
    assert turn("blue", Score(IN_TIME)).tokens == (11, 11, 12, 12)
    assert turn("red", Score(IN_TIME)).tokens == (11, 11, 11, 11)


def test_the_turn_goes_on_after_a_guess_with_the_same_actors():
    state = turn("blue", Score(9), Score(4))
    assert (state.tokens, state.actors, state.guessed) == ((10, 10, 12, 12), (1,), 2)


def test_a_swap_costs_the_guesser_a_token_and_the_turn_goes_on():
    assert turn("blue", Swap(9)).tokens == (13, 12, 12, 12)
    assert turn("blue", Swap(9), Score(4)).tokens == (12, 11, 12, 12)


def test_no_token_moves_when_time_runs_out():
    state = turn("blue", EndTurn())
    assert (state.tokens, state.guesser, state.die, state.actors) == ((12,) * 4, 1, None, ())


def test_the_first_with_no_tokens_wins():
    assert turn("blue", Fix(1, +1), Score(IN_TIME), tokens=1).winners == (0,)


def test_those_who_reach_zero_on_the_same_guess_share_the_win():
    assert turn("blue", Score(IN_TIME), tokens=1).winners == (0, 1)


@pytest.mark.parametrize("move", [Score(3), Swap(3), EndTurn(), Fix(0, 1)])
def test_a_won_game_takes_no_more_moves(move):
    with pytest.raises(IllegalMove, match="over"):
        turn("blue", Score(IN_TIME), move, tokens=1)


def test_with_three_players_unworn_colors_go_to_the_seats_in_order():
    table = Table(THREE)
    assert [table.colors(seat) for seat in range(3)] == [
        ("red", "orange"),
        ("blue", "yellow"),
        ("green", "purple"),
    ]


def test_a_second_color_counts_exactly_as_a_first():
    assert turn("yellow", players=THREE).actors == (1,)
    assert turn("orange", players=THREE).actors == (1, 2)


def test_second_colors_can_be_chosen():
    assert turn("orange", players=THREE, second_colors=("purple", "yellow", "orange")).actors == (
        2,
    )


def test_hidden_tokens_stay_hidden_until_the_win():
    assert play(hidden_tokens=True).visible_tokens() == (None,) * 4
    assert turn("blue", Score(1), tokens=1, hidden_tokens=True).visible_tokens() == (0, 0, 1, 1)


def test_the_guesser_may_peek_at_their_own_hidden_count_before_the_roll():
    assert play(hidden_tokens=True).visible_tokens(peeking=True) == (12, None, None, None)
    assert turn("blue", hidden_tokens=True).visible_tokens(peeking=True) == (None,) * 4


def test_the_six_colors():
    assert COLORS == ("red", "orange", "yellow", "green", "blue", "purple")
    with pytest.raises(IllegalMove):
        play(Roll("pink"))


@pytest.mark.parametrize("players", [("red",), (*COLORS, "red"), ("red", "red"), ("red", "pink")])
def test_a_table_is_two_to_six_different_colors(players):
    with pytest.raises(IllegalMove, match="players"):
        Table(players)


@pytest.mark.parametrize("die", COLORS)
def test_with_two_players_the_other_always_acts(die):
    assert turn(die, players=("red", "blue")).actors == (1,)


def test_a_swap_still_costs_when_the_bank_is_empty():
    state = turn("blue", Swap(IN_TIME), players=COLORS)
    assert (state.tokens[0], state.bank) == (13, 0)


def test_actors_who_reach_zero_win_without_the_guesser():
    assert turn("red", Swap(9), Score(4), tokens=1).winners == (1, 2, 3)


@pytest.mark.parametrize("move", [Score(-1), Score(-1.01), Swap(-1)])
def test_a_press_after_the_second_of_grace_does_not_count(move):
    with pytest.raises(IllegalMove, match="time is up"):
        turn("blue", move)


def test_grace_allows_one_late_score_and_no_late_swap():
    assert turn("blue", Score(-0.9), grace_seconds=1).tokens == (11, 11, 12, 12)
    for moves in ([Score(-0.1), Score(-0.9)], [Score(-1)], [Swap(-0.1)]):
        with pytest.raises(IllegalMove, match="time is up"):
            turn("blue", *moves, grace_seconds=1)


def test_a_fix_stops_at_zero_which_wins():
    state = play(Fix(2, -20))
    assert (state.tokens, state.winners) == ((12, 12, 0, 12), (2,))


BETWEEN_TURNS = [SitOut(2), Join("purple"), Rename(0, "Ada"), SkipTurn(), FinishNow()]


@pytest.mark.parametrize("move", BETWEEN_TURNS)
def test_changes_to_the_table_wait_for_the_end_of_the_turn(move):
    with pytest.raises(IllegalMove, match="end of the turn"):
        play(Roll("blue"), move)


@pytest.mark.parametrize("ending", [Fix(0, -12), FinishNow()])
@pytest.mark.parametrize("move", [*BETWEEN_TURNS, Roll("blue")])
def test_a_game_that_is_over_takes_no_changes_to_the_table(ending, move):
    with pytest.raises(IllegalMove, match="over"):
        play(ending, move)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([SitOut(1), SitOut(1)], "not playing"),
        ([SitOut(4)], "not playing"),
        ([SitOut(0), SitOut(1), SitOut(2)], "two must remain"),
        ([Join("red")], "not sitting out"),
        ([Join("pink")], "different colors"),
        ([Rename(4, "Ada")], "no such seat"),
        ([Rename(-1, "Ada")], "no such seat"),
    ],
)
def test_an_impossible_change_to_the_table_is_refused(moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(*moves)


def test_who_sits_out_neither_acts_nor_guesses_and_keeps_their_tokens():
    state = play(SitOut(1), Roll("red"), StartClock(), Score(IN_TIME), EndTurn())
    assert (state.tokens, state.guesser, state.away) == ((11, 12, 11, 11), 2, (1,))


def test_only_the_guessers_sitting_out_passes_the_turn():
    assert [play(SitOut(seat)).guesser for seat in range(4)] == [1, 0, 0, 0]


def test_the_three_who_remain_share_all_six_colors():
    state = play(SitOut(0))
    assert [state.colors(seat) for seat in state.seats] == [
        (),
        ("blue", "red"),
        ("green", "orange"),
        ("yellow", "purple"),
    ]


def test_who_comes_back_has_their_own_seat_and_tokens():
    assert play(Fix(1, -5), SitOut(1), SitOut(2), Join("blue")) == play(Fix(1, -5), SitOut(2))


def test_a_newcomer_sits_last_with_the_mean_of_those_who_play_rounded_up():
    state = play(Fix(0, -8), Fix(1, +28), SitOut(1), Join("purple"))
    assert (state.table.players[-1], state.tokens) == ("purple", (4, 40, 12, 12, 10))


def test_a_fourth_player_leaves_everybody_one_color():
    state = play(Join("yellow"), players=THREE, second_colors=("purple", "yellow", "orange"))
    assert [state.colors(seat) for seat in state.seats] == [(each,) for each in (*THREE, "yellow")]


def test_a_name_is_given_replaced_and_taken_away():
    named = [Rename(0, "Ada"), Rename(1, "Bo"), Rename(0, "Cy")]
    assert dict(play(*named).table.names) == {"red": "Cy", "blue": "Bo"}
    assert dict(play(*named, Rename(1, "")).table.names) == {"red": "Cy"}


def test_a_name_moves_off_the_color_that_had_it_whatever_its_capitals():
    assert play(Rename(0, "Ada"), names=(("purple", "ADA"),)).table.names == (("red", "Ada"),)


def test_a_skip_passes_over_those_who_sit_out_and_moves_no_token():
    states = [play(SitOut(1), *[SkipTurn()] * skips) for skips in range(4)]
    assert [state.guesser for state in states] == [0, 2, 3, 0]
    assert {state.tokens for state in states} == {(12,) * 4}


def test_the_turn_can_be_handed_over_while_the_clock_runs():
    state = turn("blue", HandTo(3))
    assert (state.guesser, state.die, state.clock_started) == (3, "blue", True)


@pytest.mark.parametrize("seat", [1, 4])
def test_handing_the_turn_to_somebody_who_is_not_playing_does_nothing(seat):
    assert play(SitOut(1), HandTo(seat)) == play(SitOut(1))


def test_finishing_early_gives_the_win_to_the_fewest_tokens_of_those_who_play():
    state = play(Fix(0, -9), Fix(1, -2), Fix(3, -2), SitOut(0), FinishNow())
    assert (state.tokens, state.winners) == ((3, 10, 12, 10), (1, 3))
