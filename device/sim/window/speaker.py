"""Plays the fake buzzer's tones through the computer, if it has sound."""

from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from threading import Event, Thread
from typing import Self

import pygame

from drivers.fake.board import FakeBoard

_RATE = 48_000
_LEVEL = 8000


class Speaker:
    """Makes one note at a time. Without an audio device, `present` is false and it stays silent."""

    def __init__(self) -> None:
        self._note: tuple[int | None, float] = (None, 0)
        try:
            pygame.mixer.init(_RATE, -16, channels=1, buffer=256, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self.present = False
        else:
            self.present = True

    def sound(self, hertz: int | None, loudness: float = 1) -> None:
        """Play this pitch, or nothing, until the next call. Loudness runs from 0 to 1."""
        if self.present and (hertz, loudness) != self._note:
            self._note = (hertz, loudness)
            pygame.mixer.stop()
            if hertz:
                note = pygame.mixer.Sound(buffer=square_wave(hertz))
                note.set_volume(loudness)
                note.play(loops=-1)

    @contextmanager
    def following(self, board: FakeBoard) -> Iterator[Self]:
        """Play whatever the board's buzzer does, on a thread, so that drawing delays no note."""
        written = board.buzzer_pin.written
        done = Event()

        def follow() -> None:
            while written.wait():
                written.clear()
                if done.is_set():
                    return
                self.sound(board.tone, board.loudness)

        thread = Thread(target=follow, name="speaker", daemon=True)
        thread.start()
        try:
            yield self
        finally:
            done.set()
            written.set()
            thread.join()
            self.sound(None)


@cache
def square_wave(hertz: int) -> bytes:
    """A twentieth of a second of a note, in whole cycles so that it loops without a click."""
    cycles = hertz // 20
    samples = round(cycles * _RATE / hertz)
    levels = (_LEVEL if 2 * cycles * n // samples % 2 else -_LEVEL for n in range(samples))
    return array("h", levels).tobytes()
