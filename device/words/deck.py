"""Draws cards for the screen, so that none comes twice until its list is used up."""

from _blake2 import blake2s  # This is the one in hashlib, whose import takes 4 MB for OpenSSL.
from array import array
from base64 import b64encode
from collections import deque
from collections.abc import Collection, Sequence
from random import Random

from device.words.pack import Card, Mix

Cards = Sequence[Card] | Mix

_FINGERPRINT_LENGTH = 7
_ENTRY_LENGTH = _FINGERPRINT_LENGTH + 1
_SHOWN = " "
_DRAWN_AGAIN = "?"
_BLIND_PICKS = 30
# Looking up all of the longest list at once would take 8 MB.
_CARDS_AT_ONCE = 10_000
_OF_ANOTHER_LIST = -1
# A game draws by turns from the table's cards, from their pictures, and from ours that stand in.
_LISTS_IN_PLAY = 3


def fingerprint(prompt: str) -> str:
    """A few characters that stand for a prompt, in any capitals. Saves hold these."""
    digest = blake2s(prompt.casefold().encode()).digest()
    return b64encode(digest).decode()[:_FINGERPRINT_LENGTH]


class Deck:
    """Remembers the prompts that have been shown, from whichever list they came.

    `seen` is what to save: their fingerprints, oldest first. Each is followed by a sign, for
    whether it has been shown since it was last drawn.
    """

    def __init__(self, seen: str, shuffler: Random) -> None:
        self.seen = seen
        self._shuffler = shuffler
        self._piles: deque[_Pile] = deque(maxlen=_LISTS_IN_PLAY)

    def has_seen(self, prompt: str) -> bool:
        """Whether this prompt has ever been shown."""
        return fingerprint(prompt) in self.seen

    def has_shown(self, prompt: str) -> bool:
        """Whether this prompt has been shown since it was last drawn."""
        return fingerprint(prompt) + _SHOWN in self.seen

    def mark_shown(self, prompt: str) -> None:
        """Make this the prompt that was seen last."""
        mark = fingerprint(prompt)
        if self.seen.endswith(mark + _SHOWN):
            return
        self.seen = self.seen.replace(mark + _SHOWN, "").replace(mark + _DRAWN_AGAIN, "")
        self.seen += mark + _SHOWN
        for pile in self._piles:
            pile.shown_since.add(prompt.casefold())

    def draw(self, cards: Cards, taken: Collection[str]) -> Card | None:
        """A card whose text is not `taken` in any capitals, or None if they all are.

        It is an unseen one at random. If there is none, it is the one that was seen longest ago.
        That one keeps its place in the order until it is shown, since it may be put back unseen.
        """
        taken = {text.casefold() for text in taken}
        # While most of a list is unseen, picking blindly saves sorting it.
        if len(self.seen) / _ENTRY_LENGTH < len(cards) / 2:
            for _ in range(_BLIND_PICKS):
                card = self._shuffler.choice(cards)
                if card.text.casefold() not in taken and not self.has_seen(card.text):
                    return card
        top = self._top_of_pile(cards, taken)
        if top:
            mark = fingerprint(top.text)
            self.seen = self.seen.replace(mark + _SHOWN, mark + _DRAWN_AGAIN)
        return top

    def _top_of_pile(self, cards: Cards, taken: Collection[str]) -> Card | None:
        """Sorting a long list is slow, so its pile is kept until that has no card to give."""
        pile = next((pile for pile in self._piles if pile.cards is cards), None)
        if pile:
            if top := pile.top(taken):
                return top
            self._piles.remove(pile)
        pile = _Pile(cards, self.seen, self._shuffler)
        self._piles.append(pile)
        return pile.top(taken)


class _Pile:
    """A list in the order of drawing."""

    def __init__(self, cards: Cards, seen: str, shuffler: Random) -> None:
        self.cards = cards
        self.shown_since: set[str] = set()
        self._bottom_to_top = _order_of_drawing(cards, seen, shuffler)[::-1]

    def top(self, taken: Collection[str]) -> Card | None:
        """The first card that is neither taken nor has been shown since the pile was made."""
        places = self._bottom_to_top
        while places and self.cards[places[-1]].text.casefold() in self.shown_since:
            places.pop()
        for place in reversed(places):
            card = self.cards[place]
            text = card.text.casefold()
            if text not in taken and text not in self.shown_since:
                return card
        return None


def _order_of_drawing(cards: Cards, seen: str, shuffler: Random) -> "array[int]":
    """The places of the cards in their list: the unseen shuffled, and then the longest unseen."""
    starts = range(0, len(seen), _ENTRY_LENGTH)
    unseen = array("i")
    place_of_each_seen = array("i", [_OF_ANOTHER_LIST]) * len(starts)
    for first in range(0, len(cards), _CARDS_AT_ONCE):
        batch = range(len(cards))[first : first + _CARDS_AT_ONCE]
        places = {fingerprint(cards[place].text): place for place in batch}
        for number, start in enumerate(starts):
            entry = seen[start : start + _FINGERPRINT_LENGTH]
            if entry in places:
                place_of_each_seen[number] = places.pop(entry)
        unseen.extend(places.values())
    shuffler.shuffle(unseen)
    return unseen + array("i", (place for place in place_of_each_seen if place != _OF_ANOTHER_LIST))
