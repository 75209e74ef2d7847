"""How a page or the session has something slow done, such as reading a file."""

from collections.abc import Callable
from typing import Protocol, TypeVar

Result = TypeVar("Result")


class RunInBackground(Protocol):
    """Does slow `work` away from the loop, and `then` hands its result over on the loop."""

    def __call__(self, work: Callable[[], Result], then: Callable[[Result], None]) -> None: ...


def at_once(work: Callable[[], Result], then: Callable[[Result], None]) -> None:
    """The way for a command that has no loop to hold up."""
    then(work())
