"""The typefaces of a kit, which measure, wrap and draw text. Lengths are points."""

from abc import ABC, abstractmethod
from pathlib import Path

import font_roboto
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from device.fonts.font_file import NO_LAYOUT, FontFile, can_lay_out

LEADING = 1.2

_BREAK_WORDS_BELOW = 9
_DOTS_TO_A_POINT = 400 / 72
_MEASURED_AT = 200


class Typeface(ABC):
    """Measures, wraps and draws text in one style of letters."""

    @abstractmethod
    def has(self, char: str) -> bool:
        """Whether the typeface can print this character."""

    @abstractmethod
    def width(self, line: str) -> float:
        """The length of a line, as a multiple of the size of the type."""

    @abstractmethod
    def draw(self, pen: Canvas, line: str, size: float, text: str) -> None:
        """Draw one line of a text, with the middle of its baseline at the origin."""

    def for_text(self, text: str) -> "Typeface":
        """This typeface, or ours if this one lacks a letter of the text."""
        return self if all(map(self.has, text)) else BOLD

    def why_not(self, text: str) -> str:
        """Why the text cannot be printed, and the cure.

        The answer is empty if this typeface or our own can print it.
        """
        if all(map(self.for_text(text).has, text)):
            return "" if can_lay_out(text) or self.for_text(text) is BOLD else NO_LAYOUT
        char = next(char for char in text if not self.has(char))
        return (
            f"the font has no {char!r} (U+{ord(char):04X}); "
            "name one that has with --font, or as hedbanz.font in the config"
        )

    def fit(
        self, text: str, width: float, height: float, largest: float
    ) -> tuple[float, list[str]]:
        """The largest size at which the text fits a box, and its lines at that size."""
        size = largest
        while True:
            lines = self.wrap(text, width / size, break_words=size < _BREAK_WORDS_BELOW)
            if (
                max(map(self.width, lines)) * size <= width
                and len(lines) * size * LEADING <= height
            ):
                return size, lines
            size *= 0.95

    def wrap(self, text: str, ems: float, *, break_words: bool) -> list[str]:
        """The text as lines that are at most `ems` times the size of the type wide."""
        lines = [""]
        for word in text.split(" "):
            if lines[-1] and self.width(f"{lines[-1]} {word}") > ems:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}" if lines[-1] else word
            while break_words and self.width(lines[-1]) > ems:
                rest = lines.pop()
                fitting = next(n for n in range(len(rest)) if self.width(rest[: n + 1]) > ems)
                cut = max(1, fitting)
                lines += [rest[:cut], rest[cut:]]
        return lines


class Roboto(Typeface):
    """One weight of our own typeface, which goes into the PDF as text."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._font = TTFont(name, font_roboto.font_files[name])
        registerFont(self._font)

    def has(self, char: str) -> bool:
        return bool(self._font.face.charToGlyph.get(ord(char)))

    def width(self, line: str) -> float:
        return float(self._font.stringWidth(line, 1))

    def draw(self, pen: Canvas, line: str, size: float, text: str) -> None:
        pen.setFont(self.name, size)
        pen.drawCentredString(0, 0, line)


class OwnTypeface(Typeface):
    """A typeface from the user's font file.

    Pillow lays out each line, as it does on the panel, and the PDF gets the line as a picture.
    """

    def __init__(self, path: Path) -> None:
        self._file = FontFile(path)

    def has(self, char: str) -> bool:
        return self._file.has(char)

    def width(self, line: str) -> float:
        return self._file.width(line, _MEASURED_AT) / _MEASURED_AT

    def draw(self, pen: Canvas, line: str, size: float, text: str) -> None:
        mask, rise = self._file.ink(line, round(size * _DOTS_TO_A_POINT), text, "L")
        ink = Image.new("RGBA", mask.size)
        ink.putalpha(mask)
        width, height = (side / _DOTS_TO_A_POINT for side in mask.size)
        bottom = rise / _DOTS_TO_A_POINT - height
        pen.drawImage(ImageReader(ink), -width / 2, bottom, width, height, mask="auto")


BOLD = Roboto("RobotoBold")
PLAIN = Roboto("Roboto")
