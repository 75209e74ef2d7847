"""Keeps the cards that guests have written, and knows who must never have to guess which."""

from device.games.household.people import Register
from device.languages.marking import _
from device.saves.guest_cards import GuestCard
from device.saves.record import Saved
from device.words.pack import Card, Pack
from rules.moves import with_item
from rules.seats import Seat

GUESTS = "guests"


class GuestCards:
    """While it `is_ticked`, their `pack` is played beside whatever else a table has chosen."""

    def __init__(self, saved: Saved, people: Register) -> None:
        self.is_ticked = saved.plays_guest_cards
        self._people = people
        self._keep(saved.guest_cards)

    def add(self, text: str, author: Seat, phone: str) -> bool:
        """False if the pack has this card already. Whoever wrote it again knows it too."""
        # A name can be undone, so the card goes by every key that now leads to its author.
        people = self._people.saved
        key = self._people.key_of(author)
        keys = tuple(each for each in range(len(people.everybody)) if people.true_key(each) == key)
        for index, card in enumerate(self.saved):
            if card.text.casefold() == text.casefold():
                authors = tuple(sorted({*card.authors, *keys}))
                self._keep(with_item(self.saved, index, card._replace(authors=authors)))
                return False
        self._keep((*self.saved, GuestCard(text, keys, phone)))
        return True

    def remove(self, text: str) -> None:
        self._keep(tuple(card for card in self.saved if card.text != text))

    def clear(self) -> None:
        self._keep(())

    def count_from(self, phone: str) -> int:
        return sum(card.phone == phone for card in self.saved)

    def known_to(self, seat: Seat, phone: str | None) -> set[str]:
        """The cards that this person has written, or that were typed on this phone of theirs."""
        key = self._people.key_at(seat)
        true_key = self._people.saved.true_key
        return {
            card.text
            for card in self.saved
            if card.phone == phone or key in map(true_key, card.authors)
        }

    def _keep(self, saved: tuple[GuestCard, ...]) -> None:
        self.saved = saved
        cards = tuple(Card(card.text) for card in saved)
        self.pack = Pack(GUESTS, _("guests' cards"), "guests", cards=cards)
        # An empty pack is not on the shelf, where it could be ticked again.
        self.is_ticked = self.is_ticked or not cards
