"""Who has won how many games, over both games and any number of evenings."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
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


Wins = tuple[Win, ...]


@dataclass(frozen=True)
class Scoreboard:
    """The `wins` that count, and those that were last `cleared`, in case that was a slip."""

    wins: Wins = ()
    cleared: Wins = ()

    def totals(self, identify: Identify) -> dict[str, int]:
        """Each person's number of wins, the most first."""
        return dict(_counted(self.wins, identify).most_common())

    def with_result(self, game: int, winners: Sequence[str]) -> "Scoreboard":
        """With these as the winners of that game. None at all takes its result back."""
        others = self._changed(lambda wins: (win for win in wins if win.game != game))
        new = tuple(Win(game, person) for person in winners)
        return Scoreboard(others.wins + new, others.cleared)

    def after_naming(self, names: Mapping[str, str]) -> "Scoreboard":
        """With the wins of these unnamed seats moved to the names that they have been given."""

        def moved(win: Win) -> Win:
            if win.person not in names:
                return win
            return win._replace(person=names[win.person], won_as=win.person)

        return self._changed(lambda wins: map(moved, wins))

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

        return self._changed(compact)

    def _changed(self, change: Callable[[Wins], Iterable[Win]]) -> "Scoreboard":
        return Scoreboard(tuple(change(self.wins)), tuple(change(self.cleared)))


def _counted(wins: Sequence[Win], identify: Identify) -> Counter[str]:
    """Each person's wins, under the first of their names."""
    first_names: dict[str, str] = {}
    totals: Counter[str] = Counter()
    for win in wins:
        person = first_names.setdefault(identify(win.person), win.person)
        totals[person] += win.times
    return totals
