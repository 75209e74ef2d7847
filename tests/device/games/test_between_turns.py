"""People who come and go, and the rest of what SWAP offers between turns and rounds."""

import shutil

import pytest

from rules.colors import COLORS
from tests.support.processes import ROOT

SIX = f"hedbanz.players = {list(COLORS)}"
THREE_WITH_SECOND_COLORS = """
hedbanz.players = ["red", "blue", "green"]
hedbanz.second_colors = ["purple", "yellow", "orange"]
"""


@pytest.fixture
def ready(table):
    table.roll()
    return table


def test_swap_opens_more_and_its_first_entry_goes_back(ready, hilarium):
    for table, screen in ((ready, "ready"), (hilarium, "deal")):
        assert "menu" in table.text
        table.tap("swap")
        assert (table.screen, table.choice) == ("menu", "resume")
        table.roll()
        assert table.screen == screen


def test_a_late_slap_does_not_open_more(ready):
    ready.start_turn()
    ready.wait(19.8 + 2 + 1.4)
    ready.tap("swap")
    assert ready.screen == "ready"
    ready.tap("swap")
    assert ready.screen == "menu"


def test_what_cannot_apply_is_not_offered(new_table):
    def offered(config):
        table = new_table(config)
        table.roll()
        table.more()
        return table.menu_choices()

    assert "join" not in offered(SIX)
    assert "sit out" not in offered("hedbanz.players = ['red', 'blue']")
    assert "join" not in offered("game = 'hilarium'\nhilarium.players = 8")
    assert "join" not in offered("game = 'hilarium'\nhilarium.deck_cards = 25")
    assert {"join", "sit out"} <= set(offered("game = 'hilarium'"))


def test_who_sits_out_keeps_their_tokens_is_skipped_and_wears_no_color(ready):
    ready.more("sit out", "blue")
    assert (ready.screen, ready.away) == ("ready", ["blue"])
    assert ready.colors == {
        "red": ["red", "orange"],
        "blue": [],
        "green": ["green", "blue"],
        "yellow": ["yellow", "purple"],
    }
    ready.start_turn(die="red")
    ready.score()
    ready.finish_turn()
    assert (ready.guesser, ready.game["tokens"]) == ("green", [11, 12, 11, 11])


def test_the_guesser_who_sits_out_passes_the_turn_and_back_returns_it(ready):
    ready.more("sit out", "red")
    assert ready.guesser == "blue"
    ready.tap("back")
    assert (ready.guesser, ready.away, "Red is back" in ready.text) == ("red", [], True)


def test_undoing_an_old_change_leaves_the_turn_where_it_is(ready):
    ready.more("sit out", "blue")
    ready.start_turn()
    ready.finish_turn()
    ready.tap("back")
    assert (ready.guesser, ready.away) == ("green", [])


def test_nobody_wins_while_away(ready):
    ready.more("sit out", "blue")
    ready.menu("fix a score", "blue", 0)
    assert (ready.screen, ready.winners) == ("ready", [])
    ready.more("join", "blue")
    assert (ready.screen, ready.winners) == ("win", ["blue"])


def test_a_newcomer_sits_last_with_the_mean_of_the_tokens_in_play_rounded_up(ready):
    ready.menu("fix a score", "red", 4)
    ready.menu("fix a score", "blue", 40)
    ready.more("sit out", "blue")
    ready.more("join", "purple")
    assert ready.tokens == {"red": 4, "blue": 40, "green": 12, "yellow": 12, "purple": 10}
    ready.tap("back")
    assert "purple" not in ready.players


def test_a_fourth_player_ends_the_second_colors(new_table):
    table = new_table(THREE_WITH_SECOND_COLORS)
    table.roll()
    table.more("join", "yellow")
    assert table.colors["red"] == ["red"]
    table.tap("back")
    assert table.colors["red"] == ["red", "purple"]


def test_a_skip_can_be_taken_back_only_before_the_roll(ready):
    ready.more("skip turn")
    assert ready.guesser == "blue"
    ready.tap("back")
    assert ready.guesser == "red"
    ready.more("skip turn")
    ready.roll()
    ready.tap("back")
    assert (ready.guesser, "Nothing to undo" in ready.text) == ("blue", True)


def test_finishing_asks_first_and_the_fewest_tokens_in_play_win(ready):
    ready.menu("fix a score", "red", 3)
    ready.menu("fix a score", "green", 7)
    ready.more("sit out", "red")
    ready.more("finish now")
    assert (ready.screen, ready.choice) == ("confirm", "no")
    ready.choose("yes")
    assert (ready.screen, ready.winners, ready.listen()[-1]) == ("win", ["green"], "win")
    ready.tap("back")
    assert (ready.screen, ready.winners) == ("ready", [])


