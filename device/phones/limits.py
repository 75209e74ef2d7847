"""What a phone may ask of the server. docs/phones.md states the same limits."""

import math
import time
from typing import NamedTuple


class Rate(NamedTuple):
    """So many `at_once`, and after those so many `per_second`."""

    at_once: int
    per_second: float


LONGEST_HEAD = 8192
LONGEST_TAP = 4096
MOST_CONNECTIONS = 200
MOST_CONNECTIONS_PER_ADDRESS = 120
MOST_UNSENT_BYTES = 256 * 1024
SECONDS_FOR_A_REQUEST = 10
SECONDS_BETWEEN_PINGS = 5
SECONDS_BETWEEN_PINGS_WITH_CLOCK = 1.5
SECONDS_WITHOUT_ANSWER = 10
TAPS = Rate(at_once=100, per_second=20)
NEW_STREAMS = Rate(at_once=200, per_second=10)
WRONG_CODES = Rate(at_once=10, per_second=0.2)
MOST_SENDERS_REMEMBERED = 1024


class Allowance:
    """Counts what each sender does, against a rate."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        # For each sender, what was left and when. The one who has been quiet longest is first.
        self._left: dict[str, tuple[float, float]] = {}

    def seconds_to_wait(self, sender: str) -> int:
        """How long it is until this sender may do one more."""
        return max(0, math.ceil((1 - self._left_for(sender)) / self._rate.per_second))

    def take(self, sender: str) -> bool:
        """Count one more, or return False if that would be too many."""
        left = self._left_for(sender)
        if left < 1:
            return False
        self._left.pop(sender, None)
        self._left[sender] = (left - 1, time.monotonic())
        if len(self._left) > MOST_SENDERS_REMEMBERED:
            del self._left[next(iter(self._left))]
        return True

    def _left_for(self, sender: str) -> float:
        if sender not in self._left:
            return self._rate.at_once
        left, since = self._left[sender]
        earned = (time.monotonic() - since) * self._rate.per_second
        return min(self._rate.at_once, left + earned)
