"""A guess that was called in time, and pressed too late."""

import pytest

from tests.support.hedbanz_table import THREE, Phone, hedbanz, play_turn

FULL = {"red": 12, "blue": 12, "green": 12, "yellow": 12}
ONE_SCORE = FULL | {"red": 11, "blue": 11}
TWO_TEAMS = "teams = true\nplayers = ['red', 'blue']\ntokens = 1"


def miss_a_card(table):
    table.start_turn("blue")
    card = table.card
    table.finish_turn()
    return card


def is_offered(table):
    table.menu()
    choices = table.menu_choices()
    table.tap("back")
    return "late guess" in choices


def skip_to(table, color):
    while table.guesser != color:
        table.more("skip turn")


@pytest.mark.parametrize("seconds", [1.3, 2.5, 6])
def test_a_late_correct_counts_nothing_and_says_where_to_count_it(seconds):
    table = hedbanz()
    table.start_turn("blue")
    table.do(table.seconds_left + seconds, "tap correct")
    assert table.tokens == FULL
    assert "Late guess? SWAP twice" in table.words
    table.wait(3)
    assert "Late guess? SWAP twice" in table.words
    table.more("late guess")
    assert table.tokens == ONE_SCORE
    assert "Late guess?" not in table.words


def test_swap_twice_selects_the_late_guess():
    table = hedbanz()
    table.start_turn("blue")
    table.do(table.seconds_left + 4, "tap correct", "tap swap", "tap swap")
    assert table.choice == "late guess"


def test_the_second_half_of_a_double_slap_is_no_late_guess():
    table = hedbanz()
    table.start_turn("blue")
    table.do(table.seconds_left - 0.1, "tap correct", 1, "tap correct")
    assert "Late guess?" not in table.words


@pytest.mark.parametrize("cards", ["screen", "phones"])
def test_its_card_is_guessed_and_does_not_come_back(cards):
    table = hedbanz(f"cards = '{cards}'")
    card = miss_a_card(table)
    table.more("late guess")
    assert table.tokens == ONE_SCORE
    skip_to(table, "red")
    assert table.card != card


def test_a_teams_missed_card_becomes_a_guessed_one():
    table = hedbanz("teams = true", "cards = 'phones'", THREE)
    card = miss_a_card(table)
    table.more("late guess")
    assert table.tokens == {"red": 11, "blue": 12, "green": 12}
    assert Phone(table, "red").recap == [(card, "✓")]
    assert table.session.game.state.missed == ()
    table.tap("back")
    assert Phone(table, "red").recap == [(card, "✗")]


def test_it_is_offered_once_from_the_end_of_a_turn_until_the_next_roll():
    table = hedbanz()
    assert not is_offered(table)
    play_turn(table)
    table.more("skip turn")
    assert is_offered(table)
    table.menu("late guess")
    assert table.tokens == ONE_SCORE
    assert not is_offered(table)
    play_turn(table)
    table.roll()
    assert not is_offered(table)


def test_it_is_not_offered_after_a_guess_in_the_grace_unless_that_is_undone():
    table = hedbanz()
    table.start_turn("blue")
    table.do(table.seconds_left + 0.5, "tap correct", 3)
    assert not is_offered(table)
    table.tap("back")
    assert is_offered(table)


def test_back_undoes_it_and_its_guesser_who_has_seen_the_card_gets_another():
    table = hedbanz("cards = 'screen'")
    card = miss_a_card(table)
    table.more("late guess")
    table.tap("back")
    assert table.tokens == FULL
    assert "Undid late guess" in table.words
    skip_to(table, "red")
    assert table.card != card


def test_undoing_an_earlier_guess_does_not_change_its_card():
    table = hedbanz("cards = 'phones'")
    table.start_turn("blue")
    table.score()
    card = miss_a_card(table)
    table.tap("back")
    table.more("late guess")
    assert Phone(table, "red").recap == [(card, "✓")]


def test_undoing_a_change_of_seats_does_not_change_who_scores():
    table = hedbanz()
    table.more("sit out", "red")
    play_turn(table, die="green")
    table.tap("back")
    table.more("late guess")
    assert table.tokens == FULL | {"blue": 11, "green": 11}


def test_it_can_be_counted_after_a_restart_and_undone_after_another(new_table):
    table = new_table("hedbanz.cards = 'screen'")
    miss_a_card(table)
    table.restart()
    table.roll()
    table.more("late guess")
    table.restart()
    table.roll()
    assert table.tokens == ONE_SCORE
    table.tap("back")
    assert table.tokens == FULL


def test_it_can_win_and_an_undo_takes_the_win_back():
    table = hedbanz("tokens = 1")
    play_turn(table)
    table.more("late guess")
    assert table.scoreboard == {"red": 1, "blue": 1}
    table.tap("back")
    assert table.screen == "ready"
    assert table.scoreboard == {}


def test_the_last_team_can_draw_level_although_its_turn_has_ended_the_game():
    table = hedbanz(TWO_TEAMS)
    play_turn(table, 1)
    table.start_turn()
    table.do(table.seconds_left + 1.3, "tap correct", 1)
    assert table.winners == ["red"]
    assert "Late guess? Hold BACK" in table.words
    table.menu("late guess")
    assert table.scoreboard == {"red": 1, "blue": 1}
    table.tap("back")
    assert table.scoreboard == {"red": 1}


def test_a_team_with_no_tokens_left_has_none():
    table = hedbanz(TWO_TEAMS)
    play_turn(table, 1)
    assert not is_offered(table)


def press_late():
    table = hedbanz()
    table.start_turn("blue")
    table.wait(table.seconds_left + 1.1)
    table.tap("correct")
    return table


def test_the_hint_works_as_soon_as_it_has_been_read():
    table = press_late()
    table.wait(0.6)
    assert table.screen == "time_up"
    table.tap("swap", "swap")
    table.roll()
    assert table.tokens == ONE_SCORE


def test_a_swap_that_is_slapped_with_the_late_correct_opens_nothing():
    table = press_late()
    table.tap("swap")
    assert table.screen == "time_up"
