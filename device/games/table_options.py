"""How a game's table is made from its section of the settings, and back."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from device.input_errors import ConfigError
from device.options import Setting, Value, Values
from rules.seats import Seat


class HasSeats(Protocol):
    @property
    def seats(self) -> Sequence[Seat]: ...


T = TypeVar("T", bound=HasSeats)


@dataclass(frozen=True, kw_only=True)
class TableOptions(Generic[T]):
    """The settings of one game. Here their keys lack the `section` in front, as in `names.red`.

    `table_from` takes values that are each allowed, and makes them fit together. Where two clash,
    the later one wins. `check` raises ConfigError if the values of a config file clash.
    """

    section: str
    settings: Mapping[str, Setting]
    table_from: Callable[[Values], T]
    values_of: Callable[[T], Values]
    check: Callable[[Values], None]

    def own_part(self, values: Values) -> dict[str, Value]:
        """This game's part of all the settings."""
        prefix = f"{self.section}."
        own = (key for key in values if key.startswith(prefix))
        return {key.removeprefix(prefix): values[key] for key in own}

    def with_section(self, values: Values) -> Values:
        """The reverse of `own_part`."""
        return {f"{self.section}.{key}": value for key, value in values.items()}

    def allows(self, key: str, value: Value) -> bool:
        """Whether a config file could give this value."""
        name, _dot, inner_key = key.partition(".")
        typed = list(value) if isinstance(value, tuple) else value
        with suppress(KeyError, ConfigError):
            if inner_key:
                return bool(self.settings[name].parse({inner_key: typed}) == {inner_key: value})
            return bool(self.settings[name].parse(typed) == value)
        return False
