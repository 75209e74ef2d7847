"""The moves of Hedbanz that only concern the cards, for when the gadget deals them."""

from dataclasses import dataclass, replace

from rules.hedbanz import Card, CardPlace, DeckName, State
from rules.moves import without_item


@dataclass(frozen=True)
class Draw:
    """A card has been drawn. The move holds it, so that undo cannot draw another."""

    card: Card

    def apply(self, state: State) -> State:
        return replace(state, held=(*state.held, self.card))


@dataclass(frozen=True)
class Discard:
    """A card leaves its owner's hand without being played."""

    card: Card

    def apply(self, state: State) -> State:
        return replace(state, held=without_item(state.held, self.card))


@dataclass(frozen=True)
class UseCards:
    """The table changes where its cards are shown, or which deck they come from."""

    cards: CardPlace
    deck: DeckName

    def apply(self, state: State) -> State:
        return replace(state, table=replace(state.table, cards=self.cards, deck=self.deck))
