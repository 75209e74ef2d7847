"""Who has won how many games, over both games and any number of evenings."""

from dataclasses import dataclass
from typing import NamedTuple


class Win(NamedTuple):
    """A `person` won the game with this number, or that many `times` in games too old to undo."""

    game: int | None
    person: int
    times: int = 1


class Run(NamedTuple):
    """A `couple` needed this many turns for a game. `settings` tells games of one kind apart."""

    game: int | None
    couple: tuple[int, ...]
    settings: str
    turns: int


@dataclass(frozen=True)
class Scoreboard:
    """The `wins` that count, and those that were last `cleared`, in case that was a slip.

    `runs` are the results of couples. Each person goes by their key.
    """

    wins: tuple[Win, ...] = ()
    cleared: tuple[Win, ...] = ()
    runs: tuple[Run, ...] = ()
