"""Taking back the latest thing that a player did in a game of Hilarium."""

from device.games.phones.undo import is_built_on, latest_of_host
from device.games.seat_notices import seat_change_undone
from device.languages.marking import _
from device.ui.people import label_of
from rules.hilarium import (
    Fine,
    FinishNow,
    Fix,
    Join,
    LeaveRound,
    Rename,
    Settle,
    SitOut,
    State,
    UseCards,
)
from rules.moves import History

_CHANGES_TO_THE_TABLE = (SitOut, LeaveRound, Join, Rename, UseCards, FinishNow)


def next_between_rounds(history: History[State]) -> int | None:
    """Where the move to undo is: a change since the last round, or else that round's Settle."""
    index = latest_of_host(history, Settle, *_CHANGES_TO_THE_TABLE)
    if index is not None and not isinstance(history.moves[index], Settle):
        index = latest_of_host(history, Fine, Fix, *_CHANGES_TO_THE_TABLE)
    elif history.state.table.cards == "phones":
        # The gadget counted a round on phones itself, so there is no slip to put right.
        return None
    return None if index is None or is_built_on(history, index, Settle, Join, Rename) else index


def undo(history: History[State], index: int) -> tuple[History[State], str]:
    """The game without this move, and the words that say what was undone."""
    undone = history.without(index)
    seats = undone.state.table.seats
    match history.moves[index]:
        case Fine(offender=seat):
            return undone, _("Undid fine: {name}", name=label_of(seats[seat]))
        case Fix(seat=seat):
            return undone, _("Undid fix: {name}", name=label_of(seats[seat]))
        case UseCards():
            return undone, _("Undid the change of cards")
        case FinishNow():
            return undone, _("Undid finish")
    return undone, seat_change_undone(undone.state.next_seating, history.state.next_seating)
