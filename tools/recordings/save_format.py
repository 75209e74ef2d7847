"""Writes down the type and default of each saved field, as tests/fixtures/format-N.json.

Run it as `python -m tools.recordings.save_format`.
"""

import json
import re
from dataclasses import MISSING, fields
from pathlib import Path
from typing import get_args

from device.games import SAVE_TAGS
from device.saves.codec import SaveCodec
from device.saves.migrations import FORMAT
from device.saves.tagged import saved_fields

FIXTURE = Path(__file__).parents[2] / f"tests/fixtures/format-{FORMAT}.json"
TAGS = SaveCodec(SAVE_TAGS).tags
BEFORE_DEFAULT = " = "


def describe(tags=TAGS):
    """Each saved class's fields, as "type" or "type = default".

    A named tuple is saved as a list, so its fields' names begin with their places.
    """
    classes = {tag: _fields_of(kind) for kind, tag in tags.items()}
    for kind in tags:
        for named in _named_tuples_in(*saved_fields(kind).values()):
            places = enumerate(_fields_of(named).items())
            classes[named.__name__] = {f"{place} {name}": what for place, (name, what) in places}
    return dict(sorted(classes.items()))


def breaks(recorded, now):
    """Each change after which an earlier save of this format might not mean what it did."""
    found = []
    for tag, old in recorded.items():
        if tag not in now:
            found.append(f"{tag} has gone")
            continue
        for name, what in old.items():
            if now[tag].get(name) != what:
                found.append(f"{tag}.{name} was {what}, and is {now[tag].get(name, 'gone')}")
        for name, what in now[tag].items():
            if name not in old and BEFORE_DEFAULT not in what:
                found.append(f"{tag}.{name} is new, and has no default")
    return found


def _fields_of(kind):
    defaults = _defaults_of(kind)
    described = {}
    for name, hint in saved_fields(kind).items():
        written = hint.__name__ if isinstance(hint, type) else str(hint)
        described[name] = re.sub(r"\b(\w+\.)+(?=\w)", "", written)
        if name in defaults:
            described[name] += BEFORE_DEFAULT + json.dumps(defaults[name], default=_unusual_fields)
    return described


def _defaults_of(kind):
    if hasattr(kind, "_fields"):
        return kind._field_defaults
    defaults = {}
    for field in fields(kind):
        if field.default is not MISSING:
            defaults[field.name] = field.default
        elif field.default_factory is not MISSING:
            defaults[field.name] = field.default_factory()
    return defaults


def _unusual_fields(value):
    """A dataclass that is a default is told by what differs from its own defaults."""
    defaults = _defaults_of(type(value))
    return {name: each for name, each in vars(value).items() if each != defaults.get(name, MISSING)}


def _named_tuples_in(*hints):
    for hint in hints:
        if hasattr(hint, "_fields"):
            yield hint
            yield from _named_tuples_in(*saved_fields(hint).values())
        yield from _named_tuples_in(*get_args(hint))


if __name__ == "__main__":
    FIXTURE.write_text(json.dumps(describe(), indent=2) + "\n", "utf-8")
