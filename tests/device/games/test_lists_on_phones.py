"""Phones play a list in any script, while the panel deals only what it can draw."""

from device.words.own_list.playable import load_own_list
from tests.support.hedbanz_table import Phone, hedbanz, own_list, play_turn

ON_PHONES = "cards = 'phones'"


def test_phones_are_dealt_every_card_with_no_warning(tmp_path):
    prompts = {"猴子", "Taco 饼", "Yak"}
    table = hedbanz(ON_PHONES, own_list(tmp_path, *prompts))
    assert table.warning is None
    table.start_turn("blue")
    dealt = set()
    for _ in prompts:
        assert table.card in Phone(table, "blue").texts
        dealt.add(table.card)
        table.score()
    assert dealt == prompts


def test_a_card_that_waits_is_replaced_on_the_screen_only_if_it_cannot_be_drawn(tmp_path):
    words = own_list(tmp_path, "猴子", "Yak", "Emu", "Gnu", "Ant")
    table = hedbanz(ON_PHONES, words)
    for _ in range(4):
        play_turn(table)
    waiting = {card.text for card in table.session.game.state.held}
    assert "猴子" in waiting
    table.more("cards")
    assert waiting - {card.text for card in table.session.game.state.held} == {"猴子"}


def test_a_list_that_only_phones_can_show_gives_way_to_our_cards_on_the_screen(tmp_path):
    table = hedbanz(ON_PHONES, own_list(tmp_path, "猴子", "大象"))
    table.more("cards")
    assert table.card.isascii()
    assert "Some cards need a font" in table.words


def test_the_lists_pages_count_every_card_and_mark_those_for_phones(tmp_path):
    table = hedbanz(ON_PHONES, own_list(tmp_path, "Taco 饼", "Yak"))
    table.more("deck", "see the list")
    assert "2 cards 0 lines left out" in table.words
    table.roll()
    assert "For phones" in table.words
    assert "Taco ?" in table.words
    table.roll()
    assert "For phones" not in table.words


def test_a_missed_card_that_the_panel_cannot_draw_is_marked(tmp_path):
    table = hedbanz(ON_PHONES, "tokens = 1", own_list(tmp_path, "猴子", "大象"))
    table.start_turn("blue")
    table.tap("swap", "correct")
    table.do(3, "tap correct")
    assert table.screen == "missed"
    assert "For phones" in table.words


def test_the_lists_first_page_shows_how_an_accent_was_read(tmp_path):
    words = own_list(tmp_path)
    (tmp_path / "words.txt").write_bytes("kot\nćma".encode("cp1250"))
    table = hedbanz("cards = 'screen'", words)
    table.more("deck", "see the list")
    assert 'Is "æma" right? If not, save the list as UTF-8' in table.words


def test_a_list_that_is_dropped_on_the_window_plays_on_phones_in_any_script(tmp_path):
    (tmp_path / "ours.txt").write_text("猴子", "utf-8")
    table = hedbanz(ON_PHONES)
    dropped = load_own_list(tmp_path / "ours.txt", None, "en", None)
    table.rig.shell.play_word_list(dropped, table.rig.clock.now)
    table.wait(0)
    assert table.session.game.state.card.text == "猴子"
