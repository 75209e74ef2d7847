"""The page between games, which offers one game at a time, and the question after a power cut."""

from device.games.setup import Setup
from device.languages.marking import _, pgettext
from device.session.first_start import start_after_asking
from device.session.session import Session
from device.ui.labels import GLOBE
from device.ui.page import Action, Page
from device.ui.questions import Heading, Menu, Option, entry
from device.ui.response import CLICK, CLOSE, GO_HOME, Response, refusal
from device.ui.screen import Hints, Screen
from drivers.wiring import Button

_HINTS: Hints = (
    ("roll", pgettext("hint", "play")),
    ("correct", pgettext("hint", "game")),
    ("swap", pgettext("hint", "setup")),
)
_LANGUAGE_HINT: Hints = (("back", f"1 s {GLOBE}"),)


class HomePage(Page):
    """ROLL starts the game on show, CORRECT shows the next one, and SWAP sets its table up."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    def screen(self, now: float) -> Screen:
        """A gadget that has never been played also points the way to its languages."""
        household = self._session.household
        definition = self._session.definition
        screen = definition.home_screen(household.table(definition.options), household)
        hints = _HINTS if self._session.has_been_played else _HINTS + _LANGUAGE_HINT
        return screen._replace(hints=hints, large_hints=True)

    def press(self, button: Button, now: float) -> Response:
        session = self._session
        match button:
            case "roll":
                return start_after_asking(session)
            case "correct":
                session.offer_next_game()
                return CLICK
            case "swap":
                definition = session.definition
                return definition.set_up(Setup(session.household, definition.options))
            case "back":
                return Response(notice=_("Hold BACK: menu {globe}", globe=GLOBE))


class ResumePage(Menu):
    """Offers to go on with the game that was being played when the gadget stopped or got a list."""

    def __init__(
        self, game_name: str, go_on: Response = CLOSE, start_anew: Action = lambda: GO_HOME
    ) -> None:
        options = [
            entry("continue", _("continue"), go_on),
            Option("new game", start_anew, _("new game")),
        ]
        heading = Heading("resume", _("Unfinished {game}", game=game_name.capitalize()))
        super().__init__(heading, options)

    def go_back(self) -> Response:
        return refusal()
