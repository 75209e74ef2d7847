"""Time is seconds on a monotonic clock that is passed in."""

import math
from collections.abc import Callable

Clock = Callable[[], float]
NEVER = math.inf


def later(at: float, seconds: float) -> float:
    """The time some seconds after `at`.

    It is rounded to whole microseconds so that times can be compared: 0.1 + 0.2 then equals 0.3.
    """
    return round(at + seconds, 6)


def timeout(due: float, now: float) -> float | None:
    """The seconds left until `due`, or None for NEVER, as blocking calls expect."""
    return None if due == NEVER else max(0.0, due - now)


class VirtualClock:
    """A clock that moves only when `now` is set."""

    def __init__(self) -> None:
        self.now = 0.0

    def __call__(self) -> float:
        return self.now
