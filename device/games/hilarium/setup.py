"""The setup of Hilarium: how many play, who sits where, and then the options."""

from functools import partial
from itertools import chain, count

from device.games.hilarium.cards_page import cards_page, choose_cards
from device.games.hilarium.options import OPTIONS
from device.games.setup import Setup
from device.languages.marking import _
from device.ui.people import label_of
from device.ui.questions import Heading, NumberPage, Option
from device.ui.response import Response
from rules.hilarium import PLAYER_COUNTS, CardKind, Table
from rules.seats import Seat


def set_up(setup: Setup[Table]) -> Response:
    heading = Heading("setup", _("Setup"))
    accept = partial(_ask_who_sits_where, setup)
    start = len(setup.table.players)
    return Response(open=NumberPage(heading, PLAYER_COUNTS, accept, start, lambda n: _("players")))


def _ask_who_sits_where(setup: Setup[Table], size: int) -> Response:
    """Only the names in the config are offered here. Without any, there is nothing to ask."""
    in_file = setup.household.settings.table_in_file(OPTIONS)
    # The config still has the wrong spelling of a name that was corrected on the gadget.
    spelling = partial(setup.household.people.spelling_at, setup.table.seats)
    names = [spelling(seat.name) for seat in in_file.seats if seat.name]

    def pool(seat: int) -> list[Option[str]]:
        seats = {each.key: each for each in (*setup.table.seats, *in_file.seats)}
        seats |= {name: Seat(name, name) for name in names if name not in seats}
        everyone = dict.fromkeys((*names, setup.table.players[seat], str(seat + 1)))
        return [Option(key, key, label_of(seats.get(key, Seat(key)))) for key in everyone]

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
        choose_cards(setup.household, kind)
        return setup.back_to_options()

    def ask_cards() -> Response:
        return Response(open=cards_page("setup", setup.household, setup.table.cards, accept))

    return setup.offer_options({"cards": ask_cards})
