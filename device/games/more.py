"""`more`, which SWAP opens between turns or rounds, and the entries that both games have in it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from device.games.naming import Extras, seats_to_name
from device.games.page import LATE_SLAP
from device.games.running import AnyGame, M, RunningGame
from device.languages.marking import _, pgettext
from device.ui.page import Action, Page
from device.ui.people import seat_options
from device.ui.questions import Heading, ListPage, Menu, Option, confirm, entry, opener
from device.ui.response import CLOSE, GO_HOME, Response, refusal
from device.ui.timers import has_passed
from drivers.wiring import Button
from rules.moves import IllegalMove, Move
from rules.seats import NameChange, Renaming, Seat, Seating

MORE_HINT: tuple[Button, str] = ("swap", pgettext("hint: more things to do", "more"))

Entry = Option[Action] | None
MakeRenaming = Callable[[int, str, NameChange], Move[Any]]


def open_more(game: AnyGame, entries: Sequence[Entry], now: float) -> Response | None:
    """Offer those of these entries that apply, unless the press may be a late slap.

    Entries that may be missing should come last, so that the others keep their places.
    """
    if not has_passed(LATE_SLAP, game.stage_began_at, now):
        return None
    options = [entry("resume", _("back to the game"), CLOSE), *filter(None, entries)]
    return Response(open=Menu(Heading("more", _("More")), options))


def sit_out_entry(game: RunningGame[Any, M], seating: Seating, move: Callable[[int], M]) -> Entry:
    """The entry that lets one of those who are playing leave, if enough would remain."""
    if not seating.has_one_to_spare:
        return None
    heading = Heading("sit_out", _("Who sits out?"))
    options = seat_options(seating, seating.playing)
    ask = partial(ListPage, heading, options, lambda seat: game.sending(move(seat)))
    return opener("sit out", _("sit out"), ask)


def join_entry(game: RunningGame[Any, M], moves: Sequence[Option[M]]) -> Entry:
    """The entry that offers these ways to join."""
    if not moves:
        return None
    heading = Heading("join", _("Who joins?"))
    return opener("join", _("join"), partial(ListPage, heading, moves, game.sending))


def names_entry(game: AnyGame, move: MakeRenaming, extras: Extras) -> Entry:
    """The entry that names the seats, one after another until all have a name."""

    def unnamed_seats(seats: Sequence[Seat]) -> list[int]:
        return [number for number, seat in enumerate(seats) if not seat.name]

    def seat_list(seats: Sequence[Seat], after: int = -1) -> Page:
        unnamed = unnamed_seats(seats)
        first = min(unnamed, key=lambda number: (number <= after, number), default=0)
        return seats_to_name(game.household, seats, rename, first, extras)

    def rename(renaming: Renaming) -> Response:
        own_move = move(renaming.seat, renaming.name, renaming.change)
        try:
            seats = own_move.apply(game.state).seating.seats
        except IllegalMove:
            # A move from elsewhere has begun a turn while this list was open.
            return refusal()._replace(close_all=True)
        onward = seat_list(seats, renaming.seat) if unnamed_seats(seats) else None
        return game.sending(own_move)._replace(open=onward)

    return opener("names", _("names"), partial(seat_list, game.state.seating.seats))


def finish_entry(game: RunningGame[Any, M], move: M, not_now: str = "") -> Option[Action]:
    """The entry that ends the game with a result, after asking, or else says why `not_now`."""
    label = _("finish, name a winner")
    if not_now:
        return entry("finish now", label, refusal(not_now))
    ask = partial(confirm, _("Finish now?"), _("finish"), partial(game.sending, move))
    return opener("finish now", label, ask)


def quit_entry() -> Option[Action]:
    """The entry that leaves the game with no result, after asking."""
    ask = partial(confirm, _("End this game?"), _("end it"), lambda: GO_HOME)
    return opener("end game", _("quit, no winner"), ask)
