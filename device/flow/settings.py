"""The game and tables in force: the config file's, unless others were chosen on the gadget."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Choices:
    game: str
    tables: Mapping[str, Any]


@dataclass(frozen=True)
class Settings:
    """`filed` is what the config file said when `chosen` was chosen."""

    filed: Choices
    chosen: Choices
    sound: bool = True

    def under(self, filed: Choices) -> "Settings":
        """Each choice stands until its own part of the file changes."""
        game = self.chosen.game if filed.game == self.filed.game else filed.game
        tables = {
            name: self.chosen.tables[name] if table == self.filed.tables.get(name) else table
            for name, table in filed.tables.items()
        }
        return Settings(filed, Choices(game, tables), self.sound)
