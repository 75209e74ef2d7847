"""The list of people, spelling a name, and the scoreboard."""

from pathlib import Path

import pytest

from device.ui.keys import Typed
from rules.colors import COLORS


@pytest.fixture
def spelling(table):
    table.roll()
    table.more("names", "red", "new name")
    return table


def spell(table, letters):
    for letter in (*letters, "done"):
        table.choose(letter)


def known(table):
    table.more("names", table.players[0])
    choices = table.choices()
    table.tap("back", "back", "back")
    return choices


def win(table, color):
    table.menu("fix a score", color, 0)
    table.wait(3)


def test_a_name_is_spelled_with_a_capital_and_small_letters(spelling):
    assert (spelling.screen, spelling.choice) == ("spell", "A")
    spelling.choose("Ł")
    spelling.choose("X")
    spelling.tap("back")
    spell(spelling, "UẞË")
    assert (spelling.screen, "Łußë" in spelling.text) == ("names", True)


def test_done_is_one_press_before_a_and_back_on_nothing_closes(spelling):
    spelling.tap("swap")
    assert spelling.choice == "done"
    spelling.tap("back")
    assert spelling.screen == "name"


@pytest.mark.parametrize("letters", ["", "BO", "GREEN", "NOBODY"])
def test_an_empty_or_taken_name_is_refused_and_the_spelling_kept(new_table, letters):
    table = new_table("hedbanz.names.blue = 'bo'")
    table.roll()
    table.more("names", "red", "new name")
    spell(table, letters)
    assert (table.screen, table.listen()[-1]) == ("spell", "nope")
    assert f"{letters.capitalize()}_" in table.text


def test_typing_takes_letters_of_any_alphabet_up_to_the_longest_name(spelling):
    gadget = spelling.rig.gadget
    assert gadget.shell.typing
    gadget.take_key(Typed(" 7жЛД-x\bli" + "e" * 30))
    spelling.roll()
    assert ("Жлд-li" + "e" * 18 in spelling.text, gadget.shell.typing) == (True, False)


def test_correcting_a_name_leaves_the_capitals_inside_it_alone(new_table):
    table = new_table("hedbanz.names.red = 'Anne-Mari'")
    table.roll()
    table.more("names", "red", "correct the name")
    spell(table, "E")
    assert table.session.game.state.table.seats[0].name == "Anne-Marie"


def test_both_games_share_one_list_which_a_change_to_the_config_does_not_wipe(new_table):
    table = new_table("hedbanz.names.blue = 'Bo'")
    table.restart("hedbanz.names.purple = 'Cy'")
    table.roll()
    table.more("names", "red", "new name")
    spell(table, "AL")
    table.restart("game = 'hilarium'")
    table.choose("new game")
    table.roll()
    assert known(table) == [
        "Al",
        "Cy",
        "Bo",
        "Mum",
        "Mom",
        "Dad",
        "Gran",
        "Grandma",
        "Grandpa",
        "remove a name",
        "new name",
    ]


def test_a_removed_name_stays_away_even_if_the_config_has_it(new_table):
    table = new_table("hedbanz.names.purple = 'Cy'")
    table.roll()
    table.more("names", "red", "remove a name", "Cy")
    assert "Cy" not in table.choices()
    table.restart()
    table.roll()
    assert "Cy" not in known(table)


def test_a_name_at_the_table_comes_after_the_free_ones_and_can_be_taken_off(hilarium):
    hilarium.more("names", "2", "Mum")
    hilarium.tap("back")
    assert known(hilarium)[-3:] == ["Mum", "remove a name", "new name"]
    assert hilarium.players == ["1", "Mum", "3", "4"]
    hilarium.more("names", "Mum", "no name")
    assert hilarium.players == ["1", "2", "3", "4"]
    hilarium.tap("back", "back")
    assert hilarium.players[1] == "Mum"


@pytest.mark.parametrize(("game", "seat"), [("hedbanz", "red"), ("hilarium", "1")])
def test_setup_offers_names_and_moves_on_to_the_next_seat(new_table, game, seat):
    table = new_table(f"game = '{game}'")
    table.tap("swap")
    while table.choice != "done":
        table.roll()
    for choice in ("names", seat, "Dad"):
        table.choose(choice)
    assert (table.screen, table.choice) == ("names", "blue" if game == "hedbanz" else "2")
    table.tap("back")
    table.choose("done")
    table.roll()
    table.more("finish now", "yes")
    assert "Dad" in table.scoreboard


def test_wins_count_by_person_over_both_games_and_restarts(new_table):
    table = new_table("hedbanz.names.red = 'Ada'\nhilarium.players = ['Bo', 'Ada', 'Cy']")
    for color in ("red", "blue"):
        table.roll()
        win(table, color)
    table.tap("swap", "correct")
    table.roll()
    table.menu("fix a score", "Ada", 10)
    table.more("finish now", "yes")
    table.restart()
    assert table.scoreboard == {"Ada": 2, "blue": 1}


def test_a_win_that_is_undone_leaves_the_scoreboard_even_after_a_rematch(table):
    table.roll()
    win(table, "red")
    table.roll()
    win(table, "red")
    table.menu("last game")
    table.tap("back")
    assert table.scoreboard == {"red": 1}


