"""Switches Hedbanz to a word list that a simulator has been handed."""

from device.games.hedbanz.options import OPTIONS
from device.games.household import Household
from rules.hedbanz import CardPlace
from rules.hedbanz_cards import UseCards


def play_word_list(household: Household, name: str) -> UseCards:
    """Deal from it in the games to come. Returns the move that does so in a running one."""
    place: CardPlace = "phones" if household.table(OPTIONS).cards == "phones" else "screen"
    move = UseCards(place, "own", (name,))
    for key, value in OPTIONS.with_section(move.settings).items():
        household.settings.choose(key, value)
    # An empty pack stays ticked, so that guests can write the first cards.
    household.guest_cards.is_ticked = not household.guest_cards.saved
    return move
