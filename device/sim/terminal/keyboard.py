"""Turns a terminal's keys into presses of the gadget's buttons, or into a name."""

import time
from collections import deque

from blessed import Terminal

from device.sim.real_time import RealTimeGadget
from device.sim.script import parse
from device.sim.terminal.key_repeat import Keystrokes, Stroke

# Keys are looked up in small letters, so that Caps Lock changes nothing.
_KEYS = {
    key: parse(line)
    for line, keys in {
        "hold roll 0.04": ("r", "key_enter"),
        "hold correct 0.04": ("c", " ", "+", "=", "key_down", "key_right"),
        "hold swap 0.04": ("s", "-", "key_up", "key_left"),
        "hold back 0.04": ("b", "key_backspace"),
        "hold correct 1.5": ("v",),
        "hold swap 1.5": ("d",),
        "hold back 1.1": ("m",),
        "hold back 5.1": ("p",),
    }.items()
    for key in keys
}
# This is room for a pasted name, and keeps a pasted page from playing the game.
_TYPE_AHEAD = 64


class Keyboard:
    """Acts on one key at a time, since what a key means can depend on the key before it."""

    def __init__(self, terminal: Terminal, live: RealTimeGadget) -> None:
        self.quit = False
        self._terminal = terminal
        self._live = live
        self._keystrokes = Keystrokes()
        self._waiting: deque[Stroke] = deque()
        self._pressed_while_typing = False

    def attend(self, seconds: float) -> None:
        """Wait up to this long for keys, and act on those whose turn has come."""
        while key := self._terminal.inkey(seconds):
            self._take((key.name or "") if key.is_sequence else str(key))
            seconds = 0
        self._take("")
        while self._waiting and self._live.idle:
            stroke = self._waiting.popleft()
            (self._repeat if stroke.repeat else self._press)(stroke.key)

    def _take(self, key: str) -> None:
        strokes = self._keystrokes.take(key, time.monotonic())
        self._waiting += strokes[: _TYPE_AHEAD - len(self._waiting)]

    def _press(self, key: str) -> None:
        self._pressed_while_typing = self._live.typing
        if self._pressed_while_typing and len(key) == 1:
            self._live.type_text(key)
        elif key.lower() == "q":
            self.quit = True
        elif not self._live.is_demo and (command := _KEYS.get(key.lower())):
            self._live.type(command)

    def _repeat(self, key: str) -> None:
        """Only a name takes repeats, for its double letters. They never press a button."""
        text = "\b" if key == "KEY_BACKSPACE" else key
        if self._pressed_while_typing and self._live.typing and len(text) == 1:
            self._live.type_text(text)
