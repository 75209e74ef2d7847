import pytest

from rules.colors import COLORS
from rules.hedbanz import EndTurn, Fix, Roll, Score, StartClock, Swap, Table, new_game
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


@pytest.mark.parametrize("move", [Score(0), Score(-0.01), Swap(0)])
def test_a_press_just_after_the_buzzer_does_not_count(move):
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
