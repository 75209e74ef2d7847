"""Has the family's own word list read in the background, since the loop reads no file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from device.games.household import Household
from device.games.household.background import RunInBackground
from device.options import FileSettings
from device.words.own_list.playable import OwnList, load_own_list

_WORDS = "hedbanz.words"
_COLUMN = "hedbanz.words_column"


def read_named_list(file: FileSettings, language: str) -> OwnList:
    """The list that a config names. If it names none, there are no cards and no problem."""
    path = file.path(_WORDS)
    if path is None:
        return OwnList()
    column = file.values.get(_COLUMN)
    assert column is None or isinstance(column, str | int)
    return load_own_list(path, column, language, file.path("hedbanz.font"))


class WordListLoader:
    """Gives the household its list, and then calls `on_loaded`."""

    def __init__(
        self,
        household: Household,
        file: FileSettings,
        in_background: RunInBackground,
        on_loaded: Callable[[], None],
    ) -> None:
        self._household = household
        self._file = file
        self._in_background = in_background
        self._on_loaded = on_loaded
        self._requests = 0
        self.font = file.path("hedbanz.font")
        self.load()

    def load(self) -> None:
        """Read the list. Its Windows code page depends on the language, so a change calls this."""
        language = self._household.language
        source = self._source()
        self._requests += 1
        self._in_background(
            partial(read_named_list, source, language), partial(self._use, self._requests)
        )

    def try_file(self, path: Path, then: Callable[[OwnList], None]) -> None:
        """Read another list, without playing it yet."""
        source = self._naming(str(path))
        self._in_background(partial(read_named_list, source, self._household.language), then)

    def replace(self, path: Path, own_list: OwnList) -> None:
        """Make this the family's list, at the next start too, until the config names a new one."""
        self._household.settings.choose(_WORDS, str(path))
        self._requests += 1
        self._household.own_list = own_list

    def _source(self) -> FileSettings:
        chosen = self._household.settings.saved.chosen.get(_WORDS)
        return self._naming(str(chosen)) if chosen else self._file

    def _naming(self, path: str) -> FileSettings:
        """The config's settings with another list, to which its column does not apply."""
        values = {key: value for key, value in self._file.values.items() if key != _COLUMN}
        return self._file._replace(values=values | {_WORDS: path})

    def _use(self, request: int, own_list: OwnList) -> None:
        """Take the list, unless another has been asked for while it was being read."""
        if request == self._requests:
            self._household.own_list = own_list
            self._on_loaded()