def test_a_win_from_the_menu_closes_more(ready):
    ready.more("sit out")
    ready.menu("fix a score", "red", 0)
    assert ready.screen == "win"


def test_the_win_shows_everybodys_tokens_even_if_hidden(new_table):
    table = new_table("hedbanz.hidden_tokens = true")
    table.roll()
    for color, change in (("blue", -3), ("green", 5), ("red", -12)):
        table.menu("fix a score", color, change)
    assert {"0", "9", "17", "12"} <= set(table.text)


def test_a_rematch_seats_those_who_were_playing(ready):
    ready.more("sit out", "blue")
    ready.more("join", "orange")
    ready.more("names", "orange", "Gran")
    ready.tap("back")
    ready.more("finish now", "yes")
    ready.wait(3)
    ready.roll()
    assert (ready.players, ready.away) == (["red", "green", "yellow", "orange"], [])
    ready.more("finish now", "yes")
    assert ready.scoreboard["Gran"] == 2


def test_in_hilarium_who_sits_out_pays_no_ante(hilarium):
    hilarium.more("sit out", "2")
    assert (hilarium.bucks, hilarium.pot, hilarium.away) == ([90, 100, 90, 90], 30, ["2"])
    hilarium.tally((0, 1, 1), (18, 16, 16), pot="1", gotcha="3")
    hilarium.roll()
    assert (hilarium.round, hilarium.bucks[1], hilarium.pot) == (2, 100, 30)
    hilarium.more("join", "2")
    assert (hilarium.bucks[1], hilarium.pot, hilarium.away) == (90, 40, [])


def test_in_hilarium_a_newcomer_has_100_bucks_before_the_ante_and_is_counted(hilarium):
    hilarium.more("join", "new")
    assert (hilarium.players[-1], hilarium.bucks[-1], hilarium.pot) == ("5", 90, 50)
    hilarium.tally((0, 1, 1, 1, 1), (10, 10, 10, 10, 8))
    assert hilarium.warning is None


def test_back_at_the_deal_undoes_changes_before_it_reopens_the_last_round(hilarium):
    hilarium.tally((0, 1, 1, 2), (14, 12, 12, 10))
    hilarium.roll()
    before = hilarium.game
    hilarium.more("join", "new")
    hilarium.menu("no-counting fine", "5", "1")
    hilarium.more("sit out", "1")
    hilarium.roll()
    hilarium.tap("back", "back", "back", "back")
    assert (hilarium.screen, hilarium.game) == ("deal", before)
    hilarium.tap("back")
    assert hilarium.screen == "review"


def test_finishing_hilarium_gives_back_only_what_each_paid_of_this_rounds_ante(new_table):
    table = new_table("game = 'hilarium'\nhilarium = {players = 3, elimination = false}")
    table.roll()
    table.menu("fix a score", "2", -90)
    table.tally((0, 5, 1), (24, 0, 22))
    table.settle()
    table.more("finish now", "yes")
    assert (table.screen, table.bucks, table.winners) == ("final", [360, 0, 300], ["1"])
    table.tap("back")
    assert (table.screen, table.bucks, table.pot) == ("deal", [350, 0, 290], 30)


def test_a_rematch_of_two_in_hilarium_has_two_seats(new_table):
    table = new_table("game = 'hilarium'")
    table.roll()
    table.more("sit out", "1")
    table.more("sit out", "3")
    table.more("finish now", "yes")
    table.wait(3)
    table.roll()
    assert table.players == ["2", "4"]
    assert table.pot == 20


@pytest.mark.parametrize("game", ["hedbanz", "hilarium"])
def test_six_players_sit_out_join_and_take_a_name_in_few_presses(new_table, game):
    names = ["Ada", "Bo", "Cy", "Di"]
    config = f"game = '{game}'\n{SIX}\nhilarium.players = 6"
    table = new_table(f"hilarium.players = {names}")
    table.restart(config)
    table.roll()

    def presses(*choices):
        before = table.presses
        table.do("wait 1.5", "tap swap")
        for choice in ("people", *choices):
            table.choose_the_short_way(choice)
        needed = table.presses - before
        if table.screen == "names":
            table.tap("back")
        assert table.screen in ("ready", "deal")
        return needed

    for seat in table.players:
        assert max(presses("sit out", seat), presses("join", seat)) <= 10
    for name in (*names, "Mum", "Dad", "Gran", "Grandpa"):
        assert presses("names", table.players[3], name) <= 16
        table.tap("back")


def test_a_format_1_save_opens_with_its_names_and_plays_on_with_a_newcomer(new_table, tmp_path):
    shutil.copy(ROOT / "tests/fixtures/save-1/pantobox.db", tmp_path)
    table = new_table(folder=tmp_path)
    table.roll()
    while table.screen != "deal":
        table.tap("back")
    table.more("join", "new")
    table.more("names", "5", "Gran")
    table.restart()
    table.roll()
    assert table.players == ["Ada", "Bo", "Łukasz", "Zoë", "Gran"]
    table.stop_round()
    table.choose("Gran")
    table.roll_on_to("final")
    assert table.bucks[-1] > 90


