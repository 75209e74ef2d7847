"""What Hedbanz asks a family that has never played it."""

from collections.abc import Callable
from functools import partial

from device.games.definition import FirstQuestions
from device.games.hedbanz.options import OPTIONS
from device.games.hedbanz.setup import ask_colors, ask_how_many, seat_players
from device.games.household import Household
from device.games.setup import Setup
from device.languages.marking import _
from device.ui.page import Action, Page
from device.ui.people import NOBODY, label_of
from device.ui.questions import Heading, ListPage, Option
from device.ui.response import CLICK, Response
from rules.colors import Color


def _ask_players(household: Household, counted: Callable[[int], None], then: Action) -> Page:
    def keep_and_go_on() -> Response:
        _keep_players(household)
        return then()

    heading = Heading("players", _("How many are playing?"))
    return ask_how_many(Setup(household, OPTIONS), heading, counted, keep_and_go_on)


def _seat(household: Household, count: int) -> None:
    seat_players(Setup(household, OPTIONS), count)
    _keep_players(household)


def _keep_players(household: Household) -> None:
    """This marks the question as answered, even if the answer is the usual table."""
    household.settings.choose("hedbanz.players", household.table(OPTIONS).players)


def _ask_cards(household: Household, then: Action) -> Page:
    def accept(place: str) -> Response:
        household.settings.choose("hedbanz.cards", place)
        # Colors matter only to those who wear headbands, and the config may have given them.
        if place == "paper" and "hedbanz.players" in household.settings.saved.chosen:
            return ask_colors(Setup(household, OPTIONS), then)
        return then()

    options = [
        Option("screen", "screen", _("no, on the screen")),
        Option("paper", "paper", _("yes, on paper")),
    ]
    if household.phones.offered:
        options.append(Option("phones", "phones", _("no, on phones")))
    return ListPage(Heading("cards", _("Got Hedbanz cards?")), options, accept)


def _ask_who_cannot_read(household: Household, then: Action) -> Page | None:
    """Only a gadget that picks the cards can give a child those with pictures."""
    table = household.table(OPTIONS)
    if table.cards == "paper" or table.easy_names:
        return None
    ticked: set[Color] = set()

    def accept(color: Color | None) -> Response:
        if color is None:
            easy = tuple(each for each in table.players if each in ticked)
            household.settings.choose("hedbanz.easy", easy)
            return then()
        ticked.symmetric_difference_update({color})
        options[0] = Option("done", None, _("done")) if ticked else nobody
        page.select_row(0)
        return CLICK

    def tick(color: Color) -> str:
        return "✓" if color in ticked else ""

    nobody: Option[Color | None] = Option("nobody", None, NOBODY)
    options = [nobody]
    for color in table.players:
        name = label_of(table.seat_of(color))
        options.append(Option(color, color, name, color, partial(tick, color)))
    page = ListPage(Heading("reading", _("Who can't read yet?")), options, accept)
    return page


FIRST_QUESTIONS = FirstQuestions(
    _ask_players, _seat, {"cards": _ask_cards, "easy": _ask_who_cannot_read}
)
