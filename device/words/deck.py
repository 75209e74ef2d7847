"""Draws cards for the screen, so that none comes twice until its deck is used up."""

from collections.abc import Collection, Sequence
from random import Random

from device.words.built_in import Card

# Picking blindly a few times nearly always finds a new card, however long the list is.
_BLIND_PICKS = 30


class Deck:
    """Remembers the prompts that have been `seen`, from whichever list they came."""

    def __init__(self, seen: tuple[str, ...] = (), shuffler: Random | None = None) -> None:
        self.seen = seen
        self._seen = set(seen)
        self._shuffler = shuffler or Random()

    def has_shown(self, card: Card) -> bool:
        return card.text in self._seen

    def mark_seen(self, card: Card) -> None:
        if not self.has_shown(card):
            self.seen += (card.text,)
            self._seen.add(card.text)

    def draw(
        self, cards: Sequence[Card], in_hands: Collection[str], just_played: Collection[str]
    ) -> Card:
        """One of these cards that is not yet seen, and that nobody holds while another is free."""
        for _ in range(_BLIND_PICKS):
            card = self._shuffler.choice(cards)
            if not self.has_shown(card) and card.text not in (*in_hands, *just_played):
                return card
        free = [card for card in cards if card.text not in in_hands] or list(cards)
        if all(map(self.has_shown, free)):
            self._seen -= {card.text for card in free}
            self.seen = tuple(text for text in self.seen if text in self._seen)
        unseen = [card for card in free if not self.has_shown(card)]
        return self._shuffler.choice([c for c in unseen if c.text not in just_played] or unseen)
