"""Models of the panel controllers: bus traffic in, pixels out."""

import random
from abc import ABC, abstractmethod
from typing import ClassVar

from PIL import Image

from drivers.wiring import PANELS

_OFF = 0xAE
_ON = 0xAF


class FakeOled(ABC):
    """A panel's controller and its pixels.

    Like a real one, it powers up dark, with noise in its memory, and shows nothing until it has
    been set up.
    """

    ARGUMENTS: ClassVar[dict[int, int]]
    """How many bytes follow each command that takes any."""
    CONTRAST: ClassVar[int] = 0x81
    MULTIPLEX: ClassVar[int] = 0xA8

    def __init__(self, size: tuple[int, int], row_bytes: int, rows: int) -> None:
        self.size = size
        self._row_bytes = row_bytes
        self._rows = rows
        self.power_up()

    def power_up(self) -> None:
        """Forget everything, as after a loss of power or a reset."""
        self.contrast = 0x7F
        self._on = False
        self._set_up = False
        self._memory = bytearray(random.Random(0).randbytes(self._row_bytes * self._rows))
        self._pending: list[int] = []
        self._left = 0
        self._right = self._row_bytes
        self._top = 0
        self._bottom = self._rows
        self._x = 0
        self._y = 0

    @property
    def lit(self) -> bool:
        return self._on and self._set_up

    def command(self, values: bytes) -> None:
        for value in values:
            self._pending.append(value)
            code, *arguments = self._pending
            if len(arguments) == self.ARGUMENTS.get(code, 0):
                self._pending = []
                self._obey(code, arguments)

    def data(self, values: bytes) -> None:
        self._x %= self._row_bytes
        while values:
            room = max(1, self._right - self._x)
            run = values[:room]
            values = values[room:]
            start = self._y * self._row_bytes + self._x
            self._memory[start : start + len(run)] = run
            self._x += len(run)
            if self._x >= self._right:
                self._x = self._left
                self._y = self._next_row()

    def pixels(self) -> Image.Image:
        """What is lit, in mode "1" or "RGB"."""
        image = self._decode(bytes(self._memory))
        return image if self.lit else Image.new(image.mode, self.size)

    def picture(self) -> Image.Image:
        """What the eye sees: an OLED at its lowest contrast still looks about half as bright."""
        scale = (255 + self.contrast) / 510
        return self.pixels().convert("RGB").point([round(v * scale) for v in range(256)] * 3)

    def _next_row(self) -> int:
        return self._y + 1 if self._y + 1 < self._bottom else self._top

    def _obey(self, code: int, arguments: list[int]) -> None:
        if code in (_OFF, _ON):
            self._on = code == _ON
        elif code == self.CONTRAST:
            self.contrast = arguments[0]
        elif code == self.MULTIPLEX:
            self._set_up = True
        else:
            self._address(code, arguments)

    def _columns(self, first: int, last: int, width: int = 1) -> None:
        self._left = min(first * width, self._row_bytes - width)
        self._x = self._left
        self._right = min((last + 1) * width, self._row_bytes)

    def _row_range(self, first: int, last: int) -> None:
        self._top = first % self._rows
        self._y = self._top
        self._bottom = last % self._rows + 1

    @abstractmethod
    def _address(self, code: int, arguments: list[int]) -> None: ...

    @abstractmethod
    def _decode(self, memory: bytes) -> Image.Image: ...


