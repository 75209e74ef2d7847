"""Reads the config file, and writes the settings in force in the same form."""

import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from device.config import hardware
from device.config.lines import line_in, odd_character
from device.games import GAMES
from device.games.table_options import T, TableOptions
from device.input_errors import BadInput, read_text
from device.languages import LANGUAGES
from device.options import (
    BadSetting,
    FileSettings,
    Setting,
    Values,
    integer,
    one_of,
    section,
    toml_value,
    with_hint,
)
from drivers.wiring import Wiring

# The first is on the part of the SD card that any computer can open, and wins if it is there.
CARD_CONFIG = Path("/boot/firmware/pantobox.toml")
SYSTEM_CONFIG = Path("/etc/pantobox.toml")
LIMIT_KIB = 64
# tomllib takes seconds, and a lot of memory, over one key of thousands of dotted parts.
_DEEPEST = 200
_TOP_LEVEL = {
    "game": one_of(GAMES),
    "language": one_of(LANGUAGES),
    "power_off_minutes": with_hint(integer(0, 1440), "0 is never"),
}


class Config(NamedTuple):
    """All that the config file says. `settings` has every key that it sets, and no others."""

    settings: FileSettings
    wiring: Wiring

    @property
    def language(self) -> str:
        return str(self.settings.values.get("language", "en"))

    @property
    def power_off_minutes(self) -> int:
        return int(str(self.settings.values.get("power_off_minutes", 0)))

    def table(self, options: TableOptions[T]) -> T:
        return options.table_from(options.own_part(self.settings.values))

    def with_settings(self, values: Values) -> "Config":
        """This config with other settings in place of its own."""
        return self._replace(settings=self.settings._replace(values=values))


def load_config(path: Path | None) -> Config:
    """Read a config. With no path, take the system's file if any, or else the defaults."""
    path = config_path(path)
    try:
        return parse_config(_document(path), path)
    except BadSetting as error:
        raise BadInput(f"{path}: {str(error).removeprefix('.').removeprefix('has an ')}") from None


def config_path(path: Path | None) -> Path | None:
    """The file that is read: the one given, the card's or the system's, whichever comes first."""
    # Unlike Path.exists, this takes a folder that we may not open for one with no config.
    return path or next(filter(os.path.exists, (CARD_CONFIG, SYSTEM_CONFIG)), None)


def parse_config(document: Mapping[str, Any], path: Path | None = None) -> Config:
    """Check the settings that were read from the file at `path`. Raises BadSetting."""
    games = {name: _section_of(game.options) for name, game in GAMES.items()}
    sections = games | hardware.SECTIONS
    for key in document:
        if homes := [f"[{name}]" for name, part in sections.items() if key.lower() in part.values]:
            raise BadSetting(f"{key} belongs under a line {' or '.join(homes)}")
    values = section({**_TOP_LEVEL, **sections}).parse(document)
    wiring = Wiring(**{name: values[name] for name in hardware.SECTIONS if name in values})
    wiring = hardware.without_clashing_reset(wiring)
    hardware.check_pins(wiring)
    settings = {key: values[key] for key in _TOP_LEVEL if key in values}
    for name in GAMES:
        settings |= GAMES[name].options.with_section(values.get(name, {}))
    for name, keys in document.items():
        if (
            part := getattr(wiring, name.lower(), None)
            if name.lower() in hardware.SECTIONS
            else None
        ):
            given = {f"{name}.{key}".lower(): getattr(part, key.lower()) for key in keys}
            settings |= {key: value for key, value in given.items() if value is not None}
    return Config(FileSettings(settings, path.parent if path else Path()), wiring)


def wiring_despite_errors(path: Path | None, name: str) -> Wiring | None:
    """One hardware section among the defaults, if it can be read out of a bad file."""
    try:
        document = {key.lower(): value for key, value in _document(config_path(path)).items()}
        return Wiring(**{name: hardware.SECTIONS[name].parse(document.get(name, {}))})
    except (BadInput, BadSetting):
        return None


def as_toml(config: Config) -> str:
    """Every setting in force, in the form of a config file."""
    values = config.settings.values
    lines = [
        f"game = {toml_value(values.get('game', next(iter(GAMES))))}",
        f"language = {toml_value(config.language)}",
        f"power_off_minutes = {config.power_off_minutes}",
    ]
    sections: dict[str, Mapping[str, Any]] = {}
    for name, game in GAMES.items():
        options = game.options
        sections[name] = {**options.own_part(values), **options.values_of(config.table(options))}
    sections |= {name: part._asdict() for name, part in config.wiring._asdict().items()}
    for name, keys in sections.items():
        lines += ["", f"[{name}]"]
        lines += [
            f"{key} = {f'0x{value:02X}' if key == 'address' else toml_value(value)}"
            for key, value in keys.items()
            if value not in (None, (), "")
        ]
    return "\n".join(lines)


def _section_of(options: TableOptions[Any]) -> Setting:
    def build(**values: Any) -> Values:
        dotted = {key: value for key, value in values.items() if not isinstance(value, dict)}
        for key in values.keys() - dotted.keys():
            dotted |= {f"{key}.{inner}": value for inner, value in values[key].items()}
        options.check(dotted)
        return dotted

    return section(options.settings, build)


def _document(path: Path | None) -> dict[str, Any]:
    return parse_toml(read_text(path, LIMIT_KIB) if path else "", path)


def parse_toml(text: str, path: Path | None) -> dict[str, Any]:
    """The tables and keys in the text of the file at `path`, unchecked. Raises BadInput."""
    for number, line in enumerate(text.split("\n"), 1):
        if sum(map(line.count, ".[{")) > _DEEPEST and not line.lstrip().startswith("#"):
            raise BadInput(f"{path}: line {number}: nested too deeply; settings go 3 levels deep")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BadInput(f"{path}: nested too deeply; settings go 3 levels deep") from None
    except ValueError as error:
        if (bad := line_in(str(error), text)) and (odd := odd_character(bad.text)):
            raise BadInput(f"{path}: line {bad.number}: not valid TOML. {odd}") from None
        raise BadInput(
            f"{path}: not valid TOML: {str(error)[:200]}. "
            "Each line is a [section] or key = value. A value is a number, true or false in "
            'small letters, a word in "straight quotes", or a [list]'
        ) from None
