"""A page is whatever has the buttons: home, a game, a list or a question."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from device.ui.response import Response
from device.ui.screen import Screen
from device.ui.timers import Timers
from drivers.wiring import Button

Action = Callable[[], Response]


class Page(ABC):
    """Describes a screen and answers presses. Its own timers run only while it is on top."""

    def __init__(self) -> None:
        self.timers = Timers()

    @abstractmethod
    def screen(self, now: float) -> Screen: ...

    @abstractmethod
    def press(self, button: Button, now: float) -> Response | None:
        """Say what this press does, or return None to ignore it."""

    @property
    def is_question(self) -> bool:
        """Whether this is a list or a number. There + and − repeat, and ROLL may come faster."""
        return False

    @property
    def keeps_panel_lit(self) -> bool:
        """Whether people are playing without pressing anything, so that the panel must not dim."""
        return False

    @property
    def language(self) -> str | None:
        """The language to show this page in, if that is not the gadget's."""
        return None

    def type_text(self, text: str, now: float) -> Response | None:
        """Take what was typed on a simulator's keyboard, if this page has a use for it."""
        return None

    def select_row(self, row: int) -> bool:
        """Go to the row that a simulator's mouse has clicked. False if there is no such row."""
        return False

    def pause_or_resume(self, now: float) -> Response | None:
        """Answer a simulator's pause key, if this page has a clock."""
        return None

    def release(self, button: Button) -> None:  # noqa: B027
        """A button other than BACK has been let go."""

    def shown(self, now: float) -> None:  # noqa: B027
        """The page has come into view: it is now on top, or the blank panel has lit up."""

    def covered(self, now: float) -> None:  # noqa: B027
        """Another page has taken this one's place on the panel."""
