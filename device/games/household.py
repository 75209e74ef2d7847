"""What lasts from one game to the next: the settings, the names, the wins and the deck."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from device.games.phone_room import PhoneRoom
from device.games.table_options import T, TableOptions
from device.languages import LANGUAGES
from device.options import Value, Values
from device.saves.record import Dictation, Saved
from device.saves.scoreboard import Run
from device.ui.people import SUGGESTED_NAMES, label_of, look_of, seat_for
from device.words.deck import Deck
from device.words.own_list.playable import OwnList
from rules.moves import IllegalMove
from rules.seats import newly_named


class Household:
    """The family's side of the gadget. It changes only through these methods, on the loop.

    `own_list` is their word list. It is None until that has been read.
    """

    def __init__(self, saved: Saved, shuffler: Random, *, offers_phones: bool) -> None:
        self.preferences = saved.preferences
        self.people = saved.people.with_suggestions(SUGGESTED_NAMES)
        self.scoreboard = saved.scoreboard
        self.dictation = saved.dictation
        self.shuffler = shuffler
        self.deck = Deck(saved.cards_seen, shuffler)
        self.phones = PhoneRoom(saved.phones, offered=offers_phones)
        self.own_list: OwnList | None = None
        self._file: Values = saved.preferences.last_file

    def use_config(
        self, file: Values, games: Sequence[TableOptions[Any]], *, trusted: bool
    ) -> None:
        """Take the config's settings. Those that only stand in for a bad file end no choice."""
        for options in games:
            self._forget_impossible_choices(options)
        tables_before = [(options, self.table(options)) for options in games]
        self._file = file
        if trusted:
            self.preferences = self.preferences.after_config_change(file)
        # A color that is not playing can have a name too, which is then on offer.
        named = (str(name) for key, name in file.items() if ".names." in key and name)
        self.people = self.people.with_new(named)
        for options, before in tables_before:
            table = self.table(options)
            if trusted:
                self.give_wins_to_names(newly_named(before.seats, table.seats))
            for seats in (table.seats, self.table_in_file(options).seats):
                self.people = self.people.with_new(seat.name for seat in seats if seat.name)

    @property
    def settings(self) -> Values:
        """The settings in force. A key that nobody has set is not among them."""
        return self.preferences.in_force(self._file)

    @property
    def language(self) -> str:
        """The code of the chosen language, or English if that one is no longer installed."""
        code = self.preferences.chosen.get("language") or self._file.get("language")
        return str(code) if code in LANGUAGES else "en"

    def choose(self, key: str, value: Value) -> None:
        self.preferences = self.preferences.after_choosing({key: value})

    def note_introduced(self, game: str) -> None:
        introduced = self.preferences.introduced
        if game not in introduced:
            self.preferences = replace(self.preferences, introduced=(*introduced, game))

    def note_dictation(self, dictation: Dictation) -> None:
        self.dictation = dictation

    def toggle_sound(self) -> None:
        self.preferences = replace(self.preferences, sound=not self.preferences.sound)

    def set_volume(self, level: int) -> None:
        self.preferences = replace(self.preferences, volume=level)

    def use_own_list(self, own_list: OwnList) -> None:
        self.own_list = own_list

    def table(self, options: TableOptions[T]) -> T:
        """The table for the next game."""
        return options.table_from(options.own_part(self.settings))

    def table_in_file(self, options: TableOptions[T]) -> T:
        return options.table_from(options.own_part(self._file))

    def keep_table(self, options: TableOptions[T], table: T) -> None:
        """Make this the table for the next game. Only what differs counts as chosen."""
        before = self.table(options)
        changes = _changes(options.values_of(before), options.values_of(table))
        self.preferences = self.preferences.after_choosing(options.with_section(changes))
        self.give_wins_to_names(newly_named(before.seats, table.seats))

    def carry_over(self, options: TableOptions[T], before: Values, after: Values) -> None:
        """Make a change to the table of a game in the table for the next game too.

        The two may differ, if the config or the setup has changed since the game began.
        """
        changes = _changes(before, after)
        if not changes:
            return
        current = options.values_of(self.table(options))
        others = {key: value for key, value in current.items() if key not in changes}
        merged = {key: _merged(before[key], after[key], current[key]) for key in changes}
        try:
            table = options.table_from(others | merged)
        except IllegalMove:
            table = options.table_from(others | changes)
        self.keep_table(options, table)

    def identify(self, person: str) -> str:
        """The same text for all names that differ only in capitals, or look alike on the panel."""
        return look_of(label_of(seat_for(person)), self.language)

    def remember_name(self, name: str) -> None:
        self.people = self.people.with_first(name)

    def forget_name(self, name: str) -> None:
        self.people = self.people.without(name, self.identify)

    @property
    def wins(self) -> dict[str, int]:
        """Each person's number of wins, the most first."""
        return self.scoreboard.totals(self.identify)

    def record_result(self, game_number: int, winners: Sequence[str]) -> None:
        """Put a game's winners on the scoreboard. With none, its result is taken off again."""
        self.scoreboard = self.scoreboard.with_result(game_number, winners)

    def record_run(self, run: Run) -> None:
        self.scoreboard = self.scoreboard.with_run(run)

    def give_wins_to_names(self, names: Mapping[str, str]) -> None:
        self.scoreboard = self.scoreboard.after_naming(names)
        self.phones.follow_names(names)

    def give_wins_back_to_seats(self, names: Mapping[str, str]) -> None:
        self.scoreboard = self.scoreboard.before_naming(names)

    def add_up_old_wins(self, still_open: int | None) -> None:
        self.scoreboard = self.scoreboard.compacted(still_open, self.identify)

    def clear_wins(self) -> None:
        self.scoreboard = replace(self.scoreboard, wins=(), cleared=self.scoreboard.wins)

    def restore_wins(self) -> None:
        self.scoreboard = replace(self.scoreboard, wins=self.scoreboard.cleared, cleared=())

    def _forget_impossible_choices(self, options: TableOptions[Any]) -> None:
        """A save that was edited by hand must not keep the gadget from starting."""
        defaults = options.values_of(options.table_from({}))

        def possible(values: Values) -> Values:
            own = options.own_part(values)
            unusual = [key for key, value in own.items() if value != defaults.get(key)]
            bad = {key: own[key] for key in unusual if not options.allows(key, own[key])}
            bad_keys = options.with_section(bad)
            return {key: value for key, value in values.items() if key not in bad_keys}

        self._file = possible(self._file)
        self.preferences = replace(self.preferences, chosen=possible(self.preferences.chosen))


def _changes(before: Values, after: Values) -> dict[str, Value]:
    return {key: value for key, value in after.items() if value != before[key]}


def _merged(before: Value, after: Value, current: Value) -> Value:
    """The current value after the same change. In a list, only the entries that changed do."""
    if current == before:
        return after
    if not (isinstance(before, tuple) and isinstance(after, tuple) and isinstance(current, tuple)):
        return after
    gone = [entry for entry in before if entry not in after]
    new = [entry for entry in after if entry not in before and entry not in current]
    if len(gone) == len(new):
        replacements = dict(zip(gone, new, strict=True))
        return tuple(replacements.get(entry, entry) for entry in current)
    return (*(entry for entry in current if entry not in gone), *new)
