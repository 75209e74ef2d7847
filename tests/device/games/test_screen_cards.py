"""Hedbanz with its cards on the screen."""

from pathlib import Path

import pytest

from device.games.household.shelf import Shelf
from device.words.built_in import family_cards

ON_SCREEN = "hedbanz.cards = 'screen'\nhedbanz.tokens = 50\n"
WORDS = ["Otter", "Жираф", "Ελέφαντας", "Making a very large pizza, badly", "Kite"]


@pytest.fixture
def cards(new_table):
    table = new_table(ON_SCREEN)
    table.roll()
    return table


@pytest.fixture
def own(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(WORDS), "utf-8")
    return ON_SCREEN + f"hedbanz.deck = 'own'\nhedbanz.words = '{tmp_path}/words.txt'\n"


def shows_card(table):
    return table.card in table.words


def test_a_newcomer_is_told_of_the_cards_and_has_one_on_the_clock_in_ten_presses(table):
    table.roll()
    assert ("No cards? Press SWAP" in table.text, table.card) == (True, None)
    table.more("cards")
    table.roll()
    table.wait(1)
    table.roll()
    assert (table.screen, shows_card(table), table.presses) == ("clock", True, 10)


def test_the_switch_is_remembered_and_is_not_undone(table):
    table.roll()
    table.more("cards")
    table.tap("back")
    table.restart()
    table.choose("new game")
    table.roll()
    assert table.card
    table.more("cards")
    assert table.card is None


def test_the_actor_turns_the_gadget_and_previews_only_while_holding_correct(cards):
    cards.roll()
    cards.wait(1)
    assert ("Hide me from Red" in cards.words, shows_card(cards)) == (True, False)
    cards.do("down correct", "wait 0.49")
    assert not shows_card(cards)
    cards.wait(0.02)
    assert (cards.screen, shows_card(cards)) == ("actor", True)
    cards.do("wait 1", "up correct")
    assert (shows_card(cards), cards.tokens["red"]) == (False, 50)


def test_correct_and_swap_bring_the_next_card_and_undo_the_old_one(cards):
    cards.start_turn()
    seen = [cards.card]
    for button in ("correct", "swap"):
        cards.tap(button)
        seen.append(cards.card)
    assert (len(set(seen)), shows_card(cards), cards.tokens["blue"]) == (3, True, 49)
    for card in (seen[1], seen[0]):
        cards.tap("back")
        assert (cards.card, shows_card(cards)) == (card, True)
    cards.tap("correct")
    assert cards.card == seen[1]


def test_a_card_that_was_not_guessed_waits_for_its_guesser_through_a_restart(cards):
    cards.start_turn()
    cards.score()
    waiting = cards.card
    cards.finish_turn()
    others = cards.card
    cards.tap("back")
    assert (cards.card, cards.tokens["red"]) == (others, 50)
    cards.restart()
    cards.roll()
    for _ in range(3):
        cards.more("skip turn")
    assert (cards.guesser, cards.card) == ("red", waiting)


def test_undoing_the_win_brings_its_card_back(new_table):
    table = new_table("hedbanz = {cards = 'screen', tokens = 1}")
    table.start_turn()
    card = table.card
    table.tap("correct", "back")
    assert (table.screen, table.card, shows_card(table)) == ("paused", card, False)


def test_a_seed_repeats_the_cards_and_they_change_no_roll(new_table):
    def play(config, seed):
        table, drawn = new_table(config, seed), []
        for _ in range(4):
            while table.screen != "clock":
                table.roll()
            drawn.append((table.die, table.card))
            table.finish_turn()
        return drawn

    assert play(ON_SCREEN, 1) == play(ON_SCREEN, 1) != play(ON_SCREEN, 2)
    assert [die for die, _ in play(ON_SCREEN, 1)] == [die for die, _ in play("", 1)]


def test_the_picture_deck_has_only_pictures(new_table):
    table = new_table(ON_SCREEN + "hedbanz.deck = 'pictures'")
    table.start_turn()
    pictures = {card.text: card.picture for card in family_cards("en")}
    for _ in range(8):
        assert table.rig.shown.screen.body.picture == pictures[table.card] != ""
        table.score()


def test_ones_own_list_is_used_up_before_a_card_comes_again(new_table, own):
    table, drawn = new_table(own), []
    while len(drawn) < 15:
        table.start_turn()
        assert shows_card(table)
        drawn.append(table.card)
        table.restart()
        table.choose("new game")
    assert [sorted(drawn[at : at + 5]) for at in (0, 5, 10)] == [sorted(WORDS)] * 3


def test_the_list_is_found_from_the_configs_folder_and_its_column_picked(pantobox):
    Path("family").mkdir()
    Path("family/list.csv").write_text("Bird,Owl\nToy,Owl\n")
    keys = "cards = 'screen'\ndeck = 'own'\nwords = 'list.csv'\nwords_column = 2"
    Path("family/pantobox.toml").write_text(f"[hedbanz]\n{keys}")
    Path("script").write_text("tap roll\nstatus")
    assert '"card": "Owl"' in pantobox("replay", "script", "--config", "family/pantobox.toml")[1]


