"""A setting is declared once, for the config file, its error messages and setup on the gadget."""

import json
import unicodedata
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from device.input_errors import ConfigError, from_home, nearest, quoted
from device.languages.marking import _, joined
from rules.colors import COLORS

LONGEST_NAME = 24
_LONGEST_PATH = 1000
# More choices than this do not fit on the panel.
_MOST_CHOICES_SHOWN = 6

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
        if not name:
            return None
        if Path(str(name)).is_absolute():
            return Path(str(name))
        # A Pi's config is often written on Windows, with backslashes between the folders.
        return self.folder / from_home(str(name).replace("\\", "/"))


class Setting(NamedTuple):
    """One key of the config. `parse` checks its value, and raises ConfigError.

    Setup offers the `values` of a setting that has a `label`, each by its word in `words` if any.
    """

    parse: Callable[[Any], Any]
    label: str = ""
    values: Sequence[Any] = ()
    words: Mapping[str, str] = MappingProxyType({})


def expect(holds: bool, allowed: str, value: object, cure: str) -> None:
    """Raise ConfigError unless `holds`. The shell says what is `allowed`, the panel the `cure`."""
    if not holds:
        raise ConfigError((), f"must be {allowed}, not {_describe(value)}", cure)


def integer(low: int, high: int, label: str = "", step: int = 1) -> Setting:
    """A whole number in a range."""

    def parse(value: Any) -> Any:
        is_allowed = type(value) is int and low <= value <= high
        cure = _("Use a whole number from {low} to {high}.", low=low, high=high)
        expect(is_allowed, f"a whole number from {low} to {high}", value, cure)
        return value

    return Setting(_without_quotes(parse), label, range(low, high + 1, step))


def number(values: Sequence[float], label: str) -> Setting:
    """Any number from the first of these values to the last."""
    low = values[0]
    high = values[-1]

    def parse(value: Any) -> Any:
        is_allowed = type(value) in (int, float) and low <= value <= high
        cure = _("Use a number from {low} to {high}.", low=low, high=high)
        expect(is_allowed, f"a number from {low} to {high}", value, cure)
        return value

    return Setting(_without_quotes(parse), label, values)


def boolean(label: str = "") -> Setting:
    """True or false."""

    def parse(value: Any) -> Any:
        cure = _("Use true or false, without quotes.")
        expect(type(value) is bool, "true or false, without quotes", value, cure)
        return value

    return Setting(parse, label)


def one_of(choices: Collection[str | int]) -> Setting:
    """One of these words or numbers, in any letter case."""

    def parse(value: Any) -> Any:
        choice = value.strip().lower() if isinstance(value, str) else value
        is_allowed = type(choice) in (str, int) and choice in choices
        allowed = f"one of {', '.join(map(toml_value, choices))}"
        expect(is_allowed, allowed, value, _use_one_of(choices))
        return choice

    are_numbers = all(isinstance(each, int) for each in choices)
    return Setting(_without_quotes(parse) if are_numbers else parse)


def choice(label: str, words: Mapping[str, str]) -> Setting:
    """One of the keys of `words`, which setup offers by the words for them."""
    return Setting(one_of(words).parse, label, tuple(words), words)


def colors(counts: Sequence[int], label: str = "") -> Setting:
    """A list of different colors, whose length is one of `counts`."""
    if len(counts) > 1:
        how_many = f"{counts[0]} to {counts[-1]}"
        cure = _("Use a [list] of {low} to {high} colors.", low=counts[0], high=counts[-1])
    else:
        how_many = str(counts[0])
        cure = _("Use a [list] of {number} colors.", number=counts[0])

    def parse(value: Any) -> Any:
        allowed = f"a list of {how_many} colors out of {', '.join(COLORS)}"
        expect(isinstance(value, list) and len(value) in counts, allowed, value, cure)
        return distinct([one_of(COLORS).parse(color) for color in value])

    return Setting(parse, label, COLORS)


def file_name() -> Setting:
    """The path of a file, which `FileSettings.path` then finds."""

    def parse(value: Any) -> Any:
        is_text = isinstance(value, str) and 0 < len(value) <= _LONGEST_PATH
        allowed = 'a file\'s name in quotes, such as "words.txt"'
        expect(is_text, allowed, value, _("Use a file's name, in quotes."))
        # TOML reads the backslash of "lists\new.txt" and the letter after it as a line break.
        allowed = "a file's name with / in place of each backslash"
        expect(value.isprintable(), allowed, value, _("A backslash. Type / in its place."))
        return value

    return Setting(parse)


