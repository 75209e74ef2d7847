"""The page between games, which offers one game at a time."""

from typing import Protocol

from device.languages.marking import _, pgettext
from device.ui.cues import Cue
from device.ui.labels import GLOBE
from device.ui.page import Nav, Page
from device.ui.screen import Hints, Screen
from drivers.wiring import Button


class Host(Protocol):
    """What the home page needs of the evening."""

    nav: Nav

    def home_screen(self) -> Screen: ...

    def start_offered_game(self) -> None: ...

    def offer_next_game(self) -> None: ...

    def set_up(self) -> None: ...


class Home(Page):
    """ROLL starts the game on show, CORRECT shows the next one, and SWAP sets its table up."""

    _HINTS: Hints = (
        ("roll", pgettext("hint", "play")),
        ("correct", pgettext("hint", "game")),
        ("swap", pgettext("hint", "setup")),
    )

    def __init__(self, session: Host) -> None:
        super().__init__(session.nav)
        self._host = session

    def screen(self, now: float) -> Screen:
        screen = self._host.home_screen()
        return screen._replace(hints=self._HINTS + screen.hints, large_hints=True)

    def press(self, button: Button) -> Cue | None:
        match button:
            case "roll":
                self._host.start_offered_game()
            case "correct":
                self._host.offer_next_game()
            case "swap":
                self._host.set_up()
            case "back":
                self.nav.notice = _("Hold BACK: menu {globe}", globe=GLOBE)
        return "click"
