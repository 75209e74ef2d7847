"""Holds the cards of a word list in little memory."""

from array import array
from collections.abc import Iterator, Sequence
from typing import overload

from device.words.pack import Card


class CardList(Sequence[Card]):
    """Cards whose texts are kept as lines of one text. For the longest list, that saves 6 MB."""

    def __init__(self) -> None:
        self._texts = bytearray(b"\n")
        self._starts = array("I", [1])
        self._pictures: dict[int, str] = {}

    def append(self, card: Card) -> None:
        if card.picture:
            self._pictures[len(self)] = card.picture
        self._texts += f"{card.text}\n".encode()
        self._starts.append(len(self._texts))

    def has_text(self, text: str) -> bool:
        return f"\n{text}\n".encode() in self._texts

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __iter__(self) -> Iterator[Card]:
        return map(self._card_at, range(len(self)))

    @overload
    def __getitem__(self, index: int) -> Card: ...

    @overload
    def __getitem__(self, index: slice) -> list[Card]: ...

    def __getitem__(self, index: int | slice) -> Card | list[Card]:
        places = range(len(self))
        if isinstance(index, slice):
            return [self._card_at(place) for place in places[index]]
        return self._card_at(places[index])

    def _card_at(self, place: int) -> Card:
        text = self._texts[self._starts[place] : self._starts[place + 1] - 1].decode()
        return Card(text, "", self._pictures.get(place, ""))
