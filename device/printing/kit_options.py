"""What a kit is asked to hold."""

from dataclasses import dataclass
from pathlib import Path

from device.printing.typefaces import Typeface
from device.words.pack import Pack
from rules.colors import Color


@dataclass(frozen=True)
class KitOptions:
    """The choices that the `cards` command passes to a kit.

    Both kits print prompts and names in `typeface`, and read the user's own list from `words` and
    its `column`. Hedbanz takes `names`, the one `pack` to print, a `count` of cards and whether all
    must have `pictures`. Hilarium takes `players`, the `colors` of a card's two faces, and the
    number of the one `deck` to print.
    """

    typeface: Typeface
    words: Path | None = None
    column: str | None = None
    names: tuple[tuple[Color, str], ...] = ()
    pack: Pack | None = None
    count: int | None = None
    pictures: bool = False
    players: tuple[str, ...] = ()
    colors: tuple[Color, ...] = ()
    deck: int | None = None
