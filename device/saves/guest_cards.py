"""The cards that guests have written on their phones."""

from typing import NamedTuple


class GuestCard(NamedTuple):
    """A card, with the keys of the people who know it, and the phone that it was typed on."""

    text: str
    authors: tuple[int, ...]
    phone: str
