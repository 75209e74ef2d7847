"""What Hilarium offers under `more`, before the deal."""

from functools import partial

from device.games import more
from device.games.hilarium.cards_page import cards_page
from device.games.hilarium.game import HilariumGame
from device.games.hilarium.moves import HilariumMove
from device.games.hilarium.options import CARD_KINDS
from device.games.naming import no_extras
from device.games.phones.page import PhonesPage
from device.games.scoreboard_page import scoreboard_entry
from device.languages.marking import _
from device.ui.people import label_of
from device.ui.questions import Option, opener
from device.ui.response import Response
from rules.hilarium import (
    PLAYER_COUNTS,
    CardKind,
    FinishNow,
    Join,
    Rename,
    SitOut,
    State,
    UseCards,
    free_number,
    smallest_deck,
)


def more_entries(game: HilariumGame) -> list[more.Entry]:
    state = game.state
    return [
        _cards_entry(game),
        more.names_entry(game, Rename, no_extras),
        scoreboard_entry(game.household, game.state.seating.seats),
        more.finish_entry(game, FinishNow()),
        more.quit_entry(),
        more.join_entry(game, _ways_to_join(state)),
        more.sit_out_entry(game, state.next_seating, SitOut),
    ]


def _cards_entry(game: HilariumGame) -> more.Entry:
    current = game.state.table.cards

    def accept(kind: CardKind) -> Response:
        onward = PhonesPage(game) if kind == "phones" else None
        return game.sending(UseCards(kind))._replace(open=onward)

    ask = partial(cards_page, "cards", game.household, current, accept)
    return opener("cards", _("cards"), ask)._replace(detail=lambda: CARD_KINDS[current])


def _ways_to_join(state: State) -> list[Option[HilariumMove]]:
    table = state.table
    away = [table.seats[seat] for seat in state.away]
    joins: list[Option[HilariumMove]] = [
        Option(seat.key, Join(seat.key), label_of(seat)) for seat in away
    ]
    size = len(state.seats) + 1
    if size in PLAYER_COUNTS and table.deck_size >= smallest_deck(size):
        newcomer = Join(free_number(table.players, len(state.seats)))
        joins.append(Option("new", newcomer, _("somebody new")))
    return joins
