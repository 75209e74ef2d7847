"""Writes one SQLite database, which is one of the two copies of a save."""

import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from drivers.storage.atomic_file import write_whole

LOG = "-wal"
LOG_INDEX = "-shm"
# These bytes of the header are 2 if the database uses a log, and otherwise 1.
JOURNAL_MODE = slice(18, 20)
# SQLite's error may quote a damaged schema, which Python then fails to decode.
SQLITE_ERRORS = (sqlite3.Error, UnicodeDecodeError)

_Row = tuple[int, str, int]


class _Stamp(NamedTuple):
    inode: int
    changed: int


def checksum_of(version: int, text: bytes) -> int:
    return zlib.crc32(text, version)


class Database:
    """A file with one row, which holds a text of format `version` and its checksum.

    Unless the file is known to be `sound`, the next write makes it anew.
    """

    def __init__(self, path: Path, version: int) -> None:
        self.path = path
        self.log = Path(f"{path}{LOG}")
        self.sound = False
        self.was_written = False
        self._version = version
        self._db: sqlite3.Connection | None = None
        self._stamp = self._read_stamp()

    def was_swapped(self) -> bool:
        """Whether somebody else has deleted, replaced or copied over the file."""
        return self._read_stamp() != self._stamp

    def write(self, text: str) -> None:
        """Make the database hold this text, in a way that survives a power cut."""
        row = (self._version, text, checksum_of(self._version, text.encode()))
        if not (self.sound and self._update(row)):
            self._make_anew(row)
        self.was_written = True
        if self.was_swapped():
            raise OSError(f"{self.path} was removed while it was being written")

    def empty_log(self) -> None:
        """Move what has been written from the log into the database itself."""
        try:
            self._connection().execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            self._note_own_change()

    def close(self) -> None:
        """Close the file, which also empties its log, and forget what is known of it."""
        if self._db:
            self._db.close()
        self._db = None
        self.sound = False
        self.was_written = False
        self._stamp = self._read_stamp()

    def _read_stamp(self) -> _Stamp | None:
        try:
            file = self.path.stat()
        except OSError:
            return None
        return _Stamp(file.st_ino, file.st_mtime_ns)

    def _note_own_change(self) -> None:
        stamp = self._read_stamp()
        if stamp and self._stamp and stamp.inode == self._stamp.inode:
            self._stamp = stamp

    def _connection(self) -> sqlite3.Connection:
        if self._db is None:
            self._db = sqlite3.connect(
                self.path, isolation_level=None, timeout=1, check_same_thread=False
            )
            self._db.execute("PRAGMA synchronous=FULL")
            # Without this, a Mac leaves a commit in the drive's cache. Other systems ignore it.
            self._db.execute("PRAGMA fullfsync=ON")
            self._db.execute("PRAGMA secure_delete=OFF")
            # Stale frames at the end of a log that is used again would look like damage.
            self._db.execute("PRAGMA journal_size_limit=0")
            self._db.execute("PRAGMA journal_mode=WAL")
        return self._db

    def _update(self, row: _Row) -> bool:
        """Return whether it worked. A damaged file may be readable, and yet refuse every write."""
        try:
            self._connection().execute("UPDATE latest SET format = ?, text = ?, checksum = ?", row)
        except SQLITE_ERRORS:
            return False
        self._note_own_change()
        return True

    def _make_anew(self, row: _Row) -> None:
        """The new file is left unopened, since its empty log would look like a lost one."""
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
            db.execute(f"PRAGMA user_version={self._version}")
            db.execute("CREATE TABLE latest (format, text, checksum)")
            db.execute("INSERT INTO latest VALUES (?, ?, ?)", row)
            image = bytearray(db.serialize())
        image[JOURNAL_MODE] = b"\2\2"
        self._remove_old_log()
        try:
            write_whole(self.path, image)
        finally:
            self._stamp = self._read_stamp()
        self.sound = True

    def _remove_old_log(self) -> None:
        """The log goes into the old file first, in case the power goes before that is replaced."""
        if self.path.exists():
            with suppress(*SQLITE_ERRORS):
                self.empty_log()
        self.close()
        self.log.unlink(missing_ok=True)
        Path(f"{self.path}{LOG_INDEX}").unlink(missing_ok=True)
