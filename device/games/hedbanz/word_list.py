"""Switches Hedbanz to a word list that a simulator has been handed."""

from device.games.hedbanz.game import HedbanzGame
from device.games.hedbanz.options import OPTIONS
from device.games.household import Household
from rules.hedbanz import CardPlace
from rules.hedbanz_cards import UseCards


def play_word_list(household: Household, game: HedbanzGame | None, now: float) -> None:
    """Deal from it in this game, if one is being played, and in those to come."""
    place: CardPlace = "phones" if household.table(OPTIONS).cards == "phones" else "screen"
    household.settings.choose("hedbanz.cards", place)
    household.settings.choose("hedbanz.deck", "own")
    if game:
        game.submit(UseCards(place, "own"), now)
