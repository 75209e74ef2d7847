"""The moves of Hedbanz that only concern the cards, for when the gadget deals them."""

from dataclasses import dataclass, replace
from typing import Any

from rules.colors import Color
from rules.hedbanz import Card, CardPlace, DeckName, Played, State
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
class GiveUp:
    """A card that was never guessed leaves its owner's hand, so that everybody may see it."""

    card: Card

    def apply(self, state: State) -> State:
        return replace(Discard(self.card).apply(state), missed=(*state.missed, self.card))


@dataclass(frozen=True)
class Miss:
    """A team gives up the card that it was acting when its turn ended, as that turn's last."""

    card: Card

    def apply(self, state: State) -> State:
        last_played = (*state.last_played, Played(self.card, guessed=False))
        return replace(GiveUp(self.card).apply(state), last_played=last_played)


@dataclass(frozen=True)
class MarkEasy:
    """Whoever wears this color gets easy cards from now on, or no longer does."""

    color: Color
    easy: bool

    def apply(self, state: State) -> State:
        table = state.table
        return replace(state, table=table.marked_easy(table.seat_of(self.color), self.easy))


@dataclass(frozen=True)
class UseCards:
    """The table changes where its cards are shown, or the deck or packs that they come from."""

    cards: CardPlace | None = None
    deck: DeckName | None = None
    packs: tuple[str, ...] | None = None

    @property
    def settings(self) -> dict[str, Any]:
        """Only those that this move changes."""
        return {key: value for key, value in vars(self).items() if value is not None}

    def apply(self, state: State) -> State:
        return replace(state, table=replace(state.table, **self.settings))
