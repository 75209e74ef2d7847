"""Who sits where, who is away and what they are called. Both games describe their players so."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from rules.colors import Color
from rules.moves import require

FEWEST_PLAYING = 2


class Seat(NamedTuple):
    """One place at the table.

    `key` is its entry in the table's `players`: a color, a number or a name. `name` is empty until
    somebody gives one. A seat without a color has a `number`, counted from 1.
    """

    key: str
    name: str = ""
    color: Color | None = None
    number: int = 0

    @property
    def person(self) -> str:
        """Who gets this seat's wins: its name, or else its color or number."""
        return self.name or self.key


def present(seats: int, absent: Collection[int]) -> tuple[int, ...]:
    """The numbers of this many seats, without those that are absent."""
    return tuple(seat for seat in range(seats) if seat not in absent)


class Seating(NamedTuple):
    """The seats of a game, with the numbers of those who sit out for now or are out for good."""

    seats: tuple[Seat, ...]
    away: tuple[int, ...] = ()
    out: tuple[int, ...] = ()

    @property
    def playing(self) -> tuple[int, ...]:
        return present(len(self.seats), (*self.away, *self.out))

    @property
    def has_one_to_spare(self) -> bool:
        """Whether enough would remain if somebody sat out."""
        return len(self.playing) > FEWEST_PLAYING

    def after_leaving(self, seat: int) -> "Seating":
        require(seat in self.playing, "that seat is not playing")
        require(self.has_one_to_spare, "two must remain")
        return self._replace(away=tuple(sorted((*self.away, seat))))

    def after_returning(self, seat: int) -> "Seating":
        require(seat in self.away, "that seat is not sitting out")
        return self._replace(away=tuple(each for each in self.away if each != seat))


def renamings(before: Sequence[Seat], after: Sequence[Seat]) -> list[tuple[Seat, Seat]]:
    """Each seat whose name has changed, as it was and as it is.

    Somebody who has only moved to another seat does not count.
    """
    people_before = {seat.person for seat in before}
    people_after = {seat.person for seat in after}
    # A seat is known by its color. Where there are none, it is known by its place.
    later = {seat.color or place: seat for place, seat in enumerate(after)}
    pairs = [(seat, later.get(seat.color or place)) for place, seat in enumerate(before)]
    return [
        (old, new)
        for old, new in pairs
        if new and old.person not in people_after and new.person not in people_before
    ]
