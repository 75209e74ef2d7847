"""Brings the JSON of an earlier save format up to the present one, a format at a time.

A migration works on plain JSON and spells out its values, so that it stays right however the
dataclasses change later.
"""

from collections.abc import Callable, Mapping

from device.saves.migrations.from_1_to_2 import from_1_to_2
from device.saves.migrations.from_2_to_3 import from_2_to_3
from device.saves.migrations.from_3_to_4 import from_3_to_4
from device.saves.tagged import Json, Mismatch

FORMAT = 4

_STEPS: Mapping[int, Callable[[Json], Json]] = {1: from_1_to_2, 2: from_2_to_3, 3: from_3_to_4}


def migrated(save: Json) -> Json:
    """The save in the present format, without its format's number. Format 1 had none."""
    version = save.pop("format", 1)
    if version not in range(1, FORMAT + 1):
        raise Mismatch(f"there is no format {version!r}")
    for step in range(version, FORMAT):
        save = _STEPS[step](save)
    return save
