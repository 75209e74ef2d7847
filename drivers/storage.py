"""One text, kept in SQLite so that a write that returned survives a power cut."""

import fcntl
import os
import sqlite3
import zlib
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Protocol

FILE_NAME = "pantobox.db"
STORAGE_ERRORS = (OSError, sqlite3.Error)

_SIDE_FILES = ("-wal", "-shm")
# Reading a WAL database needs a writable index beside it, which a full or read-only disk refuses.
_WAYS_TO_READ = ("mode=ro", "mode=ro&readonly_shm=1")
_WITHOUT_LOG = "immutable=1"
_LOG_MAGIC = bytes.fromhex("377f06")
_WAL_PAGES = 64


class InUse(Exception):
    """Another process has this state folder."""


class Unreadable(Exception):
    """There is a save, but it is damaged."""


class TooNew(Unreadable):
    """There is a save, but from a later version."""


class Store(Protocol):
    def claim(self) -> None:
        """Keep other processes from saving here. Raises InUse."""

    def load(self) -> str | None:
        """The saved text, or None if there is none. Raises Unreadable."""

    def set_aside(self) -> Path:
        """Move the save out of the way. If that fails, `save` tries again before it writes."""

    def save(self, text: str) -> None:
        """Raises one of STORAGE_ERRORS."""

    def close(self) -> None: ...


class SqliteStore:
    def __init__(self, folder: Path, version: int) -> None:
        self._path = folder.absolute() / FILE_NAME
        self._version = version
        self._lock: int | None = None
        self._db: sqlite3.Connection | None = None
        self._in_the_way = False

    def claim(self) -> None:
        # A folder that cannot be made is reported by the first save.
        with suppress(OSError):
            try:
                self._locked_folder()
            except BlockingIOError:
                raise InUse(f"another Pantobox is using {self._path.parent}") from None

    def load(self) -> str | None:
        try:
            if not os.path.lexists(self._path) and not os.path.lexists(f"{self._path}-wal"):
                return None
            # SQLite takes an empty file for a new database, and deletes the log beside it.
            if self._path.stat().st_size == 0:
                raise Unreadable("the file is empty")
            *ways, last_way = _WAYS_TO_READ if self._has_log() else (*_WAYS_TO_READ, _WITHOUT_LOG)
            for way in ways:
                with suppress(sqlite3.OperationalError):
                    return self._read(way)
            return self._read(last_way)
        except (*STORAGE_ERRORS, ValueError) as error:
            raise Unreadable(str(error)) from error

    def set_aside(self) -> Path:
        self._in_the_way = True
        names = (Path(f"{self._path}.set-aside-{number}") for number in count(1))
        aside = next(name for name in names if not any(name.parent.glob(f"{name.name}*")))
        for suffix in (*_SIDE_FILES, ""):
            with suppress(FileNotFoundError):
                Path(f"{self._path}{suffix}").rename(f"{aside}{suffix}")
        self._in_the_way = False
        return aside

    def save(self, text: str) -> None:
        try:
            self._write(self._db or self._open(text), text)
        except STORAGE_ERRORS:
            self._disconnect()
            raise

    def close(self) -> None:
        self._disconnect()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _locked_folder(self) -> int:
        """Lock the folder itself: that needs no file, so it works on a read-only disk."""
        if self._lock is None:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            folder = os.open(self._path.parent, os.O_RDONLY)
            try:
                fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError:
                os.close(folder)
                raise
            self._lock = folder
        return self._lock

    def _has_log(self) -> bool:
        """SQLite ignores a log that is garbage, and would hand us an older game without a word."""
        try:
            with Path(f"{self._path}-wal").open("rb") as log:
                start = log.read(len(_LOG_MAGIC))
        except FileNotFoundError:
            return False
        # A cut can leave a new log empty or zeroed, before anything in it was acknowledged.
        if any(start) and not _LOG_MAGIC.startswith(start):
            raise Unreadable("its log is damaged")
        return any(start)

    def _read(self, way: str) -> str:
        with closing(sqlite3.connect(f"{self._path.as_uri()}?{way}", uri=True)) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > self._version:
                raise TooNew(f"it has format {version}, and this version reads {self._version}")
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Unreadable("SQLite finds it damaged")
            [(text, checksum)] = db.execute("SELECT text, checksum FROM save")
        if not isinstance(text, str) or checksum != zlib.crc32(text.encode()):
            raise Unreadable("its checksum is wrong")
        return text

    def _open(self, text: str) -> sqlite3.Connection:
        folder = self._locked_folder()
        if self._in_the_way:
            self.set_aside()
        if not self._path.exists():
            self._create(text)
            os.fsync(folder)
        self._db = sqlite3.connect(
            self._path, isolation_level=None, timeout=1, check_same_thread=False
        )
        self._db.execute("PRAGMA journal_mode=WAL")
        self._db.execute("PRAGMA synchronous=FULL")
        self._db.execute(f"PRAGMA wal_autocheckpoint={_WAL_PAGES}")
        return self._db

    def _create(self, text: str) -> None:
        """Build the file under another name, so that a cut never leaves half of one."""
        draft = Path(f"{self._path}.new")
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft, isolation_level=None)) as db:
            db.execute("PRAGMA journal_mode=MEMORY")
            self._write(db, text)
            db.execute("PRAGMA journal_mode=WAL")
        draft.rename(self._path)

    def _write(self, db: sqlite3.Connection, text: str) -> None:
        db.execute("BEGIN")
        db.execute(f"PRAGMA user_version={self._version}")
        db.execute("CREATE TABLE IF NOT EXISTS save (id INTEGER PRIMARY KEY, text, checksum)")
        db.execute("REPLACE INTO save VALUES (1, ?, ?)", (text, zlib.crc32(text.encode())))
        db.execute("COMMIT")

    def _disconnect(self) -> None:
        if self._db:
            with suppress(sqlite3.Error):
                self._db.close()
        self._db = None
