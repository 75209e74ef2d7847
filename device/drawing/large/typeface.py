"""Measures and draws lines of text in Roboto, or in a font of one's own. Widths are in ems."""

import math
import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import font_roboto
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps

from device.drawing import pictures
from device.fonts.font_file import FontFile, font_for
from device.fonts.glyphs import as_shown
from device.fonts.other_scripts import room_for, runs
from device.ui.labels import GLOBE

CAPITAL_HEIGHT = 0.711
ALARM = "⏰"
_ROBOTO = Path(font_roboto.font_files["RobotoBold"])
_MEASURED_AT = 512
# Roboto lacks these signs, so each is made from an emoji. It is one em wide, with its margins.
_SIGNS = {"✓": "✔", "✗": "✖", "↑": "⬆", "↓": "⬇", GLOBE: GLOBE}
_SIGN_HEIGHT = 0.8
_AROUND_SIGNS = re.compile(f"([{''.join(_SIGNS)}])")


def readable(text: str) -> str:
    """A name or a message, without the accents that Roboto lacks."""
    return "".join(map(_readable_character, unicodedata.normalize("NFC", text)))


def has_letter(char: str) -> bool:
    """Whether Roboto can draw a character, if need be without its accent."""
    return _readable_character(char) != char or char == "\n" or _is_ours(char)


def card_lettering(text: str, font: Path | None) -> tuple[str, Path | None]:
    """A card's text, and the font of one's own if the card needs that.

    A card is never spelled in other letters. If it has lost its font, it gets question marks.
    """
    text = unicodedata.normalize("NFC", text)
    if all(map(_is_ours, text)):
        return text, None
    if font_for(text, font):
        return text, font
    return "".join(map(_card_character, text)), None


@lru_cache(maxsize=8192)
def width(line: str, font: Path | None = None) -> float:
    if font:
        return _file(font).width(line, _MEASURED_AT) / _MEASURED_AT
    words = line.split(" ")
    return sum(map(_word_width, words)) + (len(words) - 1) * _word_width(" ")


def ink(
    line: str, size: int, font: Path | None, paragraph: str, spare: Path | None
) -> tuple[Image.Image, int]:
    """The line as a mask that is no larger than its ink, and its height above the baseline.

    A line without a `font` is in Roboto, and the `spare` font lends the letters that that lacks.
    """
    if font:
        return _file(font).ink(line, size, paragraph, "L")
    # The margin of one em takes whatever reaches out of the line.
    image = Image.new("L", (math.ceil((width(line) + 2) * size), 2 * size))
    pen = ImageDraw.Draw(image)
    left = float(size)
    baseline = size * 3 // 2
    for part in filter(None, _parts(line)):
        if part in _SIGNS:
            side = math.ceil(size * _SIGN_HEIGHT)
            top = baseline - (size * CAPITAL_HEIGHT + side) / 2
            image.paste(sign(part, (side, side)), (round(left + (size - side) / 2), round(top)))
        elif not _is_ours(part[0]) and (file := font_for(part, spare)):
            room = round(width(part) * size)
            lent, rise = file.ink_within(part, size, (room, image.height), "L")
            image.paste(255, (round(left + (room - lent.width) / 2), baseline - rise), lent)
        else:
            pen.text((left, baseline), part, 255, _roboto(size), "ls")
        left += width(part) * size
    box = image.getbbox() or (0, 0, 1, 1)
    return image.crop(box), baseline - box[1]


def sign(character: str, size: tuple[int, int]) -> Image.Image:
    """A sign or the ALARM, as a mask that it fills in width or in height."""
    drawn = pictures.ink(_SIGNS.get(character, character), 2 * max(size))
    mask = drawn.getchannel("A")
    if character in (GLOBE, ALARM):
        # These two would be plain discs, if their black lines were not cut out.
        mask = ImageChops.darker(mask, pictures.brightness(drawn))
    return ImageOps.pad(mask, size, Image.Resampling.BILINEAR)


@lru_cache(maxsize=8192)
def _word_width(word: str) -> float:
    return sum(map(_part_width, _parts(word)))


def _part_width(part: str) -> float:
    if part in _SIGNS:
        return 1
    if not all(map(_is_ours, part)):
        return sum(map(room_for, part))
    return _roboto(_MEASURED_AT).getlength(part) / _MEASURED_AT


def _parts(line: str) -> list[str]:
    """The line in parts that each come from one font."""
    return [part for run in runs(line, _is_ours) for part in _AROUND_SIGNS.split(run)]


def _is_ours(char: str) -> bool:
    return char in _SIGNS or _file(_ROBOTO).has(char)


@cache
def _readable_character(char: str) -> str:
    return char if _is_ours(char) else as_shown(char) or char


def _card_character(char: str) -> str:
    """The character whole, or as a letter and its accents, or else a question mark."""
    for form in (char, unicodedata.normalize("NFD", char)):
        if all(map(_is_ours, form)):
            return form
    return "?"


@cache
def _file(path: Path) -> FontFile:
    return FontFile(path)


@lru_cache(maxsize=32)
def _roboto(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(_ROBOTO), size)
