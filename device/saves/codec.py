"""The text of a save: one JSON object, with each of its members on a line of its own.

The store writes only the lines that have changed, so a press does not rewrite the game before.
"""

import json
from collections.abc import Mapping
from typing import Any

from device.games.page import Game
from device.saves.checks import check
from device.saves.migrations import FORMAT, migrated
from device.saves.people import People
from device.saves.preferences import Choices, Settings
from device.saves.record import Saved, SavedGame
from device.saves.scoreboard import Scoreboard
from device.saves.tagged import Tagged
from drivers.storage import Unreadable
from rules.moves import History

_ITEMS_IN_A_LINE = 100
# Saves hold these tags, so a class may be renamed but its tag may not.
_SHARED_TAGS: Mapping[type, str] = {
    Saved: "Saved",
    SavedGame: "SavedGame",
    Settings: "Settings",
    Choices: "Choices",
    History: "History",
    People: "People",
    Scoreboard: "Scoreboard",
}


class SaveFormat:
    """Writes and reads the saves of a gadget that has these games."""

    def __init__(self, games: Mapping[str, Game[Any, Any]]) -> None:
        self.tags = {**_SHARED_TAGS} | {
            kind: f"{game.name}.{tag}" for game in games.values() for kind, tag in game.tags.items()
        }
        self._games = games
        self._tagged = Tagged(self.tags)
        self._json = json.JSONEncoder(default=self._tagged.to_json, separators=(",", ":")).encode

    def encode(self, saved: Saved) -> str:
        members = {"format": FORMAT, **self._tagged.to_json(saved)}
        lines = (f'"{name}":{self._in_lines(value)}' for name, value in members.items())
        return "{" + ",\n".join(lines) + "}"

    def _in_lines(self, value: object) -> str:
        """JSON in which a long list has many lines, so that adding to it changes only the last."""
        if not isinstance(value, tuple):
            return self._json(value)
        starts = range(0, len(value), _ITEMS_IN_A_LINE)
        lines = (self._json(value[at : at + _ITEMS_IN_A_LINE])[1:-1] for at in starts)
        return "[" + ",\n".join(lines) + "]"

    def decode(self, text: str) -> Saved:
        """The save in a text of any format. Raises Unreadable unless it can be played."""
        try:
            saved: Saved = self._tagged.from_json(migrated(json.loads(text)), Saved)
            check(saved, self._games)
        # Whatever goes wrong with a save here would otherwise go wrong at every boot.
        except Exception as error:
            raise Unreadable(f"it is not a game that we know: {error!r}") from error
        return saved
