"""What the panel calls a person, and when two names are the same person."""

from collections.abc import Iterable
from functools import lru_cache

from device.fonts.glyphs import as_shown
from device.languages import catalog
from device.languages.marking import _, pgettext, translated
from device.ui.labels import COLOR_NAMES
from device.ui.questions import Option
from rules.colors import COLORS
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


def shown_name(name: str) -> str:
    """A name as the panel shows it. Only the ones that the gadget suggested are translated."""
    return SUGGESTED_NAMES.get(name, name)


# Each update for eight phones asks for some seventy labels, and a press may be waiting.
@lru_cache
def label_of(seat: Seat) -> str:
    """What to call whoever sits here: their name, or else their color or their seat's number."""
    if seat.name:
        return shown_name(seat.name)
    if seat.color:
        return COLOR_NAMES[seat.color].capitalize()
    return _("Seat {number}", number=seat.key)


def seat_for(person: str) -> Seat:
    """A seat for somebody on the scoreboard, who goes by a name, a color or a number."""
    for color in COLORS:
        if person == color:
            return Seat(color, color=color)
    return Seat(person, "" if person.isdecimal() else person)


def look_of(text: str, language: str) -> str:
    """How a text reads on the panel, capitals aside. Names with the same look are one person."""
    return as_shown(translated(text, catalog(language))).casefold()


def seat_options(seating: Seating, numbers: Iterable[int]) -> list[Option[int]]:
    """A list's entries for the seats with these numbers."""
    seats = {number: seating.seats[number] for number in numbers}
    return [Option(seat.key, number, label_of(seat), seat.color) for number, seat in seats.items()]
