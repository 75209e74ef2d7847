"""The setup of Hilarium: how many play, who sits where, and then the options."""

from dataclasses import replace
from functools import partial
from itertools import chain, count

from device.games.hilarium.cards_page import cards_page
from device.games.hilarium.options import OPTIONS
from device.games.naming import no_extras
from device.games.setup import Setup
from device.languages.marking import _
from device.ui.people import label_of, seat_for
from device.ui.questions import Heading, NumberPage, Option
from device.ui.response import Response
from rules.hilarium import PLAYER_COUNTS, CardKind, Table, with_cards
from rules.moves import with_item


def set_up(setup: Setup[Table]) -> Response:
    heading = Heading("setup", _("Setup"))
    accept = partial(_ask_who_sits_where, setup)
    start = len(setup.table.players)
    return Response(open=NumberPage(heading, PLAYER_COUNTS, accept, start, lambda n: _("players")))


def free_number(table: Table, seat: int) -> str:
    """A number for a seat with no name: its own, unless another seat goes by that."""
    return next(key for key in map(str, count(seat + 1)) if key not in table.players)


def _ask_who_sits_where(setup: Setup[Table], size: int) -> Response:
    """Only the names in the config are offered here. Without any, there is nothing to ask."""
    names = {seat.name: seat for seat in setup.household.table_in_file(OPTIONS).seats if seat.name}

    def pool(seat: int) -> list[Option[str]]:
        everyone = dict.fromkeys((*names, setup.table.players[seat], str(seat + 1)))
        return [Option(key, key, label_of(names.get(key) or seat_for(key))) for key in everyone]

    players = list(setup.table.players[:size])
    while len(players) < size:
        spare = chain(names, map(str, count(len(players) + 1)))
        players.append(next(key for key in spare if key not in players))
    setup.change("players", tuple(players))
    return setup.arrange(
        setup.table.players if names else (),
        lambda seat: _("Who is in seat {number}?", number=seat + 1),
        pool,
        partial(setup.change, "players"),
        partial(_offer_options, setup),
    )


def _offer_options(setup: Setup[Table]) -> Response:
    def accept(kind: CardKind) -> Response:
        setup.keep(with_cards(setup.table, kind))
        setup.household.choose("hilarium.cards", kind)
        return setup.back_to_options()

    def ask_cards() -> Response:
        return Response(open=cards_page("setup", setup.household, setup.table.cards, accept))

    return setup.offer_options(_renamed, {"cards": ask_cards}, no_extras)


def _renamed(table: Table, seat: int, name: str) -> Table:
    return replace(table, players=with_item(table.players, seat, name or free_number(table, seat)))
