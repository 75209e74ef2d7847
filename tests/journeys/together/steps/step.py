"""What a step of the walk is."""

from collections.abc import Callable
from typing import NamedTuple

BETWEEN = ("ready", "deal")
IN_PLAY = ("actor", "clock", "paused", "acting")
RESULT = ("win", "final")
ANYWHERE = (*BETWEEN, *IN_PLAY, *RESULT, "review")


class Step(NamedTuple):
    """Something that people may `do` on these screens. `weight` says how often they do.

    It gets the evening, and returns without touching the gadget if it finds nothing to do.
    """

    do: Callable
    weight: float
    screens: tuple[str, ...]


def step(weight, *screens):
    return lambda do: Step(do, weight, screens)
