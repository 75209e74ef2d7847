"""A game of Hedbanz as it is saved."""

from dataclasses import dataclass
from typing import Literal

from device.words.pictures import is_picture
from rules.hedbanz import State, Table, new_game, require_possible
from rules.hedbanz_cards import Draw
from rules.moves import History, require

Stage = Literal["ready", "actor", "clock", "paused", "time_up"]


@dataclass(frozen=True)
class Progress:
    """The moves and the stage.

    A running clock is `paused`, with the time that was left at the last press or at a stop.
    """

    history: History[State]
    stage: Stage
    seconds_left: float

    def check(self) -> None:
        """Raise IllegalMove unless these fit together."""
        state = self.history.state
        require(isinstance(state, State), "it is of another game")
        require_possible(self.history.start)
        require(0 <= self.seconds_left <= state.table.seconds, "a turn is not that long")
        require(self.stage != "clock", "a running clock is never saved")
        require((self.stage == "ready") == (not state.in_turn), "the stage does not fit the turn")
        stopped = self.stage in ("paused", "time_up")
        require(stopped == state.clock_started, "the stage does not fit the clock")
        drawn = [move.card for move in self.history.moves if isinstance(move, Draw)]
        played = [each.card for each in (*state.played, *state.last_played)]
        open_card = state.open_guess.card if state.open_guess else None
        for card in filter(None, (*drawn, *state.held, *state.missed, *played, open_card)):
            require(not card.picture or is_picture(card.picture), "there is no such picture")


def begin(table: Table) -> Progress:
    """A new game at this table."""
    return Progress(History.begin(new_game(table)), "ready", table.seconds)
