"""Keeps the cards that guests have written, and knows who must never have to guess which."""

from collections.abc import Mapping

from device.games.household.people import Register
from device.languages.marking import _
from device.saves.guest_cards import GuestCard
from device.saves.record import Saved
from device.words.pack import Card, Pack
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
        same = [card.text for card in self.saved if card.text.casefold() == text.casefold()]
        self.note_known(same[0] if same else text, author, phone)
        return not same

    def note_known(self, text: str, person: Seat, phone: str = "") -> None:
        # A name can be undone, so the card goes by every key that now leads to this person.
        people = self._people.saved
        key = self._people.key_of(person)
        keys = tuple(each for each in range(len(people.everybody)) if people.true_key(each) == key)
        if all((card.text, card.keys) != (text, keys) for card in self.saved):
            self._keep((*self.saved, GuestCard(text, keys, phone)))

    def remove(self, text: str) -> None:
        self._keep(tuple(card for card in self.saved if card.text != text))

    def clear(self) -> None:
        self._keep(())

    def count_from(self, phone: str) -> int:
        return sum(card.phone == phone for card in self.saved)

    def known_to(self, seat: Seat, phone: str | None) -> set[str]:
        """The cards that this person has written or seen, or that were typed on their phone."""
        return {card.text for card in self.saved if self._is_theirs(card, seat, phone)}

    def known_to_others(self, phones: Mapping[Seat, str | None]) -> set[str]:
        """The cards that somebody knows who has none of these seats, and none of their phones."""
        return {
            card.text
            for card in self.saved
            if not any(self._is_theirs(card, seat, phone) for seat, phone in phones.items())
        }

    def _is_theirs(self, card: GuestCard, seat: Seat, phone: str | None) -> bool:
        people = map(self._people.saved.true_key, card.keys)
        return card.phone == phone or self._people.key_at(seat) in people

    def _keep(self, saved: tuple[GuestCard, ...]) -> None:
        self.saved = saved
        cards = tuple(dict.fromkeys(Card(card.text) for card in saved))
        self.pack = Pack(GUESTS, _("guests' cards"), "guests", cards=cards)
        # An empty pack is not on the shelf, where it could be ticked again.
        self.is_ticked = self.is_ticked or not cards
