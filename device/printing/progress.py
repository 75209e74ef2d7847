"""Tells the person who is waiting how far a slow kit has come."""

import sys
from collections.abc import Callable

_SECONDS_BETWEEN = 1.0


class Progress:
    """Writes a line to stderr each second, so a kit that is done within one says nothing."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.total = 0
        self._done = 0
        self._now = now
        self._started = now()
        self._last_said = self._started

    def card_drawn(self) -> None:
        """Count one more of the `total` cards."""
        self._done += 1
        if self._now() - self._last_said >= _SECONDS_BETWEEN:
            self._last_said = self._now()
            print(f"Drawn {self._done:,} of {self.total:,} cards", file=sys.stderr, flush=True)

    def drawing_done(self) -> None:
        """Say that the PDF is being written, if the kit is slow enough for that to take a while."""
        if self._now() - self._started >= _SECONDS_BETWEEN:
            print("Writing the PDF", file=sys.stderr, flush=True)
