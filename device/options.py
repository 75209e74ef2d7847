"""A setting is declared once, for the config file, its error messages and setup on the gadget."""

import json
import unicodedata
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from device.input_errors import from_home, quoted, unknown
from rules.colors import COLORS

LONGEST_NAME = 24

Value = bool | int | float | str | tuple[str, ...]
# Settings by their dotted keys, such as `hedbanz.seconds`.
Values = Mapping[str, Value]


class FileSettings(NamedTuple):
    """The settings that a config file gives, and the `folder` that its paths start from.

    They are a stand-in if they were found elsewhere, because the file itself is bad.
    """

    values: Values
    folder: Path = Path()
    is_stand_in: bool = False

    def path(self, key: str) -> Path | None:
        """The file that a key names, if it is set."""
        name = self.values.get(key)
        return self.folder / from_home(str(name)) if name else None


class BadSetting(Exception):
    """A value is not allowed. The message is worded to follow the name of its key."""


class Setting(NamedTuple):
    """One key of the config. `parse` checks its value, and raises BadSetting.

    Setup offers the `values` of a setting that has a `label`, each by its word in `words` if any.
    """

    parse: Callable[[Any], Any]
    label: str = ""
    values: Sequence[Any] = ()
    words: Mapping[str, str] = MappingProxyType({})


def expect(holds: bool, allowed: str, value: object) -> None:
    """Raise BadSetting unless `holds`, saying what is `allowed` and what the value was."""
    if not holds:
        raise BadSetting(f"must be {allowed}, not {_describe(value)}")


def integer(low: int, high: int, label: str = "", step: int = 1) -> Setting:
    """A whole number in a range."""

    def parse(value: Any) -> Any:
        expect(
            type(value) is int and low <= value <= high,
            f"a whole number from {low} to {high}",
            value,
        )
        return value

    return Setting(parse, label, range(low, high + 1, step))


def number(values: Sequence[float], label: str) -> Setting:
    """Any number from the first of these values to the last."""

    def parse(value: Any) -> Any:
        within = type(value) in (int, float) and values[0] <= value <= values[-1]
        expect(within, f"a number from {values[0]} to {values[-1]}", value)
        return value

    return Setting(parse, label, values)


def boolean(label: str = "") -> Setting:
    """True or false."""

    def parse(value: Any) -> Any:
        expect(type(value) is bool, "true or false, without quotes", value)
        return value

    return Setting(parse, label)


def one_of(choices: Collection[str | int]) -> Setting:
    """One of these words or numbers, in any letter case."""

    def parse(value: Any) -> Any:
        choice = value.strip().lower() if isinstance(value, str) else value
        allowed = f"one of {', '.join(map(toml_value, choices))}"
        expect(type(choice) in (str, int) and choice in choices, allowed, value)
        return choice

    return Setting(parse)


def choice(label: str, words: Mapping[str, str]) -> Setting:
    """One of the keys of `words`, which setup offers by the words for them."""
    return Setting(one_of(words).parse, label, tuple(words), words)


def colors(counts: Sequence[int], label: str = "") -> Setting:
    """A list of different colors, whose length is one of `counts`."""

    def parse(value: Any) -> Any:
        how_many = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        allowed = f"a list of {how_many} colors out of {', '.join(COLORS)}"
        expect(isinstance(value, list) and len(value) in counts, allowed, value)
        return distinct([one_of(COLORS).parse(color) for color in value])

    return Setting(parse, label, COLORS)


def player_name(value: Any) -> str:
    """Check a name, and tidy its spaces."""
    allowed = f"a name in quotes, of 1 to {LONGEST_NAME} characters on one line"
    expect(isinstance(value, str), allowed, value)
    name = unicodedata.normalize("NFC", value).strip()
    plain = all(unicodedata.category(char) not in ("Cc", "Zl", "Zp") for char in name)
    expect(plain and 1 <= len(name) <= LONGEST_NAME, allowed, value)
    return " ".join(name.split())


def distinct(items: Sequence[str]) -> tuple[str, ...]:
    """Check that no two are the same but for their letter case."""
    folded = [item.casefold() for item in items]
    for at, item in enumerate(items):
        if folded[at] in folded[:at]:
            raise BadSetting(f"has {quoted(item)} twice; each is allowed once")
    return tuple(items)


def section(settings: Mapping[str, Setting], build: Callable[..., Any] = dict) -> Setting:
    """A TOML table, whose `values` are its keys. `build` gets those that it has, parsed."""

    def parse(table: Any) -> Any:
        expect(isinstance(table, dict), f"a [table] of {', '.join(settings)}", table)
        values = {}
        for key, value in zip(distinct(list(table)), table.values(), strict=True):
            name = key.lower()
            if name not in settings:
                raise BadSetting(f"has an {unknown('key', key, settings)}")
            try:
                values[name] = settings[name].parse(value)
            except BadSetting as error:
                raise BadSetting(under(name, error)) from None
        return build(**values)

    return Setting(parse, values=tuple(settings))


def with_hint(setting: Setting, hint: str) -> Setting:
    """The setting with a hint after its errors, for one that people often get wrong one way."""

    def parse(value: Any) -> Any:
        try:
            return setting.parse(value)
        except BadSetting as error:
            raise BadSetting(f"{error}. {hint}") from None

    return setting._replace(parse=parse)


def under(key: str, error: Exception) -> str:
    """Put a key before an error, to build `.hedbanz.seconds must be ...` from the inside out."""
    return f".{key}{'' if str(error).startswith('.') else ' '}{error}"


def toml_value(value: object) -> str:
    """A value as it would be typed in the config."""
    return json.dumps(value, ensure_ascii=False)


def _describe(value: object) -> str:
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if isinstance(value, dict):
        return "a table"
    if isinstance(value, int) and abs(value) > 10**12:
        return "a number that large"
    return quoted(value) if isinstance(value, str) else str(value).lower()
