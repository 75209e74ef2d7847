"""A tally while it is being entered: its steps, what they hold, and what they start at."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from rules.hilarium import State, Tally
from rules.miscount import cards_to_count
from rules.moves import Move, with_item

_USUALLY_LEFT = 1


class Step(NamedTuple):
    name: Literal["pot", "gotcha", "left", "matched", "review"]
    seat: int = 0


FIRST_STEP = Step("pot")


def steps(state: State) -> list[Step]:
    counts = [step for s in state.playing for step in (Step("left", s), Step("matched", s))]
    return [FIRST_STEP, Step("gotcha"), *counts, Step("review")]


@dataclass(frozen=True)
class Draft:
    """None is not entered yet, except for `pot_taker`, where it is nobody.

    `deferred` holds the fines and fixes of the next round while this one is reopened.
    """

    left: tuple[int | None, ...]
    matched: tuple[int | None, ...]
    pot_taker: int | None = None
    gotcha: int | None = None
    deferred: tuple[Move[State], ...] = ()

    @classmethod
    def blank(cls, seats: int) -> "Draft":
        return cls((None,) * seats, (None,) * seats)

    def value(self, state: State, step: Step) -> int | None:
        """What was entered at this step, or else its preset."""
        match step.name:
            case "pot":
                return self.pot_taker if self.pot_taker in state.playing else None
            case "gotcha":
                return self.gotcha if self.gotcha in state.playing else state.playing[0]
            case "left":
                return _USUALLY_LEFT if self.left[step.seat] is None else self.left[step.seat]
        entered = self.matched[step.seat]
        return self._even_share(state) if entered is None else entered

    def entering(self, step: Step, value: int | None) -> "Draft":
        match step.name:
            case "pot":
                return replace(self, pot_taker=value)
            case "gotcha":
                return replace(self, gotcha=value)
            case "left":
                return replace(self, left=with_item(self.left, step.seat, value))
        return replace(self, matched=with_item(self.matched, step.seat, value))

    def tally(self, state: State) -> Tally:
        def counts(entries: tuple[int | None, ...]) -> tuple[int, ...]:
            return tuple((entries[s] or 0) if s in state.playing else 0 for s in state.seats)

        pot_taker, gotcha = self.value(state, Step("pot")), self.value(state, Step("gotcha"))
        return Tally(pot_taker, gotcha or 0, counts(self.left), counts(self.matched))

    def _even_share(self, state: State) -> int:
        so_far = self.tally(state)
        expected = cards_to_count(state.table, pot_taken=so_far.pot_taker is not None)
        unaccounted = expected - sum(so_far.left) - sum(so_far.matched)
        waiting = [seat for seat in state.playing if self.matched[seat] is None]
        return max(0, round(unaccounted / len(waiting)))
