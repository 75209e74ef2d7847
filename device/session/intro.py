"""The one screen on which a game explains itself. It needs the whole panel, so it has no title."""

from device.ui.page import Page
from device.ui.response import CLOSE, Response
from device.ui.screen import Prose, Screen
from drivers.wiring import Button


class IntroPage(Page):
    """Shows the text on the screen of this name. ROLL has this `hint`, and leads `onward`."""

    def __init__(self, name: str, text: str, hint: str, onward: Response) -> None:
        super().__init__()
        self._screen = Screen(name, Prose(text), (("roll", hint),))
        self._onward = onward

    def screen(self, now: float) -> Screen:
        return self._screen

    def press(self, button: Button, now: float) -> Response | None:
        if button == "swap":
            return None
        return CLOSE if button == "back" else self._onward
