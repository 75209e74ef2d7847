"""The sizes of type in which a card can be written: our pixel fonts, or else a font file."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from device.drawing.canvas import WHITE, Box, Canvas, Written
from device.fonts.font import CARD, LARGE, TEXT, TINY, Font, ink_depth
from device.fonts.font_file import FontFile, font_for
from device.fonts.glyphs import has_glyphs

# These go from the tallest capitals down. TEXT and TINY are only for long prompts of one's own.
_PIXEL_FONTS = (Font("text", 4), Font("text", 3), Font("card", 2), LARGE, CARD, TEXT)
_FILE_SIZES = (48, 40, 32, 28, 24, 20, 17, 15, 12, 10)


class PixelType(NamedTuple):
    """One of our pixel fonts."""

    font: Font

    @property
    def capitals(self) -> int:
        return self.font.cap_height - self.font.headroom

    def width(self, line: str) -> float:
        return self.font.width(line)

    def height(self, lines: Sequence[str]) -> int:
        last = max(self.font.cap_height, ink_depth(self.font, lines[-1]))
        return self.font.height * (len(lines) - 1) + last

    def write(self, canvas: Canvas, lines: Sequence[str], box: Box) -> None:
        canvas.lines(lines, box, self.font)


class FileType(NamedTuple):
    """A font file at one size, for one text. Lines are stacked by their ink, to waste no room."""

    font: FontFile
    size: int
    text: str

    @property
    def capitals(self) -> int:
        return self.size * 7 // 10

    @property
    def _gap(self) -> int:
        return self.size // 6

    def width(self, line: str) -> float:
        # Ink can reach a pixel past each end of a line.
        return self.font.width(line, self.size) + 2

    def height(self, lines: Sequence[str]) -> int:
        masks = (self.font.ink(line, self.size, self.text, "1")[0] for line in lines)
        return sum(mask.height + self._gap for mask in masks) - self._gap

    def write(self, canvas: Canvas, lines: Sequence[str], box: Box) -> None:
        for line in lines:
            mask, _rise = self.font.ink(line, self.size, self.text, "1")
            canvas.written.append(
                Written(line, canvas.stamp(mask, box.strip(0, mask.height), WHITE))
            )
            box = box.inset(top=mask.height + self._gap)


Type = PixelType | FileType


def lettering(text: str, font: Path | None) -> tuple[str, tuple[Type, ...]]:
    """The text to write, and the types that can write it, from the largest down.

    A card that no font can draw is not dealt on the screen, but may be shown after play on phones.
    Its letters then become question marks, since a card is never spelled in other letters.
    """
    if not has_glyphs(text):
        if file := font_for(text, font):
            return text, tuple(FileType(file, size, text) for size in _FILE_SIZES)
        text = "".join(char if has_glyphs(char) else "?" for char in text)
    fonts = [each.with_room_for(text) for each in _PIXEL_FONTS]
    return text, tuple(map(PixelType, [*fonts, TINY]))
