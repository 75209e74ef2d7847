"""The packs that a table can choose from. The loop reads no file, so they are read beside it."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import chain
from pathlib import Path

from device.games.household.background import RunInBackground, at_once
from device.games.household.guest_cards import GUESTS, GuestCards
from device.games.household.own_lists import MOST_LISTS, free_name, read_lists
from device.games.household.settings import Settings
from device.options import FileSettings
from device.saves.record import Saved
from device.words.built_in import built_in_packs, every_pack_name
from device.words.own_list.playable import load_own_list
from device.words.pack import Pack


class Shelf:
    """It has `ours` in the gadget's language, and the family's own `lists`, once it is opened.

    Two things are saved, each by a list's name: the path of one that was `dropped` on a simulator,
    and which of its `columns` to play, by number or heading.
    """

    def __init__(self, saved: Saved, settings: Settings, guests: GuestCards) -> None:
        self.guests = guests
        self.dropped: Mapping[str, str] = saved.dropped_lists
        self.columns: Mapping[str, int | str] = saved.list_columns
        self.ours: tuple[Pack, ...] = ()
        self.lists: tuple[Pack, ...] = ()
        self.names_in_any_language: frozenset[str] = frozenset()
        self.is_reading_ours = True
        self.is_reading_lists = True
        self.font: Path | None = None
        self._settings = settings
        self._file = FileSettings({})
        self._in_background: RunInBackground = at_once
        self._on_read: Callable[[], None] = lambda: None
        self._requests = 0

    def open(
        self,
        file: FileSettings,
        in_background: RunInBackground = at_once,
        on_read: Callable[[], None] = lambda: None,
    ) -> None:
        """Read the packs, with the lists that this config names. `on_read` follows each reading."""
        self._file = file
        self._in_background = in_background
        self._on_read = on_read
        self.font = file.path("hedbanz.font")
        self.read()

    @property
    def packs(self) -> tuple[Pack, ...]:
        written = [self.guests.pack] if self.guests.saved else []
        return (*written, *self.lists, *self.ours)

    @property
    def family_packs(self) -> list[Pack]:
        return [pack for pack in self.ours if pack.kind == "family"]

    @property
    def names(self) -> str:
        """What there is to choose from, for somebody who has asked for something else."""
        return ", ".join(pack.name for pack in (*self.ours, *self.lists))

    def find(self, name: str) -> Pack | None:
        """The pack of this name, in any letter case. A list's name may lack its ending."""
        wanted = name.casefold()
        by_name = (pack for pack in self.packs if pack.name.casefold() == wanted)
        by_stem = (pack for pack in self.lists if Path(pack.name).stem.casefold() == wanted)
        return next(chain(by_name, by_stem), None)

    def is_in_config(self, name: str) -> bool:
        """Whether the config asks for this pack. Any other name was ticked on the gadget."""
        names = self._file.values.get("hedbanz.packs")
        return isinstance(names, tuple) and name in names

    def read(self) -> None:
        """Read all of it again. The language decides our packs, and the code page of a list."""
        language = self._settings.language
        self.is_reading_ours = True
        self._in_background(partial(_read_ours, language), partial(self._use_ours, language))
        self._read_lists()

    def try_file(self, path: Path, then: Callable[[Pack], None]) -> None:
        """Read a list, without putting it on the shelf."""
        language = self._settings.language
        self._in_background(partial(load_own_list, path, None, language, self.font), then)

    def add(self, path: Path, column: int | str | None) -> str | None:
        """Keep a list until it is removed. Returns its name, or None if the shelf is full."""
        paths = {pack.name: pack.path for pack in self.lists if pack.path}
        paths |= {name: Path(text) for name, text in self.dropped.items()}
        name = free_name(path, paths)
        if name not in paths and len(paths) >= MOST_LISTS:
            return None
        self.dropped = {name: str(path), **self.dropped}
        if column:
            self.columns = {**self.columns, name: column}
        self._read_lists()
        return name

    def choose_column(self, name: str, column: int | str) -> None:
        self.columns = {**self.columns, name: column}
        self._read_lists()

    def remove(self, name: str) -> None:
        """Take a dropped list off the shelf. Its file stays where it is."""
        self.dropped = {key: path for key, path in self.dropped.items() if key != name}
        self.columns = {key: column for key, column in self.columns.items() if key != name}
        self.lists = tuple(pack for pack in self.lists if pack.name != name)
        self._read_lists()

    def _read_lists(self) -> None:
        self.is_reading_lists = True
        self._requests += 1
        work = partial(read_lists, self._file, self.dropped, self.columns, self._settings.language)
        self._in_background(work, partial(self._use_lists, self._requests))

    def _use_ours(self, language: str, read: tuple[tuple[Pack, ...], frozenset[str]]) -> None:
        if language == self._settings.language:
            self.ours, self.names_in_any_language = read
            self.is_reading_ours = False
            self._on_read()

    def _use_lists(self, request: int, lists: tuple[Pack, ...]) -> None:
        """Take them, unless the shelf has changed while they were being read."""
        if request == self._requests:
            self.lists = lists
            self.is_reading_lists = False
            self._on_read()


def _read_ours(language: str) -> tuple[tuple[Pack, ...], frozenset[str]]:
    return built_in_packs(language), every_pack_name() | {GUESTS}
