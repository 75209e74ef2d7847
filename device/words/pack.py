"""A pack of Hedbanz cards, whether it is one of ours or a family's own list, and a mix of packs."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Literal, NamedTuple


class Card(NamedTuple):
    """A Hedbanz card. It may have a `hint` to print above it, and an emoji as its `picture`."""

    text: str
    hint: str = ""
    picture: str = ""


class LeftOut(NamedTuple):
    """A line that is not a card, or an unknown picture. `reason` is a word or two for the panel."""

    line: int
    text: str
    reason: str


class Column(NamedTuple):
    """A column of a table, and what its `top` cell is. Only a person can tell if it is "either"."""

    number: int
    top: str
    top_is: Literal["heading", "card", "either"]


@dataclass(frozen=True, eq=False)
class Pack:
    """Cards that are chosen together. The config knows them by `name`, and players by `title`.

    `problem` tells the panel what is wrong with the pack. `details` says the same for the shell,
    with the path, the line and the cure. Both are empty if all is well. `undrawn` has the text of
    each card that the panel cannot draw, and `whole` is then the pack with those cards.
    Its file may be a table with a choice of `columns`.
    """

    name: str
    title: str
    kind: Literal["family", "adults", "own", "guests"] = "own"
    path: Path | None = None
    cards: Sequence[Card] = ()
    picture_cards: tuple[Card, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    problem: str = ""
    details: str = ""
    undrawn: frozenset[str] = frozenset()
    whole: "Pack | None" = None
    columns: tuple[Column, ...] = ()

    def dealt_on(self, place: str) -> "Pack":
        """The pack as it is played in this place. A phone has fonts of its own for every script."""
        return self.whole if self.whole and place == "phones" else self


class Mix:
    """The cards of several packs, end to end. None is copied, since a list may be very long."""

    def __init__(self, packs: Sequence[Pack]) -> None:
        self.picture_cards = tuple(card for pack in packs for card in pack.picture_cards)
        self._packs = packs
        self._starts = [0, *accumulate(len(pack.cards) for pack in packs)]

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, place: int) -> Card:
        number = bisect_right(self._starts, place) - 1
        return self._packs[number].cards[place - self._starts[number]]


@lru_cache(maxsize=4)
def mix_of(*packs: Pack) -> Mix:
    """The same packs give the same object, so that the deck can keep its order for them."""
    return Mix(packs)


def with_pictures(cards: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(card for card in cards if card.picture)
