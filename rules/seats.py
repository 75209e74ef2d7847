"""Who sits where, who is away and what they are called. Both games describe their players so."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, TypeVar

from rules.colors import Color
from rules.moves import require

FEWEST_PLAYING = 2

NameChange = Literal["naming", "correcting", "reseating", "trading"]
# The state of any game: a dataclass with a `table`
S = TypeVar("S", bound=Any)


class Seat(NamedTuple):
    """One place at the table.

    `key` is its entry in the table's `players`: a color, a number or a name. `name` is empty until
    somebody gives one. A seat without a color has a `number`, counted from 1.
    """

    key: str
    name: str = ""
    color: Color | None = None
    number: int = 0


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


@dataclass(frozen=True)
class Renaming:
    """A seat gets this name, or loses its name if this one is empty. Each game has its own kind.

    `change` says what that means. With "naming", whoever sits there had no name, and with
    "correcting" they had a wrong one. With "reseating", somebody else takes the seat. With
    "trading" they come from another seat, which goes to whoever sat here.
    One that is made `by_phone` is a guest's own, and can come at any moment. A correction
    `merges` if the name had a seat elsewhere already, which it keeps through an undo.
    """

    seat: int
    name: str
    change: NameChange = "reseating"
    by_phone: bool = False
    merges: bool = False

    @property
    def is_same_person(self) -> bool:
        return self.change in ("naming", "correcting")

    def seat_under_new_label(self, seats: Sequence[Seat]) -> int | None:
        """Where whoever sat here will sit, if they stay at the table and are called otherwise.

        Somebody without a name who trades seats goes by the color or number of the other one.
        """
        if self.is_same_person:
            return self.seat
        others = set(self.names_for(seats)) - {self.seat}
        return others.pop() if others and not seats[self.seat].name else None

    def names_for(self, seats: Sequence[Seat]) -> dict[int, str]:
        """The new name of each seat that this concerns, by its number."""
        require(self.seat in range(len(seats)), "there is no such seat")
        names = [seat.name for seat in seats]
        if self.change == "trading" and self.name in names:
            return {self.seat: self.name, names.index(self.name): names[self.seat]}
        return {self.seat: self.name}


@dataclass(frozen=True)
class LearnName(Renaming):
    """An unnamed seat gets its name from outside the game, so this can come at any moment."""

    def apply(self, state: S) -> S:
        table = state.table
        names = [seat.name for seat in table.seats]
        is_unnamed = names[self.seat : self.seat + 1] == [""]
        if not is_unnamed or self.name in names:
            return state
        return replace(state, table=table.renamed(self))
