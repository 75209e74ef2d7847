"""Reads and checks a copy of one database of any format, so that no file is changed or locked."""

import sqlite3
import struct
import zlib
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from drivers.storage import NoAccess, TooNew, Unreadable
from drivers.storage.database import JOURNAL_MODE, LOG, SQLITE_ERRORS, checksum_of
from drivers.storage.old_formats import (
    check,
    is_garbage,
    read_format_1,
    read_format_2,
    read_format_3,
)

# These two are from https://sqlite.org/fileformat2.html.
_LOG_HEADER_SIZE = 32
_FRAME_HEADER_SIZE = 24
_SIGNS_OF_DAMAGE = (sqlite3.Error, zlib.error, struct.error, ValueError, TypeError, KeyError)


class Found(NamedTuple):
    """The text in a database, and its format. No checksum covers the format in the header."""

    text: str
    version: int
    version_in_header: int
    log_is_damaged: bool = False

    def is_sound(self, version: int) -> bool:
        """Whether a text of this format can be written into the file as it is."""
        return self.version == self.version_in_header == version and not self.log_is_damaged


def read_database(path: Path, newest_version: int) -> Found | Unreadable:
    """The save in a database and its log, or what is wrong with it."""
    try:
        return _read_files(path, newest_version)
    except PermissionError as error:
        return NoAccess(error)
    except OSError as error:
        return Unreadable(error)
    except Unreadable as error:
        return error


def _read_files(path: Path, newest_version: int) -> Found:
    # The log is read first. If a running gadget empties it meanwhile, the database has it all.
    log = b""
    with suppress(FileNotFoundError):
        log = Path(f"{path}{LOG}").read_bytes()
    image = path.read_bytes()
    if not log:
        return _read_image(image, newest_version)
    with_log, log_is_whole = _apply_log(image, log)
    try:
        found = _read_image(with_log, newest_version)
    except Unreadable as error:
        # A backup may have been copied in beside the log of the database that it replaced.
        found = _read_image(image, newest_version)
        if found.version == 1 or isinstance(error, TooNew):
            raise
        return found._replace(log_is_damaged=True)
    # Format 1 keeps many turns in its log, so the database alone would be an old game.
    if found.version == 1 and is_garbage(log):
        raise Unreadable("its log is damaged")
    # The logs of formats 1 and 2 can end in stale frames, which are no sign of damage.
    return found._replace(log_is_damaged=found.version > 2 and not log_is_whole)


def _apply_log(image: bytes, log: bytes) -> tuple[bytes, bool]:
    """The database once SQLite has moved the log into it, and whether all of the log was valid."""
    log_is_whole = False
    try:
        with TemporaryDirectory() as scratch:
            copy = Path(scratch, "copy")
            copy.write_bytes(image)
            Path(f"{copy}{LOG}").write_bytes(log)
            with suppress(*SQLITE_ERRORS), closing(sqlite3.connect(copy)) as db:
                db.execute("PRAGMA synchronous=OFF")
                [(_busy, frames, _moved)] = db.execute("PRAGMA wal_checkpoint")
                [(page_size,)] = db.execute("PRAGMA page_size")
                valid = _LOG_HEADER_SIZE + frames * (_FRAME_HEADER_SIZE + page_size)
                log_is_whole = frames > 0 and valid == len(log)
            return copy.read_bytes(), log_is_whole
    # A scratch folder that is full or missing says nothing against the save.
    except OSError as error:
        raise NoAccess(error) from error


def _read_image(image: bytes, newest_version: int) -> Found:
    # A database in memory cannot have a log, so its header must not ask for one.
    without_log = bytearray(image)
    without_log[JOURNAL_MODE] = b"\1\1"
    version_in_header = 0
    try:
        with closing(sqlite3.connect(":memory:")) as db:
            db.deserialize(without_log)
            [(version_in_header,)] = db.execute("PRAGMA user_version")
            version, text = _read_tables(db)
    except _SIGNS_OF_DAMAGE as error:
        # A later format may have tables that we do not know.
        refuse_if_newer(version_in_header, newest_version)
        raise Unreadable(repr(error)) from error
    refuse_if_newer(version, newest_version)
    return Found(text.decode(), version, version_in_header)


def refuse_if_newer(version: int, newest_version: int) -> None:
    if version > newest_version:
        raise TooNew(f"it has format {version}, and this version reads {newest_version}")


def _read_tables(db: sqlite3.Connection) -> tuple[int, bytes]:
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise ValueError("SQLite finds it damaged")
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    for table, read in ("save", read_format_1), ("lines", read_format_2), ("chain", read_format_3):
        if table in tables:
            return read(db)
    rows = db.execute("SELECT format, CAST(text AS BLOB), checksum FROM latest")
    [(version, text, checksum)] = rows
    check(checksum, checksum_of(version, text))
    return version, text
