"""What Hedbanz offers in the menu."""

from functools import partial

from device.games.hedbanz.deck_page import DeckPage, deck_in_words
from device.games.hedbanz.easy import easy_entry
from device.games.hedbanz.fixing import fix_entry
from device.games.hedbanz.game import HedbanzGame
from device.games.hedbanz.guest_cards_page import guest_cards_entry
from device.games.hedbanz.moves import HedbanzMove
from device.games.hedbanz.options import CARD_PLACES, OPTIONS
from device.games.menu_entries import (
    Entry,
    GameEntries,
    finish_entry,
    join_entry,
    names_entry,
    sit_out_entry,
    waiting,
)
from device.games.phones.page import PhonesPage
from device.languages.marking import _
from device.ui.page import Action, Page
from device.ui.people import label_of
from device.ui.questions import Heading, NumberPage, Option, entry, opener
from device.ui.response import CLOSE_ALL, Response
from rules.hedbanz import (
    FinishNow,
    Join,
    LateGuess,
    Rename,
    SetSeconds,
    SitOut,
    SkipTurn,
    State,
)
from rules.hedbanz_cards import MarkEasy, UseCards


def may_lack_cards(game: HedbanzGame) -> bool:
    """Whether to point out the cards on the screen, to a table that has never said it has some."""
    has_answered = "hedbanz.cards" in game.household.settings.in_force
    return game.state.table.cards == "paper" and game.untouched and not has_answered


def menu_entries(game: HedbanzGame) -> GameEntries:
    state = game.state
    top = [_late_guess_entry(game)]
    if game.finished:
        return GameEntries(top)
    between_turns = partial(waiting, _("Finish this turn first") if state.in_turn else "")
    skip = entry("skip turn", _("skip turn"), game.sending(SkipTurn()))
    people = [
        _names_entry(game),
        sit_out_entry(game, state.seating, SitOut),
        join_entry(game, _ways_to_join(state)),
    ]
    cards = [_cards_entry(game), _deck_entry(game), _phones_entry(game), guest_cards_entry(game)]
    return GameEntries(
        top=top,
        this_game=[
            fix_entry(game),
            _seconds_entry(game),
            *between_turns([skip, finish_entry(game, FinishNow())]),
        ],
        people=between_turns(people),
        cards=between_turns(cards),
    )


def _late_guess_entry(game: HedbanzGame) -> Entry:
    """It does not name the card, which stays a secret unless the guess is counted."""
    is_ending = game.stage == "time_up" and not (game.state.grace_used or game.finished)
    if not (is_ending or game.state.late_scorers):
        return None
    return entry("late guess", _("late guess"), game.sending(LateGuess()))


def _seconds_entry(game: HedbanzGame) -> Entry:
    seconds = game.state.table.seconds
    setting = OPTIONS.settings["seconds"]
    heading = Heading("seconds", setting.label.capitalize())

    def ask() -> Page:
        values = sorted({*setting.values, seconds})
        return NumberPage(heading, values, accept, seconds, lambda number: "")

    def accept(chosen: int) -> Response:
        return game.sending(SetSeconds(chosen))

    return opener("seconds", setting.label, ask)._replace(detail=partial(str, seconds))


def _names_entry(game: HedbanzGame) -> Entry:
    """Easy cards are under a seat's names, where nobody would look for them unless told."""
    names = names_entry(game, Rename, partial(_easy_entry, game))
    if game.state.table.cards == "paper":
        return names
    return names._replace(label=_("names, easy cards"))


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


def _cards_entry(game: HedbanzGame) -> Entry:
    table = game.state.table
    switch = UseCards("paper" if table.cards == "screen" else "screen")
    option = entry("cards", _("cards"), game.sending(switch))
    return option._replace(detail=lambda: CARD_PLACES[table.cards])


def _phones_entry(game: HedbanzGame) -> Entry:
    """Moves the cards to phones, and shows how to join."""
    if game.uses_phones or not game.household.phones.offered:
        return None
    switch = game.sending(UseCards("phones"))
    return Option("phones", lambda: switch._replace(open=PhonesPage(game)), _("phones"))


def _deck_entry(game: HedbanzGame) -> Entry:
    table = game.state.table
    if table.cards == "paper":
        return None

    def use(move: UseCards) -> Response:
        return Response(move=game.making(move))

    ask = partial(DeckPage, "deck", game.household.shelf, lambda: game.state.table, use, CLOSE_ALL)
    return opener("deck", _("deck"), ask)._replace(detail=lambda: deck_in_words(game.state.table))
