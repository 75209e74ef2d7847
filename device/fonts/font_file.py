"""A font file of one's own, for the letters that our fonts lack. Pillow lays out its text."""

import os
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Literal

from PIL import Image, ImageDraw, ImageFont, features

from device.input_errors import BadInput, from_home

NO_LAYOUT = (
    "its letters run right to left or join, and this Pillow has no Raqm to lay them out; "
    "install FriBiDi: on Debian, libfribidi0; on a Mac, Homebrew's fribidi, with a link to its "
    "libfribidi.dylib in /usr/local/lib; on Windows, fribidi.dll, beside Python's own python.exe"
)
_PROBE_SIZE = 24
# Unicode promises that this is never a character, so a font draws its "missing" sign for it.
_NO_CHARACTER = "\U0010ffff"
_RIGHT_TO_LEFT = ("R", "AL")


class FontFile:
    """A TrueType or OpenType font. Raises BadInput if the file is not one."""

    def __init__(self, path: Path) -> None:
        self.path = from_home(path)
        self._known: dict[str, bool] = {}
        if not os.path.isfile(self.path):  # noqa: PTH113 (Path.is_file can raise)
            raise BadInput(f"{self.path}: there is no such font file")
        self._missing_sign = self._shape(_NO_CHARACTER)

    def has(self, char: str) -> bool:
        """Whether the font can draw this character."""
        if char not in self._known:
            is_blank = unicodedata.category(char) in ("Zs", "Cf")
            self._known[char] = is_blank or self._shape(char) not in (None, self._missing_sign)
        return self._known[char]

    def width(self, line: str, size: int) -> float:
        """How far one line reaches, in pixels."""
        return _sized(self.path, size).getlength(line, "1")

    def ink(self, line: str, size: int, text: str, mode: str) -> tuple[Image.Image, int]:
        """One line of a text as a mask of mode "1" or "L", and its height above the baseline."""
        font = _sized(self.path, size)
        direction = _direction(text)
        left, top, right, bottom = map(int, font.getbbox(line, mode, direction, anchor="ls"))
        mask = Image.new(mode, (max(1, right - left), max(1, bottom - top)))
        ImageDraw.Draw(mask).text((-left, -top), line, 255, font, "ls", direction=direction)
        return mask, -top

    def ink_within(
        self, line: str, size: int, room: tuple[int, int], mode: str
    ) -> tuple[Image.Image, int]:
        """As `ink`, in smaller type if the line would be wider or higher than the room."""
        while True:
            mask, rise = self.ink(line, size, line, mode)
            share = min(room[0] / mask.width, room[1] / mask.height)
            if share >= 1 or size == 1:
                return mask, rise
            size = max(1, int(size * share))

    def _shape(self, char: str) -> tuple[object, bytes] | None:
        """What the font draws for a character, or None if that part of the file is damaged."""
        # Raqm would put a dotted circle under a lone accent, and hide that the accent is missing.
        font = _sized(self.path, _PROBE_SIZE, plain=True)
        try:
            mask = font.getmask(char)
        except OSError:
            return None
        return mask.size, bytes(mask)


def font_for(text: str, path: Path | None) -> FontFile | None:
    """The font file at `path`, if it can be read and can draw the whole text."""
    if path is None:
        return None
    try:
        file = FontFile(path)
    except BadInput:
        return None
    return file if all(map(file.has, text)) and can_lay_out(text) else None


def can_lay_out(text: str) -> bool:
    """Whether Pillow would get this text right. Without Raqm it only sets letters left to right."""
    return not any(map(_needs_raqm, text)) or bool(features.check_feature("raqm"))


def _needs_raqm(char: str) -> bool:
    is_joined = unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf")
    return is_joined or unicodedata.bidirectional(char) in _RIGHT_TO_LEFT


def _direction(text: str) -> Literal["rtl"] | None:
    """The first letter of a text gives the direction of all its lines."""
    first = next(filter(str.isalpha, text), "a")
    return "rtl" if unicodedata.bidirectional(first) in _RIGHT_TO_LEFT else None


@lru_cache(maxsize=4)
def _sized(path: Path, size: int, plain: bool = False) -> ImageFont.FreeTypeFont:
    """Load a font at one size. A `plain` one sets letters side by side, without Raqm."""
    try:
        return ImageFont.FreeTypeFont(
            str(path), size, layout_engine=ImageFont.Layout.BASIC if plain else None
        )
    except OSError as error:
        problem = "cannot use it; a TrueType or OpenType font with outlines is needed"
        raise BadInput(f"{path}: {problem}") from error
