"""Plays the fake buzzer's tones through the computer, if it has sound."""

from array import array
from functools import cache

import pygame

_RATE = 48_000
_LEVEL = 2500


class Speaker:
    def __init__(self) -> None:
        self._hertz: int | None = None
        try:
            pygame.mixer.init(_RATE, -16, channels=1, buffer=256, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self.present = False
        else:
            self.present = True

    def sound(self, hertz: int | None) -> None:
        if self.present and hertz != self._hertz:
            self._hertz = hertz
            pygame.mixer.stop()
            if hertz:
                pygame.mixer.Sound(buffer=square_wave(hertz)).play(loops=-1)


@cache
def square_wave(hertz: int) -> bytes:
    """About a twentieth of a second, in whole cycles so that it loops without a click."""
    cycles = hertz // 20
    samples = round(cycles * _RATE / hertz)
    levels = (_LEVEL if 2 * cycles * n // samples % 2 else -_LEVEL for n in range(samples))
    return array("h", levels).tobytes()
