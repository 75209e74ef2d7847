"""Names with letters that a display's own font lacks. A font file lends them, if it has them."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path

from device.fonts.font_file import font_for

Has = Callable[[str], bool]


def drawable_name(name: str, has: Has, font: Path | None = None) -> str:
    """The name without the signs that neither font has, or nothing if a letter would be lost."""
    lacking = {char for char in name if not (has(char) or font_for(char, font))}
    if not lacking:
        return name
    if any(map(str.isalnum, lacking)) or not any(map(str.isalnum, name)):
        return ""
    return " ".join("".join(char for char in name if char not in lacking).split())


def runs(line: str, has: Has) -> list[str]:
    """The line, cut before and after each stretch of words that the display's own font lacks."""
    lacking = re.escape("".join(char for char in sorted(set(line)) if not has(char)))
    stretch = f"([{lacking}](?:[ \u200c\u200d]?[{lacking}])*)"
    return re.split(stretch, line) if lacking else [line]


def room_for(char: str) -> float:
    """The width in ems that is kept for a lent character. So no layout depends on the font file."""
    if unicodedata.category(char) in ("Mn", "Cf"):
        return 0
    return 1 if unicodedata.east_asian_width(char) in ("W", "F") else 0.6
