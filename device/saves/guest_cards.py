"""The cards that guests have written on their phones."""

from typing import NamedTuple


class GuestCard(NamedTuple):
    """One person knows this card. It has their keys, and the phone if they typed it on one."""

    text: str
    keys: tuple[int, ...]
    phone: str