def test_the_scoreboard_takes_turns_with_the_result_and_roll_is_still_a_rematch(table):
    table.roll()
    win(table, "red")
    shown = []
    for _ in range(3):
        shown.append((table.screen, "Games won" in table.text))
        table.wait(4)
    assert shown == [("win", False), ("win", True), ("win", False)]
    table.roll()
    assert table.screen == "ready"


def test_clearing_asks_first_and_can_be_taken_back_after_a_restart(table):
    table.roll()
    win(table, "red")
    table.roll()
    table.more("scoreboard", "clear", "no")
    assert table.scoreboard == {"red": 1}
    table.choose("clear")
    table.choose("yes")
    assert (table.screen, table.scoreboard) == ("scoreboard", {})
    table.restart()
    table.roll()
    table.more("scoreboard", "undo clear")
    assert table.scoreboard == {"red": 1}


def test_undoing_a_win_from_before_the_clearing_takes_no_later_win_away(table):
    table.roll()
    win(table, "red")
    table.roll()
    table.more("scoreboard", "clear", "yes")
    win(table, "red")
    table.menu("last game")
    table.tap("back")
    assert table.scoreboard == {"red": 1}


def test_check_config_says_how_names_will_be_shown(pantobox):
    names = {"red": "Mum ❤️", "blue": "李明", "green": "黎明", "yellow": "Mum 🦊"}
    lines = (f'hedbanz.names.{color} = "{name}"' for color, name in names.items())
    Path("names.toml").write_text("\n".join(lines), "utf-8")
    status, out, _ = pantobox("check-config", "--config", "names.toml")
    assert (status, [line for line in out.splitlines() if "Warning" in line]) == (
        0,
        [
            "# Warning: hedbanz: 'Mum ❤️' will be shown as 'Mum'.",
            "# Warning: hedbanz: '李明' will be shown as 'Blue'.",
            "# Warning: hedbanz: '黎明' will be shown as 'Green'.",
            "# Warning: hedbanz: 'Mum 🦊' will be shown as 'Mum'.",
            "# Warning: hedbanz: 'Mum ❤️' and 'Mum 🦊' will look alike.",
        ],
    )


def test_a_name_that_is_another_seats_number_is_not_offered(new_table):
    table = new_table("game = 'hilarium'\nhedbanz.names.red = '2'")
    table.roll()
    assert "2" not in known(table)


def test_a_known_name_that_is_spelled_out_keeps_its_own_capitals(new_table):
    table = new_table("hilarium.players = ['DJ', 'Bo', 'Cy']")
    table.roll()
    table.more("names", "red", "new name")
    spell(table, "DJ")
    win(table, "red")
    assert table.scoreboard == {"DJ": 1}


def test_the_name_that_was_used_last_is_offered_first_and_once(table):
    table.roll()
    table.more("names", "red", "Dad")
    table.tap("back", "back")
    assert known(table)[:-2] == ["Dad", "Mum", "Mom", "Gran", "Grandma", "Grandpa"]


def test_the_scoreboard_puts_the_most_wins_first(table):
    for color in ("red", "blue", "blue"):
        table.roll()
        win(table, color)
    table.menu("scoreboard")
    assert table.choices() == ["blue", "red", "clear"]


def test_the_scoreboard_beside_the_result_has_only_the_five_leaders(new_table):
    table = new_table(f"hedbanz.players = {list(COLORS)}")
    table.roll()
    table.more("finish now", "yes")
    table.wait(7)
    shown = [color for color in COLORS if color.capitalize() in table.text]
    assert (len(table.scoreboard), "Games won" in table.text, len(shown)) == (6, True, 5)


@pytest.fixture
def cleared(table):
    """Red has won, and the wins were cleared in the rematch."""
    table.roll()
    win(table, "red")
    table.roll()
    table.more("scoreboard", "clear", "yes")
    return table


def test_back_from_the_cleared_scoreboard_does_not_show_the_old_one(cleared):
    cleared.tap("back")
    assert cleared.screen == "menu"


def test_looking_at_a_won_game_again_does_not_bring_its_cleared_win_back(cleared):
    cleared.menu("last game")
    assert (cleared.screen, cleared.scoreboard) == ("win", {})


def test_a_cleared_win_that_is_then_undone_cannot_be_brought_back(cleared):
    cleared.menu("last game")
    cleared.tap("back")
    cleared.more("scoreboard")
    assert cleared.choices() == ["done"]


def test_another_seats_color_is_taken_in_the_gadgets_language_too(new_table):
    table = new_table("language = 'de'")
    table.roll()
    table.more("names", "red", "new name")
    spell(table, "BLAU")
    assert (table.screen, table.listen()[-1]) == ("spell", "nope")


def test_old_wins_still_count_but_take_no_more_room(table):
    for color in ["red", "blue", "red"] * 4:
        table.roll()
        win(table, color)
    table.restart()
    assert table.scoreboard == {"red": 8, "blue": 4}
    assert len(table.rig.gadget.shell.session.saved().scoreboard.wins) == 4
