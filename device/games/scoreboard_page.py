"""The scoreboard on the panel: the leaders after a game, and the whole list."""

from functools import partial

from device.games.household import Household
from device.languages.marking import _
from device.ui.page import Action
from device.ui.people import label_of, seat_for
from device.ui.questions import Heading, Menu, Option, confirm, entry, opener
from device.ui.response import CLOSE, Response
from device.ui.screen import Poster, Row, Screen

_TITLE = _("Games won")
_MOST_LEADERS = 5


def standings(household: Household) -> Screen:
    """The leaders at a glance."""
    rows = tuple(_row(person, wins) for person, wins in household.wins.items())
    return Screen("scoreboard", Poster(rows=rows[:_MOST_LEADERS]), title=_TITLE)


def scoreboard_entry(household: Household) -> Option[Action]:
    """The entry that lists everybody's wins, and can clear them."""
    return opener("scoreboard", _("scoreboard"), partial(_list_wins, household))


def _list_wins(household: Household) -> Menu:
    def clear() -> Response:
        household.clear_wins()
        return Response(close=2, open=_list_wins(household))

    def restore() -> Response:
        household.restore_wins()
        return Response(close=1, open=_list_wins(household))

    options: list[Option[Action]] = []
    for person, wins in household.wins.items():
        row = _row(person, wins)
        options.append(Option(person, lambda: CLOSE, row.label, row.color, partial(str, wins)))
    if options:
        ask = partial(confirm, _("Clear all wins?"), _("clear"), clear)
        options.append(opener("clear", _("clear"), ask))
    else:
        options.append(entry("done", _("no wins yet"), CLOSE))
        if household.scoreboard.cleared:
            options.append(Option("undo clear", restore, _("bring them back")))
    return Menu(Heading("scoreboard", _TITLE), options)


def _row(person: str, wins: int) -> Row:
    seat = seat_for(person)
    return Row(label_of(seat), str(wins), seat.color)
