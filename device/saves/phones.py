"""Which phone is whose, so that a restart gives everybody their seat back."""

from dataclasses import dataclass
from typing import NamedTuple


class Claim(NamedTuple):
    """A phone plays for this person. With no person, it is the one that is passed round.

    `phone` is a digest of the phone's secret token, so a copy of the save gives no seat away.
    """

    phone: str
    person: str


@dataclass(frozen=True)
class Phones:
    """The `code` in the address, which is empty until phones are first chosen, and the claims."""

    code: str = ""
    claims: tuple[Claim, ...] = ()
