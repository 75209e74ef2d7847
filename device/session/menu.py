"""The one menu. A held BACK opens it anywhere, and SWAP opens it between turns."""

from collections.abc import Callable, Iterable
from functools import partial

from device.games.household import Household
from device.games.menu_entries import Entry, GameEntries
from device.games.phones.page import code_entry, move_seat_entry
from device.games.scoreboard_page import scoreboard_entry
from device.languages.marking import _, joined, pgettext
from device.saves.preferences import VOLUMES
from device.session.first_start import LanguagePage
from device.session.intro import IntroPage
from device.session.session import Session
from device.ui.labels import GLOBE, on_or_off
from device.ui.page import Action, Page
from device.ui.questions import Heading, Menu, Option, TextPages, confirm, entry, opener
from device.ui.response import CLICK, CLOSE, GO_HOME, Response

VOLUME_NAMES = dict(zip(VOLUMES, (_("quiet"), _("medium"), _("loud")), strict=True))


def main_menu(session: Session, self_test: Callable[[], Page]) -> Menu:
    """The menu for this moment. In this order, no entry is more than eight presses away."""
    gadget = _group("the gadget", _("the gadget"), partial(_the_gadget, session, self_test))
    last_game: Entry = Option("last game", session.open_last_game, _("last game"))
    options = [
        entry("resume", _("resume"), CLOSE),
        opener("how to play", _("how to play"), partial(_how_to_play, session)),
        _group("people", _("people"), partial(_people, session)),
        _group("this game", _("this game"), partial(_this_game, session)),
        last_game if session.has_last_game else None,
        _group("the cards", _("the cards"), partial(_the_cards, session)),
        gadget._replace(detail=lambda: GLOBE) if gadget else None,
        *_of_the_game(session).top,
    ]
    return Menu(Heading("menu", _("Menu")), list(filter(None, options)))


def _how_to_play(session: Session) -> Page:
    definition = session.definition
    game = session.game
    table = game.state.table if game else session.household.table(definition.options)
    first, *pages = definition.how_to_play(table)
    pages.append(_("Tap BACK to undo. Hold it for the menu."))
    if not session.is_on_a_pc:
        pages.append(_("Hold BACK for 5 seconds to power off."))
    the_rest = TextPages(Heading("help", _("How to play")), pages)
    return IntroPage("help", first, pgettext("hint", "next"), CLOSE._replace(open=the_rest))


def _group(choice: str, label: str, entries: Callable[[], Iterable[Entry]]) -> Entry:
    """The game goes on behind the menu, so a group is filled as it is opened."""

    def open_group() -> Response:
        options = list(filter(None, entries()))
        page = Menu(Heading("menu", label.capitalize()), options) if options else None
        return Response(open=page)

    return Option(choice, open_group, label) if any(entries()) else None


def _of_the_game(session: Session) -> GameEntries:
    return session.page.menu_entries() if session.page else GameEntries()


def _this_game(session: Session) -> Iterable[Entry]:
    yield from _of_the_game(session).this_game
    if session.game:
        ask = partial(confirm, _("Quit with no winner?"), _("quit"), lambda: GO_HOME)
        yield opener("end game", _("quit, no winner"), ask)


def _people(session: Session) -> Iterable[Entry]:
    game = session.game
    yield from _of_the_game(session).people
    yield scoreboard_entry(session.household, game.state.seating.seats if game else ())
    if game and game.uses_phones:
        yield move_seat_entry(game)


def _the_cards(session: Session) -> Iterable[Entry]:
    yield from _of_the_game(session).cards
    if session.game and session.game.uses_phones:
        yield code_entry(session.game)


def _the_gadget(session: Session, self_test: Callable[[], Page]) -> Iterable[Entry]:
    yield _language_entry(session)
    yield _sound_entry(session.household)
    yield _volume_entry(session.household)
    if not session.is_on_a_pc:
        ask = partial(confirm, _("Power off?"), _("power off"), lambda: Response(power_off=True))
        yield opener("self-test", _("self-test"), self_test)
        yield opener("power off", _("power off"), ask)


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
