"""What Hedbanz asks a family that has never played it."""

from collections.abc import Callable

from device.games.definition import FirstQuestions
from device.games.hedbanz.options import OPTIONS
from device.games.hedbanz.setup import ask_colors, ask_how_many, seat_players
from device.games.household import Household
from device.games.setup import Setup
from device.languages.marking import _
from device.ui.page import Action, Page
from device.ui.questions import Heading, ListPage, Option
from device.ui.response import Response


def _ask_players(household: Household, counted: Callable[[int], None], then: Action) -> Page:
    def keep_and_go_on() -> Response:
        # This marks the question as answered, even if the answer is the usual table.
        household.settings.choose("hedbanz.players", household.table(OPTIONS).players)
        return then()

    heading = Heading("players", _("How many are playing?"))
    return ask_how_many(Setup(household, OPTIONS), heading, counted, keep_and_go_on)


def _seat(household: Household, count: int) -> None:
    seat_players(Setup(household, OPTIONS), count)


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
    return ListPage(Heading("cards", _("Do you have the cards?")), options, accept)


FIRST_QUESTIONS = FirstQuestions(_ask_players, _seat, _ask_cards)
