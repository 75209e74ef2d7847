"""Who has won how many games, over both games and any number of evenings."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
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
    """A `couple` needed this many turns for a game. `settings` tells games of one kind apart."""

    game: int | None
    couple: tuple[str, ...]
    settings: str
    turns: int

    def kind(self, identify: Identify) -> tuple[object, ...]:
        """The same for all runs that can be compared."""
        return (self.settings, *sorted(map(identify, self.couple)))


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

    def after_naming(self, names: Mapping[str, str]) -> "Scoreboard":
        """With the wins of these unnamed seats moved to the names that they have been given."""

        def moved(win: Win) -> Win:
            if win.person not in names:
                return win
            return win._replace(person=names[win.person], won_as=win.person)

        def renamed(run: Run) -> Run:
            return run._replace(couple=tuple(names.get(person, person) for person in run.couple))

        moved_wins = self._changed(lambda wins: map(moved, wins))
        return replace(moved_wins, runs=tuple(map(renamed, self.runs)))

    def before_naming(self, names: Mapping[str, str]) -> "Scoreboard":
        """Undo `after_naming`."""

        def moved_back(win: Win) -> Win:
            if names.get(win.won_as) != win.person:
                return win
            return win._replace(person=win.won_as, won_as="")

        return self._changed(lambda wins: map(moved_back, wins))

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
                bests.setdefault(run.kind(identify), run._replace(game=None))
        return replace(self._changed(compact), runs=(*bests.values(), *open_runs))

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
