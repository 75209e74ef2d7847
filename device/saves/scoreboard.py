"""Who has won how many games, over both games and any number of evenings."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from device.languages.marking import _
from device.saves.people import shown_name
from device.ui.labels import COLOR_NAMES, seat_label
from device.ui.screen import Poster, Row, Screen
from rules.colors import COLORS

TITLE = _("Games won")
_MOST_ROWS = 5


class Win(NamedTuple):
    """A `person` won the game with this number, or that many `times` in games too old to undo.

    A person is a name, or else a color or a seat's number.
    """

    game: int | None
    person: str
    times: int = 1


@dataclass(frozen=True)
class Scoreboard:
    """The `wins` that count, and those that were last `cleared`, in case that was a slip."""

    wins: tuple[Win, ...] = ()
    cleared: tuple[Win, ...] = ()

    def totals(self) -> dict[str, int]:
        """Each person's number of wins, the most first."""
        return dict(_counted(self.wins).most_common())

    def folded(self, still_open: int | None) -> "Scoreboard":
        """The same totals, with all games but that one added up, so that the save does not grow."""

        def fold(wins: tuple[Win, ...]) -> tuple[Win, ...]:
            kept = [win for win in wins if win.game is not None and win.game == still_open]
            old = _counted([win for win in wins if win not in kept])
            return (*(Win(None, *each) for each in old.items()), *kept)

        return Scoreboard(fold(self.wins), fold(self.cleared))

    def with_result(self, game: int, winners: Sequence[str]) -> "Scoreboard":
        """With these as the winners of that game. None at all takes its result back."""

        def others(wins: tuple[Win, ...]) -> tuple[Win, ...]:
            return tuple(win for win in wins if win.game != game)

        new = (Win(game, person) for person in winners)
        return Scoreboard((*others(self.wins), *new), others(self.cleared))


def _counted(wins: Sequence[Win]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for win in wins:
        totals[win.person] += win.times
    return totals


def row(person: str, wins: int) -> Row:
    """One line of the scoreboard. Somebody with no name is shown as their color or seat."""
    for color in COLORS:
        if person == color:
            return Row(COLOR_NAMES[color].capitalize(), str(wins), color)
    return Row(seat_label(shown_name(person)), str(wins))


def standings(scoreboard: Scoreboard) -> Screen:
    """The leaders at a glance."""
    rows = tuple(row(*each) for each in scoreboard.totals().items())
    return Screen("scoreboard", Poster(rows=rows[:_MOST_ROWS]), title=TITLE)
