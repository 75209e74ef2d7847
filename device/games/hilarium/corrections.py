"""Hilarium's entries in the menu: fixing a balance unseen, the fine, and leaving in mid-round."""

from collections.abc import Callable
from functools import partial

from device.games.hilarium.game import HilariumGame
from device.games.hilarium.moves import EndRound, UndoFine
from device.games.hilarium.screens import name_of
from device.games.more import sit_out_entry
from device.languages.marking import _
from device.ui.page import Action, Page
from device.ui.people import seat_options
from device.ui.questions import Heading, ListPage, NumberPage, Option, confirm, entry, opener
from device.ui.response import CLOSE_ALL, Response, sending
from device.ui.screen import signed
from rules.hilarium import CARD_VALUE, Fine, Fix, LeaveRound, State

_CHANGES = range(-50 * CARD_VALUE, 50 * CARD_VALUE + 1, CARD_VALUE)


def correction_entries(game: HilariumGame) -> list[Option[Action]]:
    state = game.state
    if state.settled:
        return []
    whose = Heading("fix_seat", _("Whose Bucks?"))
    who = Heading("offender", _("Who counted?"))
    return [
        opener("fix a score", _("fix a score"), partial(_players, state, whose, _ask_change)),
        opener(
            "no-counting fine", _("no-counting fine"), partial(_players, state, who, _ask_catcher)
        ),
    ]


def undo_fine_entry(game: HilariumGame) -> list[Option[Action]]:
    if not game.can_undo_a_fine:
        return []
    return [entry("undo a fine", _("undo a fine"), sending(UndoFine()))]


def leave_round_entry(game: HilariumGame) -> list[Option[Action]]:
    """Nobody can play on alone, so with two on phones it offers to end the round."""
    if game.is_between_rounds or game.stage in ("tally", "paid"):
        return []
    if sit_out := sit_out_entry(game.state.next_seating, LeaveRound):
        return [sit_out]
    return [opener("sit out", _("sit out"), ask_to_end_round)] if game.uses_phones else []


def ask_to_end_round() -> Page:
    return confirm(_("End the round now?"), _("end it"), partial(sending, EndRound()))


def _players(state: State, heading: Heading, accept: Callable[[State, int], Response]) -> Page:
    return ListPage(heading, seat_options(state.seating, state.playing), partial(accept, state))


def _ask_change(state: State, seat: int) -> Response:
    def accept(change: int) -> Response:
        return sending(Fix(seat, change)) if change else CLOSE_ALL

    heading = Heading("fix", name_of(state.table, seat))
    page = NumberPage(heading, _CHANGES, accept, 0, lambda change: _("change Bucks by"), signed)
    return Response(open=page)


def _ask_catcher(state: State, offender: int) -> Response:
    others = seat_options(state.seating, [seat for seat in state.playing if seat != offender])
    heading = Heading("catcher", _("Who caught them?"))
    page = ListPage(heading, others, lambda catcher: sending(Fine(offender, catcher)))
    return Response(open=page)
