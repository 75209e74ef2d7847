"""A short game of Hedbanz that plays itself."""

from collections.abc import Callable, Iterator
from itertools import chain, repeat

from device.games.definition import Demo


def _make_script() -> Callable[[str], Iterator[str]]:
    first_turn = ["wait 1.5", "tap correct", "wait 1.5", "tap swap", "wait 5"]
    turns = chain([first_turn], repeat(["wait 1.5", "tap correct"]))

    def script(screen: str) -> Iterator[str]:
        if screen == "clock":
            yield from next(turns)
        elif screen == "time_up":
            yield "wait 0.5"
        else:
            yield from ("wait 1.5", "tap roll")

    return script


DEMO = Demo({"seconds": 8, "tokens": 3}, _make_script, "win")
