"""`more`, which SWAP opens between turns or rounds, and the entries that both games have in it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from device.games.naming import seats_to_name
from device.games.page import LATE_SLAP
from device.games.running import RunningGame
from device.languages.marking import _, pgettext
from device.ui.page import Action
from device.ui.people import seat_options
from device.ui.questions import Heading, ListPage, Menu, Option, confirm, entry, opener
from device.ui.response import CLOSE, Response, sending
from device.ui.timers import has_passed
from drivers.wiring import Button
from rules.seats import Seating

MORE_HINT: tuple[Button, str] = ("swap", pgettext("hint: more things to do", "more"))

Entry = Option[Action] | None


def open_more(game: RunningGame[Any], entries: Sequence[Entry], now: float) -> Response | None:
    """Offer those of these entries that apply, unless the press may be a late slap."""
    if not has_passed(LATE_SLAP, game.stage_began_at, now):
        return None
    options = [entry("resume", _("back to the game"), CLOSE), *filter(None, entries)]
    return Response(open=Menu(Heading("more", _("More")), options))


def sit_out_entry(seating: Seating, move: Callable[[int], object]) -> Entry:
    """The entry that lets one of those who are playing leave, if enough would remain."""
    if not seating.has_one_to_spare:
        return None
    heading = Heading("sit_out", _("Who sits out?"))
    options = seat_options(seating, seating.playing)
    ask = partial(ListPage, heading, options, lambda seat: sending(move(seat)))
    return opener("sit out", _("sit out"), ask)


def join_entry(moves: Sequence[Option[object]]) -> Entry:
    """The entry that offers these ways to join."""
    if not moves:
        return None
    heading = Heading("join", _("Who joins?"))
    return opener("join", _("join"), partial(ListPage, heading, moves, sending))


def names_entry(game: RunningGame[Any], move: Callable[[int, str], object]) -> Entry:
    """The entry that gives a seat a name, or takes it away."""
    seats = game.state.seating.seats
    first_unnamed = next((number for number, seat in enumerate(seats) if not seat.name), 0)

    def rename(seat: int, name: str) -> Response:
        return sending(move(seat, name))

    ask = partial(seats_to_name, game.household, seats, rename, first_unnamed)
    return opener("names", _("names"), ask)


def finish_entry(move: object) -> Entry:
    """The entry that ends the game with a result, after asking."""
    ask = partial(confirm, _("Finish now?"), _("finish"), partial(sending, move))
    return opener("finish now", _("finish, name a winner"), ask)
