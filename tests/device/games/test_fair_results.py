"""No team wins by having had more turns, and a couple's best is one that they played for."""

import pytest

from tests.support.hedbanz_table import THREE, hedbanz, play_turn
from tools.player.player import on_pages

COUPLE = "players = ['red', 'blue']\ntokens = 2"


@pytest.fixture
def teams():
    return hedbanz("teams = true", "tokens = 3", THREE)


def finish(table):
    table.more("finish now", "yes")


@pytest.mark.parametrize(
    ("blue", "green", "winners"),
    [(0, 0, ["red"]), (2, 0, ["blue"]), (0, 1, ["red", "green"]), (0, 3, ["green"])],
)
def test_finishing_in_mid_round_gives_the_other_teams_their_turn(teams, blue, green, winners):
    play_turn(teams, 1)
    finish(teams)
    assert "The others get their turn" in teams.words
    for guesses in (blue, green):
        teams.wait(3)
        assert "Last round!" in teams.words
        assert teams.scoreboard == {}
        play_turn(teams, guesses)
    assert teams.winners == winners


def test_finishing_between_rounds_ends_the_game_at_once(teams):
    for guesses in (1, 2, 0):
        play_turn(teams, guesses)
    finish(teams)
    assert teams.winners == ["blue"]


def test_back_calls_off_the_last_round(teams):
    play_turn(teams, 1)
    finish(teams)
    teams.tap("back")
    for _ in range(2):
        play_turn(teams)
    assert teams.screen == "ready"


def test_a_team_can_pass_its_last_turn(teams):
    play_turn(teams, 1)
    finish(teams)
    play_turn(teams)
    teams.more("skip turn")
    assert teams.winners == ["red"]


def test_a_fix_to_zero_in_mid_round_gives_the_other_teams_their_turn(teams):
    play_turn(teams)
    teams.menu("fix a score", "red", 0)
    play_turn(teams, 3)
    assert teams.winners == []
    play_turn(teams)
    assert teams.winners == ["red", "blue"]


def test_teams_can_win_while_the_first_team_sits_out(teams):
    teams.more("sit out", "red")
    play_turn(teams, 3)
    play_turn(teams)
    assert teams.winners == ["blue"]


def test_a_team_that_joins_in_the_last_round_gets_its_turn(teams):
    play_turn(teams, 1)
    finish(teams)
    teams.more("join", "purple")
    for guesses in (0, 0, 2):
        play_turn(teams, guesses)
    assert teams.winners == ["purple"]


def test_a_team_that_is_back_before_the_next_round_begins_loses_no_turn(teams):
    play_turn(teams, 1)
    teams.more("sit out", "red")
    for _ in range(2):
        play_turn(teams)
    teams.more("join", "red")
    assert teams.guesser == "red"
    finish(teams)
    assert teams.winners == ["red"]


def test_a_team_gains_no_turn_by_leaving_and_coming_back(teams):
    play_turn(teams, 1)
    teams.more("sit out", "red")
    teams.more("join", "red")
    assert teams.guesser == "blue"


@pytest.mark.parametrize(("people", "most_teams"), [(7, 3), (8, 4), (11, 5)])
def test_setup_offers_no_team_of_one(people, most_teams):
    table = on_pages("", ("swap", f"={people}"))
    assert table.screen == "teams"
    table.tap(*["correct"] * 6)
    assert table.choice == most_teams


def fix_both_to_zero(table):
    for color in table.players:
        table.menu("fix a score", color, 0)


@pytest.mark.parametrize("turns", [0, 1])
@pytest.mark.parametrize("end", [fix_both_to_zero, finish])
def test_a_couple_has_no_best_from_a_game_that_no_guess_ended(end, turns):
    table = hedbanz(COUPLE)
    for _ in range(turns):
        play_turn(table, 1)
    end(table)
    assert table.screen == "win"
    table.do(3, "tap roll")
    for _ in range(2):
        play_turn(table, 1)
    assert "Your best so far" in table.words


def test_a_couples_late_guess_belongs_to_the_turn_that_it_was_called_in():
    table = hedbanz(COUPLE)
    play_turn(table, 1)
    table.more("late guess")
    assert "1 TURN" in table.words
