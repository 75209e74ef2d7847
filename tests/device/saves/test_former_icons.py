"""Up to format 3, the cards in a save named their pictures from an icon font."""

from device.games import SAVE_TAGS
from device.saves.codec import SaveCodec
from tests.support.processes import ROOT

EASY_CARDS = ROOT / "tests/fixtures/hedbanz-format-3-easy-cards.json"


def test_easy_cards_stay_easy_in_the_middle_of_a_turn():
    saved = SaveCodec(SAVE_TAGS).decode(EASY_CARDS.read_text("utf-8"))
    state = saved.game.progress.history.state
    assert (state.card.text, state.card.picture) == ("Pig", "🐖")
    played = [(card.text, card.picture) for card, _guessed in state.played]
    assert played == [("Felix", "🐈"), ("Dog", "🐕"), ("Rex", "❓")]
