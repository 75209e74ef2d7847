"""`more`, which SWAP opens between turns or rounds, and the entries that every game has in it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from device.games.household import Household
from device.games.naming import Seat, ask_for_name, seat_options
from device.games.page import Flow
from device.languages.marking import _, pgettext
from device.saves import scoreboard
from device.saves.people import shown_name
from device.saves.scoreboard import Scoreboard
from device.ui.cues import Cue
from device.ui.page import Action, Nav
from device.ui.questions import Heading, Menu, Option, Pick, confirm
from drivers.wiring import Button
from rules.moves import Move

S = TypeVar("S")

MORE_HINT: tuple[Button, str] = ("swap", pgettext("hint: more things to do", "more"))


class _More(Menu):
    """The list itself, as a class of its own so that it can be found among the pages."""


def open_more(flow: Flow[S], entries: Sequence[Option[Action] | None]) -> Cue | None:
    """Offer those of these entries that apply, unless the press may be a late slap."""
    if flow.just_arrived:
        return None
    back_to_game = Option[Action]("resume", flow.nav.close, _("back to the game"))
    options = [back_to_game, *filter(None, entries)]
    flow.nav.open(_More(flow.nav, Heading("more", _("More")), options))
    return "click"


def close_more(flow: Flow[S]) -> None:
    """Return to the game if `more` is open, for when its entries no longer apply."""
    if any(isinstance(page, _More) for page in flow.nav.pages):
        flow.nav.back_to(flow)


def sit_out_entry(
    flow: Flow[S], seats: Sequence[Seat], playing: Sequence[int], move: Callable[[int], Move[S]]
) -> Option[Action] | None:
    """The entry that lets one of those who are playing leave, if two would remain."""

    def accept(seat: int) -> Cue | None:
        return flow.change(move(seat), _("{name} sits out", name=seats[seat].label))

    heading, options = Heading("sit_out", _("Who sits out?")), seat_options(seats, playing)
    ask = partial(_pick, flow.nav, heading, options, accept)
    return Option("sit out", ask, _("sit out")) if len(playing) > 2 else None


def join_entry(
    flow: Flow[S], joins: Sequence[Option[tuple[Move[S], str]]]
) -> Option[Action] | None:
    """The entry that offers these ways to join, each a move and what to call who joins by it."""

    def accept(join: tuple[Move[S], str]) -> Cue | None:
        move, name = join
        return flow.change(move, _("{name} joins", name=name))

    ask = partial(_pick, flow.nav, Heading("join", _("Who joins?")), joins, accept)
    return Option("join", ask, _("join")) if joins else None


def names_entry(
    flow: Flow[S], seats: Sequence[Seat], move: Callable[[int, str], Move[S]]
) -> Option[Action]:
    """The entry that gives a seat a name, or takes it away."""

    def rename(seat: int, name: str) -> Cue | None:
        notice = _("Hello, {name}!", name=shown_name(name)) if name else ""
        return flow.change(move(seat, name), notice)

    unnamed = next((number for number, seat in enumerate(seats) if not seat.name), 0)
    ask = partial(ask_for_name, flow.nav, flow.household, seats, rename, unnamed)
    return Option("names", ask, _("names"))


def finish_entry(flow: Flow[S], move: Move[S]) -> Option[Action]:
    """The entry that ends the game with a result, after asking."""
    finish = partial(flow.change, move)
    ask = partial(confirm, flow.nav, _("Finish now?"), _("finish"), finish)
    return Option("finish now", ask, _("finish, name a winner"))


def scoreboard_entry(nav: Nav, household: Household) -> Option[Action]:
    """The entry that lists everybody's wins, and can clear them."""

    def show() -> None:
        board, under = household.scoreboard, nav.top

        def replace_with(other: Scoreboard) -> None:
            household.scoreboard = other
            nav.back_to(under)
            show()

        rows = {person: scoreboard.row(person, wins) for person, wins in board.totals().items()}
        options: list[Option[Action]] = [
            Option(person, nav.close, row.label, row.color, partial(str, row.value))
            for person, row in rows.items()
        ] or [Option("done", nav.close, _("no wins yet"))]
        if board.wins:
            clear = partial(replace_with, Scoreboard(cleared=board.wins))
            ask = partial(confirm, nav, _("Clear all wins?"), _("clear"), clear)
            options.append(Option("clear", ask, _("clear")))
        elif board.cleared:
            undo = partial(replace_with, Scoreboard(board.cleared))
            options.append(Option("undo clear", undo, _("bring them back")))
        nav.open(Menu(nav, Heading("scoreboard", scoreboard.TITLE), options))

    return Option("scoreboard", show, _("scoreboard"))


def _pick(
    nav: Nav, heading: Heading, options: Sequence[Option[Any]], accept: Callable[[Any], Cue | None]
) -> None:
    nav.open(Pick(nav, heading, options, accept))
