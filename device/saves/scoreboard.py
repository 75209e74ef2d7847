"""Who has won how many games, over both games and any number of evenings."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from device.saves.people import Identify


class Win(NamedTuple):
    """A `person` won the game with this number, or that many `times` in games too old to undo.

    A person is a name, or else a color or a seat's number. If the win has moved from such a seat to
    a name, `won_as` has the seat, so that undoing the name can move it back.
    """

    game: int | None
    person: str
    times: int = 1
    won_as: str = ""


class Run(NamedTuple):
    """A couple needed this many turns for a game. `settings` tells games of one kind apart.

    `couple` has the win of each of the two, so that a run follows their names as wins do.
    """

    game: int | None
    couple: tuple[Win, ...]
    settings: str
    turns: int

    def kind(self, identify: Identify) -> tuple[object, ...]:
        """The same for all runs that can be compared."""
        return (self.settings, *sorted(identify(win.person) for win in self.couple))


Wins = tuple[Win, ...]


@dataclass(frozen=True)
class Scoreboard:
    """The `wins` that count, and those that were last `cleared`, in case that was a slip.

    `runs` are the results of couples.
    """

    wins: Wins = ()
    cleared: Wins = ()
    runs: tuple[Run, ...] = ()

    def totals(self, identify: Identify) -> dict[str, int]:
        """Each person's number of wins, the most first."""
        return dict(_counted(self.wins, identify).most_common())

    def with_result(self, game: int, winners: Sequence[str]) -> "Scoreboard":
        """With these as the winners of that game. None at all takes its result back."""
        others = self._changed(lambda wins: (win for win in wins if win.game != game))
        new = tuple(Win(game, person) for person in winners)
        runs = tuple(run for run in self.runs if run.game != game)
        return Scoreboard(others.wins + new, others.cleared, runs)

    def with_run(self, run: Run) -> "Scoreboard":
        return replace(self, runs=(*self.runs, run))

    def best_before(self, run: Run, identify: Identify) -> int | None:
        """The fewest turns that this couple has needed in any other game of this kind."""
        others = [each for each in self.runs if each.game != run.game]
        turns = [each.turns for each in others if each.kind(identify) == run.kind(identify)]
        return min(turns, default=None)

    def after_naming(self, seat: str, name: str) -> "Scoreboard":
        """With the wins of this unnamed seat moved to the name that it has been given."""

        def moved(win: Win) -> Win:
            return win._replace(person=name, won_as=seat) if win.person == seat else win

        return self._with_each_win(moved)

    def after_correcting(self, wrong_name: str, name: str) -> "Scoreboard":
        """With the wins that a seat gave to the wrong name moved on, or with no name moved back."""

        def moved(win: Win) -> Win:
            if win.person != wrong_name or not win.won_as:
                return win
            return win._replace(person=name) if name else Win(win.game, win.won_as, win.times)

        return self._with_each_win(moved)

    def compacted(self, still_open: int | None, identify: Identify) -> "Scoreboard":
        """The same totals, with all games but that one added up, so that the save does not grow."""

        def compact(wins: Wins) -> Wins:
            kept = [win for win in wins if win.game is not None and win.game == still_open]
            old = _counted([win for win in wins if win not in kept], identify)
            return (*(Win(None, person, times) for person, times in old.items()), *kept)

        open_runs = [run for run in self.runs if run.game is not None and run.game == still_open]
        bests: dict[object, Run] = {}
        for run in sorted(self.runs, key=lambda run: run.turns):
            if run not in open_runs:
                couple = tuple(Win(None, win.person) for win in run.couple)
                bests.setdefault(run.kind(identify), run._replace(game=None, couple=couple))
        return replace(self._changed(compact), runs=(*bests.values(), *open_runs))

    def _with_each_win(self, change: Callable[[Win], Win]) -> "Scoreboard":
        runs = tuple(run._replace(couple=tuple(map(change, run.couple))) for run in self.runs)
        return replace(self._changed(lambda wins: map(change, wins)), runs=runs)

    def _changed(self, change: Callable[[Wins], Iterable[Win]]) -> "Scoreboard":
        return Scoreboard(tuple(change(self.wins)), tuple(change(self.cleared)), self.runs)


def _counted(wins: Sequence[Win], identify: Identify) -> Counter[str]:
    """Each person's wins, under the first of their names."""
    first_names: dict[str, str] = {}
    totals: Counter[str] = Counter()
    for win in wins:
        person = first_names.setdefault(identify(win.person), win.person)
        totals[person] += win.times
    return totals
