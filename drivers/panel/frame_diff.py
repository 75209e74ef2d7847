"""Turns the difference between two frames into writes for each family of panel controller."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from PIL import Image, ImageChops

# This finds a run of changed bytes, with any gaps of up to ten unchanged ones. Addressing a new
# run costs about ten bytes, so such a gap is cheaper to send than to skip.
_CHANGED_SPAN = re.compile(rb"[^\0]+(?:\0{1,10}[^\0]+)*")
_BAND_HEIGHT = 16

_SSD1306_COLUMNS = 0x21
_SSD1306_PAGES = 0x22
_SH1106_PAGE = 0xB0
_SH1106_COLUMN_HIGH = 0x10
_SH1106_MARGIN = 2  # Its memory is 132 columns wide, and the panel shows the middle 128.
_COLOR_COLUMNS = 0x15
_COLOR_ROWS = 0x75
_SSD1351_WRITE = 0x5C

# These tables pack a color into the two bytes of RGB565, high byte first: rrrrrggg gggbbbbb.
_HIGH_RED = [level & 0xF8 for level in range(256)]
_HIGH_GREEN = [level >> 5 for level in range(256)]
_LOW_GREEN = [level << 3 & 0xE0 for level in range(256)]
_LOW_BLUE = [level >> 3 for level in range(256)]


class AreaWrite(NamedTuple):
    """Pixel data for one area of the panel, and the commands that select that area."""

    commands: tuple[tuple[int, ...], ...]
    data: bytes


class Picture:
    """A frame that has been rotated to match how the panel is mounted."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image

    @cached_property
    def pages(self) -> bytes:
        """The pixels as a mono controller stores them.

        A page is a band of 8 rows, and each byte is one column of a page, with its lowest bit on
        top.
        """
        count = self.image.height // 8
        columns = self.image.transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R")
        return b"".join([columns[page::count] for page in range(count)])


Differ = Callable[[Picture | None, Picture], Iterator[AreaWrite]]


def _spans(old: Picture | None, new: Picture) -> Iterator[tuple[int, int, bytes]]:
    """Each changed run of bytes, with its page and its first column."""
    packed = new.pages
    width = new.image.width
    if old:
        changed = (int.from_bytes(old.pages) ^ int.from_bytes(packed)).to_bytes(len(packed))
    else:
        changed = b"\xff" * len(packed)
    for page, start in enumerate(range(0, len(packed), width)):
        for span in _CHANGED_SPAN.finditer(changed, start, start + width):
            yield page, span.start() - start, packed[span.start() : span.end()]


def _ssd1306(old: Picture | None, new: Picture) -> Iterator[AreaWrite]:
    if old is None:
        # Each write to the bus costs a wake-up, so a whole frame goes in one.
        width, height = new.image.size
        whole = (_SSD1306_COLUMNS, 0, width - 1, _SSD1306_PAGES, 0, height // 8 - 1)
        yield AreaWrite((whole,), new.pages)
        return
    for page, left, data in _spans(old, new):
        window = (_SSD1306_COLUMNS, left, left + len(data) - 1, _SSD1306_PAGES, page, page)
        yield AreaWrite((window,), data)


def _sh1106(old: Picture | None, new: Picture) -> Iterator[AreaWrite]:
    for page, left, data in _spans(old, new):
        high, low = divmod(left + _SH1106_MARGIN, 16)
        yield AreaWrite(((_SH1106_PAGE + page, low, _SH1106_COLUMN_HIGH + high),), data)


def _rgb565(image: Image.Image) -> bytes:
    red, green, blue = image.split()
    high = ImageChops.add(red.point(_HIGH_RED), green.point(_HIGH_GREEN))
    low = ImageChops.add(green.point(_LOW_GREEN), blue.point(_LOW_BLUE))
    return Image.merge("LA", (high, low)).tobytes()


def _boxes(old: Picture | None, new: Picture) -> Iterator[AreaWrite]:
    """The writes for a color panel: the changed rectangle in each band of rows.

    This is done here because luma's own loop is too slow for whole color frames.
    """
    image = new.image
    changed = ImageChops.difference(old.image, image) if old else Image.new("1", image.size, 1)
    for band in range(0, image.height, _BAND_HEIGHT):
        box = changed.crop((0, band, image.width, band + _BAND_HEIGHT)).getbbox()
        if box:
            left, top, right, bottom = box
            top += band
            bottom += band
            window = ((_COLOR_COLUMNS, left, right - 1), (_COLOR_ROWS, top, bottom - 1))
            yield AreaWrite(window, _rgb565(image.crop((left, top, right, bottom))))


def _ssd1351(old: Picture | None, new: Picture) -> Iterator[AreaWrite]:
    for window, data in _boxes(old, new):
        yield AreaWrite((*window, (_SSD1351_WRITE,)), data)


DIFFERS: dict[str, Differ] = {
    "ssd1306": _ssd1306,
    "ssd1309": _ssd1306,
    "sh1106": _sh1106,
    "ssd1331": _boxes,
    "ssd1351": _ssd1351,
}
