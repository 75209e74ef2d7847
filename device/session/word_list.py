"""Has the family's own word list read in the background, since the loop reads no file."""

from collections.abc import Callable
from functools import partial

from device.games.household import Household
from device.options import FileSettings
from device.session.background import RunInBackground
from device.words.own_list.playable import OwnList, load_own_list


def read_named_list(file: FileSettings, language: str) -> OwnList:
    """The list that a config names. If it names none, there are no cards and no problem."""
    path = file.path("hedbanz.words")
    if path is None:
        return OwnList()
    column = file.values.get("hedbanz.words_column")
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
        self.load()

    def load(self) -> None:
        """Read the list. Its Windows code page depends on the language, so a change calls this."""
        language = self._household.language
        read = partial(read_named_list, self._file, language)
        self._in_background(read, partial(self._use, language))

    def _use(self, language: str, own_list: OwnList) -> None:
        if language == self._household.language:
            self._household.use_own_list(own_list)
            self._on_loaded()
