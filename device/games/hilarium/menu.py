"""What Hilarium offers in the menu."""

from functools import partial

from device.games.hilarium.cards_page import cards_page
from device.games.hilarium.corrections import correction_entries, leave_round_entry, undo_fine_entry
from device.games.hilarium.game import HilariumGame
from device.games.hilarium.moves import HilariumMove
from device.games.hilarium.options import CARD_KINDS
from device.games.menu_entries import (
    Entry,
    GameEntries,
    finish_entry,
    join_entry,
    names_entry,
    sit_out_entry,
    waiting,
)
from device.games.naming import no_extras
from device.games.phones.page import PhonesPage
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


def menu_entries(game: HilariumGame) -> GameEntries:
    state = game.state
    if game.finished:
        return GameEntries()
    before_the_deal = partial(waiting, "" if game.stage == "deal" else _("Finish this round first"))
    sit_out = before_the_deal([sit_out_entry(game, state.next_seating, SitOut)])
    return GameEntries(
        this_game=[
            *correction_entries(game),
            *before_the_deal([finish_entry(game, FinishNow())]),
            undo_fine_entry(game),
        ],
        people=[
            *before_the_deal([names_entry(game, Rename, no_extras)]),
            *(leave_round_entry(game) or sit_out),
            *before_the_deal([join_entry(game, _ways_to_join(state))]),
        ],
        cards=before_the_deal([_cards_entry(game)]),
    )


def _cards_entry(game: HilariumGame) -> Entry:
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
