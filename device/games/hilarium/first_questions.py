"""What Hilarium asks a family that has never played it."""

from collections.abc import Callable

from device.games.definition import FirstQuestions
from device.games.hilarium.cards_page import cards_page, choose_cards
from device.games.hilarium.options import OPTIONS
from device.games.household import Household
from device.languages.marking import _
from device.ui.page import Action, Page
from device.ui.questions import Heading, NumberPage
from device.ui.response import Response
from rules.hilarium import PLAYER_COUNTS, CardKind


def _ask_players(household: Household, counted: Callable[[int], None], then: Action) -> Page:
    def accept(count: int) -> Response:
        counted(count)
        _seat(household, count)
        return then()

    heading = Heading("players", _("How many are playing?"))
    start = len(household.table(OPTIONS).players)
    return NumberPage(heading, PLAYER_COUNTS, accept, start, lambda count: _("players, 8 at most"))


def _seat(household: Household, count: int) -> None:
    if count in PLAYER_COUNTS:
        household.settings.choose("hilarium.players", tuple(str(seat + 1) for seat in range(count)))


def _ask_cards(household: Household, then: Action) -> Page:
    def accept(kind: CardKind) -> Response:
        choose_cards(household, kind)
        return then()

    return cards_page("cards", household, "paper", accept)


FIRST_QUESTIONS = FirstQuestions(_ask_players, _seat, {"cards": _ask_cards})
