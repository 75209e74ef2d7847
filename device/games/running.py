"""A game that is being played. Every move comes in through `submit`, whoever sends it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from device.games.household import Household, NewName
from device.games.seat_notices import seat_change
from device.games.table_options import TableOptions
from device.languages.marking import _
from device.saves.record import Progress
from device.ui.response import CLOSE_ALL, MakeMove, Response, refusal
from device.ui.timers import Timers
from drivers.clock import NEVER
from rules.moves import History, IllegalMove, Move, require
from rules.seats import LearnName, Renaming, Seating

NOTHING_TO_UNDO = refusal(_("Nothing to undo"))


class HasSeating(Protocol):
    @property
    def seating(self) -> Seating: ...


S = TypeVar("S", bound=HasSeating)
M = TypeVar("M")


@dataclass(frozen=True)
class Undo:
    """Takes back the latest thing that a player did."""


class RunningGame(ABC, Generic[S, M]):
    """The rules' state, with the stage and the timers around it. It knows nothing of buttons.

    M is the union of its moves. It goes on whichever page is on top.
    `number` is its number on the scoreboard. While it `is_covered` by a menu, no clock may start.
    """

    options: ClassVar[TableOptions[Any]]

    def __init__(self, history: History[S], household: Household, number: int) -> None:
        self.history = history
        self.household = household
        self.number = number
        self.timers = Timers()
        self.stage_began_at = -NEVER
        self.is_covered = False

    @property
    def state(self) -> S:
        return self.history.state

    def submit(self, move: M, now: float) -> Response | None:
        """Make a move, with all that follows from it. None means that it is not allowed now.

        The response has its sound. The loop saves the game after every step.
        """
        winners_before = self._winning_people
        try:
            response = self._take(move, now)
        except IllegalMove:
            return None
        if self._winning_people != winners_before:
            self._record_result()
        return response

    def making(self, move: M) -> MakeMove:
        """The move for a response to carry."""
        return partial(self.submit, move)

    def sending(self, move: M) -> Response:
        """The response that returns to this game, and makes this move in it."""
        return CLOSE_ALL._replace(move=self.making(move))

    @property
    def uses_phones(self) -> bool:
        return False

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    @property
    def untouched(self) -> bool:
        """Whether nothing has happened yet that anybody would want to come back to."""
        return not self.history.moves

    @property
    def has_scores(self) -> bool:
        """Whether anybody has scored. Only such a game pushes an earlier one out of "last game"."""
        return not self.untouched

    @property
    @abstractmethod
    def winners(self) -> Sequence[int]:
        """The seats that have won."""

    @abstractmethod
    def progress(self) -> Progress:
        """What to save, so that the game can be made again."""

    @abstractmethod
    def status(self, now: float) -> dict[str, object]:
        """The game for `replay`, secrets included."""

    @property
    def names_given(self) -> list[NewName]:
        """The names that those who had none have got in this game."""
        names = []
        for index, move in enumerate(self.history.moves):
            if isinstance(move, Renaming) and move.change == "naming":
                seat = self.history.before(index).state.seating.seats[move.seat]
                names.append(NewName(self.options.section, seat.key, move.name))
        return names

    def learn_name(self, key: str, name: str) -> None:
        """The seat with this key has been named outside this game. BACK does not undo that."""
        for number, seat in enumerate(self.state.seating.seats):
            if seat.key == key and not seat.name:
                self.history = self.history.play(LearnName(number, name, "naming"))

    def use_current_cards(self) -> None:
        """The game has been opened, or the language or the word list has changed."""

    @abstractmethod
    def _take(self, move: M, now: float) -> Response | None:
        """Do what is particular to this game about a move. This may raise IllegalMove."""

    def _record_result(self) -> None:
        """Put the win on the scoreboard, or take it off again if it has been undone."""
        self.household.wins.record(self.number, self._winning_people)

    @property
    def _winning_people(self) -> tuple[int, ...]:
        seats = self.state.seating.seats
        return tuple(self.household.people.key_at(seats[seat]) for seat in self.winners)

    def _play_and_greet(self, move: Move[S]) -> Response:
        """Make a move, and say who has come, gone or got a name by it."""
        before = self.state.seating
        self._play(move)
        return Response(notice=seat_change(before, self.state.seating))

    def _play(self, move: Move[S]) -> None:
        before = self.state
        if isinstance(move, Renaming) and move.change == "naming":
            # A guest may have taken the seat or the name while the list of names was open.
            names = [seat.name for seat in before.seating.seats]
            require(not names[move.seat] and move.name not in names, "that has a name by now")
        if isinstance(move, Renaming) and move.change == "correcting":
            move = replace(move, merges=self.household.has_a_seat(move.name))
        self.history = self.history.play(move)
        self._pass_on(move, before, undone=False)

    def _take_back(self, move: Move[S], without_it: History[S]) -> None:
        before = self.state
        self.history = without_it
        self._pass_on(move, before, undone=True)

    def _pass_on(self, move: Move[S], before: S, *, undone: bool) -> None:
        """Tell the household of a move, or of its undoing, if that outlasts this game."""
        if isinstance(move, Renaming):
            seats = (before.seating.seats, self.state.seating.seats)
            self.household.follow_renaming(self.options, move, *seats, undone=undone)

    def _begin_stage(self, now: float) -> None:
        self.timers.cancel()
        self.stage_began_at = now


AnyGame = RunningGame[Any, Any]
