"""The guest's end of board.c: hands for the buttons and the wires, and the log of what happened."""

import time
from pathlib import Path
from typing import NamedTuple

from tools.vm.guest.panel import Ssd1306

PINS = {"roll": 17, "correct": 27, "swap": 22, "back": 23}
_FOLDER = Path("/sys/kernel/debug/board")


class Event(NamedTuple):
    at: float
    words: list[str]


class Board:
    """The board since its power came on. It must be closed before the next power-on."""

    def __init__(self):
        self._hands = (_FOLDER / "hands").open("wb", buffering=0)
        self._log = (_FOLDER / "log").open()
        self._events = {"buzzer": [], "press": []}
        self._panel = Ssd1306()
        self._pictures = [(0.0, self._panel.picture())]

    def close(self):
        self._hands.close()
        self._log.close()

    def play(self, edges):
        """Make each edge, given as seconds from now, button, and down. Returns when that was."""
        lines = [(at, b"press %d %d" % (PINS[button], down)) for at, button, down in edges]
        began = time.monotonic()
        for at, line in lines:
            sleep_until(began + at)
            self._hands.write(line)
        return began

    def tap(self, button, then=0.0):
        began = self.play([(0, button, True), (0.06, button, False)])
        time.sleep(then)
        return began

    def set_panel(self, wire, connected):
        """`wire` is "answer" for the data line, or "power"."""
        self._hands.write(f"{wire} 0 {connected:d}".encode())
        return time.monotonic()

    def events(self, kind):
        self._read()
        return self._events[kind]

    def pictures(self, since, until):
        """All that the panel showed between two times, those in mid-transfer too."""
        self._read()
        before = [picture for at, picture in self._pictures if at <= since]
        return before[-1:] + [picture for at, picture in self._pictures if since < at <= until]

    def picture(self):
        self._read()
        return self._pictures[-1][1]

    def _read(self):
        for line in self._log.read().splitlines():
            nanoseconds, kind, *words = line.split()
            at = int(nanoseconds) / 1e9
            if kind in self._events:
                self._events[kind].append(Event(at, words))
                continue
            if kind == "i2c":
                self._panel.receive(bytes.fromhex(words[0]))
            elif kind == "power":
                self._panel = Ssd1306()
            self._pictures.append((at, self._panel.picture()))


def sleep_until(moment):
    if (left := moment - time.monotonic()) > 0:
        time.sleep(left)
