"""A tally while it is being entered: its steps, what they hold, and what they start at."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from rules.hilarium import Fine, Fix, State, Tally
from rules.miscount import cards_to_count
from rules.moves import with_item

# This is how many cards are left in all hands together, on average, in simulated rounds.
_LEFT_FOR_EACH_PLAYER_OVER_TWO = 2.35


class Step(NamedTuple):
    """One screen of a tally. `net` is cards matched less cards left, in the quick tally."""

    name: Literal["pot", "gotcha", "left", "matched", "net", "review"]
    seat: int = 0


FIRST_STEP = Step("pot")


def steps(state: State) -> list[Step]:
    """Every step of this round's tally, in order."""
    counts = [step for seat in state.playing for step in steps_for(state, seat)]
    return [FIRST_STEP, Step("gotcha"), *counts, Step("review")]


def steps_for(state: State, seat: int) -> list[Step]:
    """The steps that ask about one seat's cards."""
    if state.table.tally == "quick":
        return [Step("net", seat)]
    return [Step("left", seat), Step("matched", seat)]


@dataclass(frozen=True)
class Draft:
    """The answers so far. None is not entered yet, except for `pot_taker`, where it is nobody.

    `deferred` holds the fines and fixes of the next round while this one is reopened.
    """

    left: tuple[int | None, ...]
    matched: tuple[int | None, ...]
    pot_taker: int | None = None
    gotcha: int | None = None
    deferred: tuple[Fine | Fix, ...] = ()
    pot_answered: bool = False

    @classmethod
    def blank(cls, seats: int) -> "Draft":
        return cls((None,) * seats, (None,) * seats)

    def with_tally(self, tally: Tally) -> "Draft":
        """The draft with every answer taken from this tally."""
        return Draft(tally.left, tally.matched, tally.pot_taker, tally.gotcha, self.deferred, True)

    def for_seats(self, seats: int) -> "Draft":
        """The same answers for a table that has grown or shrunk to this many seats."""
        more = (None,) * seats
        return replace(self, left=(self.left + more)[:seats], matched=(self.matched + more)[:seats])

    def is_unanswered(self, state: State, step: Step) -> bool:
        """Whether this step asks for a person, and the players have not yet named one."""
        if step.name == "pot":
            return not (self.pot_answered and self.pot_taker in (None, *state.playing))
        return step.name == "gotcha" and self.gotcha not in state.playing

    def value(self, state: State, step: Step) -> int | None:
        """What was entered at this step, or else its preset."""
        left = self.left[step.seat]
        matched = self.matched[step.seat]
        match step.name:
            case "pot":
                return self.pot_taker if self.pot_taker in state.playing else None
            case "gotcha":
                return self.gotcha if self.gotcha in state.playing else None
            case "left":
                return _usually_left(state) if left is None else left
            case "net":
                return _usual_net(state) if matched is None else matched - (left or 0)
        return _usually_matched(state) if matched is None else matched

    def with_answer(self, step: Step, value: int | None) -> "Draft":
        """The draft with this answer at this step."""
        match step.name:
            case "pot":
                return replace(self, pot_taker=value, pot_answered=True)
            case "gotcha":
                return replace(self, gotcha=value)
            case "left":
                return replace(self, left=with_item(self.left, step.seat, value))
            case "net":
                # Any hand with this net pays the same, so the one with the fewest cards stands in.
                net = value or 0
                left = self.with_answer(Step("left", step.seat), max(0, -net))
                return left.with_answer(Step("matched", step.seat), max(0, net))
        return replace(self, matched=with_item(self.matched, step.seat, value))

    def tally(self, state: State) -> Tally:
        """The tally as it stands, with 0 for what is not entered."""

        def counts(entries: tuple[int | None, ...]) -> tuple[int, ...]:
            return tuple((entries[s] or 0) if s in state.playing else 0 for s in state.seats)

        pot_taker, gotcha = self.value(state, Step("pot")), self.value(state, Step("gotcha"))
        return Tally(pot_taker, gotcha, counts(self.left), counts(self.matched))


def _usually_left(state: State) -> int:
    """At a table of two each holds the other's twins, so both run out of cards together."""
    return 0 if len(state.seats) == 2 else 1


def _usually_matched(state: State) -> int:
    """The number that every seat starts at.

    It must not depend on any answer, or it would make up for a slip and so hide it.
    """
    cards = cards_to_count(state.table, pot_taken=True)
    return round((cards - _usually_left_in_all(state)) / len(state.playing))


def _usual_net(state: State) -> int:
    cards = cards_to_count(state.table, pot_taken=True)
    return round((cards - 2 * _usually_left_in_all(state)) / len(state.playing))


def _usually_left_in_all(state: State) -> float:
    return _LEFT_FOR_EACH_PLAYER_OVER_TWO * (len(state.playing) - 2)
