"""Reads the config file, and writes the settings in force in the same form."""

import os
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from device.config import hardware
from device.config.lines import line_in, odd_character
from device.games import GAMES
from device.input_errors import BadInput, read_text
from device.languages import LANGUAGES
from device.options import BadSetting, Setting, hinted, one_of, section, toml_value, whole
from device.saves.preferences import Choices
from drivers.wiring import Wiring
from rules.moves import IllegalMove

# The first is on the part of the SD card that any computer can open, and wins if it is there.
CARD_CONFIG = Path("/boot/firmware/pantobox.toml")
SYSTEM_CONFIG = Path("/etc/pantobox.toml")
LIMIT_KIB = 64
# tomllib takes seconds, and a lot of memory, over one key of thousands of dotted parts.
_DEEPEST = 200
_TOP_LEVEL = {
    "game": one_of(GAMES),
    "language": one_of(LANGUAGES),
    "power_off_minutes": hinted(whole(0, 1440), "0 is never"),
}


@dataclass(frozen=True)
class Origin:
    """Where a config's paths start from. It plays no part in whether two configs are equal."""

    folder: Path = field(default=Path(), compare=False)


class Config(NamedTuple):
    """All that the config file says."""

    choices: Choices
    wiring: Wiring
    power_off_minutes: int = 0
    origin: Origin = Origin()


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
    games = {name: _table_of(game.settings, game.table) for name, game in GAMES.items()}
    sections = games | hardware.SECTIONS
    for key in document:
        if homes := [f"[{name}]" for name, part in sections.items() if key.lower() in part.values]:
            raise BadSetting(f"{key} belongs under a line {' or '.join(homes)}")
    values = section({**_TOP_LEVEL, **sections}).parse(document)
    wiring = Wiring(**{name: values[name] for name in hardware.SECTIONS if name in values})
    wiring = hardware.without_clashing_reset(wiring)
    hardware.check_pins(wiring)
    tables = {name: values.get(name) or game.table() for name, game in GAMES.items()}
    choices = Choices(values.get("game", next(iter(GAMES))), tables, values.get("language", "en"))
    return Config(
        choices,
        wiring,
        values.get("power_off_minutes", 0),
        Origin(path.parent) if path else Origin(),
    )


def names_a_panel(path: Path | None) -> bool:
    """Whether a valid config sets `display.panel`, rather than leaving it to the default."""
    document = {key.lower(): value for key, value in _document(config_path(path)).items()}
    return "panel" in map(str.lower, document.get("display", {}))


def wiring_despite_errors(path: Path | None, name: str) -> Wiring | None:
    """One hardware section among the defaults, if it can be read out of a bad file."""
    try:
        document = {key.lower(): value for key, value in _document(config_path(path)).items()}
        return Wiring(**{name: hardware.SECTIONS[name].parse(document.get(name, {}))})
    except (BadInput, BadSetting):
        return None


def as_toml(config: Config) -> str:
    sections = {name: vars(table) for name, table in config.choices.tables.items()}
    sections |= {name: part._asdict() for name, part in config.wiring._asdict().items()}
    lines = [
        f"game = {toml_value(config.choices.game)}",
        f"language = {toml_value(config.choices.language)}",
        f"power_off_minutes = {config.power_off_minutes}",
    ]
    for name, values in sections.items():
        lines += ["", f"[{name}]"]
        lines += [
            f"{key} = {f'0x{value:02X}' if key == 'address' else toml_value(value)}"
            for key, value in values.items()
            if value not in (None, ())
        ]
    return "\n".join(lines)


def _table_of(settings: Mapping[str, Setting], table: type) -> Setting:
    def build(**values: Any) -> Any:
        try:
            return table(**values)
        except IllegalMove as error:
            raise BadSetting(f".{error}") from None

    return section(settings, build)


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
