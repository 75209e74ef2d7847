import pytest

from device.games import GAMES
from device.ui.keys import VolumeKey


def menu_choices(table):
    table.menu()
    return table.menu_choices()


def test_the_menu_offers_what_applies(table, hilarium):
    assert menu_choices(table) == [
        "resume",
        "how to play",
        "scoreboard",
        "language",
        "sound",
        "volume",
        "self-test",
        "power off",
    ]
    assert menu_choices(hilarium)[6:10] == [
        "fix a score",
        "no-counting fine",
        "finish now",
        "end game",
    ]


def test_back_acts_on_release_and_a_hold_is_no_tap(table):
    table.start_turn()
    table.do("tap correct", "down back", "wait 0.999")
    assert (table.screen, table.tokens["red"]) == ("clock", 11)
    table.do("wait 0.001", "up back", "wait 1")
    assert (table.screen, table.tokens["red"]) == ("menu", 11)


def test_holding_back_inside_the_menu_returns_to_its_top(table):
    table.menu("how to play")
    table.menu()
    table.tap("back")
    assert table.screen == "home"


def test_holding_back_counts_down_and_powers_off_at_five_seconds(table):
    table.do("down back", "wait 2")
    assert "Off in 3" in table.text
    table.wait(2.999)
    assert "Off in 1" in table.text
    table.wait(1)
    assert (table.screen, table.rig.gadget.shell.is_off, table.text) == ("off", True, [])
    table.do("up back", "tap roll")
    assert table.game is None


def test_letting_go_calls_the_power_off_off(table):
    table.do("hold back 4.9", "wait 10")
    assert (table.screen, table.rig.gadget.shell.is_off) == ("menu", False)


@pytest.mark.parametrize(("item", "after"), [("end game", "home"), ("power off", "off")])
def test_ending_and_powering_off_ask_first(table, item, after):
    table.roll()
    table.menu(item)
    table.roll()
    assert table.screen == "menu"
    table.choose(item)
    table.choose("yes")
    assert table.screen == after


@pytest.mark.parametrize("game", GAMES)
def test_how_to_play_pages_end_back_in_the_menu(new_table, game):
    table = new_table(f"game = '{game}'")
    table.menu("how to play")
    for page in GAMES[game].how_to_play(GAMES[game].options.table_from({})):
        assert page in table.words
        table.roll()
    table.roll(2)
    assert table.screen == "menu"


def test_roll_is_guarded_for_a_quarter_second_in_lists(table):
    table.tap("swap", "roll", "roll")
    assert "Youngest player" in table.text
    table.tap("roll")
    assert "2/4" in table.text


def test_a_table_is_set_up_with_the_buttons_and_remembered(table):
    table.tap("swap")
    for choice in (3, "green", "red", "purple", "blue", "orange", "seconds", 30, "hidden tokens"):
        table.choose(choice)
    table.choose("done")
    table.restart()
    table.roll()
    assert table.colors == {
        "green": ["green", "blue"],
        "red": ["red", "orange"],
        "purple": ["purple", "yellow"],
    }
    assert (table.seconds_left, "12" in table.text) == (30, False)


def test_hilarium_seats_are_picked_from_the_configs_names(new_table):
    table = new_table("game = 'hilarium'\nhilarium.players = ['Ada', 'Bo', 'Cy']")
    table.tap("swap")
    for choice in (4, "Cy", "Bo", "3", "Ada", "faces", "green", "red", "rounds", 2, "done"):
        table.choose(choice)
    table.roll()
    assert (table.players, table.face) == (["Cy", "Bo", "3", "Ada"], "green")


def test_the_gadgets_choices_stand_until_the_file_changes_that_very_key(new_table):
    table = new_table("hedbanz.seconds = 30")
    table.tap("swap")
    table.choose(2)
    table.restart("hedbanz.seconds = 30\nhilarium.rounds = 2\nbuzzer.pin = 12")
    assert "2 players, 30 s" in table.text
    table.restart("hedbanz.seconds = 45")
    assert "2 players, 45 s" in table.text
    table.restart("hedbanz.seconds = 45\nhedbanz.players = ['red', 'blue', 'green']")
    assert "3 players, 45 s" in table.text


