"""The phones around the table: which are connected, whose they are, and where they can join."""

from collections.abc import Sequence
from dataclasses import replace
from random import SystemRandom

from device.games.household.people import Register
from device.saves.phones import Claim, Phones
from device.ui.phone import Address, Network
from drivers.clock import NEVER
from rules.seats import Seat, Seating

# No letter here can be taken for another. Any more of them would need a finer QR code.
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_CODE_LENGTH = 4
_MOST_CLAIMS = 40


class PhoneRoom:
    """It changes only through these methods, on the loop. A phone goes by its id.

    Phones are not `offered` on a gadget that can have no network. `changing` is the key of a
    person whose seat the gadget has opened to another phone.
    """

    def __init__(self, saved: Phones, people: Register, *, offered: bool) -> None:
        self.saved = saved
        self.offered = offered
        self.network = Network() if offered else Network(problem="no_network")
        self.connected: set[str] = set()
        self.changing: int | None = None
        self._people = people
        self._address_number = 0
        self._lost_at: dict[str, float] = {}

    @property
    def address(self) -> Address | None:
        """The address that is on show."""
        addresses = self.network.addresses
        return addresses[self._address_number % len(addresses)] if addresses else None

    def step_address(self, by: int) -> None:
        self._address_number += by

    def use_network(self, network: Network) -> None:
        self.network = network

    def make_code(self) -> None:
        """Think of the code for the address, unless there is one."""
        if not self.saved.code:
            code = "".join(SystemRandom().choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
            self.saved = replace(self.saved, code=code)

    def connect(self, phone: str) -> None:
        self.connected.add(phone)
        self._lost_at.pop(phone, None)

    def disconnect(self, phone: str, now: float) -> None:
        self.connected.discard(phone)
        if self.has_had_a_place(phone):
            self._lost_at[phone] = now

    def person_of(self, phone: str) -> int | None:
        """The key of the person whom this phone plays for."""
        person = self._claim_of(phone).person
        return None if person is None else self._people.saved.true_key(person)

    def person_on(self, phone: str) -> Seat | None:
        """The same person, by their name if they have one."""
        key = self.person_of(phone)
        return None if key is None else self._people.seat_for(key)

    def holder_of(self, seat: Seat) -> str | None:
        """The phone that has this seat, whether or not it is connected."""
        key = self._people.key_of(seat)
        for phone, person, *_marks in self.saved.claims:
            if person is not None and self._people.saved.true_key(person) == key:
                return phone
        return None

    def seat_of(self, phone: str, seats: Sequence[Seat]) -> int | None:
        person = self.person_of(phone)
        keys = [self._people.key_of(seat) for seat in seats]
        return keys.index(person) if person is not None and person in keys else None

    def is_passed_round(self, phone: str) -> bool:
        return self._claim_of(phone).is_passed_round

    def has_had_a_place(self, phone: str) -> bool:
        return any(claim.phone == phone for claim in self.saved.claims)

    def is_here(self, seat: Seat) -> bool:
        return self.holder_of(seat) in self.connected

    def missing_since(self, seat: Seat) -> float:
        """When this seat's phone was lost: NEVER if it is here, and long ago if it never was."""
        if self.is_here(seat):
            return NEVER
        return self._lost_at.get(self.holder_of(seat) or "", -NEVER)

    def open_seat(self, seat: Seat | None) -> None:
        """Let another phone take this seat at any time. With None, no seat is open any longer."""
        self.changing = self._people.key_of(seat) if seat else None

    def sit(self, phone: str, seat: Seat) -> None:
        """Give the seat to this phone, in place of any other."""
        if holder := self.holder_of(seat):
            self.stand_up(holder)
        self._claim(Claim(phone, self._people.key_of(seat)))
        if self.changing == self._people.key_of(seat):
            self.changing = None

    def pass_round(self, phone: str) -> None:
        self._claim(Claim(phone, is_passed_round=True))

    def stand_up(self, phone: str) -> None:
        self._claim(Claim(phone))

    def note_own_name(self, phone: str) -> None:
        self._claim(self._claim_of(phone)._replace(has_own_name=True))

    @property
    def waiting(self) -> list[str]:
        """The phones that wait for a seat, in turn. One from another evening must connect."""
        phones = [claim.phone for claim in self.saved.claims if claim.is_waiting]
        return [phone for phone in phones if phone in self.connected or phone in self._lost_at]

    def start_waiting(self, phone: str) -> None:
        self._claim(self._claim_of(phone)._replace(is_waiting=True))

    def stop_waiting(self, phone: str) -> None:
        self._claim(self._claim_of(phone)._replace(is_waiting=False))

    def bring_along(self, seating: Seating) -> None:
        """Let the guests who were playing at this table wait for seats at the next."""
        for number in seating.playing:
            phone = self.holder_of(seating.seats[number])
            if phone and self._claim_of(phone).has_own_name:
                self.start_waiting(phone)

    def keep_one_phone(self, seat: Seat, person: Seat) -> None:
        """This seat turns out to be that person's. If each has a phone, one of the two must go."""
        seats_phone = self.holder_of(seat)
        own_phone = self.holder_of(person)
        if seats_phone and own_phone and seats_phone != own_phone:
            self.stand_up(seats_phone if own_phone in self.connected else own_phone)

    def _claim_of(self, phone: str) -> Claim:
        return next((claim for claim in self.saved.claims if claim.phone == phone), Claim(phone))

    def _claim(self, claim: Claim) -> None:
        """A phone has only one claim, so that it can never be two people at one table."""
        claims = [each for each in self.saved.claims if each.phone != claim.phone]
        claims.append(claim)
        if len(claims) > _MOST_CLAIMS:
            claims.remove(next((each for each in claims if each == Claim(each.phone)), claims[0]))
        self.saved = replace(self.saved, claims=tuple(claims))
