"""A game of Hedbanz as it is saved."""

from dataclasses import dataclass, field
from typing import Literal

from device.games.hedbanz.hands import Cards
from device.words.pictures import is_picture
from rules.hedbanz import State, require_possible
from rules.moves import History, require

Stage = Literal["ready", "actor", "clock", "paused", "time_up"]


@dataclass(frozen=True)
class Progress:
    """The moves and the screen. A running clock is `paused`, with the time of the last press."""

    history: History[State]
    stage: Stage
    seconds_left: float
    cards: Cards = field(default_factory=Cards)

    def check(self) -> None:
        """Raise IllegalMove unless these fit together."""
        state, stage, cards = self.history.state, self.stage, self.cards
        require_possible(self.history.start)
        require(0 <= self.seconds_left <= state.table.seconds, "a turn is not that long")
        require((stage == "ready") == (state.die is None), "the stage does not fit the die")
        stopped = stage in ("paused", "time_up")
        require(stopped == state.clock_started, "the stage does not fit the clock")
        for card in (*cards.played, *(card for hand in cards.hands for card in hand.cards)):
            require(not card.picture or is_picture(card.picture), "there is no such picture")
