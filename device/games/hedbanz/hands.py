"""Cards on the screen: who holds which, and which list new ones come from."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from device.games.household import Household, OwnCards
from device.languages.marking import _
from device.words.built_in import Card, built_in_cards
from rules.colors import Color
from rules.hedbanz import Table

_OWN = "own"


class Hand(NamedTuple):
    """A player's card comes first. Any others were drawn before an undo, and come next."""

    color: Color
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Cards:
    """The cards in `hands`, and those `played` in this turn, which an undo brings back.

    `source` names the list that they came from. When another is wanted, they are all put away.
    """

    source: str = ""
    hands: tuple[Hand, ...] = ()
    played: tuple[Card, ...] = ()

    def held_by(self, color: Color) -> tuple[Card, ...]:
        return dict(self.hands).get(color, ())

    def after_playing(self, color: Color) -> "Cards":
        """Once this player's card has been guessed or swapped."""
        hand = self.held_by(color)
        return replace(self._with_hand(color, hand[1:]), played=self.played + hand[:1])

    def after_undo(self, color: Color) -> "Cards":
        """With the card that was last played back in this player's hand."""
        hand = self.played[-1:] + self.held_by(color)
        return replace(self._with_hand(color, hand), played=self.played[:-1])

    def dealt_to(self, color: Color, table: Table, household: Household) -> "Cards":
        """With a card for this player, unless the word list is still being read."""
        source, deck = _deck(table, household)
        cards = self if source == self.source else Cards(source)
        if cards.held_by(color) or not deck:
            return cards
        # A card that was never shown is nobody's yet, so it goes back into the deck.
        for other, held in cards.hands:
            cards = cards._with_hand(other, tuple(filter(household.deck.has_shown, held)))
        in_hands = {card.text for hand in cards.hands for card in hand.cards}
        just_played = {card.text for card in cards.played[-1:]}
        return cards._with_hand(color, (household.deck.draw(deck, in_hands, just_played),))

    def _with_hand(self, color: Color, cards: tuple[Card, ...]) -> "Cards":
        others = [hand for hand in self.hands if hand.color != color]
        return replace(self, hands=(*others, Hand(color, cards)))


def read_own_cards(table: Table, folder: Path, household: Household) -> None:
    """Read the word list that the config names, or note why that cannot be done."""
    if table.words is None:
        household.own_cards = OwnCards(problem=_("No word list is set"))
        return
    # Few gadgets have a list, so its reader is kept out of the start.
    from device.words.own_list.playable import load_own_list
    from device.words.own_list.text import from_home

    path = folder / from_home(table.words)
    own = load_own_list(path, table.words_column, household.language, None)
    household.own_cards = OwnCards(own.cards) if own.cards else OwnCards(problem=own.problem)
    if not own.cards and table.deck == "own":
        logging.getLogger("pantobox").warning("%s; playing with the built-in deck", own.details)


def caution(table: Table, household: Household) -> str:
    """What to say if this table wants cards of its own and cannot have them."""
    own = household.own_cards
    if table.deck != "own" or not own or not own.problem:
        return ""
    return _("{problem}. Using my cards.", problem=own.problem)


def _deck(table: Table, household: Household) -> tuple[str, Sequence[Card]]:
    own, language = household.own_cards, household.language
    if table.deck == "own" and not (own and own.problem):
        return _OWN, own.cards if own else ()
    if table.deck == "pictures":
        return f"{language} pictures", _picture_cards(language)
    return language, built_in_cards(language)


@cache
def _picture_cards(language: str) -> tuple[Card, ...]:
    return tuple(card for card in built_in_cards(language) if card.picture)
