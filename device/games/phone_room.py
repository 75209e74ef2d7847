"""The phones around the table: which are connected, whose they are, and where they can join."""

from collections.abc import Sequence
from dataclasses import replace
from random import SystemRandom

from device.saves.phones import Claim, Phones
from device.ui.phone import Address, Network
from drivers.clock import NEVER
from rules.seats import Seat

# No letter here can be taken for another. Any more of them would need a finer QR code.
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_CODE_LENGTH = 4
_MOST_CLAIMS = 40
_NOBODY = ""


class PhoneRoom:
    """It changes only through these methods, on the loop. A phone goes by its id.

    Phones are not `offered` on a gadget that can have no network.
    """

    def __init__(self, saved: Phones, *, offered: bool) -> None:
        self.saved = saved
        self.offered = offered
        self.network = Network() if offered else Network(problem="no_network")
        self.connected: set[str] = set()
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
        if any(claim.phone == phone for claim in self.saved.claims):
            self._lost_at[phone] = now

    def holder_of(self, seat: Seat) -> str | None:
        """The phone that has this seat, whether or not it is connected."""
        return next((phone for phone, person in self.saved.claims if person == seat.person), None)

    def seat_of(self, phone: str, seats: Sequence[Seat]) -> int | None:
        person = dict(self.saved.claims).get(phone)
        return next((at for at, seat in enumerate(seats) if seat.person == person), None)

    def is_passed_round(self, phone: str) -> bool:
        return Claim(phone, _NOBODY) in self.saved.claims

    def is_here(self, seat: Seat) -> bool:
        return self.holder_of(seat) in self.connected

    def missing_since(self, seat: Seat) -> float:
        """When this seat's phone was lost: NEVER if it is here, and long ago if it never was."""
        if self.is_here(seat):
            return NEVER
        return self._lost_at.get(self.holder_of(seat) or "", -NEVER)

    def sit(self, phone: str, seat: Seat) -> None:
        self._claim(Claim(phone, seat.person))

    def pass_round(self, phone: str) -> None:
        self._claim(Claim(phone, _NOBODY))

    def stand_up(self, phone: str) -> None:
        self._keep([claim for claim in self.saved.claims if claim.phone != phone])

    def free(self, seat: Seat) -> None:
        """Let another phone take this seat."""
        self._keep([claim for claim in self.saved.claims if claim.person != seat.person])

    def follow_name(self, old: str, new: str) -> None:
        """A phone keeps its seat when that is renamed, even if another phone once had the name."""
        claims = self.saved.claims
        if any(claim.person == old for claim in claims):
            others = [claim for claim in claims if claim.person != new]
            self._keep([Claim(phone, new if who == old else who) for phone, who in others])

    def _claim(self, claim: Claim) -> None:
        """A phone has only one claim, so that it can never be two people at one table."""
        self.stand_up(claim.phone)
        self._keep([*self.saved.claims, claim][-_MOST_CLAIMS:])

    def _keep(self, claims: Sequence[Claim]) -> None:
        self.saved = replace(self.saved, claims=tuple(claims))
