"""A page is whatever has the buttons. Pages stack: a menu over a game, a question over a menu."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable

from device.ui.cues import Cue
from device.ui.screen import Screen
from drivers.clock import NEVER, later
from drivers.wiring import Button

Action = Callable[[], Cue | None]


class Nav:
    """The stack of pages, of which the top one has the buttons.

    `now` is the time of the press or deadline that is being handled. A page sets `notice` to have a
    few words shown for a moment. `uncovered_at` is when a page last came back into view.
    """

    def __init__(self) -> None:
        self.pages: list[Page] = []
        self.now = 0.0
        self.notice = ""
        self.uncovered_at = 0.0

    @property
    def top(self) -> "Page":
        return self.pages[-1]

    def open(self, page: "Page") -> None:
        self.pages.append(page)

    def close(self) -> None:
        self.pages.pop()
        self.uncovered_at = self.now

    def back_to(self, page: "Page") -> None:
        """Close every page that lies over this one."""
        del self.pages[self.pages.index(page) + 1 :]
        self.uncovered_at = self.now

    def start_over(self, page: "Page") -> None:
        """Close every page, and open this one."""
        self.pages = [page]
        self.uncovered_at = self.now


class Page(ABC):
    """Something that describes a screen and answers presses. Its timers run while it is on top."""

    def __init__(self, nav: Nav) -> None:
        self.nav = nav
        self._agenda: list[tuple[float, Action]] = []

    @abstractmethod
    def screen(self, now: float) -> Screen: ...

    @abstractmethod
    def press(self, button: Button) -> Cue | None:
        """Act on a press and return the sound for it, or return None to ignore it."""

    @property
    def asks(self) -> bool:
        """Whether this is a list or a number, where + and − repeat and ROLL is guarded less."""
        return False

    @property
    def busy(self) -> bool:
        """Whether people are playing without pressing, so that the panel must stay lit."""
        return False

    def type_text(self, text: str) -> Cue | None:
        """Take letters from a simulator's keyboard, if this page has a use for them."""
        return None

    def release(self, button: Button) -> None:  # noqa: B027
        """A button other than BACK came up."""

    def interrupt(self) -> None:  # noqa: B027
        """The menu is opening over this page."""

    @property
    def due(self) -> float:
        """When the next thing that was scheduled is to happen."""
        return self._agenda[0][0] if self._agenda else NEVER

    def expire(self) -> Cue | None:
        """Do the next thing that was scheduled."""
        return self._agenda.pop(0)[1]()

    def schedule(self, seconds: float, action: Action) -> None:
        self._agenda.append((later(self.nav.now, seconds), action))
        self._agenda.sort(key=lambda item: item[0])

    def schedule_cue(self, seconds: float, cue: Cue) -> None:
        self.schedule(seconds, lambda: cue)

    def cancel(self) -> None:
        """Forget all that was scheduled."""
        self._agenda.clear()


def animation(since: float, now: float, period: float, frames: int) -> tuple[int | None, float]:
    """The frame to show, or None after the last, and the time of the next."""
    position = (now - since + 1e-6) / period
    if position >= frames:
        return None, NEVER
    frame = max(0, math.floor(position))
    return frame, later(since, (frame + 1) * period)
