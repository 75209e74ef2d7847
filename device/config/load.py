"""Finds and parses the config file. One parse gives both its valid sections and its errors."""

import os
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from device.config import hardware
from device.config.errors import line_of, lines_of, syntax_error
from device.games import GAMES
from device.games.table_options import T, TableOptions
from device.input_errors import ConfigError
from device.languages import LANGUAGES
from device.languages.marking import _
from device.options import (
    FileSettings,
    Setting,
    Value,
    Values,
    integer,
    one_of,
    parse_key,
    section,
    with_hint,
)
from drivers.wiring import Wiring

# The first is on the part of the SD card that any computer can open, and wins if it is there.
CARD_CONFIG = Path("/boot/firmware/pantobox.toml")
SYSTEM_CONFIG = Path("/etc/pantobox.toml")
LIMIT_KIB = 64
# tomllib takes seconds, and a lot of memory, over one key of thousands of dotted parts.
_DEEPEST = 200
_UNDECODABLE = "\ufffd"

# Settings, grouped by the section that they are in. A key above all sections is its own group.
Sections = Mapping[str, Values]


def _game_section(options: TableOptions[Any]) -> Setting:
    def checked(**values: Any) -> Values:
        options.check(_dotted(values))
        return values

    return section(options.settings, checked)


_SECTIONS = {name: _game_section(game.options) for name, game in GAMES.items()} | hardware.SECTIONS
_TOP_LEVEL = {
    "game": one_of(GAMES),
    "language": one_of(LANGUAGES),
    "power_off_minutes": with_hint(integer(0, 1440), _("0 is never.")),
    **_SECTIONS,
}


class Config(NamedTuple):
    """All that a valid config says. `settings` has every key that it sets, and no others."""

    settings: FileSettings
    wiring: Wiring

    @property
    def game(self) -> str:
        return str(self.settings.values.get("game", next(iter(GAMES))))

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


class ConfigFile(NamedTuple):
    """A file that may be bad: its text, those of its sections that are valid, and its errors."""

    path: Path | None
    text: str
    sections: Sections
    errors: tuple[ConfigError, ...]

    @property
    def folder(self) -> Path:
        """The folder that the paths in the file start from."""
        return self.path.parent if self.path else Path()

    def config(self) -> Config:
        """What the file says. Raises its first error if it has any."""
        if self.errors:
            raise self.errors[0]
        return config_from(self.sections, self.folder)

    def located(self, error: ConfigError) -> ConfigError:
        """The error with this file's path and the line that is at fault."""
        return replace(error, path=self.path, line=error.line or line_of(self.text, error.keys))


def load_config(path: Path | None) -> Config:
    """Read a config that has to be valid. Raises ConfigError."""
    return read_config_file(path).config()


def parse_config(document: Mapping[str, Any]) -> Config:
    """The config for some parsed TOML that comes from no file. Raises ConfigError."""
    sections, errors = _check(document)
    return ConfigFile(None, "", sections, tuple(errors)).config()


def read_config_file(path: Path | None) -> ConfigFile:
    """Read the file given, or else the card's or the system's. With none, it is as if empty."""
    # Unlike Path.exists, os.path.exists takes a folder that we may not open for an empty one.
    path = path or next(filter(os.path.exists, (CARD_CONFIG, SYSTEM_CONFIG)), None)
    if path is None:
        return parse_file(b"", None)
    try:
        with path.open("rb") as file:
            data = file.read(LIMIT_KIB * 1024 + 1)
    except OSError as error:
        cure = _("This file cannot be read. Make it anew.")
        unreadable = ConfigError((), f"cannot read it: {error.strerror}", cure, path=path)
        return ConfigFile(path, "", {}, (unreadable,))
    return parse_file(data, path)


def parse_file(data: bytes, path: Path | None) -> ConfigFile:
    """Parse the contents of the file at `path`. Whatever is wrong with them is in the result."""
    text = data.decode("utf-8-sig", errors="replace")
    try:
        _check_bytes(data)
        sections, errors = _check(_parse_toml(text))
    except ConfigError as error:
        # Errors in the pieces of a broken text may only follow from the break, so they are dropped.
        sections, _piece_errors = _check(_parse_in_pieces(text))
        errors = [error]
    file = ConfigFile(path, text, sections, ())
    return file._replace(errors=tuple(map(file.located, errors)))


def config_from(sections: Sections, folder: Path) -> Config:
    """Put valid sections together. Raises ConfigError if they give one pin two jobs."""
    settings = settings_in(sections)
    hardware.check_pins(settings)
    return Config(FileSettings(settings, folder), hardware.wiring_from(settings))


def settings_in(sections: Sections) -> Values:
    return {key: value for values in sections.values() for key, value in values.items()}


def _check(document: Mapping[str, Any]) -> tuple[Sections, list[ConfigError]]:
    """Sort a document into its valid sections, and the first error of each other section."""
    sections = {}
    errors = []
    for key in document:
        try:
            _refuse_stray_key(key)
            sections[key.lower()] = _dotted({key.lower(): parse_key(_TOP_LEVEL, document, key)})
        except ConfigError as error:
            errors.append(error)
    if not errors:
        try:
            hardware.check_pins(settings_in(sections))
        except ConfigError as error:
            errors.append(error)
    return sections, errors


def _refuse_stray_key(key: str) -> None:
    """Refuse a key that is above all sections, but belongs in one."""
    homes = [f"[{name}]" for name, part in _SECTIONS.items() if key.lower() in part.values]
    if homes:
        cure = _("Put it under {section}.", section=" / ".join(homes))
        raise ConfigError((key,), f"belongs under a line {' or '.join(homes)}", cure)


def _dotted(table: Mapping[str, Any]) -> Values:
    """Flatten tables within tables, so that `{"names": {"red": x}}` gives `{"names.red": x}`."""
    values: dict[str, Value] = {}
    for name, value in table.items():
        if isinstance(value, dict):
            values |= {f"{name}.{key}": inner for key, inner in _dotted(value).items()}
        else:
            values[name] = value
    return values


def _check_bytes(data: bytes) -> None:
    if len(data) > LIMIT_KIB * 1024:
        message = f"too large; at most {LIMIT_KIB} KiB is allowed"
        raise ConfigError((), message, _("This file is too large. Make it anew."))
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        line = 1 + data.count(b"\n", 0, error.start)
        message = "not UTF-8; save the file as UTF-8"
        raise ConfigError((), message, _("Save the file as UTF-8."), line) from None


def _parse_toml(text: str) -> dict[str, Any]:
    for number, line in enumerate(text.split("\n"), 1):
        is_comment = line.lstrip().startswith("#")
        if not is_comment and sum(map(line.count, ".[{")) > _DEEPEST:
            raise _too_deep(number)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise _too_deep(None) from None
    except ValueError as error:
        raise syntax_error(text, str(error)) from None


def _too_deep(line: int | None) -> ConfigError:
    message = "nested too deeply; settings go 3 levels deep"
    return ConfigError((), message, _("Too many dots or brackets. Take some out."), line)


def _parse_in_pieces(text: str) -> dict[str, Any]:
    """Parse each section of a broken text by itself, and leave out those that are broken too."""
    lines = list(lines_of(text))
    document: dict[str, Any] = {}
    for name in _TOP_LEVEL:
        own_lines = [f"{line.text}\n" for line in lines if line.keys[:1] == (name,)]
        with suppress(ConfigError):
            piece = _parse_toml("".join(own_lines))
            if _UNDECODABLE not in str(piece):
                document |= piece
    return document
