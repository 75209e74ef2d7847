"""Who sits where, who is away and what they are called. Both games describe their players so."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from rules.colors import Color
from rules.moves import require

FEWEST_PLAYING = 2


class Seat(NamedTuple):
    """One place at the table.

    `key` is its entry in the table's `players`: a color, a number or a name. `name` is empty until
    somebody gives one.
    """

    key: str
    name: str = ""
    color: Color | None = None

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


def newly_named(before: Sequence[Seat], after: Sequence[Seat]) -> dict[str, str]:
    """The name that each unnamed seat has been given, by the seat's old key.

    Somebody who has only moved to another seat does not count.
    """
    known_names = {seat.name for seat in before}
    still_unnamed = {seat.key for seat in after if not seat.name}
    # A seat is known by its color. Where there are none, it is known by its place.
    later = {seat.color or place: seat for place, seat in enumerate(after)}
    names = {}
    for place, seat in enumerate(before):
        now = later.get(seat.color or place)
        if seat.name or seat.key in still_unnamed or now is None:
            continue
        if now.name and now.name not in known_names:
            names[seat.key] = now.name
    return names
