"""The game and tables in force: the config file's, unless others were chosen on the gadget."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

VOLUMES = (1, 2, 3)


@dataclass(frozen=True)
class Choices:
    """The game that `home` offers, each game's table by the game's name, and the language."""

    game: str
    tables: Mapping[str, Any]
    language: str = "en"


@dataclass(frozen=True)
class Settings:
    """What is `chosen` now, beside what the config file said at the time, in `from_file`."""

    from_file: Choices
    chosen: Choices
    sound: bool = True
    volume: int = VOLUMES[-1]

    def under(self, from_file: Choices) -> "Settings":
        """The settings once the file says this. A choice stands until its own part changes."""
        game = self.chosen.game if from_file.game == self.from_file.game else from_file.game
        tables = {
            name: self.chosen.tables[name] if table == self.from_file.tables.get(name) else table
            for name, table in from_file.tables.items()
        }
        same_language = from_file.language == self.from_file.language
        language = self.chosen.language if same_language else from_file.language
        return replace(self, from_file=from_file, chosen=Choices(game, tables, language))
