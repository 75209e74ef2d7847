"""What Hilarium offers under `more`, before the deal."""

from dataclasses import replace
from itertools import count

from device.games import more
from device.games.hilarium.screens import label, seats_of
from device.games.page import Flow
from device.languages.marking import _
from device.ui.cues import Cue
from device.ui.questions import Option
from rules.hilarium import (
    PLAYER_COUNTS,
    FinishNow,
    Join,
    Rename,
    SitOut,
    State,
    Table,
    smallest_deck,
)
from rules.moves import Move, with_item


def open_more(flow: Flow[State]) -> Cue | None:
    state, seats = flow.state, seats_of(flow.state.table)

    def rename(seat: int, name: str) -> Rename:
        return Rename(seat, name or _free_number(state.table, seat))

    entries = [
        more.sit_out_entry(flow, seats, state.playing, SitOut),
        more.join_entry(flow, _ways_to_join(state)),
        more.names_entry(flow, seats, rename),
        more.scoreboard_entry(flow.nav, flow.household),
        more.finish_entry(flow, FinishNow()),
    ]
    return more.open_more(flow, entries)


def renamed(table: Table, seat: int, name: str) -> Table:
    """The table with this name on this seat, or a number if the name is empty."""
    return replace(table, players=with_item(table.players, seat, name or _free_number(table, seat)))


def _free_number(table: Table, seat: int) -> str:
    return next(name for name in map(str, count(seat + 1)) if name not in table.players)


def _ways_to_join(state: State) -> list[Option[tuple[Move[State], str]]]:
    table, size = state.table, len(state.seats) + 1
    names = [table.players[seat] for seat in state.away]
    joins: list[Option[tuple[Move[State], str]]] = [
        Option(name, (Join(name), label(name)), label(name)) for name in names
    ]
    if size in PLAYER_COUNTS and table.deck_cards >= smallest_deck(size):
        number = _free_number(table, len(state.seats))
        joins.append(Option("new", (Join(number), label(number)), _("somebody new")))
    return joins