class Sh1106(FakeOled):
    """The simplest mono controller, whose writes stay within one page of 8 rows."""

    ARGUMENTS: ClassVar = dict.fromkeys((0x81, 0x8D, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
    MARGIN: ClassVar[int] = 2
    _PAGES = range(0xB0, 0xB8)
    _COLUMN_LOW = range(0x10)
    _COLUMN_HIGH = range(0x10, 0x20)

    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__(size, size[0] + 2 * self.MARGIN, size[1] // 8)

    def _next_row(self) -> int:
        return self._y

    def _address(self, code: int, arguments: list[int]) -> None:
        if code in self._PAGES:
            self._y = code & 0x07
        elif code in self._COLUMN_LOW:
            self._x = self._x & 0xF0 | code
        elif code in self._COLUMN_HIGH:
            self._x = (code & 0x0F) << 4 | self._x & 0x0F

    def _decode(self, memory: bytes) -> Image.Image:
        columns = b"".join(memory[self.MARGIN + x :: self._row_bytes] for x in range(self.size[0]))
        on_its_side = Image.frombytes("1", self.size[::-1], columns, "raw", "1;R")
        return on_its_side.transpose(Image.Transpose.TRANSPOSE)


class Ssd1306(Sh1106):
    """The SSD1306 and SSD1309, which add a mode in which writes fill a window of pages."""

    _MODE = 0x20
    _COLUMNS = 0x21
    _PAGE_RANGE = 0x22
    ARGUMENTS: ClassVar = Sh1106.ARGUMENTS | {_MODE: 1, _COLUMNS: 2, _PAGE_RANGE: 2}
    MARGIN = 0

    def power_up(self) -> None:
        super().power_up()
        self._windowed = False

    def _next_row(self) -> int:
        return FakeOled._next_row(self) if self._windowed else self._y

    def _address(self, code: int, arguments: list[int]) -> None:
        if code == self._MODE:
            self._windowed = arguments[0] & 0x03 == 0
        elif code == self._COLUMNS and self._windowed:
            self._columns(*arguments)
        elif code == self._PAGE_RANGE and self._windowed:
            self._row_range(*arguments)
        else:
            super()._address(code, arguments)


class Ssd1331(FakeOled):
    """A color controller, with two bytes to a pixel."""

    _COLUMNS = 0x15
    _ROWS = 0x75
    ARGUMENTS: ClassVar = {_COLUMNS: 2, _ROWS: 2} | dict.fromkeys(
        bytes.fromhex("81 82 83 87 8a 8b 8c a0 a1 a2 a8 ad b0 b1 b3 bb be"), 1
    )

    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__(size, size[0] * 2, size[1])

    def _address(self, code: int, arguments: list[int]) -> None:
        if code == self._COLUMNS:
            self._columns(arguments[0], arguments[1], width=2)
        elif code == self._ROWS:
            self._row_range(*arguments)

    def _decode(self, memory: bytes) -> Image.Image:
        low_byte_first = bytearray(memory)
        low_byte_first[0::2] = memory[1::2]
        low_byte_first[1::2] = memory[0::2]
        return Image.frombytes("RGB", self.size, bytes(low_byte_first), "raw", "BGR;16")


class Ssd1351(Ssd1331):
    """A color controller that takes arguments as data, and pixels only after a write command.

    Its pixels are wired blue first, as on Adafruit's and Waveshare's modules.
    """

    _REMAP = 0xA0
    _BLUE_FIRST = 0x04
    CONTRAST = 0xC1
    MULTIPLEX = 0xCA
    _WRITE = 0x5C
    ARGUMENTS: ClassVar = {0x15: 2, 0x75: 2, 0xB4: 3, CONTRAST: 3} | dict.fromkeys(
        bytes.fromhex("a0 a1 a2 ab b1 b3 b5 b6 be c7 ca fd"), 1
    )

    def power_up(self) -> None:
        super().power_up()
        self._writing = False
        self._blue_first = False

    def data(self, values: bytes) -> None:
        if self._pending:
            self.command(values)
        elif self._writing:
            super().data(values)

    def _obey(self, code: int, arguments: list[int]) -> None:
        self._writing = code == self._WRITE
        if code == self._REMAP:
            self._blue_first = bool(arguments[0] & self._BLUE_FIRST)
        super()._obey(code, arguments)

    def _decode(self, memory: bytes) -> Image.Image:
        image = super()._decode(memory)
        return image if self._blue_first else Image.merge("RGB", image.split()[::-1])


def oled_for(panel: str) -> FakeOled:
    """A model of the panel that the config calls `panel`."""
    size = PANELS[panel].size
    match panel:
        case "sh1106":
            return Sh1106(size)
        case "ssd1331":
            return Ssd1331(size)
        case "ssd1351":
            return Ssd1351(size)
    return Ssd1306(size)
