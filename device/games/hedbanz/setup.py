"""The setup of Hedbanz: how many play, who wears which color, and then the options."""

from functools import partial

from device.games.hedbanz.deck_page import deck_page
from device.games.setup import Setup, color_options
from device.languages.marking import _
from device.ui.labels import COLOR_NAMES
from device.ui.response import Response
from rules.colors import COLORS
from rules.hedbanz import PLAYER_COUNTS, DeckName, Table, renamed


def set_up(setup: Setup[Table]) -> Response:
    return setup.count_players(PLAYER_COUNTS, partial(_ask_colors, setup))


def _ask_colors(setup: Setup[Table], count: int) -> Response:
    def title(seat: int) -> str:
        if seat == 0:
            return _("Youngest player")
        return _("Player {number}, to the left", number=seat + 1)

    setup.change("players", (setup.table.players + setup.table.unworn)[:count])
    return setup.arrange(
        setup.table.players,
        title,
        lambda seat: color_options(COLORS),
        partial(setup.change, "players"),
        partial(_ask_second_colors if count == 3 else _offer_options, setup),
    )


def _ask_second_colors(setup: Setup[Table]) -> Response:
    table = setup.table
    return setup.arrange(
        table.second_colors or table.unworn,
        lambda seat: _("{color} is also", color=COLOR_NAMES[table.players[seat]].capitalize()),
        lambda seat: color_options(table.unworn),
        partial(setup.change, "second_colors"),
        partial(_offer_options, setup),
    )


def _offer_options(setup: Setup[Table]) -> Response:
    def accept(deck: DeckName) -> Response:
        setup.change("deck", deck)
        return setup.back_to_options()

    def ask_deck() -> Response:
        return Response(open=deck_page("setup", setup.household, setup.table.deck, accept))

    return setup.offer_options(renamed, {"deck": ask_deck})
