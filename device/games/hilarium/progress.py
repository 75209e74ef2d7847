"""A game of Hilarium as it is saved."""

from dataclasses import dataclass
from typing import Literal

from device.games.hilarium.draft import FIRST_STEP, Draft, Step, steps
from rules import hilarium_dealer
from rules.hilarium import DECK_CARDS, HAND, Ante, State, Table, new_game, require_possible
from rules.hilarium_dealer import Round
from rules.moves import History, require

Stage = Literal["deal", "face", "acting", "exchange", "tally", "on_phones", "paid", "out", "final"]


@dataclass(frozen=True)
class Progress:
    """The moves, the screen, and the tally of each round so far.

    `undoable` counts the fines, fixes and sittings out just made, which BACK takes back first.
    A round on phones has the stages "on_phones" and "paid", in which its cards are in `dealt`.
    """

    history: History[State]
    drafts: tuple[Draft, ...]
    stage: Stage = "deal"
    step: Step = FIRST_STEP
    undoable: int = 0
    dealt: Round | None = None

    def check(self) -> None:
        """Raise IllegalMove unless these fit together."""
        state = self.history.state
        stage = self.stage
        require(isinstance(state, State), "it is of another game")
        require_possible(self.history.start)
        require(state.round > 0, "the game has not begun")
        require(0 <= self.undoable <= len(self.history.moves), "there is not that much to undo")
        require(
            state.settled == (stage in ("paid", "out", "final")), "the stage does not fit the round"
        )
        require(stage != "final" or state.over, "the game is not over")
        require(stage != "tally" or self.step in steps(state), "the tally has no such step")
        require(self.dealt or stage not in ("on_phones", "paid"), "the cards are missing")
        if self.dealt:
            hilarium_dealer.require_possible(self.dealt)
            require(len(self.dealt.hands) == len(state.seats), "a seat is lost")
        if self.dealt and stage == "on_phones":
            require(self.dealt.gone == state.leaving, "other players have left")
            seats = sorted((*self.dealt.playing, *self.dealt.gone))
            require(seats == list(state.playing), "the cards are dealt to other players")
        for draft in self.drafts:
            for counts, most in (
                (draft.left, HAND),
                (draft.matched, max(state.table.deck_cards, DECK_CARDS)),
            ):
                require(all(0 <= (count or 0) <= most for count in counts), "no such count")


def begin(table: Table) -> Progress:
    """A new game at this table, with the first antes paid."""
    history = History.begin(new_game(table)).play(Ante())
    return Progress(history, (Draft.blank(len(table.players)),))
