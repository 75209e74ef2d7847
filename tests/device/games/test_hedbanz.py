import pytest

from drivers.buttons import Edge

FULL = {"red": 12, "blue": 12, "green": 12, "yellow": 12}
ONE_SCORE = FULL | {"red": 11, "blue": 11}


def test_a_regular_table_is_playing_after_one_press(table):
    assert (table.screen, table.game, table.listen()) == ("home", None, ["boot"])
    table.tap("roll")
    assert table.screen == "ready"
    assert (table.guesser, table.die, table.actors, table.tokens) == ("red", None, [], FULL)


def test_a_turn_from_roll_to_the_next_guesser(table):
    table.load_die("blue")
    table.roll(2)
    table.wait(0.5)
    assert (table.screen, table.actors) == ("actor", ["blue"])
    assert "die: BLUE" in table.text
    table.roll()
    table.wait(19.8)
    assert table.screen == "time_up"
    assert table.listen()[2:] == ["roll", "blue", "start", *["tick"] * 5, "time_up"]
    table.wait(1.999)
    assert table.screen == "time_up"
    table.wait(0.001)
    assert (table.screen, table.guesser, table.seconds_left) == ("ready", "blue", 20)


@pytest.mark.parametrize("seconds", [5, 7, 20, 120])
def test_the_alarm_is_never_early_and_the_digits_agree(new_table, seconds):
    table = new_table(f"hedbanz.seconds = {seconds}")
    table.start_turn()
    table.wait(0.799)
    for shown in range(seconds, 0, -1):
        assert (table.screen, table.text[-1]) == ("clock", str(shown))
        table.wait(1 if shown > 1 else 0.001)
    assert (table.screen, table.listen().count("tick")) == ("time_up", 5)


def test_a_double_slap_scores_once(table):
    table.start_turn()
    table.tap("correct", "correct")
    assert table.tokens == ONE_SCORE


def test_the_guard_runs_from_the_slap_that_counted(table):
    table.start_turn()
    table.do("tap correct", "wait 1.1", "tap correct", "tap correct")
    assert table.tokens == FULL | {"red": 10, "blue": 10}


def test_swap_has_a_guard_of_its_own(table):
    table.start_turn()
    table.tap("correct", "swap", "swap")
    assert table.tokens == FULL | {"blue": 11}


def test_an_undo_clears_the_guard(table):
    table.start_turn()
    table.tap("correct", "back", "correct")
    assert table.tokens == ONE_SCORE


def test_a_double_roll_does_not_start_the_clock(table):
    table.roll(2)
    table.do("wait 0.29", "tap roll")
    assert table.screen == "actor"
    table.do("wait 0.01", "tap roll")
    assert table.screen == "clock"


def test_a_guess_counts_by_its_edge_even_if_the_loop_is_late(table):
    table.start_turn()
    table.wait(19.79)
    table.rig.board.push("correct", True)
    table.rig.clock.now += 0.5
    table.wait(0)
    assert (table.screen, table.tokens) == ("time_up", ONE_SCORE)


def test_a_guess_counts_even_if_its_edge_arrives_after_the_alarm(table):
    table.start_turn()
    table.wait(19.81)
    for down, age in ((True, 0.02), (False, 0.005)):
        table.rig.gadget.buttons.raw._queue.put(Edge("correct", down, table.rig.clock.now - age))
    table.wait(0)
    assert (table.screen, table.tokens) == ("time_up", ONE_SCORE)


def test_with_no_grace_a_slap_on_the_buzzer_does_not_count(new_table):
    table = new_table("hedbanz.grace_seconds = 0")
    table.start_turn()
    table.do("wait 19.8", "tap correct", "tap swap")
    assert table.tokens == FULL


def test_grace_allows_one_late_score(new_table):
    table = new_table("hedbanz.grace_seconds = 2")
    table.start_turn()
    table.do("wait 19.85", "tap correct", "wait 1.4", "tap correct")
    assert (table.screen, table.tokens) == ("time_up", ONE_SCORE)


def test_undo_says_which_and_goes_further_back(table):
    table.start_turn()
    table.tap("correct", "swap", "back")
    assert ("Undid swap: Red" in table.text, table.tokens) == (True, ONE_SCORE)
    table.tap("back")
    assert ("Undid score: Red" in table.text, table.tokens) == (True, FULL)
    table.tap("back")
    assert "Nothing to undo" in table.text
    assert table.seconds_left == 18.8


def test_undo_never_rerolls_or_changes_the_turn(table):
    table.start_turn()
    table.score()
    table.finish_turn()
    table.load_die("green")
    table.roll()
    table.tap("back")
    assert (table.screen, table.guesser, table.die, table.tokens) == (
        "actor",
        "blue",
        "green",
        FULL,
    )


