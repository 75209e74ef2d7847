"""Things that a page or a game wants to happen later, and the frames of an animation."""

import math
from collections.abc import Callable

from device.ui.cues import Cue
from device.ui.response import Response
from drivers.clock import NEVER, later

TimedAction = Callable[[float], Response | None]


class Timers:
    """Actions in the order of their times. Each is called with its time, once that has come."""

    def __init__(self) -> None:
        self._waiting: list[tuple[float, TimedAction]] = []

    @property
    def due(self) -> float:
        """When the next action is to be called."""
        return self._waiting[0][0] if self._waiting else NEVER

    def expire(self) -> Response | None:
        """Call the next action."""
        at, action = self._waiting.pop(0)
        return action(at)

    def call_at(self, at: float, action: TimedAction) -> None:
        self._waiting.append((at, action))
        self._waiting.sort(key=lambda timer: timer[0])

    def play_at(self, at: float, cue: Cue) -> None:
        self.call_at(at, lambda now: Response(cue))

    def cancel(self) -> None:
        """Forget every action that is waiting."""
        self._waiting.clear()


def has_passed(seconds: float, since: float, now: float) -> bool:
    """Whether at least this many seconds lie between the two times."""
    return now >= later(since, seconds)


def animation(since: float, now: float, period: float, frames: int) -> tuple[int | None, float]:
    """The frame to show, or None after the last, and the time of the next."""
    position = (now - since + 1e-6) / period
    if position >= frames:
        return None, NEVER
    frame = max(0, math.floor(position))
    return frame, later(since, (frame + 1) * period)
