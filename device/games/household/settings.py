"""The settings in force: the config file's, and over them what was chosen on the gadget."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from device.games.table_options import T, TableOptions
from device.languages import LANGUAGES
from device.options import Value, Values
from device.saves.preferences import Preferences


class Settings:
    """Settings flow one way, from here into a table. Whoever changes one says which, by its key.

    `on_change` is called after each change.
    """

    def __init__(
        self, saved: Preferences, games: Sequence[TableOptions[Any]], on_change: Callable[[], None]
    ) -> None:
        self.saved = saved
        self._games = games
        self._on_change = on_change
        self._file: Values = saved.last_file
        # A list asks for the table at each of its rows, so that is kept until a setting changes.
        self._tables: dict[str, Any] = {}
        for options in games:
            # A save that was edited by hand must not keep the gadget from starting.
            self._file = options.without_impossible(self._file)
            self.saved = replace(self.saved, chosen=options.without_impossible(self.saved.chosen))

    def use_file(self, file: Values, *, is_stand_in: bool) -> None:
        """Take the config's settings. While a bad file has a stand-in, every choice stands."""
        self._file = file
        if not is_stand_in:
            self._give_way_to(file)
            self.saved = self.saved.after_config_change(file)
        self._tables.clear()
        self._on_change()

    @property
    def in_force(self) -> Values:
        """A key that nobody has set is not among them."""
        return {**self._file, **self.saved.chosen}

    @property
    def language(self) -> str:
        """The code of the chosen language, or English if that one is no longer installed."""
        code = self.saved.chosen.get("language") or self._file.get("language")
        return str(code) if code in LANGUAGES else "en"

    def table(self, options: TableOptions[T]) -> T:
        if options.section not in self._tables:
            self._tables[options.section] = options.table_from(options.own_part(self.in_force))
        table: T = self._tables[options.section]
        return table

    def table_in_file(self, options: TableOptions[T]) -> T:
        return options.table_from(options.own_part(self._file))

    def choose(self, key: str, value: Value) -> None:
        self.saved = replace(self.saved, chosen={**self.saved.chosen, key: value})
        self._tables.clear()
        self._on_change()

    def forget(self, key: str) -> None:
        chosen = {each: value for each, value in self.saved.chosen.items() if each != key}
        self.saved = replace(self.saved, chosen=chosen)
        self._tables.clear()

    def change(self, options: TableOptions[Any], values: Values) -> None:
        """Change these settings of a game. One that has its value already is left to the config."""
        for key, value in values.items():
            is_new = value != options.values_of(self.table(options))[key]
            if is_new and options.allows(key, value):
                self.choose(f"{options.section}.{key}", value)

    def note_introduced(self, game: str) -> None:
        if game not in self.saved.introduced:
            self.saved = replace(self.saved, introduced=(*self.saved.introduced, game))

    def toggle_sound(self) -> None:
        self.saved = replace(self.saved, sound=not self.saved.sound)

    def set_volume(self, level: int) -> None:
        self.saved = replace(self.saved, volume=level)

    def _give_way_to(self, file: Values) -> None:
        for options in self._games:
            new = options.own_part(file)
            old = options.own_part(self.saved.last_file)
            for key, (other, value) in options.gives_way.items():
                is_changed = key in new and new[key] != old.get(key)
                if is_changed and options.own_part(self.saved.chosen).get(other) == value:
                    self.forget(f"{options.section}.{other}")
