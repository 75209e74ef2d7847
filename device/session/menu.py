"""The menu that a long BACK opens."""

from collections.abc import Callable
from functools import partial

from device.games.more import scoreboard_entry
from device.languages import LANGUAGES, catalog
from device.languages.marking import _, joined, pgettext, translated
from device.saves.preferences import VOLUMES
from device.saves.scoreboard import Scoreboard
from device.session.session import Evening
from device.ui.cues import Cue
from device.ui.labels import GLOBE, on_or_off
from device.ui.page import Action, Page
from device.ui.questions import Heading, Menu, Option, Pick, Reader, confirm

_BUTTON_HELP = _("Tap BACK to undo. Hold it for the menu, or for 5 s to power off.")
VOLUME_NAMES = dict(zip(VOLUMES, (_("quiet"), _("medium"), _("loud")), strict=True))
# Translators: the name of your own language, as its speakers write it.
_OWN_NAME = pgettext("this language", "English")


def main_menu(session: Evening, self_test: Callable[[], Page], power_off: Action) -> Menu:
    """The menu for this moment.

    Scripts count presses from the top to "end game", and from the bottom to "last game". So a new
    entry goes between those two.
    """
    nav, flow = session.nav, session.playing
    close = partial(nav.back_to, nav.top)
    pages = (*session.game.how_to_play, _BUTTON_HELP)
    how_to_play = partial(Reader, nav, Heading("help", _("How to play")), pages)
    options: list[Option[Action]] = [
        Option("resume", close, _("resume")),
        Option("how to play", lambda: nav.open(how_to_play()), _("how to play")),
    ]
    if flow and not flow.finished:
        options += flow.menu(close)
    sound = Option[Action]("sound", session.toggle_sound, _("sound"))
    options.append(sound._replace(detail=lambda: on_or_off(session.settings.sound)))
    if flow:
        end = partial(confirm, nav, _("End this game?"), _("end it"), session.go_home)
        options.append(Option("end game", end, _("quit, no winner")))
    options += [_language(session), _volume(session)]
    if session.household.scoreboard != Scoreboard() and (not flow or flow.finished):
        options.append(scoreboard_entry(nav, session.household))
    if session.has_last_game:
        options.append(Option("last game", session.open_last_game, _("last game")))
    switch_off = partial(confirm, nav, _("Power off?"), _("power off"), power_off)
    options += [
        Option("self-test", lambda: nav.open(self_test()), _("self-test")),
        Option("power off", switch_off, _("power off")),
    ]
    return Menu(nav, Heading("menu", _("Menu")), options)


def _volume(session: Evening) -> Option[Action]:
    def step_down() -> Cue:
        session.set_volume(VOLUMES[VOLUMES.index(session.settings.volume) - 1])
        return "correct"

    return Option(
        "volume", step_down, _("volume"), detail=lambda: VOLUME_NAMES[session.settings.volume]
    )


def _language(session: Evening) -> Option[Action]:
    nav = session.nav

    def accept(code: str) -> None:
        session.set_language(code)
        nav.close()

    def ask() -> None:
        options = [Option(code, code, translated(_OWN_NAME, catalog(code))) for code in LANGUAGES]
        heading = Heading("language", label.capitalize(), corner=GLOBE)
        nav.open(Pick(nav, heading, options, accept, session.language))

    label = _("language")
    return Option(
        "language", ask, joined(" ", [GLOBE, label]), detail=lambda: session.language.upper()
    )
