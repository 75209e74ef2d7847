"""The one menu: where its entries are, and changing a turn's seconds in it."""

import pytest

from tools.player.player import MENU_GROUPS, Player, on_pages

PHONES = ("phones on", "roll", "phones join", "roll")
ONE_TURN = ("roll", 2, "roll", "correct", 25)
LAST_GAME = ("menu", "=end game", "=yes", "roll")
MOMENTS = {
    "home": ("", ()),
    "between turns": (
        "hedbanz.cards = 'phones'",
        (*PHONES, "phones write", *ONE_TURN, *LAST_GAME, *ONE_TURN),
    ),
    "in a turn": ("hedbanz.cards = 'screen'", ("roll", "roll")),
    "after a game": ("hedbanz = {cards = 'screen', tokens = 1}", ("roll", *ONE_TURN)),
    "after a fine": (
        "game = 'hilarium'\nhilarium.cards = 'phones'",
        (*PHONES, "roll", 5, *LAST_GAME, "menu", "=no-counting fine", "=1", "=2"),
    ),
}
each_moment = pytest.mark.parametrize("moment", MOMENTS)


def open_menu(moment):
    config, steps = MOMENTS[moment]
    return on_pages(config, (*steps, "menu"))


def presses_to_pick(choices):
    """The presses for each choice of a list, the shorter way round and with its ROLL."""
    return {choice: min(at, len(choices) - at) + 1 for at, choice in enumerate(choices)}


@each_moment
def test_the_top_has_at_most_eight_entries(moment):
    assert len(open_menu(moment).choices()) <= 8


@each_moment
def test_any_entry_is_within_eight_presses_with_the_one_that_opens_the_menu(moment):
    table = open_menu(moment)
    presses = presses_to_pick(table.choices())
    for group in MENU_GROUPS.keys() & presses.keys():
        table.choose(group)
        inside = presses_to_pick(table.choices())
        presses |= {choice: presses[group] + count for choice, count in inside.items()}
        table.tap("back")
    assert 1 + max(presses.values()) <= 8


def test_swap_and_a_held_back_open_the_same_menu(table):
    table.roll()
    table.more()
    by_swap = table.menu_choices()
    table.tap("back")
    table.menu()
    assert table.menu_choices() == by_swap


@pytest.mark.parametrize("entry", ["names", "sit out", "join", "skip turn", "cards", "finish now"])
def test_in_mid_turn_an_entry_for_between_turns_says_so(table, entry):
    table.start_turn()
    table.menu(entry)
    assert "Finish this turn first" in table.words


def test_a_pc_offers_nothing_that_only_a_pi_needs():
    table = Player()
    table.session.is_on_a_pc = True
    table.menu("the gadget")
    assert table.choices() == ["language", "sound", "volume"]


def test_new_seconds_hold_for_the_next_turn_after_a_restart_and_in_the_next_game(table):
    table.roll()
    table.more("seconds", 45)
    assert table.seconds_left == 45
    table.restart()
    table.roll()
    table.start_turn()
    assert table.seconds_left == pytest.approx(44.8)
    table.menu("end game", "yes")
    table.roll()
    assert table.seconds_left == 45


@pytest.mark.parametrize(("seconds", "left"), [(5, 5), (60, 18.8)])
def test_a_clock_that_has_started_gains_no_time_from_new_seconds(table, seconds, left):
    table.start_turn()
    table.menu("seconds", seconds)
    table.restart()
    assert table.seconds_left == pytest.approx(left)


@pytest.mark.parametrize(("cards", "second"), [("paper", "red"), ("screen", "done")])
def test_setup_asks_about_colors_only_where_headbands_are_worn(new_table, cards, second):
    table = new_table(f"hedbanz.cards = '{cards}'")
    table.tap("swap")
    table.roll()
    assert table.choice == second


def test_the_group_of_people_says_where_easy_cards_are():
    table = on_pages("hedbanz.cards = 'screen'", ("roll", "swap", "=people"))
    assert "names, easy cards" in table.text
