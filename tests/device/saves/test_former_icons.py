"""Up to format 3, the cards in a save named their pictures from an icon font."""

import json

from device.games import SAVE_TAGS
from device.saves.codec import SaveCodec
from tests.support.processes import ROOT
from tools.player.player import Player

EASY_CARDS = ROOT / "tests/fixtures/hedbanz-format-3-easy-cards.json"


def test_easy_cards_stay_easy_in_the_middle_of_a_turn():
    saved = SaveCodec(SAVE_TAGS).decode(EASY_CARDS.read_text("utf-8"))
    state = saved.game.progress.history.state
    assert (state.card.text, state.card.picture) == ("Pig", "🐖")
    played = [(card.text, card.picture) for card, _guessed in state.played]
    assert played == [("Felix", "🐈"), ("Dog", "🐕"), ("Rex", "❓")]


def test_a_list_that_was_dropped_on_the_window_stays_with_its_card_in_hand(tmp_path):
    words = tmp_path / "party.txt"
    words.write_text("Otter 🦦\nPig | pig", "utf-8")
    old = json.loads(EASY_CARDS.read_text("utf-8").replace('"own"]', '"own/party.txt"]'))
    old["preferences"]["chosen"]["hedbanz.words"] = str(words)
    table = Player(saved=SaveCodec(SAVE_TAGS).decode(json.dumps(old)))
    assert table.card == "Pig"
    assert [pack.name for pack in table.session.household.shelf.lists] == ["party.txt"]
