"""Brings the JSON of an earlier save format up to the present one, a format at a time.

A migration works on plain JSON and spells out its values, so that it stays right however the
dataclasses change later.
"""

from collections.abc import Callable, Mapping
from typing import Any

from device.saves.tagged import TAG, Mismatch

FORMAT = 3

Json = dict[str, Any]

_NEW_IN_2: Mapping[str, Json] = {
    "Saved": {
        "people": {TAG: "People", "names": ["Mum", "Dad", "Gran", "Grandpa"], "removed": []},
        "scoreboard": {TAG: "Scoreboard", "wins": [], "cleared": []},
        "cards_seen": [],
    },
    "Settings": {"volume": 3},
    "Choices": {"language": "en"},
    "hedbanz.Table": {"cards": "paper", "deck": "all", "words": None, "words_column": None},
    "hedbanz.State": {"away": [], "finished_early": False},
    "hedbanz.Progress": {"cards": {TAG: "hedbanz.Cards", "source": "", "hands": [], "played": []}},
    "hilarium.Table": {"tally": "full"},
    "hilarium.State": {"away": [], "finished_early": False, "top_ups": []},
    "hilarium.Draft": {"pot_unanswered": False},
}


def _from_1_to_2(save: Json) -> Json:
    upgraded: Json = _with_fields(save, _NEW_IN_2)
    for number, member in enumerate(("earlier", "game")):
        if upgraded[member] is not None:
            upgraded[member]["number"] = number
    return upgraded


def _from_2_to_3(save: Json) -> Json:
    return save


_STEPS: Mapping[int, Callable[[Json], Json]] = {1: _from_1_to_2, 2: _from_2_to_3}


def migrated(save: Json) -> Json:
    """The save in the present format, without its format's number. Format 1 had none."""
    version = save.pop("format", 1)
    if version not in range(1, FORMAT + 1):
        raise Mismatch(f"there is no format {version!r}")
    for step in range(version, FORMAT):
        save = _STEPS[step](save)
    return save


def _with_fields(data: Any, new: Mapping[str, Json]) -> Any:
    """The data with more fields in each object that has one of these tags."""
    if isinstance(data, list):
        return [_with_fields(item, new) for item in data]
    if isinstance(data, dict):
        inner = {key: _with_fields(item, new) for key, item in data.items()}
        return {**new.get(data.get(TAG, ""), {}), **inner}
    return data
