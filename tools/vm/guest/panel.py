"""An SSD1306, from its datasheet's command table. It shares no code with drivers/fake."""

import random
from typing import NamedTuple

from PIL import Image, ImageChops

WIDTH, HEIGHT = 128, 64
_PAGES = HEIGHT // 8
_MODE, _COLUMNS, _ROWS, _PUMP, _MULTIPLEX, _OFFSET, _WIRING = b"\x20\x21\x22\x8d\xa8\xd3\xda"
_ARGUMENTS = {_COLUMNS: 2, _ROWS: 2} | dict.fromkeys(b"\x20\x81\x8d\xa8\xd3\xd5\xd9\xda\xdb", 1)
# Each of these commands turns something off, and the next number turns it on.
_MIRROR, _ALL_LIT, _INVERSE, _DISPLAY = b"\xa0\xa4\xa6\xae"
_UPWARD, _DOWNWARD, _FIRST_LINE, _STOP_SCROLL, _NOTHING = b"\xc8\xc0\x40\x2e\xe3"
_HORIZONTAL, _BY_PAGE = 0, 2


class Picture(NamedTuple):
    """What is in the chip's memory, and whether it is set up to show that as it is."""

    memory: bytes
    lit: bool

    def image(self):
        if not self.lit:
            return Image.new("1", (WIDTH, HEIGHT))
        # A byte is eight pixels of one column, with the lowest bit on top.
        columns = b"".join(self.memory[x::WIDTH] for x in range(WIDTH))
        sideways = Image.frombytes("1", (HEIGHT, WIDTH), columns, "raw", "1;R")
        return sideways.transpose(Image.Transpose.TRANSPOSE)

    def has(self, stencil):
        """Whether this small image is somewhere in the picture, light on dark or dark on light."""
        wanted, image = _rows(stencil.crop(stencil.getbbox())), self.image()
        for rows in map(_rows, (image, ImageChops.invert(image))):
            for top in range(len(rows) - len(wanted) + 1):
                for left in (x for x in range(WIDTH) if rows[top].startswith(wanted[0], x)):
                    if all(rows[y].startswith(row, left) for y, row in enumerate(wanted, top)):
                        return True
        return False


class Ssd1306:
    """The chip as power-on leaves it: dark, not set up, and with noise in its memory."""

    def __init__(self):
        self._memory = bytearray(random.Random(0).randbytes(WIDTH * _PAGES))
        self._switches = dict.fromkeys((_MIRROR, _ALL_LIT, _INVERSE, _DISPLAY, _UPWARD), False)
        self._settings = {
            **{_MODE: [_BY_PAGE], _COLUMNS: [0, WIDTH - 1], _ROWS: [0, _PAGES - 1]},
            **{_PUMP: [0x10], _MULTIPLEX: [HEIGHT - 1], _OFFSET: [0], _WIRING: [0x12]},
        }
        self._column = self._page = 0
        self._unfinished = []

    def receive(self, message):
        """Take one I2C message. Its first byte says whether commands or pixels follow."""
        take = {0x00: self._command, 0x40: self._pixels}[message[0]]
        for byte in message[1:]:
            take(byte)

    def picture(self):
        """Modules are built so that the picture is upright when mirrored and scanned upward."""
        on = {switch for switch, state in self._switches.items() if state}
        setup = [self._settings[name][0] for name in (_PUMP, _MULTIPLEX, _OFFSET, _WIRING)]
        lit = on == {_DISPLAY, _MIRROR, _UPWARD} and setup == [0x14, HEIGHT - 1, 0, 0x12]
        return Picture(bytes(self._memory), lit)

    def _command(self, byte):
        code, *arguments = self._unfinished = [*self._unfinished, byte]
        if len(arguments) < _ARGUMENTS.get(code, 0):
            return
        self._unfinished = []
        if arguments:
            self._settings[code] = arguments
            self._column = arguments[0] if code == _COLUMNS else self._column
            self._page = arguments[0] if code == _ROWS else self._page
        elif code in (_UPWARD, _DOWNWARD):
            self._switches[_UPWARD] = code == _UPWARD
        elif code & ~1 in (_MIRROR, _ALL_LIT, _INVERSE, _DISPLAY):
            self._switches[code & ~1] = bool(code & 1)
        elif code not in (_FIRST_LINE, _STOP_SCROLL, _NOTHING):
            raise ValueError(f"the model of the panel does not know command {code:#x}")

    def _pixels(self, byte):
        self._memory[self._page * WIDTH + self._column] = byte
        (left, right), (top, bottom) = self._settings[_COLUMNS], self._settings[_ROWS]
        if self._settings[_MODE] != [_HORIZONTAL]:
            self._column = (self._column + 1) % WIDTH
        elif self._column < right:
            self._column += 1
        else:
            self._column, self._page = left, self._page + 1 if self._page < bottom else top


def _rows(image):
    pixels = image.convert("L").tobytes()
    return [pixels[at : at + image.width] for at in range(0, len(pixels), image.width)]