@pytest.mark.parametrize(
    ("text", "problem"), [(None, "is missing"), ("", "is empty"), ("{\\rtf1 Cat}", "as UTF-8 text")]
)
def test_a_bad_list_is_named_on_the_panel_and_the_built_in_deck_plays(
    new_table, own, tmp_path, text, problem
):
    (tmp_path / "words.txt").unlink() if text is None else (tmp_path / "words.txt").write_text(text)
    table = new_table(own)
    assert problem in table.warning
    table.roll()
    assert problem in table.warning
    table.start_turn()
    assert (table.warning, table.card in {card.text for card in family_cards("en")}) == (
        None,
        True,
    )


def test_the_first_picture_does_not_wait_for_the_list_but_the_clock_does(
    new_table, own, monkeypatch
):
    events = []
    monkeypatch.setattr("drivers.panel.oled.OledPanel.show", lambda *_: events.append("picture"))
    monkeypatch.setattr("device.games.household.shelf.read_lists", lambda *_: events.append("list"))
    monkeypatch.setattr(Shelf, "_use_lists", lambda *_: None)
    table = new_table(own, lazy=False)
    table.roll(2)
    table.wait(1)
    table.roll()
    assert (events[:2], table.screen, table.listen()[-1]) == (["picture", "list"], "actor", "nope")
    monkeypatch.undo()
    table.session.household.shelf.read()
    table.wait(0.1)
    table.roll()
    assert shows_card(table)


def test_setup_has_the_cards_and_the_deck(table):
    table.tap("swap")
    table.roll(5)
    for choice in ("cards", "screen", "deck", "pictures", "done"):
        table.choose(choice)
    table.start_turn()
    assert table.rig.shown.screen.body.picture


def test_no_card_shows_while_the_die_tumbles_and_the_guesser_may_be_looking(cards):
    cards.roll()
    cards.do("down correct", "wait 2")
    assert not shows_card(cards)


def test_a_list_that_has_gone_is_named_when_a_game_is_resumed(new_table, own, tmp_path):
    table = new_table(own)
    table.start_turn()
    table.finish_turn()
    (tmp_path / "words.txt").unlink()
    table.restart()
    table.roll()
    assert "is missing" in table.warning


def test_the_deck_can_be_changed_between_turns_and_is_remembered(cards):
    cards.more("deck")
    assert cards.choices()[:2] == ["all", "pictures"]
    cards.choose("pictures")
    for _ in range(2):
        assert cards.card in {card.text for card in family_cards("en") if card.picture}
        cards.menu("end game", "yes")
        cards.roll()


def test_a_paused_clock_says_whom_to_hide_the_card_from(cards):
    cards.start_turn()
    cards.menu("resume")
    assert ("Hide me from Red" in cards.words, shows_card(cards)) == (True, False)


def test_a_change_of_language_changes_the_card_in_hand_at_once(cards):
    english = cards.card
    cards.menu("language", "pl")
    assert cards.card != english
    assert cards.card in {card.text for card in family_cards("pl")}


def after_the_roll(table):
    table.roll()
    table.wait(0.4)


def after_the_menu(table):
    table.start_turn()
    table.menu()
    table.do("wait 5", "down roll", "up roll")


def after_the_menu_before_the_clock(table):
    table.roll()
    table.menu()
    table.do("wait 5", "down roll", "up roll")


def after_a_power_cut(table):
    table.start_turn()
    table.restart()
    table.do("wait 5", "down roll", "up roll")


def after_the_panel_went_blank(table):
    table.roll()
    table.do("wait 700", "down swap", "up swap")


def after_undoing_the_win(table):
    table.start_turn()
    table.menu("fix a score", "red", 0)
    table.do("wait 5", "down back", "up back")


@pytest.mark.parametrize(
    "instruction_comes_up",
    [
        after_the_roll,
        after_the_menu,
        after_the_menu_before_the_clock,
        after_a_power_cut,
        after_the_panel_went_blank,
        after_undoing_the_win,
    ],
)
def test_the_clock_starts_only_after_a_full_second_of_the_instruction(cards, instruction_comes_up):
    instruction_comes_up(cards)
    assert "Hide me from Red" in cards.words
    cards.do("wait 0.3", "tap roll", "wait 0.4", "hold roll 0.05")
    assert not shows_card(cards)
    cards.tap("roll")
    assert (cards.screen, shows_card(cards)) == ("clock", True)


def test_taps_do_not_add_up_to_a_preview(cards):
    cards.roll()
    cards.wait(2)
    for _ in range(6):
        cards.do("down correct", "wait 0.2")
        assert not shows_card(cards)
        cards.do("up correct", "wait 0.06")


def test_a_guess_at_the_buzzer_counts_and_its_card_does_not_come_back(cards):
    cards.start_turn()
    guessed = cards.card
    cards.do(f"wait {cards.seconds_left + 0.4}", "tap correct", "wait 3")
    for _ in range(3):
        cards.more("skip turn")
    assert (cards.guesser, cards.tokens["red"]) == ("red", 49)
    assert cards.card != guessed


def test_no_two_players_hold_the_same_card_while_another_is_free(new_table, own):
    table, held = new_table(own), {}
    for turn in range(16):
        table.start_turn()
        table.score(turn % 3)
        held[table.guesser] = table.card
        assert len(set(held.values())) == len(held)
        table.finish_turn()


def test_a_card_that_was_never_shown_is_not_spent(new_table, own):
    table, shown = new_table(own), []
    for _ in WORDS:
        table.roll()
        table.more("skip turn")
        table.more("finish now", "yes")
        table.wait(4)
        table.start_turn()
        shown.append(table.card)
        table.menu("end game", "yes")
    assert sorted(shown) == sorted(WORDS)
