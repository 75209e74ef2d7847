"""Tells a held key from taps in a terminal, which sends both as the same character over again.

A held key comes once, again after the system's repeat delay, and from then on in a fast stream.
The first repeat looks just like a second tap, so that one waits to see whether a stream follows.
"""

from typing import NamedTuple

from drivers.clock import NEVER

# Systems start to repeat after 0.25 to 0.66 s, and then do so every 0.03 to 0.09 s.
_LONGEST_DELAY = 1.1
_LONGEST_INTERVAL = 0.1
# A busy computer may leave a gap this long in the repeats of a key that is still held.
_LONGEST_GAP_WHILE_HELD = 0.25


class Stroke(NamedTuple):
    """A key that came from the terminal. A `repeat` came only because the key was held."""

    key: str
    repeat: bool = False


class Keystrokes:
    """Sorts the keys that come into presses and repeats, and keeps their order."""

    def __init__(self) -> None:
        self._key = ""
        self._came_at = -NEVER
        self._held = False
        self._in_doubt = False

    def take(self, key: str, now: float) -> list[Stroke]:
        """The strokes that are sure by now. Call it often, with "" when no key has come."""
        gap = now - self._came_at
        longest_gap = _LONGEST_GAP_WHILE_HELD if self._held else _LONGEST_INTERVAL
        if key and key == self._key and gap <= longest_gap:
            repeats = [Stroke(key, repeat=True)] * (2 if self._in_doubt else 1)
            self._came_at = now
            self._held = True
            self._in_doubt = False
            return repeats
        sure = []
        if self._in_doubt and (key or gap > _LONGEST_INTERVAL):
            self._in_doubt = False
            sure.append(Stroke(self._key))
        if key:
            self._in_doubt = key == self._key and gap <= _LONGEST_DELAY
            self._key = key
            self._came_at = now
            self._held = False
            if not self._in_doubt:
                sure.append(Stroke(key))
        return sure
