"""The menu that a long BACK opens."""

from collections.abc import Callable
from functools import partial

from device.games.household import Household
from device.games.more import quit_entry
from device.games.phones.page import phone_entries
from device.games.scoreboard_page import scoreboard_entry
from device.languages.marking import _, joined
from device.saves.preferences import VOLUMES
from device.session.first_start import LanguagePage
from device.session.session import Session
from device.ui.labels import GLOBE, on_or_off
from device.ui.page import Action, Page
from device.ui.questions import Heading, Menu, Option, TextPages, confirm, entry, opener
from device.ui.response import CLICK, CLOSE, Response

VOLUME_NAMES = dict(zip(VOLUMES, (_("quiet"), _("medium"), _("loud")), strict=True))

_BUTTON_HELP = _("Tap BACK to undo. Hold it for the menu, or for 5 s to power off.")


def main_menu(session: Session, self_test: Callable[[], Page]) -> Menu:
    """The menu for this moment. Entries that come and go stand between a fixed top and bottom."""
    household = session.household
    page = session.page
    game = session.game
    in_play = game is not None and not game.finished
    help_pages = (*session.definition.how_to_play, _BUTTON_HELP)
    how_to_play = partial(TextPages, Heading("help", _("How to play")), help_pages)
    options = [
        entry("resume", _("resume"), CLOSE),
        opener("how to play", _("how to play"), how_to_play),
    ]
    if page and in_play:
        options += page.corrections()
    if page:
        options.append(quit_entry())
    options += [_language_entry(session), _sound_entry(household), _volume_entry(household)]
    if page and game:
        options += [*phone_entries(game), *page.occasional_entries()]
    if not in_play and (household.wins.saved.wins or household.wins.saved.cleared):
        options.append(scoreboard_entry(household, game.state.seating.seats if game else ()))
    if session.has_last_game:
        options.append(Option("last game", session.open_last_game, _("last game")))
    ask = partial(confirm, _("Power off?"), _("power off"), lambda: Response(power_off=True))
    options += [
        opener("self-test", _("self-test"), self_test),
        opener("power off", _("power off"), ask),
    ]
    return Menu(Heading("menu", _("Menu")), options)


def _sound_entry(household: Household) -> Option[Action]:
    def toggle() -> Response:
        household.settings.toggle_sound()
        return CLICK

    return Option(
        "sound", toggle, _("sound"), detail=lambda: on_or_off(household.settings.saved.sound)
    )


def _volume_entry(household: Household) -> Option[Action]:
    def step_down() -> Response:
        household.settings.set_volume(VOLUMES[VOLUMES.index(household.settings.saved.volume) - 1])
        return Response("correct")

    def level() -> str:
        return VOLUME_NAMES[household.settings.saved.volume]

    return Option("volume", step_down, _("volume"), detail=level)


def _language_entry(session: Session) -> Option[Action]:
    def accept(code: str) -> Response:
        session.set_language(code)
        return CLOSE

    def languages() -> Page:
        return LanguagePage(session.household.language, accept)

    option = opener("language", joined(" ", [GLOBE, _("language")]), languages)
    return option._replace(detail=lambda: session.household.language.upper())
