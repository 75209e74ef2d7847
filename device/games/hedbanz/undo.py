"""Taking back the latest thing that a player did in a game of Hedbanz."""

from collections.abc import Sequence

from device.games.phones.undo import is_built_on, latest_of_host
from device.games.seat_notices import seat_change_undone
from device.languages.marking import _
from device.ui.people import label_of
from rules.hedbanz import (
    CallTeam,
    EndTurn,
    FinishNow,
    FinishRound,
    Fix,
    HandTo,
    Join,
    LateGuess,
    Rename,
    Roll,
    Score,
    SitOut,
    SkipTurn,
    State,
    Swap,
)
from rules.hedbanz_cards import Discard, MarkEasy
from rules.moves import History, Move
from rules.seats import Seat


def next_to_undo(history: History[State]) -> int | None:
    """Where that move is. A skip can be undone only until the next roll, and a roll never."""
    kinds = (Score, Swap, LateGuess, Fix, SitOut, Join, Rename, MarkEasy, FinishNow, FinishRound)
    latest = latest_of_host(history, *kinds)
    skip = history.latest(SkipTurn)
    if skip is not None and skip >= max(latest or 0, history.latest(Roll, CallTeam) or 0):
        return skip
    return None if latest is None or is_built_on(history, latest, Join, Rename) else latest


def undo(history: History[State], index: int) -> tuple[History[State], str]:
    """The game without this move, and the words that say what was undone."""
    move = history.moves[index]
    earlier = history.before(index)
    before_move = earlier.state
    now = history.state
    undone = earlier.followed_by(history.moves[index + 1 :])
    # Without an old change of seats the turns since would shift, but the Guesser must stay.
    if (history.latest(Roll, CallTeam) or 0) > index and undone.state.guesser != now.guesser:
        still_here = now.guesser in undone.state.playing
        undone = undone.play(HandTo(now.guesser if still_here else now.next_guesser))
    # Everybody has seen the cards of earlier turns, so only those of this turn come back.
    turn_is_over = (history.latest(EndTurn) or 0) > index
    if isinstance(move, Score | Swap) and before_move.card and turn_is_over:
        undone = undone.play(Discard(before_move.card))
    if isinstance(move, LateGuess) and before_move.open_guess and before_move.open_guess.card:
        undone = undone.play(Discard(before_move.open_guess.card))
    return undone, _in_words(move, before_move, now.table.seats)


def _in_words(move: Move[State], before: State, seats: Sequence[Seat]) -> str:
    match move:
        case Score():
            return _("Undid score: {name}", name=label_of(seats[before.guesser]))
        case Swap():
            return _("Undid swap: {name}", name=label_of(seats[before.guesser]))
        case LateGuess():
            return _("Undid late guess")
        case Fix(seat=seat):
            return _("Undid fix: {name}", name=label_of(seats[seat]))
        case MarkEasy():
            return _("Undid easy cards")
        case SkipTurn():
            return _("Undid skip")
        case FinishNow() | FinishRound():
            return _("Undid finish")
    return seat_change_undone(before.seating, move.apply(before).seating)
