"""Putting a game of Hedbanz right: undo, and fixing a count from the menu."""

from collections.abc import Callable
from functools import partial

from device.games.hedbanz.screens import name_of, seats_of
from device.games.naming import seat_options
from device.games.page import Flow
from device.languages.marking import _, ngettext
from device.ui.cues import Cue
from device.ui.page import Action
from device.ui.questions import Count, Heading, Option, Pick
from device.ui.screen import signed
from rules.hedbanz import (
    FinishNow,
    Fix,
    HandTo,
    Join,
    Rename,
    Roll,
    Score,
    SitOut,
    SkipTurn,
    State,
    Swap,
)
from rules.moves import History, Move

_MOST_TOKENS, _LARGEST_BLIND_FIX = 99, 12


def can_undo(history: History[State]) -> bool:
    return _next_to_undo(history) is not None


def would_change_seats(history: History[State]) -> bool:
    """Whether an undo would change who plays. In mid-turn that would change who scores."""
    index = _next_to_undo(history)
    return index is not None and isinstance(history.moves[index], SitOut | Join)


def _next_to_undo(history: History[State]) -> int | None:
    """A skip can be undone only until the next roll, and a roll never."""
    latest = history.latest(Score, Swap, Fix, SitOut, Join, Rename, FinishNow)
    skip = history.latest(SkipTurn)
    if skip is not None and skip >= max(latest or 0, history.latest(Roll) or 0):
        return skip
    return latest


def undo(flow: Flow[State]) -> Move[State] | None:
    """Take back the latest thing that a player did, say which, and return it.

    If turns have been played since, it stays the same player's turn.
    """
    history = flow.history
    index = _next_to_undo(history)
    if index is None:
        return None
    move, before = history.moves[index], history.state
    flow.history = history.without(index)
    if (history.latest(Roll) or 0) > index and flow.state.guesser != before.guesser:
        still_here = before.guesser in flow.state.playing
        flow.play(HandTo(before.guesser if still_here else before.next_guesser))
    flow.nav.notice = _undone(move, history.before(index + 1).state)
    return move


def _undone(move: Move[State], after: State) -> str:
    name = partial(name_of, after.table)
    match move:
        case Score():
            return _("Undid score: {name}", name=name(after.guesser))
        case Swap():
            return _("Undid swap: {name}", name=name(after.guesser))
        case Fix(seat=seat):
            return _("Undid fix: {name}", name=name(seat))
        case SitOut(seat=seat):
            return _("{name} is back", name=name(seat))
        case Join(color=color):
            return _("Undid join: {name}", name=name(after.table.players.index(color)))
        case Rename(seat=seat):
            return _("Undid name: {name}", name=name(seat))
        case SkipTurn():
            return _("Undid skip")
    return _("Undid finish")


def fix_entry(flow: Flow[State], done: Callable[[Fix], Cue | None]) -> Option[Action]:
    """The menu's entry for changing a count. A hidden one is changed blind, by an amount."""
    nav, seats = flow.nav, seats_of(flow.state.table)

    def ask_count(seat: int) -> None:
        count = flow.state.visible_tokens()[seat]
        heading = Heading("fix", seats[seat].label, seats[seat].color)

        def accept(value: int) -> Cue | None:
            return done(Fix(seat, value - (count or 0)))

        if count is None:
            changes = range(-_LARGEST_BLIND_FIX, _LARGEST_BLIND_FIX + 1)
            nav.open(Count(nav, heading, changes, accept, 0, _("change tokens by"), signed))
        else:
            counts = range(max(_MOST_TOKENS, count) + 1)
            nav.open(
                Count(nav, heading, counts, accept, count, lambda n: ngettext("token", "tokens", n))
            )

    def ask_seat() -> None:
        options = seat_options(seats, flow.state.seats)
        nav.open(Pick(nav, Heading("fix_seat", _("Whose tokens?")), options, ask_count))

    return Option("fix a score", ask_seat, _("fix a score"))
