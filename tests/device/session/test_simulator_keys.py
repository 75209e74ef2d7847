"""What a keyboard and a dropped file can do that four buttons cannot."""

import pytest

from device.ui.keys import PauseKey, RowKey, Typed

WORDS = ["Otter", "Kettle", "Ladder"]


def type_text(table, text):
    for char in text:
        table.rig.gadget.take_key(Typed(char))
        table.wait(0.1)


def drop(table, path):
    table.rig.gadget.play_word_file(path)
    table.do("wait 0.1", "wait 0.1")
    if table.screen == "resume":
        table.choose("continue")


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "party words.txt"
    path.write_text("\n".join(WORDS))
    return path


@pytest.mark.parametrize(("typed", "seconds"), [("30", 30), ("120", 120), ("33", 35), ("9015", 15)])
def test_digits_choose_the_nearest_number(table, typed, seconds):
    table.tap("swap")
    table.roll(5)
    table.choose("seconds")
    type_text(table, typed)
    assert table.choice == seconds


def test_digits_in_a_tally_are_saved_at_once_and_answer_no_list(hilarium):
    hilarium.stop_round()
    type_text(hilarium, "2")
    assert hilarium.choice is None
    for choice in ("1", "2", 0):
        hilarium.choose(choice)
    type_text(hilarium, "14")
    hilarium.restart()
    hilarium.roll()
    assert (hilarium.screen, hilarium.choice) == ("matched", 14)


def test_a_click_on_a_row_answers_the_tally_as_the_buttons_would(hilarium):
    hilarium.stop_round()
    hilarium.wait(2)
    for row in (1, 2):
        hilarium.rig.gadget.take_key(RowKey(row))
        hilarium.wait(1)
    clicked = hilarium.session.game.draft
    hilarium.tap("back", "back")
    assert hilarium.on_show.body.selected == 1
    hilarium.roll()
    assert hilarium.on_show.body.selected == 2
    hilarium.roll()
    assert hilarium.session.game.draft == clicked


def test_a_click_beyond_the_last_row_answers_nothing(hilarium):
    hilarium.stop_round()
    hilarium.wait(2)
    hilarium.rig.gadget.take_key(RowKey(9))
    hilarium.wait(1)
    assert (hilarium.screen, hilarium.choice) == ("pot", None)


def test_a_click_on_a_row_of_a_list_that_has_gone_does_nothing(table):
    table.rig.gadget.take_key(RowKey(0))
    table.wait(0.1)
    assert table.screen == "home"


def test_on_a_pc_a_held_back_only_opens_the_menu(table):
    table.session.is_on_a_pc = True
    table.do("hold back 6")
    assert table.screen == "menu"


def test_digits_keep_the_sign_of_a_negative_number(hilarium):
    hilarium.menu("fix a score", "2")
    hilarium.tap("swap")
    type_text(hilarium, "30")
    assert hilarium.choice == -30


def test_one_key_pauses_and_resumes(table):
    table.start_turn()
    seen = []
    for _ in range(2):
        table.rig.gadget.take_key(PauseKey())
        table.wait(3)
        seen.append((table.screen, round(table.seconds_left)))
    assert seen == [("paused", 20), ("clock", 17)]


def test_a_dropped_list_is_played_at_once_and_at_the_next_start(table, words):
    drop(table, words)
    assert (table.screen, table.card in WORDS) == ("ready", True)
    table.restart()
    table.start_turn()
    table.score()
    assert table.card in WORDS


def test_a_list_dropped_in_mid_turn_shows_no_card_before_the_instruction(table, words):
    table.start_turn()
    drop(table, words)
    table.tap("roll")
    assert (table.screen, "Hide me from Red" in table.words) == ("paused", True)


def test_a_second_list_replaces_the_cards_in_hand(table, words):
    drop(table, words)
    table.start_turn()
    other = words.with_name("other.txt")
    other.write_text("Walrus")
    drop(table, other)
    assert table.card == "Walrus"


def test_a_dropped_file_that_is_no_list_is_named_and_the_game_goes_on(table, words):
    words.write_bytes(b"%PDF-1.7")
    table.start_turn()
    drop(table, words)
    assert (table.screen, table.card, "word list" in table.words) == ("clock", None, True)
