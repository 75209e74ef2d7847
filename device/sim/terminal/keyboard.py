"""Turns a terminal's keys into presses of the gadget's buttons, or into typing."""

from collections import deque

from blessed import Terminal

from device.sim.real_time import TAP_SECONDS, RealTimeGadget, clock
from device.sim.screen_keys import Arrow, Click, arrow_button
from device.sim.script import Command
from device.sim.terminal.key_repeat import Keystrokes, Stroke
from device.ui.keys import PauseKey, Typed
from drivers.wiring import Button

# Keys are looked up in small letters, so that Caps Lock changes nothing.
_TAPS: dict[str, Button] = {
    "r": "roll",
    "key_enter": "roll",
    "c": "correct",
    " ": "correct",
    "+": "correct",
    "=": "correct",
    "key_right": "correct",
    "s": "swap",
    "-": "swap",
    "key_left": "swap",
    "b": "back",
    "key_backspace": "back",
}
# A terminal does not say when a key is let go, so each way to hold a button has a key of its own.
_HOLDS = {
    "v": Command("hold", "correct", 1.5),
    "d": Command("hold", "swap", 1.5),
    "m": Command("hold", "back", 1.1),
}
_ARROWS: dict[str, Arrow] = {"key_up": "up", "key_down": "down"}
_CLICKS: dict[str, Click] = {"key_pgdown": "forward", "key_pgup": "back"}
_PAUSE_KEYS = ("p", ".")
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
        self._live.watch_screen()
        while self._waiting and self._live.idle:
            stroke = self._waiting.popleft()
            if stroke.repeat:
                self._repeat(stroke.key)
            else:
                self._press(stroke.key)

    def _take(self, key: str) -> None:
        strokes = self._keystrokes.take(key, clock())
        self._waiting += strokes[: _TYPE_AHEAD - len(self._waiting)]

    def _press(self, key: str) -> None:
        self._pressed_while_typing = self._live.typing
        if self._pressed_while_typing and len(key) == 1:
            self._live.send_key(Typed(key))
        elif key.lower() == "q":
            self.quit = True
        elif not self._live.is_demo:
            self._play(key.lower())

    def _play(self, key: str) -> None:
        live = self._live
        if key in _TAPS:
            live.type(Command("hold", _TAPS[key], TAP_SECONDS))
        elif key in _ARROWS:
            live.type(Command("hold", arrow_button(_ARROWS[key], live.screen), TAP_SECONDS))
        elif key in _HOLDS:
            live.type(_HOLDS[key])
        elif key in _CLICKS:
            live.click(_CLICKS[key])
        elif key in _PAUSE_KEYS:
            live.send_key(PauseKey())
        elif key.isdecimal():
            live.send_key(Typed(key))

    def _repeat(self, key: str) -> None:
        """Only names and numbers take repeats, as in "Anna" or 100. They never press a button."""
        text = "\b" if key == "KEY_BACKSPACE" else key
        in_a_name = self._pressed_while_typing and self._live.typing and len(text) == 1
        if in_a_name or (text.isdecimal() and not self._live.is_demo):
            self._live.send_key(Typed(text))
