"""Keeps the scoreboard: each person's wins, and each couple's best."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from device.games.household.people import Register
from device.saves.scoreboard import Run, Scoreboard, Win
from rules.seats import Seat


class Wins:
    """A win stays under the key that it was won with, so that undoing a name takes it back."""

    def __init__(self, saved: Scoreboard, people: Register) -> None:
        self.saved = saved
        self._people = people

    @property
    def by_person(self) -> dict[Seat, int]:
        """Each person's number of wins, the most first."""
        totals: Counter[Seat] = Counter()
        for win in self.saved.wins:
            totals[self._people.seat_for(win.person)] += win.times
        return dict(totals.most_common())

    @property
    def by_name(self) -> dict[str, int]:
        """The same for `replay`, where somebody with no name goes by their color or number."""
        totals: Counter[str] = Counter()
        for seat, wins in self.by_person.items():
            totals[seat.key] += wins
        return totals

    def has_any(self, seat: Seat) -> bool:
        winners = {self._people.saved.true_key(win.person) for win in self.saved.wins}
        return self._people.key_of(seat) in winners

    def record(self, game: int, winners: Sequence[int]) -> None:
        """Make these people the winners of that game. None at all takes its result back."""
        saved = self.saved
        new = tuple(Win(game, person) for person in winners)
        self.saved = Scoreboard(
            wins=tuple(win for win in saved.wins if win.game != game) + new,
            cleared=tuple(win for win in saved.cleared if win.game != game),
            runs=tuple(run for run in saved.runs if run.game != game),
        )

    def record_run(self, run: Run) -> None:
        self.saved = replace(self.saved, runs=(*self.saved.runs, run))

    def best_before(self, run: Run) -> int | None:
        """The fewest turns that this couple has needed in any other game of this kind."""
        others = [each for each in self.saved.runs if each.game != run.game]
        turns = [each.turns for each in others if self._kind_of(each) == self._kind_of(run)]
        return min(turns, default=None)

    def clear(self) -> None:
        self.saved = replace(self.saved, wins=(), cleared=self.saved.wins)

    def restore(self) -> None:
        self.saved = replace(self.saved, wins=self.saved.cleared, cleared=())

    def add_up_old_games(self, still_open: int | None) -> None:
        """Keep only the totals of all games but that one, so that the save does not grow."""
        best_runs: dict[object, Run] = {}
        for run in sorted(self.saved.runs, key=lambda run: run.turns):
            game = run.game if run.game == still_open else None
            best_runs.setdefault((game, self._kind_of(run)), run._replace(game=game))
        wins = _added_up(self.saved.wins, still_open)
        cleared = _added_up(self.saved.cleared, still_open)
        self.saved = Scoreboard(wins, cleared, tuple(best_runs.values()))

    def _kind_of(self, run: Run) -> tuple[object, ...]:
        """The same for all runs that can be compared."""
        return (run.settings, *sorted(map(self._people.saved.true_key, run.couple)))


def _added_up(wins: Iterable[Win], still_open: int | None) -> tuple[Win, ...]:
    totals: Counter[tuple[int | None, int]] = Counter()
    for game, person, times in wins:
        totals[game if game == still_open else None, person] += times
    return tuple(Win(game, person, times) for (game, person), times in totals.items())
