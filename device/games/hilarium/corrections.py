"""Hilarium's entries in the menu: fixing a balance unseen, the fine, and leaving in mid-round."""

from collections.abc import Callable
from functools import partial

from device.games.hilarium.game import HilariumGame
from device.games.hilarium.moves import EndRound, UndoFine
from device.games.menu_entries import Entry, sit_out_entry
from device.games.naming import name_of
from device.languages.marking import _
from device.ui.page import Action, Page
from device.ui.people import seat_options
from device.ui.questions import Heading, ListPage, NumberPage, Option, confirm, entry, opener
from device.ui.response import CLOSE_ALL, Response
from device.ui.screen import signed
from rules.hilarium import CARD_VALUE, Fine, Fix, LeaveRound

_CHANGES = range(-50 * CARD_VALUE, 50 * CARD_VALUE + 1, CARD_VALUE)


def correction_entries(game: HilariumGame) -> list[Option[Action]]:
    state = game.state
    if state.settled:
        return []
    whose = Heading("fix_seat", _("Whose Bucks?"))
    who = Heading("offender", _("Who counted?"))
    return [
        opener("fix a score", _("fix a score"), partial(_players, game, whose, _ask_change)),
        opener(
            "no-counting fine", _("no-counting fine"), partial(_players, game, who, _ask_catcher)
        ),
    ]


def undo_fine_entry(game: HilariumGame) -> Entry:
    if not game.can_undo_a_fine:
        return None
    return entry("undo a fine", _("undo a fine"), game.sending(UndoFine()))


def leave_round_entry(game: HilariumGame) -> list[Option[Action]]:
    """Nobody can play on alone, so with two on phones it offers to end the round."""
    if game.is_between_rounds or game.stage in ("tally", "paid"):
        return []
    if sit_out := sit_out_entry(game, game.state.next_seating, LeaveRound):
        return [sit_out]
    ask = partial(ask_to_end_round, game)
    return [opener("sit out", _("sit out"), ask)] if game.uses_phones else []


def ask_to_end_round(game: HilariumGame) -> Page:
    return confirm(_("End the round now?"), _("end it"), partial(game.sending, EndRound()))


def _players(
    game: HilariumGame, heading: Heading, accept: Callable[[HilariumGame, int], Response]
) -> Page:
    options = seat_options(game.state.seating, game.state.playing)
    return ListPage(heading, options, partial(accept, game))


def _ask_change(game: HilariumGame, seat: int) -> Response:
    def accept(change: int) -> Response:
        return game.sending(Fix(seat, change)) if change else CLOSE_ALL

    heading = Heading("fix", name_of(game.state.table, seat))
    page = NumberPage(heading, _CHANGES, accept, 0, lambda change: _("change Bucks by"), signed)
    return Response(open=page)


def _ask_catcher(game: HilariumGame, offender: int) -> Response:
    state = game.state
    others = seat_options(state.seating, [seat for seat in state.playing if seat != offender])
    heading = Heading("catcher", _("Who caught them?"))
    page = ListPage(heading, others, lambda catcher: game.sending(Fine(offender, catcher)))
    return Response(open=page)
