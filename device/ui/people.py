"""What the panel calls a person, and when two names are the same person."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from device.languages import catalog
from device.languages.marking import _, name_or, pgettext, translated
from device.ui.labels import COLOR_NAMES
from device.ui.questions import Option
from rules.seats import Seat, Seating

NOBODY = _("nobody")
# These are saved and reported in English, and shown in the gadget's language.
SUGGESTED_NAMES = {
    "Mum": pgettext("a name to offer", "Mum"),
    "Mom": pgettext("a name to offer", "Mom"),
    "Dad": pgettext("a name to offer", "Dad"),
    "Gran": pgettext("a name to offer", "Gran"),
    "Grandma": pgettext("a name to offer", "Grandma"),
    "Grandpa": pgettext("a name to offer", "Grandpa"),
}
# This stands in for a name that cannot be drawn, of somebody who has no seat.
_UNKNOWN = "?"
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff]")


def shown_name(name: str, stand_in: str = _UNKNOWN) -> str:
    """A name as it is shown. Only the ones that the gadget suggested are translated."""
    return SUGGESTED_NAMES.get(name) or name_or(name, stand_in)


# Each update for eight phones asks for some seventy labels, and a press may be waiting.
@lru_cache
def label_of(seat: Seat) -> str:
    """What to call whoever sits here: their name if it can be drawn, or their color or number."""
    if seat.name:
        unnamed = Seat(str(seat.number), color=seat.color)
        return shown_name(seat.name, label_of(unnamed) if seat.color or seat.number else _UNKNOWN)
    if seat.color:
        return COLOR_NAMES[seat.color].capitalize()
    return _("Seat {number}", number=seat.key)


def without_invisible(text: str) -> str:
    """The text without soft hyphens, marks of direction and the like."""
    return _INVISIBLE.sub("", text)


def look_of(text: str, language: str) -> str:
    """How a text reads, capitals aside. Names with the same look are one person, in any font."""
    visible = without_invisible(translated(text, catalog(language)))
    return unicodedata.normalize("NFC", visible).casefold()


def look_alike(name: str, other: str, language: str) -> bool:
    """Whether two names read the same, as they are written or as they are shown."""
    return not _looks_of(name, language).isdisjoint(_looks_of(other, language))


@lru_cache(maxsize=1024, typed=True)
def _looks_of(name: str, language: str) -> set[str]:
    return {look_of(name, language), look_of(shown_name(name), language)}


def seat_options(seating: Seating, numbers: Iterable[int]) -> list[Option[int]]:
    """A list's entries for the seats with these numbers."""
    seats = {number: seating.seats[number] for number in numbers}
    return [Option(seat.key, number, label_of(seat), seat.color) for number, seat in seats.items()]