def player_name(value: Any) -> str:
    """Check a name, and tidy its spaces."""
    allowed = f"a name in quotes, of 1 to {LONGEST_NAME} characters on one line"
    cure = _("Use a name of 1 to {high} letters, in quotes.", high=LONGEST_NAME)
    expect(isinstance(value, str), allowed, value, cure)
    name = unicodedata.normalize("NFC", value).strip()
    is_one_line = all(unicodedata.category(char) not in ("Cc", "Zl", "Zp") for char in name)
    expect(is_one_line and 1 <= len(name) <= LONGEST_NAME, allowed, value, cure)
    return " ".join(name.split())


def distinct(items: Sequence[str]) -> tuple[str, ...]:
    """Check that no two are the same but for their letter case."""
    seen = set()
    for item in items:
        if item.casefold() in seen:
            cure = _("{name} is there twice. Take one out.", name=item)
            raise ConfigError((), f"has {quoted(item)} twice; each is allowed once", cure)
        seen.add(item.casefold())
    return tuple(items)


def section(settings: Mapping[str, Setting], build: Callable[..., Any] = dict) -> Setting:
    """A TOML table, whose `values` are its keys. `build` gets those that it has, parsed."""

    def parse(table: Any) -> Any:
        cure = _("Make this a [heading], with its settings below.")
        expect(isinstance(table, dict), f"a [table] of {', '.join(settings)}", table, cure)
        return build(**{key.lower(): parse_key(settings, table, key) for key in table})

    return Setting(parse, values=tuple(settings))


def parse_key(settings: Mapping[str, Setting], table: Mapping[str, Any], key: str) -> Any:
    """Check one key of a TOML table, which may be in any letter case, and return its value."""
    name = key.lower()
    if name not in settings:
        raise _unknown_key(key, settings)
    if [each.lower() for each in table].count(name) > 1:
        raise ConfigError((name,), "is set twice", _("This is set twice. Take one out."))
    try:
        return settings[name].parse(table[key])
    except ConfigError as error:
        raise error.under(name) from None


def with_hint(setting: Setting, hint: str) -> Setting:
    """The setting with a sentence after its errors, for one that people often get wrong one way."""

    def parse(value: Any) -> Any:
        try:
            return setting.parse(value)
        except ConfigError as error:
            message = f"{error.message}. {hint}"
            raise replace(error, message=message, cure=joined(" ", [error.cure, hint])) from None

    return setting._replace(parse=parse)


def part_of(name: str, settings: Values) -> dict[str, Any]:
    """The settings of one section, without its name in front of their keys."""
    prefix = f"{name}."
    return {key.removeprefix(prefix): settings[key] for key in settings if key.startswith(prefix)}


def toml_value(value: object) -> str:
    """A value as it would be typed in the config."""
    return json.dumps(value, ensure_ascii=False)


def _unknown_key(key: str, known: Collection[str]) -> ConfigError:
    allowed = f"Allowed: {', '.join(known)}"
    if guess := nearest(key, known):
        message = f"is an unknown key. Did you mean {guess!r}? {allowed}"
        return ConfigError((key,), message, _("Unknown. Did you mean {guess}?", guess=guess))
    cure = _("This is not a setting here. Take it out.")
    return ConfigError((key,), f"is an unknown key. {allowed}", cure)


def _use_one_of(choices: Collection[str | int]) -> str:
    words = [str(each) for each in choices]
    if len(words) > _MOST_CHOICES_SHOWN:
        return _("Use a value such as {choices}.", choices=", ".join(words[:4]))
    return _("Use one of: {choices}.", choices=", ".join(words))


def _without_quotes(parse: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """The parser of a number, with a cure of its own for a value that was typed in quotes."""

    def parse_with_cure(value: Any) -> Any:
        try:
            return parse(value)
        except ConfigError as error:
            if isinstance(value, str):
                cure = _("Write a number without quotes.")
                raise replace(error, message=f"{error.message}. {cure}", cure=cure) from None
            raise

    return parse_with_cure


def _describe(value: object) -> str:
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if isinstance(value, dict):
        return "a table"
    if isinstance(value, int) and abs(value) > 10**12:
        return "a number that large"
    return quoted(value) if isinstance(value, str) else str(value).lower()
