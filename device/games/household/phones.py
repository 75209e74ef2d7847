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
        self.waited_before_the_start = {claim.phone for claim in saved.claims if claim.is_waiting}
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
        return self._claimed_by(self._claim_of(phone))

    def person_on(self, phone: str) -> Seat | None:
        """The same person, by their name if they have one."""
        key = self.person_of(phone)
        return None if key is None else self._people.seat_for(key)

    def holder_of(self, seat: Seat) -> str | None:
        """The phone that has this seat, whether or not it is connected."""
        return self._phone_of(self._people.key_of(seat))

    def seat_of(self, phone: str, seats: Sequence[Seat]) -> int | None:
        person = self.person_of(phone)
        if person is None:
            return None
        keys = map(self._people.key_of, seats)
        return next((number for number, key in enumerate(keys) if key == person), None)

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

    def close_seat_that_is_played(self) -> None:
        """New cards are going out. If no other phone has come, they are for the old one alone."""
        if self._phone_of(self.changing) in self.connected:
            self.changing = None

    def sit(self, phone: str, seat: Seat) -> None:
        """Give the seat to this phone, in place of any other."""
        if holder := self.holder_of(seat):
            self.stand_up(holder)
        self.stand_up(phone)
        self._claim(Claim(phone, self._people.first_key_of(seat)))
        if self.changing == self._people.key_of(seat):
            self.changing = None

    def pass_round(self, phone: str) -> None:
        self.stand_up(phone)
        self._claim(Claim(phone, is_passed_round=True))

    def stand_up(self, phone: str) -> None:
        """Any phone that had given way to this one leaves too, so that none takes over unasked."""
        for claim in self._claims_on(self.person_of(phone)):
            self._claim(Claim(claim.phone))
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
        self.waited_before_the_start.discard(phone)

    def bring_along(self, seating: Seating) -> None:
        """Let the guests who were playing at this table wait for seats at the next."""
        for number in seating.playing:
            phone = self.holder_of(seating.seats[number])
            if phone and self._claim_of(phone).has_own_name:
                self.start_waiting(phone)

    def keep_one_phone(self, seat: Seat, person: Seat) -> None:
        """This seat turns out to be that person's. If each has a phone, one must give way.

        That one keeps its claim, which counts again if the name is undone.
        """
        seats_phone = self.holder_of(seat)
        own_phone = self.holder_of(person)
        if seats_phone and own_phone:
            self._claim(self._claim_of(own_phone if own_phone in self.connected else seats_phone))

    def _phone_of(self, person: int | None) -> str | None:
        """Of several claims on one person, the latest counts."""
        if person is None:
            return None
        claims = reversed(self.saved.claims)
        return next((claim.phone for claim in claims if self._claimed_by(claim) == person), None)

    def _claims_on(self, person: int | None) -> list[Claim]:
        if person is None:
            return []
        return [claim for claim in self.saved.claims if self._claimed_by(claim) == person]

    def _claimed_by(self, claim: Claim) -> int | None:
        return None if claim.person is None else self._people.saved.true_key(claim.person)

    def _claim_of(self, phone: str) -> Claim:
        """A phone that has given way to another counts as nobody's."""
        claim = next((claim for claim in self.saved.claims if claim.phone == phone), Claim(phone))
        has_given_way = self._phone_of(self._claimed_by(claim)) not in (phone, None)
        return Claim(phone) if has_given_way else claim

    def _claim(self, claim: Claim) -> None:
        """A phone has only one claim, so that it can never be two people at one table."""
        claims = [each for each in self.saved.claims if each.phone != claim.phone]
        claims.append(claim)
        if len(claims) > _MOST_CLAIMS:
            claims.remove(next((each for each in claims if each == Claim(each.phone)), claims[0]))
        self.saved = replace(self.saved, claims=tuple(claims))
