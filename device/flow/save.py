"""What survives a power cut, and its form as JSON.

A dataclass is an object with its name under "is". Renaming one, or a field, changes the format.
"""

import json
from dataclasses import dataclass
from typing import Any

from device.flow.settings import Choices, Settings
from device.games import GAMES
from drivers.storage import Unreadable
from rules.moves import History

FORMAT = 1


@dataclass(frozen=True)
class SavedGame:
    """`progress` is what the flow of the game with this name returned."""

    name: str
    progress: object


@dataclass(frozen=True)
class Saved:
    """A game that was left is kept, not `playing`. When the next starts, it becomes `earlier`."""

    settings: Settings
    game: SavedGame | None = None
    playing: bool = False
    earlier: SavedGame | None = None


_SHARED = (Saved, SavedGame, Settings, Choices, History)
_TYPES: dict[str, type] = {kind.__name__: kind for kind in _SHARED} | {
    f"{game.name}.{kind.__name__}": kind for game in GAMES.values() for kind in game.saved
}
_NAMES = {kind: name for name, kind in _TYPES.items()}


def encode(saved: Saved) -> str:
    return json.dumps(
        saved,
        default=lambda value: {"is": _NAMES[type(value)], **vars(value)},
        separators=(",", ":"),
    )


def decode(text: str) -> Saved:
    try:
        saved = json.loads(text, object_hook=_revive)
    except (ValueError, TypeError, KeyError) as error:
        raise Unreadable(f"it is not a game that we know: {error!r}") from error
    if not isinstance(saved, Saved):
        raise Unreadable("it is not a game that we know")
    return saved


def _revive(fields: dict[str, Any]) -> object:
    values = {key: _frozen(value) for key, value in fields.items()}
    return _TYPES[values.pop("is")](**values) if "is" in values else values


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
