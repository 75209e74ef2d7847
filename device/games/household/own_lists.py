"""Finds and reads the family's own lists: those that were dropped, and those of the config."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from device.games.household.guest_cards import GUESTS
from device.languages.marking import _
from device.options import FileSettings
from device.words.built_in import every_pack_name
from device.words.own_list.playable import load_own_list, name_of
from device.words.pack import Pack

MOST_LISTS = 50
SHELF_IS_FULL = _("Too many lists. Remove one")

# No further list is read once there are this many cards, so that a Pi's memory holds them all.
_MOST_CARDS = 100_000
_LIMITS = f"the shelf holds {MOST_LISTS} lists, and takes no more once it has {_MOST_CARDS:,} cards"
# Operating systems and office programs leave files of their own in a folder.
_NOT_LISTS = (".", "~", "desktop.ini", "thumbs.db")
_NO_CONFIG = FileSettings({})


def read_lists(
    file: FileSettings, dropped: Mapping[str, str], columns: Mapping[str, int | str], language: str
) -> tuple[Pack, ...]:
    """Each list as a pack, in the order of their names. One that cannot be played says why."""
    paths = {name: Path(path) for name, path in dropped.items()}
    for path in _files_of(file):
        paths[free_name(path, paths)] = path
        if len(paths) > MOST_LISTS:
            break
    font = file.path("hedbanz.font")
    lists: list[Pack] = []
    for name, path in paths.items():
        if len(lists) >= MOST_LISTS or sum(len(pack.cards) for pack in lists) >= _MOST_CARDS:
            details = f"{path}: it is not read, since {_LIMITS}"
            lists.append(Pack(name, name, path=path, problem=SHELF_IS_FULL, details=details))
            continue
        is_named = path == file.path("hedbanz.words")
        column = str(file.values.get("hedbanz.words_column", "")) if is_named else ""
        lists.append(load_own_list(path, column, language, font, name, columns.get(name)))
    return tuple(sorted(lists, key=lambda pack: pack.name.casefold()))


def free_name(path: Path, taken: Mapping[str, Path]) -> str:
    """A list goes by its file's name, with a number if something else has that name already."""
    for name, other in taken.items():
        if other.absolute() == path.absolute():
            return name
    in_use = {*map(str.casefold, taken), *every_pack_name(), GUESTS}
    name = name_of(path)
    number = 1
    while name.casefold() in in_use:
        number += 1
        name = f"{name_of(path)} ({number})"
    return name


def _files_of(file: FileSettings) -> Iterator[Path]:
    """The file or the folder that a config names, and the folder `words` beside the config."""
    if named := file.path("hedbanz.words"):
        yield from _files_in(named)
    if file != _NO_CONFIG:
        folder = file.folder / "words"
        yield from (path for path in _files_in(folder) if path != folder)


def _files_in(path: Path) -> list[Path]:
    """The lists in a folder. Any other path is itself a list, if perhaps one that is missing."""
    try:
        files = sorted(each for each in path.iterdir() if each.is_file())
    except OSError:
        return [path]
    return [each for each in files if not each.name.lower().startswith(_NOT_LISTS)]
