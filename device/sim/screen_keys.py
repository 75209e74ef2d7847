"""The keys whose button depends on the screen: ↑ and ↓, and those of a presentation clicker."""

from typing import Literal

from device.games.page import LATE_SLAP
from device.ui.screen import Number, Screen
from drivers.clock import NEVER
from drivers.wiring import Button

Arrow = Literal["up", "down"]
Click = Literal["forward", "back"]

# A guess still counts for a moment after the buzzer, so "time_up" is a part of the turn.
_ON_THE_CLOCK = ("clock", "time_up")
_DOUBLE_CLICK = 0.7
# Nobody guesses a card this soon, so such a click was meant to start the clock.
_TOO_SOON_TO_GUESS = 1.0


def arrow_button(arrow: Arrow, screen: Screen) -> Button:
    """↓ goes down a list, and ↑ makes a number larger."""
    onward = "up" if isinstance(screen.body, Number) else "down"
    return "correct" if arrow == onward else "swap"


class Clicker:
    """Plays Hedbanz with two keys, and drops a click that is doubled or meant for an old screen."""

    def __init__(self) -> None:
        self._on_the_clock = False
        self._ignores_until = -NEVER

    def watch(self, screen: Screen, now: float) -> None:
        """Note what is on show. Call this for every frame."""
        on_the_clock = screen.name in _ON_THE_CLOCK
        if on_the_clock != self._on_the_clock:
            self._on_the_clock = on_the_clock
            self._ignores_until = now + (_TOO_SOON_TO_GUESS if on_the_clock else LATE_SLAP)

    def button(self, click: Click, now: float) -> Button | None:
        """The button to tap for a click, if any."""
        if now < self._ignores_until:
            return None
        self._ignores_until = now + _DOUBLE_CLICK
        if self._on_the_clock:
            return "correct" if click == "forward" else "swap"
        return "roll" if click == "forward" else "back"
