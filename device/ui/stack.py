"""The pages that are open: a menu over a game, and perhaps a question over the menu."""

from collections.abc import Callable

from device.ui.page import Page
from device.ui.response import Response


class PageStack:
    """The pages that lie over the `bottom` one, which is home or a game. The top one is shown."""

    def __init__(self, bottom: Callable[[], Page]) -> None:
        self._bottom = bottom
        self._above: list[Page] = []
        self._in_view: Page | None = None

    def __contains__(self, page: Page) -> bool:
        return page in self._above

    @property
    def top(self) -> Page:
        return self._above[-1] if self._above else self._bottom()

    def follow(self, response: Response) -> None:
        """Close and open the pages that a response names."""
        if response.close_all:
            self._above.clear()
        elif response.back_to:
            del self._above[self._above.index(response.back_to) + 1 :]
        elif response.close:
            del self._above[-response.close :]
        if response.open:
            self._above.append(response.open)

    def announce(self, now: float) -> None:
        """If another page has come to the top, tell it and the one that was there before."""
        if self.top is self._in_view:
            return
        if self._in_view:
            self._in_view.covered(now)
        self._in_view = self.top
        self._in_view.shown(now)
