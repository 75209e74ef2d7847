"""The scoreboard has one row for each person, whatever their seat has been called."""

import pytest


def win(table, color):
    """From home, let this color win a game of Hedbanz, and go home again."""
    table.roll()
    table.menu("fix a score", color, 0)
    table.wait(4)
    table.menu("end game", "yes")


def test_clearing_from_the_home_menu_can_be_undone_even_after_a_restart(table):
    win(table, "red")
    table.menu("scoreboard", "clear", "yes")
    assert table.scoreboard == {}
    table.restart()
    table.menu("scoreboard", "undo clear")
    assert table.scoreboard == {"red": 1}


def test_wins_follow_a_name_given_under_more_and_go_back_on_undo(table):
    win(table, "red")
    table.roll()
    table.more("names", "red", "Dad")
    assert table.scoreboard == {"Dad": 1}
    table.restart()
    table.roll()
    table.tap("back")
    assert table.scoreboard == {"red": 1}
    table.more("names", "red", "Dad")
    table.menu("fix a score", "red", 0)
    assert table.scoreboard == {"Dad": 2}


def test_wins_follow_a_name_given_in_setup(table):
    win(table, "red")
    table.tap("swap")
    table.roll(5)
    for choice in ("names", "red", "Dad"):
        table.choose(choice)
    table.restart()
    assert table.scoreboard == {"Dad": 1}


def test_wins_follow_a_name_given_in_the_config(table):
    win(table, "red")
    win(table, "blue")
    table.restart("hedbanz.names.red = 'Ada'")
    win(table, "red")
    assert table.scoreboard == {"Ada": 2, "blue": 1}


def test_the_wins_of_a_numbered_seat_follow_its_name_too(hilarium):
    hilarium.menu("fix a score", "2", 20)
    hilarium.more("finish now", "yes")
    hilarium.wait(20)
    hilarium.roll()
    hilarium.more("names", "2", "Gran")
    assert hilarium.scoreboard == {"Gran": 1}


def test_a_named_seat_keeps_its_wins_when_somebody_else_takes_it(new_table):
    table = new_table("hedbanz.names.red = 'Ada'")
    win(table, "red")
    table.roll()
    table.more("names", "red", "Dad")
    assert table.scoreboard == {"Ada": 1}


@pytest.mark.parametrize(
    ("language", "first", "second"), [("en", "ada", "Ada"), ("de", "Mama", "Mum")]
)
def test_names_that_look_alike_are_one_row(new_table, language, first, second):
    table = new_table(f"language = '{language}'\nhedbanz.names.red = '{first}'")
    win(table, "red")
    table.restart(f"language = '{language}'\nhedbanz.names.blue = '{second}'")
    win(table, "blue")
    assert list(table.scoreboard.values()) == [2]
