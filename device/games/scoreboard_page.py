"""The scoreboard on the panel: the leaders after a game, and the whole list."""

from collections.abc import Sequence
from functools import partial

from device.games.household import Household
from device.languages.marking import _
from device.ui.page import Action
from device.ui.people import label_of
from device.ui.questions import Heading, Menu, Option, confirm, entry, opener
from device.ui.response import CLOSE, Response
from device.ui.screen import Poster, Row, Screen
from rules.seats import Seat

_TITLE = _("Games won")
_MOST_LEADERS = 5


def standings(household: Household, seats: Sequence[Seat]) -> Screen:
    """The leaders at a glance."""
    rows = tuple(_row(person, wins, seats) for person, wins in household.wins.by_person.items())
    return Screen("scoreboard", Poster(rows=rows[:_MOST_LEADERS]), title=_TITLE)


def scoreboard_entry(household: Household, seats: Sequence[Seat]) -> Option[Action]:
    """The entry that lists everybody's wins, and can clear them."""
    return opener("scoreboard", _("scoreboard"), partial(_list_wins, household, seats))


def _list_wins(household: Household, seats: Sequence[Seat]) -> Menu:
    def clear() -> Response:
        household.wins.clear()
        return Response(close=2, open=_list_wins(household, seats))

    def restore() -> Response:
        household.wins.restore()
        return Response(close=1, open=_list_wins(household, seats))

    options: list[Option[Action]] = []
    for person, wins in household.wins.by_person.items():
        row = _row(person, wins, seats)
        options.append(Option(person.key, lambda: CLOSE, row.label, row.color, partial(str, wins)))
    if options:
        ask = partial(confirm, _("Clear all wins?"), _("clear"), clear)
        options.append(opener("clear", _("clear"), ask))
    else:
        options.append(entry("done", _("no wins yet"), CLOSE))
        if household.wins.saved.cleared:
            options.append(Option("undo clear", restore, _("bring them back")))
    return Menu(Heading("scoreboard", _TITLE), options)


def _row(person: Seat, wins: int, seats: Sequence[Seat]) -> Row:
    """Somebody whose name cannot be drawn goes by their seat, if they have one of these."""
    seat = next((seat for seat in seats if person.name and seat.name == person.name), person)
    return Row(label_of(seat), str(wins), person.color)
