"""Turns the difference between two frames into writes for each family of panel chip."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from PIL import Image, ImageChops

# Addressing a span costs about ten bytes, so a shorter gap is cheaper to send than to skip.
_CHANGED_SPAN = re.compile(rb"[^\0]+(?:\0{1,10}[^\0]+)*")
_BAND_HEIGHT = 16

_SSD1306_COLUMNS, _SSD1306_PAGES = 0x21, 0x22
_SH1106_PAGE, _SH1106_COLUMN_HIGH = 0xB0, 0x10
_SH1106_MARGIN = 2  # its memory is 132 columns wide, and the glass shows the middle 128
_COLOR_COLUMNS, _COLOR_ROWS, _SSD1351_WRITE = 0x15, 0x75, 0x5C

# RGB565, high byte first: rrrrrggg gggbbbbb
_HIGH_RED = [level & 0xF8 for level in range(256)]
_HIGH_GREEN = [level >> 5 for level in range(256)]
_LOW_GREEN = [level << 3 & 0xE0 for level in range(256)]
_LOW_BLUE = [level >> 3 for level in range(256)]


class Patch(NamedTuple):
    """Pixel data for one area of the panel, and the commands that select that area."""

    commands: tuple[tuple[int, ...], ...]
    data: bytes


class Picture:
    """A frame, turned the way that the panel is mounted."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image

    @cached_property
    def pages(self) -> bytes:
        """As a mono chip keeps it: a byte is 8 pixels downwards, lowest bit on top."""
        count = self.image.height // 8
        columns = self.image.transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R")
        return b"".join([columns[page::count] for page in range(count)])


Differ = Callable[[Picture | None, Picture], Iterator[Patch]]


def _spans(old: Picture | None, new: Picture) -> Iterator[tuple[int, int, bytes]]:
    """Each changed run of bytes, with its page and its first column."""
    packed, width = new.pages, new.image.width
    if old:
        changed = (int.from_bytes(old.pages) ^ int.from_bytes(packed)).to_bytes(len(packed))
    else:
        changed = b"\xff" * len(packed)
    for page, start in enumerate(range(0, len(packed), width)):
        for span in _CHANGED_SPAN.finditer(changed, start, start + width):
            yield page, span.start() - start, packed[span.start() : span.end()]


def _ssd1306(old: Picture | None, new: Picture) -> Iterator[Patch]:
    if old is None:
        # Each write to the bus costs a wake-up, so a whole frame goes in one.
        width, height = new.image.size
        whole = (_SSD1306_COLUMNS, 0, width - 1, _SSD1306_PAGES, 0, height // 8 - 1)
        yield Patch((whole,), new.pages)
        return
    for page, left, data in _spans(old, new):
        window = (_SSD1306_COLUMNS, left, left + len(data) - 1, _SSD1306_PAGES, page, page)
        yield Patch((window,), data)


def _sh1106(old: Picture | None, new: Picture) -> Iterator[Patch]:
    for page, left, data in _spans(old, new):
        high, low = divmod(left + _SH1106_MARGIN, 16)
        yield Patch(((_SH1106_PAGE + page, low, _SH1106_COLUMN_HIGH + high),), data)


def _rgb565(image: Image.Image) -> bytes:
    red, green, blue = image.split()
    high = ImageChops.add(red.point(_HIGH_RED), green.point(_HIGH_GREEN))
    low = ImageChops.add(green.point(_LOW_GREEN), blue.point(_LOW_BLUE))
    return Image.merge("LA", (high, low)).tobytes()


def _boxes(old: Picture | None, new: Picture) -> Iterator[Patch]:
    """The changed rectangle of each band. luma's own loop is too slow for whole color frames."""
    image = new.image
    changed = ImageChops.difference(old.image, image) if old else Image.new("1", image.size, 1)
    for band in range(0, image.height, _BAND_HEIGHT):
        if box := changed.crop((0, band, image.width, band + _BAND_HEIGHT)).getbbox():
            left, top, right, bottom = box[0], band + box[1], box[2], band + box[3]
            window = ((_COLOR_COLUMNS, left, right - 1), (_COLOR_ROWS, top, bottom - 1))
            yield Patch(window, _rgb565(image.crop((left, top, right, bottom))))


def _ssd1351(old: Picture | None, new: Picture) -> Iterator[Patch]:
    for window, data in _boxes(old, new):
        yield Patch((*window, (_SSD1351_WRITE,)), data)


DIFFERS: dict[str, Differ] = {
    "ssd1306": _ssd1306,
    "ssd1309": _ssd1306,
    "sh1106": _sh1106,
    "ssd1331": _boxes,
    "ssd1351": _ssd1351,
}
