"""Which settings each move changes, so that the next game of Hedbanz starts as this one stands."""

from device.games.hedbanz.easy import follow_easy_mark, keep_easy_mark
from device.games.hedbanz.options import OPTIONS
from device.games.household import Household
from rules.hedbanz import Join, Rename, SetSeconds, SitOut, State, Table
from rules.hedbanz_cards import MarkEasy, UseCards
from rules.moves import Move


def keep_for_next_game(
    household: Household, move: Move[State], before: Table, state: State
) -> None:
    """`before` is the table before the move was made or undone, and `state` the game since."""
    table = state.table
    match move:
        case SitOut(seat):
            household.follow_presence(OPTIONS, table.players[seat], state.seating)
        case Join(color):
            household.follow_presence(OPTIONS, color, state.seating)
        case Rename():
            follow_easy_mark(household, before, table)
        case MarkEasy(color):
            keep_easy_mark(household, table.seat_of(color), table)
        case SetSeconds(seconds):
            household.settings.change(OPTIONS, {"seconds": seconds})
        case UseCards():
            household.settings.change(OPTIONS, move.settings)
