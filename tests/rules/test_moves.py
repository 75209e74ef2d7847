from rules.hedbanz import EndTurn, Roll, Score, StartClock, Swap, Table, new_game
from rules.moves import UNDO_DEPTH, History


def history(*moves):
    game = History.begin(new_game(Table()))
    for move in moves:
        game = game.play(move)
    return game


def test_taking_out_a_move_keeps_the_later_turn_and_its_roll():
    game = history(Roll("blue"), StartClock(), Score(3), EndTurn(), Roll("green"))
    state = game.without(game.latest(Score, Swap)).state
    assert (state.tokens, state.guesser, state.die) == ((12,) * 4, 1, "green")


def test_going_back_before_a_move_drops_the_later_ones():
    game = history(Roll("blue"), StartClock(), Score(3), EndTurn())
    assert game.before(2) == history(Roll("blue"), StartClock())


def test_a_game_that_is_cut_anywhere_and_given_the_rest_is_the_same_game():
    game = history(Roll("blue"), StartClock(), Score(3), Swap(2), EndTurn())
    for index in range(len(game.moves) + 1):
        assert game.before(index).followed_by(game.moves[index:]) == game


def test_there_is_no_latest_score_in_a_new_game():
    assert history(Roll("blue")).latest(Score) is None


def test_an_endless_game_forgets_its_oldest_moves_but_not_their_effect():
    game = history(Roll("blue"), StartClock(), *[Swap(1)] * (UNDO_DEPTH + 50))
    assert len(game.moves) == UNDO_DEPTH
    assert game.without(game.latest(Swap)).state.tokens[0] == 12 + UNDO_DEPTH + 49
