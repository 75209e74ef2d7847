"""What a screen says. Where it goes on each panel is the business of `draw`."""

from typing import NamedTuple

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
    seconds: int
    fraction: float
    urgent: bool = False
    blink: bool = False
    sign: str = ""


class Listing(NamedTuple):
    rows: tuple[Row, ...]
    selected: int


class Number(NamedTuple):
    value: str
    caption: str


class Prose(NamedTuple):
    text: str


class Pattern(NamedTuple):
    """A frame on the panel's outermost pixels, around a few words."""

    text: str


Body = Poster | Tumble | Timer | Listing | Number | Prose | Pattern


class Screen(NamedTuple):
    """The top line shows the first there is of `warning`, `notice` and `title`.

    `fault` takes the place of `corner`. `until` is when the picture next changes by itself.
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


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
