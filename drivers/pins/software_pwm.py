"""A square wave made by a thread, for a backend that has no PWM of its own."""

import time
from collections.abc import Callable
from threading import Condition, Thread

# The kernel lets a sleep run about this much over, so a shorter pulse is timed by spinning.
_SHORTEST_SLEEP = 60e-6


class SoftwarePwm:
    """Switches a pin through `write`. Between notes its thread sleeps until it is called."""

    def __init__(self, write: Callable[[bool], None]) -> None:
        self._write = write
        self._changed = Condition()
        self._wave: tuple[float, float] | None = None
        self._closed = False
        self._thread = Thread(target=self._run, name="pwm", daemon=True)
        self._thread.start()

    def play(self, hertz: float, duty: float) -> None:
        """Start a wave that is high for the share `duty` of each cycle, above 0 and below 1."""
        with self._changed:
            self._wave = (1 / hertz, duty)
            self._changed.notify()

    def stop(self) -> None:
        """End the wave. Once this returns, the pin is not written until the next `play`."""
        with self._changed:
            self._wave = None

    def close(self) -> None:
        with self._changed:
            self._wave = None
            self._closed = True
            self._changed.notify()
        self._thread.join()

    def _run(self) -> None:
        start = 0.0
        while wave := self._next_wave():
            period, duty = wave
            # Cycles keep to a fixed beat, so a late one does not lower the pitch.
            now = time.monotonic()
            if now - start >= period:
                start = now
            # The shorter part of the cycle is the one that is timed, whether it is high or low.
            short_part_is_high = duty <= 0.5
            self._pulse(short_part_is_high, start, period * min(duty, 1 - duty))
            start += period
            _sleep_until(start)

    def _next_wave(self) -> tuple[float, float] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._wave or self._closed)
            return self._wave

    def _pulse(self, level: bool, start: float, seconds: float) -> None:
        self._set(level)
        if seconds < _SHORTEST_SLEEP:
            end = time.monotonic() + seconds
            while time.monotonic() < end:
                pass
        else:
            _sleep_until(start + seconds)
        self._set(not level)

    def _set(self, level: bool) -> None:
        with self._changed:
            if self._wave:
                self._write(level)


def _sleep_until(moment: float) -> None:
    time.sleep(max(0.0, moment - time.monotonic()))
