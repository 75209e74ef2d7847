"""Writes one SQLite database, which is one of the two copies of a save."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from drivers.storage import STORAGE_ERRORS
from drivers.storage.atomic_file import drafting
from drivers.storage.rows import PAGE_SIZE, PAGES_IN_MEMORY, Rows

SIDE_FILES = ("-wal", "-shm")

_LONGEST_LOG_PAGES = 64
_CREATE = "CREATE TABLE chain (number INTEGER PRIMARY KEY, following, packed)"
_PUT = """
INSERT INTO chain VALUES (?, ?, ?)
ON CONFLICT (number) DO UPDATE SET following = excluded.following, packed = excluded.packed
"""


class _Stamp(NamedTuple):
    """Identifies a file, so that we notice if it is replaced or copied over."""

    inode: int
    changed: int


class Database:
    """One database file, and a record of which rows still have to be written to it.

    `unwritten` has the numbers of those rows. It is None if the whole file must be made anew.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.unwritten: set[int] | None = None
        self._db: sqlite3.Connection | None = None
        self._stamp = self._read_stamp()

    @property
    def is_open(self) -> bool:
        return self._db is not None

    def has_log(self) -> bool:
        """Whether anything is waiting in the log."""
        log = Path(f"{self.path}-wal")
        return log.exists() and log.stat().st_size > 0

    def was_swapped(self) -> bool:
        """Whether somebody else has deleted or replaced the file."""
        return self._read_stamp() != self._stamp

    def start_over(self) -> None:
        """Close the file and forget what it holds, so that the next write makes it anew."""
        self.close()
        self.unwritten = None
        self._stamp = self._read_stamp()

    def mark_unwritten(self, numbers: set[int]) -> None:
        if self.unwritten is not None:
            self.unwritten |= numbers

    def write(self, rows: Rows) -> None:
        """Make the database hold these rows, in a way that survives a power cut."""
        try:
            if self.unwritten is None:
                self._create(rows)
            db = self._db or self._open()
            if self.unwritten:
                self._commit(db, rows, self.unwritten)
            self.unwritten = set()
        except STORAGE_ERRORS as error:
            # A damaged file may be readable and yet refuse every write, so it is made anew.
            if isinstance(error, sqlite3.Error):
                self.unwritten = None
            self.close()
            raise
        finally:
            still_there = self._restamp()
        if not still_there:
            raise OSError(f"{self.path} was removed while it was being written")

    def empty_log(self) -> None:
        """Move what has been written from the log into the database itself."""
        if self._db:
            try:
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                self._restamp()

    def close(self) -> None:
        if self._db:
            ours = not self.was_swapped()
            with suppress(sqlite3.Error):
                self._db.close()
            self._db = None
            if ours:
                self._restamp()

    def _read_stamp(self) -> _Stamp | None:
        try:
            file = self.path.stat()
        except OSError:
            return None
        return _Stamp(file.st_ino, file.st_mtime_ns)

    def _restamp(self) -> bool:
        """Note our own change to the file, and return whether it is still the same file."""
        found = self._read_stamp()
        if found is None or self._stamp is None or found.inode != self._stamp.inode:
            return False
        self._stamp = found
        return True

    def _open(self) -> sqlite3.Connection:
        self._db = sqlite3.connect(
            self.path, isolation_level=None, timeout=1, check_same_thread=False
        )
        self._db.execute("PRAGMA journal_mode=WAL")
        _sync_fully(self._db)
        self._db.execute("PRAGMA secure_delete=OFF")
        self._db.execute(f"PRAGMA cache_size={PAGES_IN_MEMORY}")
        self._db.execute(f"PRAGMA wal_autocheckpoint={_LONGEST_LOG_PAGES}")
        # Cut the log short when it is reused, since stale frames at its end would look like damage.
        self._db.execute("PRAGMA journal_size_limit=0")
        return self._db

    def _create(self, rows: Rows) -> None:
        self.close()
        try:
            with drafting(self.path) as draft:
                with closing(sqlite3.connect(draft, isolation_level=None)) as db:
                    db.execute(f"PRAGMA page_size={PAGE_SIZE}")
                    db.execute("PRAGMA journal_mode=MEMORY")
                    _sync_fully(db)
                    db.execute(_CREATE)
                    self._commit(db, rows, rows.table)
                    db.execute("PRAGMA journal_mode=WAL")
                self._remove_old_log()
        finally:
            self._stamp = self._read_stamp()
        self.unwritten = set()

    def _remove_old_log(self) -> None:
        """Delete the log of the file that is about to be replaced.

        The log is first moved into that file, so that nothing is lost if the power goes before the
        replacement.
        """
        if self.path.exists():
            # SQLite's error may quote a damaged schema, which Python then fails to decode.
            damaged = suppress(sqlite3.Error, UnicodeDecodeError)
            with damaged, closing(sqlite3.connect(self.path)) as db:
                _sync_fully(db)
                db.execute("PRAGMA wal_checkpoint")
        for suffix in SIDE_FILES:
            Path(f"{self.path}{suffix}").unlink(missing_ok=True)

    def _commit(self, db: sqlite3.Connection, rows: Rows, numbers: Iterable[int]) -> None:
        db.execute("BEGIN")
        if db.execute("PRAGMA user_version").fetchone() != (rows.version,):
            db.execute(f"PRAGMA user_version={rows.version}")
        for number in sorted(numbers):
            if row := rows.table.get(number):
                db.execute(_PUT, (number, *row))
            else:
                db.execute("DELETE FROM chain WHERE number = ?", [number])
        db.execute("COMMIT")


def _sync_fully(db: sqlite3.Connection) -> None:
    """Have each commit wait until it is on the disk."""
    db.execute("PRAGMA synchronous=FULL")
    # Without this, a Mac leaves a commit in the drive's cache. Other systems ignore it.
    db.execute("PRAGMA fullfsync=ON")
