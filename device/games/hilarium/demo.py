"""A short game of Hilarium that plays itself."""

from collections.abc import Callable, Iterator
from itertools import cycle

from device.games.definition import Demo


def _make_script() -> Callable[[str], Iterator[str]]:
    nudges = {
        "acting": cycle([["wait 1", "tap correct", "wait 1.5"], ["wait 1"]]),
        "pot": cycle([["tap correct"], ["tap swap"]]),
        "gotcha": cycle([["tap correct"] * 2]),
        "left": cycle([["tap swap"], [], []]),
        "matched": cycle([["tap correct"], ["tap swap"], ["tap swap"]]),
    }

    def script(screen: str) -> Iterator[str]:
        if screen in nudges:
            yield from ("wait 0.3", *next(nudges[screen]), "wait 0.4", "tap roll")
        else:
            yield from ("wait 1.5", "tap roll")

    return script


DEMO = Demo({"players": ("Ada", "Bo", "Zoë"), "rounds": 2}, _make_script, "final")
