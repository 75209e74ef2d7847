"""What Hedbanz offers under `more`, between turns."""

from functools import partial

from device.games import more
from device.games.hedbanz.deck_page import deck_page
from device.games.hedbanz.easy import easy_entry
from device.games.hedbanz.game import HedbanzGame
from device.games.hedbanz.moves import HedbanzMove
from device.games.hedbanz.options import CARD_PLACES, DECKS
from device.games.phones.page import PhonesPage
from device.games.scoreboard_page import scoreboard_entry
from device.languages.marking import _
from device.ui.page import Action
from device.ui.people import label_of
from device.ui.questions import Option, entry, opener
from device.ui.response import Response
from rules.hedbanz import (
    DeckName,
    FinishNow,
    Join,
    LateGuess,
    Rename,
    SitOut,
    SkipTurn,
    State,
)
from rules.hedbanz_cards import MarkEasy, UseCards


def may_lack_cards(game: HedbanzGame) -> bool:
    """Whether to point out the cards on the screen: before the first roll of a game on paper."""
    return game.state.table.cards == "paper" and game.untouched


def more_entries(game: HedbanzGame) -> list[more.Entry]:
    state = game.state
    return [
        _cards_entry(game),
        more.names_entry(game, Rename, partial(_easy_entry, game)),
        entry("skip turn", _("skip turn"), game.sending(SkipTurn())),
        scoreboard_entry(game.household, game.state.seating.seats),
        more.finish_entry(game, FinishNow()),
        more.quit_entry(),
        _phones_entry(game),
        _deck_entry(game),
        more.join_entry(game, _ways_to_join(state)),
        more.sit_out_entry(game, state.seating, SitOut),
        late_guess_entry(game),
    ]


def late_guess_entry(game: HedbanzGame) -> more.Entry:
    """It does not name the card, which stays a secret unless the guess is counted."""
    if not game.state.late_scorers:
        return None
    return entry("late guess", _("late guess"), game.sending(LateGuess()))


def _easy_entry(game: HedbanzGame, seat: int) -> list[Option[Action]]:
    def mark(easy: bool) -> Response:
        return game.sending(MarkEasy(game.state.table.players[seat], easy))

    return easy_entry(lambda: game.state.table, seat, game.household, mark)


def _ways_to_join(state: State) -> list[Option[HedbanzMove]]:
    table = state.table
    colors = [table.players[seat] for seat in state.away]
    if state.has_room:
        colors += table.unworn
    return [Option(color, Join(color), label_of(table.seat_of(color)), color) for color in colors]


def _cards_entry(game: HedbanzGame) -> more.Entry:
    table = game.state.table
    switch = UseCards("paper" if table.cards == "screen" else "screen")
    option = entry("cards", _("cards"), game.sending(switch))
    return option._replace(detail=lambda: CARD_PLACES[table.cards])


def _phones_entry(game: HedbanzGame) -> more.Entry:
    """Moves the cards to phones, if they are not there yet, and shows how to join."""
    if not game.household.phones.offered:
        return None
    switch = game.sending(UseCards("phones"))
    return Option("phones", lambda: switch._replace(open=PhonesPage(game)), _("phones"))


def _deck_entry(game: HedbanzGame) -> more.Entry:
    table = game.state.table
    if table.cards == "paper":
        return None

    def accept(deck: DeckName) -> Response:
        return game.sending(UseCards(deck=deck))

    ask = partial(deck_page, "deck", game.household, table, accept)
    return opener("deck", _("deck"), ask)._replace(detail=lambda: DECKS[table.deck])