def test_the_menu_pauses_the_clock_and_roll_runs_it_on(table):
    table.start_turn()
    table.do("hold back 1.5", "wait 60")
    assert (table.screen, table.seconds_left) == ("menu", 18.8)
    table.tap("back", "correct")
    assert (table.screen, table.tokens) == ("paused", FULL)
    table.do("tap roll", "wait 18.599")
    assert table.screen == "clock"
    table.wait(0.001)
    assert table.screen == "time_up"


@pytest.fixture
def won(new_table):
    table = new_table("hedbanz.tokens = 1")
    table.start_turn()
    table.tap("correct")
    return table


def test_only_back_works_for_three_seconds_after_a_win(won):
    assert (won.winners, won.listen()[-1]) == (["red", "blue"], "win")
    assert {"Red", "Blue"} <= set(won.text)
    won.do("tap roll", "tap swap", "wait 2.39", "tap roll")
    assert won.screen == "win"
    won.tap("roll")
    assert (won.screen, set(won.tokens.values()), won.guesser) == ("ready", {1}, "red")


def test_undoing_a_win_pauses_with_the_time_that_was_left(won):
    won.do("wait 30", "tap back")
    assert (won.screen, won.seconds_left, won.winners) == ("paused", 19.8, [])


def test_a_game_that_was_left_is_still_in_the_menu(won):
    won.do("wait 3", "tap swap")
    assert (won.screen, won.game) == ("home", None)
    won.menu("last game")
    assert (won.screen, won.winners) == ("win", ["red", "blue"])


def test_the_guesser_sees_a_hidden_count_only_while_holding_correct(new_table):
    table = new_table("hedbanz.hidden_tokens = true")
    table.roll()
    assert "12" not in table.text
    table.do("down correct", "wait 2")
    assert table.text.count("12") == 1
    table.do("up correct")
    assert "12" not in table.text


def test_a_stuck_correct_does_not_show_the_next_guessers_count(new_table):
    table = new_table("hedbanz.hidden_tokens = true")
    table.roll()
    table.do("down correct")
    table.start_turn()
    table.finish_turn()
    assert (table.screen, "12" in table.text) == ("ready", False)


def test_a_hidden_count_is_fixed_blind(new_table):
    table = new_table("hedbanz.hidden_tokens = true")
    table.roll()
    table.menu("fix a score", "green")
    assert table.choice == 0
    table.choose(-2)
    assert table.tokens == FULL | {"green": 10}


def test_a_fix_can_be_undone_even_if_it_won(table):
    table.roll()
    table.menu("fix a score", "blue", 0)
    assert (table.screen, table.winners) == ("win", ["blue"])
    table.tap("back")
    assert (table.screen, table.tokens) == ("ready", FULL)


def test_auto_start_counts_three_two_one(new_table):
    table = new_table("hedbanz.auto_start = true")
    table.roll(2)
    table.wait(3.39)
    assert (table.screen, table.listen()[-3:]) == ("actor", ["count"] * 3)
    table.wait(0.01)
    assert (table.screen, table.seconds_left) == ("clock", 20)


def test_the_menu_calls_off_an_auto_start(new_table):
    table = new_table("hedbanz.auto_start = true")
    table.roll(2)
    table.menu("resume")
    table.wait(10)
    assert table.screen == "actor"


def test_muted_the_buzzer_is_silent_and_time_up_flashes(table):
    table.menu("sound", "resume")
    table.listen()
    table.start_turn()
    table.wait(19.8)
    corners = []
    for _ in range(4):
        corners.append(bool(table.rig.board.oled.pixels().getpixel((0, 0))))
        table.wait(0.25)
    assert (corners, table.listen()) == ([True, False, True, False], [])


def test_undoing_a_win_in_grace_gives_no_second_grace(new_table):
    table = new_table("hedbanz = {tokens = 1, grace_seconds = 2}")
    table.start_turn()
    table.do("wait 20", "tap correct", "tap back", "wait 1", "tap roll", "tap correct")
    assert (table.screen, table.guesser, table.winners) == ("ready", "blue", [])


def test_a_rematch_by_mistake_can_be_taken_back_and_so_can_that(won):
    won.do("wait 3", "tap roll")
    won.roll()
    won.restart()
    won.menu("last game")
    assert (won.screen, won.winners) == ("win", ["red", "blue"])
    won.menu("last game")
    assert (won.screen, won.winners) == ("actor", [])


def test_the_menu_ends_a_peek_even_if_correct_is_let_go_inside_it(new_table):
    table = new_table("hedbanz.hidden_tokens = true")
    table.roll()
    table.do("down correct", "hold back 1.1", "up correct")
    table.choose("resume")
    assert (table.screen, "12" in table.text) == ("ready", False)


def test_undo_is_offered_between_turns_only_if_there_is_something_to_undo(table):
    for scores in (0, 1):
        table.start_turn()
        table.score(scores)
        table.finish_turn()
        assert ("undo" in table.text) == bool(scores)
