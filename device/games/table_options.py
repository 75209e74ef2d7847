"""How a game's table is made from its section of the settings, and back."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Generic, Protocol, Self, TypeVar

from device.input_errors import ConfigError
from device.options import Setting, Value, Values, part_of
from rules.seats import Renaming, Seat


class GameTable(Protocol):
    @property
    def seats(self) -> Sequence[Seat]: ...

    def renamed(self, renaming: Renaming) -> Self: ...


T = TypeVar("T", bound=GameTable)


def _players_with(table: GameTable, new_seats: Mapping[str, Seat]) -> Values:
    seats = [new_seats.get(seat.key, seat) for seat in table.seats]
    return {"players": tuple(seat.name or seat.key for seat in seats)}


@dataclass(frozen=True, kw_only=True)
class TableOptions(Generic[T]):
    """The settings of one game. Here their keys lack the `section` in front, as in `names.red`.

    `table_from` takes values that are each allowed, and makes them fit together. `values_of` reads
    them off a table. `check` raises ConfigError if the values of a config file clash.

    `seating` gives the settings that put other people on some seats of a table, by the seats' keys.
    `name_lists` are the keys of any further settings that list people. `naming` gives those that
    change when the config names a seat, from the table and from what was chosen on the gadget.
    `spare_seats` are those that can have a name while nobody plays there. `gives_way` has, for a
    key of the config, another choice of the gadget that must go when that key changes.
    """

    section: str
    settings: Mapping[str, Setting]
    table_from: Callable[[Values], T]
    values_of: Callable[[T], Values] = vars
    check: Callable[[Values], None] = lambda values: None
    seating: Callable[[T, Mapping[str, Seat]], Values] = _players_with
    spare_seats: Callable[[T], Sequence[Seat]] = lambda table: ()
    gives_way: Mapping[str, tuple[str, Value]] = field(default_factory=dict)
    name_lists: tuple[str, ...] = ()
    naming: Callable[[T, Values, Seat], Values] = lambda table, chosen, seat: {}

    def own_part(self, values: Values) -> dict[str, Value]:
        """This game's part of all the settings."""
        return part_of(self.section, values)

    def with_section(self, values: Values) -> Values:
        """The reverse of `own_part`."""
        return {f"{self.section}.{key}": value for key, value in values.items()}

    def allows(self, key: str, value: Value) -> bool:
        """Whether a config file could give this value, or it is the default."""
        name, _dot, inner_key = key.partition(".")
        typed = list(value) if isinstance(value, tuple) else value
        with suppress(KeyError, ConfigError):
            if inner_key:
                return bool(self.settings[name].parse({inner_key: typed}) == {inner_key: value})
            return bool(self.settings[name].parse(typed) == value)
        return value == self.values_of(self.table_from({})).get(key)

    def without_impossible(self, values: Values) -> Values:
        """All the settings, except those of this game that it does not allow."""
        own = self.own_part(values)
        bad = self.with_section({key: own[key] for key in own if not self.allows(key, own[key])})
        return {key: value for key, value in values.items() if key not in bad}
