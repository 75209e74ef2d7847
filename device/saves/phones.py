"""Which phone is whose, so that a restart gives everybody their seat back."""

from dataclasses import dataclass
from typing import NamedTuple


class Claim(NamedTuple):
    """A phone plays for the person with this key, or `is_passed_round`, or has left its place.

    `phone` is a digest of the phone's secret token, so a copy of the save gives no seat away.
    If its person's name was typed on it, it `has_own_name`, and perhaps `is_waiting` for a seat.
    """

    phone: str
    person: int | None = None
    is_passed_round: bool = False
    has_own_name: bool = False
    is_waiting: bool = False


@dataclass(frozen=True)
class Phones:
    """The `code` in the address, which is empty until phones are first chosen, and the claims."""

    code: str = ""
    claims: tuple[Claim, ...] = ()
