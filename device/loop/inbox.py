"""The one way for another thread to have something done on the loop, which owns all state."""

from collections import deque
from collections.abc import Callable


class Inbox:
    """Actions that wait for the loop's next step. `wake` makes that step come at once."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._actions: deque[Callable[[], None]] = deque()

    def __bool__(self) -> bool:
        return bool(self._actions)

    def put(self, action: Callable[[], None]) -> None:
        """This is safe to call from any thread."""
        self._actions.append(action)
        self._wake()

    def run_next(self) -> None:
        action = self._actions.popleft()
        action()
