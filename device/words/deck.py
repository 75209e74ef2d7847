"""Draws cards for the screen, so that none comes twice until its list is used up."""

from array import array
from bisect import bisect_left, insort
from collections.abc import Collection, Iterable, Iterator, Sequence
from random import Random

from device.words.built_in import Card

# Picking blindly a few times nearly always finds a new card, however long the list is.
_BLIND_PICKS = 30
# A press rewrites the last text, so new ones are short. At a start they are joined into long ones.
_SHORT_TEXT = 300
_LONG_TEXT = 8000


class Deck:
    """Remembers the prompts that have been shown, from whichever list they came.

    `seen` is what to save. Each of its texts holds many prompts, one on a line. That keeps it
    short, so that a long list is no slower to compare and to save.
    """

    def __init__(self, seen: tuple[str, ...], shuffler: Random) -> None:
        self.seen = _joined(seen)
        self._shown = _sorted_hashes(_prompts_in(seen))
        self._shuffler = shuffler
        self._list: Sequence[Card] = ()
        # This is all of that list, or the part that was unseen when we last went through it.
        self._candidates: Sequence[Card] = ()

    def has_shown(self, prompt: str) -> bool:
        at = bisect_left(self._shown, hash(prompt))
        return at < len(self._shown) and self._shown[at] == hash(prompt)

    def mark_shown(self, prompt: str) -> None:
        if self.has_shown(prompt):
            return
        insort(self._shown, hash(prompt))
        if self.seen and len(self.seen[-1]) < _SHORT_TEXT:
            self.seen = (*self.seen[:-1], f"{self.seen[-1]}\n{prompt}")
        else:
            self.seen = (*self.seen, prompt)

    def draw(self, cards: Sequence[Card], in_hands: Collection[str], just_played: str) -> Card:
        """A card that has not been shown, and that nobody holds while another is free."""
        if cards is not self._list:
            self._list = self._candidates = cards
        for _ in range(_BLIND_PICKS):
            card = self._shuffler.choice(self._candidates)
            if not self.has_shown(card.text) and card.text not in (*in_hands, just_played):
                return card
        taken = () if all(card.text in in_hands for card in cards) else in_hands
        self._candidates = self._unseen(cards)
        if all(card.text in taken for card in self._candidates):
            self._forget(card.text for card in cards if card.text not in taken)
            self._candidates = self._unseen(cards)
        free = [card for card in self._candidates if card.text not in taken]
        others = [card for card in free if card.text != just_played]
        return self._shuffler.choice(others or free)

    def _unseen(self, cards: Sequence[Card]) -> list[Card]:
        return [card for card in cards if not self.has_shown(card.text)]

    def _forget(self, prompts: Iterable[str]) -> None:
        """Take these out of their texts. The other texts stay, so that they need no saving."""
        forgotten = set(prompts)
        texts = (
            "\n".join(prompt for prompt in text.split("\n") if prompt not in forgotten)
            for text in self.seen
        )
        self.seen = tuple(filter(None, texts))
        self._shown = _sorted_hashes(_prompts_in(self.seen))


def _joined(seen: tuple[str, ...]) -> tuple[str, ...]:
    """The same prompts in fewer texts. What does not fill a long text stays as it is."""
    texts: list[str] = []
    waiting: list[str] = []
    for text in seen:
        waiting.append(text)
        if sum(map(len, waiting)) >= _LONG_TEXT:
            texts.append("\n".join(waiting))
            waiting = []
    return (*texts, *waiting)


def _prompts_in(seen: Iterable[str]) -> Iterator[str]:
    return (prompt for text in seen for prompt in text.split("\n"))


def _sorted_hashes(prompts: Iterable[str]) -> "array[int]":
    """For the longest list this takes 0.4 MB, where a set of the prompts would take over 5."""
    return array("q", sorted(map(hash, prompts)))
