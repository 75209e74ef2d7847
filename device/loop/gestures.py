"""Turns clean presses and releases into taps, holds and repeats."""

from collections.abc import Callable

from device.session.shell import Shell
from device.ui.response import Response
from drivers.buttons import Edge
from drivers.clock import NEVER, later
from drivers.wiring import Button

# After ROLL has acted, it is ignored for this many seconds, so that a double tap acts once.
ROLL_GUARD = 0.7
ROLL_GUARD_IN_LISTS = 0.25
# BACK must be held for this many seconds to open the menu, or to switch off.
MENU_HOLD = 1
POWER_OFF_HOLD = 5
# In a list, a held CORRECT or SWAP repeats. These are the seconds before and between repeats.
REPEAT_AFTER = 0.45
REPEAT_EVERY = 0.12
# Nobody holds a button for this long, so one that is still down is stuck and stops repeating.
_LONGEST_REPEAT = 15


class Gestures:
    """Tells the shell what each press means.

    A button that was down from the start, or that woke the panel, does nothing until pressed again.
    """

    def __init__(self, shell: Shell, sound: Callable[[Response | None], None]) -> None:
        self._shell = shell
        self._sound = sound
        self._roll_allowed_at = -NEVER
        self._back_seconds = 0
        self._back_due = NEVER
        self._may_power_off = False
        self._repeating: Edge | None = None
        self._repeat_due = NEVER

    @property
    def due(self) -> float:
        return min(self._back_due, self._repeat_due)

    def feed(self, edge: Edge) -> None:
        """Take a clean press or release."""
        if edge.down:
            self._down(edge)
        else:
            self._up(edge)

    def expire(self) -> None:
        """Act on a button that has now been held for long enough."""
        if self._back_due <= self._repeat_due:
            self._hold_back(self._back_due)
        elif self._repeating:
            at = self._repeat_due
            held_for = at - self._repeating.at
            acted = self._press(self._repeating.button, at)
            goes_on = acted and held_for < _LONGEST_REPEAT
            self._repeat_due = later(at, REPEAT_EVERY) if goes_on else NEVER

    def cancel(self) -> None:
        """Forget the buttons that are down, so that neither holding nor releasing them acts."""
        self._repeat_due = NEVER
        self._forget_back()

    def _down(self, edge: Edge) -> None:
        self._repeat_due = NEVER
        # If somebody plays on while BACK is down, it is more likely stuck than held.
        self._may_power_off = edge.button == "back" and not self._shell.session.is_on_a_pc
        if self._back_seconds:
            self._forget_back()
        if not self._shell.wake(edge.at):
            return
        in_list = self._shell.in_question
        if edge.button == "back":
            self._back_due = later(edge.at, MENU_HOLD)
        elif edge.button == "roll":
            if edge.at >= self._roll_allowed_at and self._press("roll", edge.at):
                guard = ROLL_GUARD_IN_LISTS if in_list else ROLL_GUARD
                self._roll_allowed_at = later(edge.at, guard)
        elif self._press(edge.button, edge.at) and in_list:
            self._repeating = edge
            self._repeat_due = later(edge.at, REPEAT_AFTER)

    def _up(self, edge: Edge) -> None:
        if edge.button == "back":
            tapped = self._back_due != NEVER and not self._back_seconds
            self._forget_back()
            if tapped:
                self._repeat_due = NEVER
                self._press("back", edge.at)
            return
        if self._repeating and edge.button == self._repeating.button:
            self._repeat_due = NEVER
        self._shell.release(edge.button)

    def _hold_back(self, at: float) -> None:
        """Act on one more second of holding BACK: open the menu, count down, or switch off."""
        self._back_seconds += 1
        self._back_due = later(at, 1)
        self._repeat_due = NEVER
        if self._back_seconds == MENU_HOLD:
            self._sound(self._shell.open_menu(at))
        elif not self._may_power_off:
            self._forget_back()
        elif self._back_seconds < POWER_OFF_HOLD:
            self._shell.count_down(POWER_OFF_HOLD - self._back_seconds)
            self._sound(Response("count"))
        else:
            self._forget_back()
            self._sound(self._shell.power_off(at))

    def _forget_back(self) -> None:
        self._back_due = NEVER
        self._back_seconds = 0
        self._shell.count_down(None)

    def _press(self, button: Button, at: float) -> bool:
        """Press a button, and say whether that did anything."""
        response = self._shell.press(button, at)
        self._sound(response)
        return response is not None
