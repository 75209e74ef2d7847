"""Draws cards for the screen, so that none comes twice until its list is used up."""

from array import array
from bisect import bisect_left, insort
from collections.abc import Collection, Iterable, Iterator, Sequence
from random import Random

from device.words.built_in import Card

# Picking blindly a few times nearly always finds a new card, however long the list is.
_BLIND_PICKS = 30
_PROMPTS_IN_A_TEXT = 50


class Deck:
    """Remembers the prompts that have been shown, from whichever list they came.

    `seen` is what to save. Each of its texts holds many prompts, one on a line. That keeps it
    short, so that a long list is no slower to compare and to save.
    """

    def __init__(self, seen: tuple[str, ...], shuffler: Random) -> None:
        self.seen = seen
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
        if self.seen and self.seen[-1].count("\n") + 1 < _PROMPTS_IN_A_TEXT:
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
        free = [card for card in cards if card.text not in in_hands] or cards
        if all(self.has_shown(card.text) for card in free):
            self._forget(card.text for card in free)
        self._candidates = [card for card in cards if not self.has_shown(card.text)]
        unseen = [card for card in free if not self.has_shown(card.text)]
        others = [card for card in unseen if card.text != just_played]
        return self._shuffler.choice(others or unseen)

    def _forget(self, prompts: Iterable[str]) -> None:
        forgotten = set(prompts)
        kept = sorted(prompt for prompt in _prompts_in(self.seen) if prompt not in forgotten)
        self._shown = _sorted_hashes(kept)
        starts = range(0, len(kept), _PROMPTS_IN_A_TEXT)
        self.seen = tuple("\n".join(kept[at : at + _PROMPTS_IN_A_TEXT]) for at in starts)


def _prompts_in(seen: Iterable[str]) -> Iterator[str]:
    return (prompt for text in seen for prompt in text.split("\n"))


def _sorted_hashes(prompts: Iterable[str]) -> "array[int]":
    """For the longest list this takes 0.4 MB, where a set of the prompts would take over 5."""
    return array("q", sorted(map(hash, prompts)))
