"""What a game gives the menu, and the entries that both games have there."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from device.games.naming import Extras, seats_to_name
from device.games.running import AnyGame, M, RunningGame
from device.languages.marking import _, pgettext
from device.ui.page import Action, Page
from device.ui.people import seat_options
from device.ui.questions import Heading, ListPage, Option, confirm, opener
from device.ui.response import Response, refusal
from drivers.wiring import Button
from rules.moves import IllegalMove, Move
from rules.seats import NameChange, Renaming, Seat, Seating

MENU_HINT: tuple[Button, str] = ("swap", pgettext("hint", "menu"))

Entry = Option[Action] | None
MakeRenaming = Callable[[int, str, NameChange], Move[Any]]


class GameEntries(NamedTuple):
    """A game's entries for the top of the menu, and for three of its groups. None is left out."""

    top: Sequence[Entry] = ()
    this_game: Sequence[Entry] = ()
    people: Sequence[Entry] = ()
    cards: Sequence[Entry] = ()


def waiting(why_not_now: str, entries: Sequence[Entry]) -> Sequence[Entry]:
    """If there is a reason, these entries keep their places but only say that."""
    if not why_not_now:
        return entries
    return [each._replace(value=partial(refusal, why_not_now)) for each in entries if each]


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


def names_entry(game: AnyGame, move: MakeRenaming, extras: Extras) -> Option[Action]:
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


def finish_entry(game: RunningGame[Any, M], move: M) -> Entry:
    """The entry that ends the game with a result, after asking."""
    ask = partial(confirm, _("Finish now?"), _("finish"), partial(game.sending, move))
    return opener("finish now", _("finish, see who won"), ask)
