"""Saves that were moved out of the way, as `pantobox.db.set-aside-1` and so on."""

import re
from contextlib import suppress
from pathlib import Path

from drivers.storage.database import LOG, LOG_INDEX
from drivers.storage.reading import Found, read_database

SPARE = ".spare"
MOST_KEPT = 5

# The main database goes last, so that a save which was only half moved is still found.
_SUFFIXES = (SPARE + LOG, SPARE + LOG_INDEX, SPARE, LOG, LOG_INDEX, "")


def move_aside(save: Path) -> Path:
    place = _place(save, max(_numbers(save), default=0) + 1)
    move(save, place)
    return place


def move(save: Path, place: Path) -> None:
    """Move a database, its spare and their logs."""
    for suffix in _SUFFIXES:
        with suppress(FileNotFoundError):
            Path(f"{save}{suffix}").replace(f"{place}{suffix}")


def delete_all_but_the_latest(save: Path) -> None:
    for number in _numbers(save)[MOST_KEPT:]:
        for suffix in _SUFFIXES:
            with suppress(OSError):
                Path(f"{_place(save, number)}{suffix}").unlink()


def left_by_a_downgrade(save: Path, version: int) -> tuple[Path, str] | None:
    """The place and text of the latest save that was set aside, if an older release did that."""
    for number in _numbers(save):
        left = read_database(_place(save, number), version)
        if isinstance(left, Found) and left.version == left.version_in_header:
            if _has_been_succeeded(left, save, version):
                return None
            return _place(save, number), left.text
    return None


def _has_been_succeeded(left: Found, save: Path, version: int) -> bool:
    """Whether a release that could read `left` has saved here since."""
    if save.exists():
        present = read_database(save, version)
        return not isinstance(present, Found) or present.version >= left.version
    # The spare outlasts a deleted save. But release 1.0.0 also left behind that of `left`.
    spare = read_database(Path(f"{save}{SPARE}"), version)
    return isinstance(spare, Found) and spare != left


def _place(save: Path, number: int) -> Path:
    return Path(f"{save}.set-aside-{number}")


def _numbers(save: Path) -> list[int]:
    pattern = re.compile(rf"{re.escape(save.name)}\.set-aside-(\d+)")
    matches = (pattern.match(file.name) for file in save.parent.iterdir())
    return sorted({int(match[1]) for match in matches if match}, reverse=True)