@pytest.mark.parametrize(
    "change", [("sit out", "red"), ("join", "purple")], ids=lambda each: each[0]
)
def test_back_in_mid_turn_does_not_change_who_plays(ready, change):
    ready.more(*change)
    ready.start_turn()
    before = (ready.players, ready.away, ready.guesser, ready.actors)
    ready.tap("back")
    assert ((ready.players, ready.away, ready.guesser, ready.actors), ready.listen()[-1]) == (
        before,
        "nope",
    )


def test_a_double_roll_on_skip_turn_does_not_roll_the_die(ready):
    ready.more("skip turn")
    ready.do("wait 0.15", "tap roll")
    assert (ready.screen, ready.guesser) == ("ready", "blue")


@pytest.mark.parametrize("how", ["skip", "sit out", "menu over time up"])
def test_a_slap_just_after_any_change_of_turn_does_not_peek(new_table, how):
    table = new_table("hedbanz.hidden_tokens = true")
    table.roll()
    if how == "menu over time up":
        table.start_turn()
        table.do("wait 19.8", "hold back 1.1", "wait 1", "tap roll")
    else:
        table.more(*(["skip turn"] if how == "skip" else ["sit out", "red"]))
    table.do("down correct")
    assert (table.guesser, "12" in table.text) == ("blue", False)
    table.do("up correct", "wait 1.5", "down correct")
    assert "12" in table.text


def test_a_name_given_in_the_last_game_leaves_a_newer_table_alone(ready):
    ready.start_turn()
    ready.finish_turn()
    ready.menu("end game", "yes")
    ready.do("tap swap", "tap swap", "wait 1", "tap roll", "tap back", "tap back")
    ready.menu("last game")
    ready.more("names", "red", "Dad")
    ready.menu("end game", "yes")
    ready.roll()
    assert (len(ready.players), "Dad" in ready.text) == (3, True)


def test_the_last_two_who_play_are_not_offered_sitting_out(ready):
    ready.more("sit out", "red")
    ready.more("sit out", "blue")
    ready.more()
    assert "sit out" not in ready.menu_choices()


def test_one_of_three_with_chosen_second_colors_can_sit_out(new_table):
    table = new_table(THREE_WITH_SECOND_COLORS)
    table.roll()
    table.more("sit out", "blue")
    assert table.colors == {"red": ["red"], "blue": [], "green": ["green"]}


def test_a_game_that_was_finished_before_its_first_roll_is_still_the_last_game(ready):
    ready.start_turn()
    ready.score()
    ready.menu("end game", "yes")
    ready.roll()
    ready.more("finish now", "yes")
    ready.wait(3)
    ready.roll()
    ready.menu("last game")
    assert ready.screen == "win"


def test_back_undoes_a_change_before_the_skip_that_came_earlier(ready):
    ready.more("skip turn")
    ready.more("sit out", "yellow")
    ready.tap("back")
    assert (ready.guesser, ready.away) == ("blue", [])


def test_undoing_the_guessers_own_joining_passes_the_turn_to_the_next_seat(new_table):
    table = new_table("hedbanz.players = ['red', 'blue']")
    table.roll()
    table.more("join", "purple")
    for _ in range(4):
        table.more("skip turn")
    table.start_turn()
    table.finish_turn()
    assert table.guesser == "purple"
    table.tap("back")
    assert (table.players, table.guesser) == (["red", "blue"], "red")


def test_back_undoes_sitting_out_before_a_fix_that_was_made_with_the_list_open(hilarium):
    hilarium.more("sit out")
    hilarium.menu("fix a score", "1", 20)
    hilarium.more("sit out", "2")
    hilarium.tap("back")
    assert (hilarium.bucks, hilarium.away) == ([110, 90, 90, 90], [])


def test_the_pot_is_asked_for_afresh_if_its_taker_has_sat_out_since(hilarium):
    hilarium.stop_round()
    hilarium.choose("2")
    hilarium.tap("back", "back", "back", "back")
    hilarium.more("sit out", "2")
    hilarium.roll(2)
    hilarium.tap("correct")
    hilarium.roll()
    assert (hilarium.screen, hilarium.choice) == ("pot", None)


def test_a_newcomer_gets_a_number_that_no_seat_has(hilarium):
    hilarium.more("sit out", "1")
    hilarium.more("finish now", "yes")
    hilarium.wait(3)
    hilarium.roll()
    hilarium.more("join", "new")
    assert hilarium.players == ["2", "3", "4", "5"]
