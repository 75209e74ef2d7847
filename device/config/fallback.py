"""Finds settings to play on with when the config file has a mistake in it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from device.config.hardware import SECTIONS
from device.config.lines import lines_of
from device.config.load import Config, parse_config, parse_toml
from device.input_errors import BadInput
from device.options import BadSetting


def fallbacks(path: Path | None, text: str, last_good: str) -> Iterator[Config]:
    """The last good settings and then the defaults, for the bad `text` of the file at `path`.

    Each comes first with whatever the file says soundly about the wiring, because the mistake can
    be shown only on the panel that is there now. Until there have been good settings, the file's
    language is used too.
    """
    wiring = {name: part for name in SECTIONS if (part := _sound_part(text, name)) is not None}
    panel = {name: part for name, part in wiring.items() if name == "display"}
    language = _sound_part(text, "language")
    bases: list[dict[str, Any]] = [{"language": language} if language else {}]
    with suppress(BadInput):
        bases[:0] = [_lower(parse_toml(last_good, path))] if last_good else []
    usual_panel: dict[str, Any] = {"display": {}}
    for base in bases:
        for kept in (wiring, panel, {}, usual_panel):
            with suppress(BadSetting):
                config = parse_config(base | kept, path)
                yield config._replace(settings=config.settings._replace(is_stand_in=True))


def panel_is_in_doubt(text: str, config: Config) -> bool:
    """Whether `text` asks for another panel than `config` has, or for one that cannot be told."""
    keys = SECTIONS["display"].values
    lines = [line for line in lines_of(text) if line.names and line.names[-1] in keys]
    part = _sound_part(text, "display")
    if part is None:
        return bool(lines) or any(line.names[:1] == ("display",) for line in lines_of(text))
    strays = [line for line in lines if line.names[0] != "display"]
    return bool(strays) or SECTIONS["display"].parse(part) != config.wiring.display


def _sound_part(text: str, name: str) -> Any:
    """The value of one section or top-level key, if it is there and has no mistake of its own."""
    own = "\n".join(line.text for line in lines_of(text) if line.names[:1] == (name,)) + "\n"
    with suppress(BadInput, BadSetting, KeyError):
        part = _lower(parse_toml(own, None))[name]
        if name in SECTIONS:
            # Its pins may clash with the defaults that the other sections replace.
            SECTIONS[name].parse(part)
        else:
            parse_config({name: part})
        return part
    return None


def _lower(document: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in document.items()}
