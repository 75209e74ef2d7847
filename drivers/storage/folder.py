"""Locking and syncing a folder, which are the only parts of storage that need POSIX."""

import fcntl
import os
from pathlib import Path


class FolderLock:
    """Keeps other processes out of a folder. It needs no file, so it works on a read-only disk."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._handle: int | None = None

    def take(self) -> None:
        """Make and lock the folder, anew if it has been replaced.

        Raises BlockingIOError if another process has it.
        """
        self._folder.mkdir(parents=True, exist_ok=True)
        held = self._handle
        if held is not None and os.path.samestat(os.fstat(held), self._folder.stat()):
            return
        self.release()
        handle = os.open(self._folder, os.O_RDONLY)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            os.close(handle)
            raise
        self._handle = handle

    def release(self) -> None:
        if self._handle is not None:
            os.close(self._handle)
            self._handle = None


def sync_folder(folder: Path) -> None:
    """Make the names in a folder outlast a power cut."""
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