def test_the_panel_dims_then_blanks_and_the_waking_press_does_nothing_else(table):
    glass = table.rig.board.oled
    table.wait(119.9)
    assert glass.contrast == 255
    table.wait(0.1)
    assert (glass.lit, glass.contrast < 64) == (True, True)
    table.wait(480)
    assert (glass.lit, table.text) == (False, [])
    table.do("hold back 6")
    assert (glass.lit, glass.contrast, table.screen) == (True, 255, "home")


def test_a_press_on_a_dim_panel_counts(table):
    table.do("wait 200", "tap roll")
    assert (table.screen, table.panel) == ("ready", "on")


def test_the_panel_stays_lit_while_people_play(new_table, hilarium):
    hilarium.roll(2)
    hilarium.wait(3600)
    assert hilarium.panel == "on"
    hilarium.tap("roll")
    assert hilarium.screen == "pot"
    table = new_table("hedbanz.seconds = 120")
    table.start_turn()
    table.wait(121)
    assert (table.screen, table.panel) == ("time_up", "on")


@pytest.mark.parametrize("stuck", ["correct", "swap"])
def test_a_stuck_button_does_not_block_the_others(hilarium, stuck):
    hilarium.stop_round()
    hilarium.do(f"down {stuck}", "wait 20")
    hilarium.listen()
    hilarium.wait(5)
    assert hilarium.listen() == []
    hilarium.roll()
    hilarium.tap("swap" if stuck == "correct" else "correct")
    hilarium.roll()
    hilarium.wait(3)
    assert (hilarium.screen, hilarium.choice) == ("left", 1)


def test_playing_on_over_a_stuck_back_keeps_the_power_on(table):
    table.do("down back", "wait 3", "tap roll", "wait 10", "tap roll")
    assert (table.screen, table.rig.gadget.shell.is_off) == ("ready", False)


def test_another_button_stops_a_held_one_from_repeating(hilarium):
    hilarium.stop_round()
    hilarium.do("wait 1", "down correct", "wait 0.1", "tap roll", "wait 0.4")
    assert (hilarium.screen, hilarium.choice) == ("gotcha", None)


def test_an_untouched_gadget_switches_itself_off_only_if_asked(new_table, table):
    table.wait(86400)
    assert not table.rig.gadget.shell.is_off
    thrifty = new_table("power_off_minutes = 20")
    thrifty.do("wait 1100", "tap swap", "wait 1199")
    assert thrifty.screen == "home"
    thrifty.wait(2)
    assert (thrifty.rig.gadget.shell.is_off, thrifty.listen()[-1]) == (True, "goodbye")


def test_it_does_not_switch_off_while_people_play_without_pressing(new_table):
    turn = new_table("power_off_minutes = 1\nhedbanz.seconds = 120")
    turn.start_turn()
    turn.wait(170)
    acting = new_table("power_off_minutes = 1\ngame = 'hilarium'")
    acting.roll(3)
    acting.wait(3000)
    assert (turn.screen, acting.screen) == ("ready", "acting")
    turn.wait(20)
    acting.wait(700)
    assert (turn.screen, acting.screen) == ("off", "off")


def test_looking_at_the_last_game_leaves_the_new_table_as_it_was_set_up(table):
    table.start_turn()
    table.menu("end game", "yes")
    table.tap("swap")
    table.choose(2)
    table.restart()
    table.menu("last game")
    table.menu("end game", "yes")
    assert "2 players, 20 s" in table.text


def test_a_slap_that_does_not_count_leaves_the_notice_on_show(table):
    table.roll()
    table.tap("back", "correct")
    assert "Nothing to undo" in table.text


@pytest.mark.parametrize(("step", "notice"), [(-1, "Volume: quiet"), (+1, "Volume: loud")])
def test_the_volume_keys_stop_at_either_end(table, step, notice):
    for _ in range(4):
        table.rig.gadget.take_key(VolumeKey(step))
    table.wait(0.1)
    assert notice in table.text
