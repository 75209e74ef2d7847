"""What the gadget needs from the place where it saves, and what can go wrong there."""

import sqlite3
from enum import Enum, auto
from pathlib import Path
from typing import Protocol

STORAGE_ERRORS = (OSError, sqlite3.Error)


class InUse(Exception):
    """Another process has this state folder."""


class Unreadable(Exception):
    """There is a save, but it is damaged beyond repair."""


class TooNew(Unreadable):
    """There is a save, but from a later version."""


class NoAccess(Unreadable):
    """There is a save, which may well be whole, but the system does not let us read it."""

    def __init__(self, error: OSError) -> None:
        super().__init__(error)
        self.cause = error.strerror


class Damage(Enum):
    """What had happened to a save that could still be read."""

    NONE = auto()
    NOTHING_LOST = auto()
    LAST_SAVE_IN_DOUBT = auto()


class Store(Protocol):
    """Somewhere to keep one text through a power cut. `damage` is what `load` came across."""

    damage: Damage

    def claim(self) -> None:
        """Keep other processes from saving here. Raises InUse."""

    def load(self) -> str | None:
        """The saved text, or None if there is none. This changes no file. Raises Unreadable."""

    def set_aside(self) -> Path:
        """Move the save out of the way. If that fails, `save` tries again before it writes."""

    def save(self, text: str) -> None:
        """Put this text in place of the saved one. Raises one of STORAGE_ERRORS."""

    def checkpoint(self) -> None:
        """Make the text that was last saved or loaded safe from damage, and mend any damage.

        This is apart from `save` so that the picture need not wait for it. Raises one of
        STORAGE_ERRORS.
        """

    def close(self) -> None: ...
