"""What a screen says. Where it goes on each panel is the business of `draw`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from drivers.clock import NEVER
from drivers.wiring import Button
from rules.colors import Color

Hints = tuple[tuple[Button, str], ...]


class Row(NamedTuple):
    """A player or an option, with a value beside it."""

    label: str
    value: str = ""
    color: Color | None = None
    lit: bool = False


class Poster(NamedTuple):
    """A word to read across the table, over any of: a few lines, a strip of players, a table.

    `die` stands beside the lines. `confetti` is the frame of a celebration.
    """

    headline: str = ""
    color: Color | None = None
    lines: tuple[str, ...] = ()
    die: Color | None = None
    players: tuple[Row, ...] = ()
    rows: tuple[Row, ...] = ()
    confetti: int | None = None


class Tumble(NamedTuple):
    """A die on its way across the panel. `progress` runs from 0 to 1."""

    face: Color
    progress: float


class Timer(NamedTuple):
    """A turn's clock. `fraction` of the bar is left, and `sign` marks a fresh guess or swap."""

    seconds: int
    fraction: float
    urgent: bool = False
    blink: bool = False
    sign: str = ""


class CardFace(NamedTuple):
    """A card's prompt and the emoji of its picture, if it has one, over the clock if that runs."""

    text: str
    picture: str = ""
    timer: Timer | None = None


class Spelling(NamedTuple):
    """A name so far, over a ring of letters of which one is selected."""

    name: str
    letters: tuple[str, ...]
    selected: int


class Listing(NamedTuple):
    """A list that scrolls to its `selected` row. With -1, none is selected."""

    rows: tuple[Row, ...]
    selected: int


class Number(NamedTuple):
    """A large number between − and +."""

    value: str
    caption: str


class Prose(NamedTuple):
    """A few sentences."""

    text: str


class Instruction(NamedTuple):
    """A few words that must not be missed, in the largest letters that fit.

    `if_fixed` takes their place on a screen that cannot be turned, such as a TV.
    """

    text: str
    if_fixed: str = ""


class JoinCode(NamedTuple):
    """A QR code, as rows in which `#` is dark, beside its address and who has joined so far.

    `how_many` says the same as `joined` in fewer letters, for a narrow panel.
    """

    code: tuple[str, ...]
    address: str
    joined: str
    how_many: str


class Pattern(NamedTuple):
    """A frame on the panel's outermost pixels, around a few words."""

    text: str


Body = (
    Poster
    | Tumble
    | Timer
    | CardFace
    | Spelling
    | Listing
    | Number
    | Prose
    | Instruction
    | JoinCode
    | Pattern
)


class Screen(NamedTuple):
    """All that is on the panel at one moment, with its messages to be shown in `language`.

    The top line shows the first there is of `warning`, `notice` and `title`. A `fault` takes the
    place of `corner`. `until` is when the picture next changes by itself. `font` is a font file
    for the letters that ours lack.
    """

    name: str
    body: Body
    hints: Hints = ()
    title: str = ""
    color: Color | None = None
    corner: str = ""
    notice: str = ""
    warning: str = ""
    fault: str = ""
    inverted: bool = False
    choice: str | int | float | None = None
    seat: str | None = None
    until: float = NEVER
    language: str = "en"
    font: Path | None = None
    large_hints: bool = False


def with_texts(part: Any, change: Callable[[str], str]) -> Any:
    """A screen or a part of one, with each text changed. A card stays as it was written."""
    if isinstance(part, tuple) and not isinstance(part, CardFace):
        make = getattr(part, "_make", tuple)  # A named tuple must keep its class.
        return make(with_texts(each, change) for each in part)
    return change(part) if isinstance(part, str) else part


def signed(number: int) -> str:
    """A number with its + or −."""
    return f"{number:+}".replace("-", "−") if number else "0"
