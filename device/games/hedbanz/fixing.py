"""The menu's entry for correcting a count of tokens."""

from functools import partial

from device.games.hedbanz.game import HedbanzGame
from device.games.naming import name_of
from device.languages.marking import _, ngettext
from device.ui.page import Action
from device.ui.people import seat_options
from device.ui.questions import Heading, ListPage, NumberPage, Option, opener
from device.ui.response import CLOSE_ALL, Response
from device.ui.screen import signed
from rules.hedbanz import Fix

_MOST_TOKENS = 99
_BLIND_CHANGES = range(-12, 13)


def fix_entry(game: HedbanzGame) -> Option[Action]:
    state = game.state
    heading = Heading("fix_seat", _("Whose tokens?"))
    options = seat_options(state.seating, state.seats)
    ask = partial(ListPage, heading, options, partial(_ask_count, game))
    return opener("fix a score", _("fix a score"), ask)


def _ask_count(game: HedbanzGame, seat: int) -> Response:
    """A hidden count is not shown. It is changed by an amount instead."""
    state = game.state
    count = state.visible_tokens()[seat]
    heading = Heading("fix", name_of(state.table, seat), state.table.players[seat])

    def accept(value: int) -> Response:
        # A guess from a phone may have come in since this page was opened.
        change = value if count is None else value - game.state.tokens[seat]
        return game.sending(Fix(seat, change)) if change else CLOSE_ALL

    if count is None:
        page = NumberPage(
            heading, _BLIND_CHANGES, accept, 0, lambda change: _("change tokens by"), signed
        )
    else:
        counts = range(max(_MOST_TOKENS, count) + 1)
        page = NumberPage(heading, counts, accept, count, lambda n: ngettext("token", "tokens", n))
    return Response(open=page)
