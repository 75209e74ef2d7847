"""The buttons: what the gadget needs of them, which is a queue of timestamped edges."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from drivers.wiring import Button


class Edge(NamedTuple):
    """A button's line closing or opening, and when it did."""

    button: Button
    down: bool
    at: float


class Buttons(Protocol):
    """The four buttons, as raw edges with all their noise and bounce."""

    def is_down(self, button: Button) -> bool: ...

    def edges(self) -> Iterator[Edge]:
        """Take the edges that have arrived, oldest first, without waiting."""

    def wait(self, timeout: float | None) -> None:
        """Sleep until an edge arrives, `wake` is called or the time is over."""

    def wake(self) -> None:
        """End a `wait`. This is safe to call from any thread and from a signal handler."""

    def close(self) -> None: ...
