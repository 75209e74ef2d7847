"""Reads and checks one database of any format, in memory, so that no file is changed or locked."""

import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from drivers.storage import TooNew, Unreadable
from drivers.storage.log import apply_log, is_garbage
from drivers.storage.rows import PAGES_IN_MEMORY, Row, Rows

# Two bytes of the header say whether a database has a log. One in memory cannot have any.
_JOURNAL_MODE = slice(18, 20)
_WITH_LOG = b"\2\2"
_WITHOUT_LOG = b"\1\1"


class Found(NamedTuple):
    """The save that a database holds, and any damage. Formats 1 and 2 have a text, and no rows."""

    old_text: str
    version: int
    rows: Rows | None = None
    header_is_damaged: bool = False
    log_is_damaged: bool = False

    @property
    def text(self) -> str:
        return self.rows.text if self.rows else self.old_text


def read_database(path: Path, newest_version: int) -> Found:
    """The save in a database and its log. Raises Unreadable or OSError."""
    # The log is read first. If a running gadget empties it meanwhile, the database has it all.
    log = b""
    with suppress(FileNotFoundError):
        log = Path(f"{path}-wal").read_bytes()
    with_log, log_is_whole = apply_log(path.read_bytes(), log)
    try:
        found = _read_bytes(with_log, newest_version)
    except TooNew:
        raise
    except Unreadable:
        # A backup may have been copied in beside the log of the database that it replaced.
        with suppress(Unreadable):
            if log:
                alone = _read_bytes(bytearray(path.read_bytes()), newest_version)
                if alone.version > 1:
                    return alone._replace(log_is_damaged=True)
        raise
    # A save of format 1 keeps many turns in its log, so the database alone would be an old game.
    if found.version == 1 and not found.rows and is_garbage(log):
        raise Unreadable("its log is damaged")
    # The logs of formats 1 and 2 can end in stale frames, which are no sign of damage.
    return found._replace(log_is_damaged=found.rows is not None and not log_is_whole)


def _read_bytes(image: bytearray, newest_version: int) -> Found:
    mode_is_damaged = image[_JOURNAL_MODE] != _WITH_LOG
    image[_JOURNAL_MODE] = _WITHOUT_LOG
    header_version = 0
    try:
        with closing(sqlite3.connect(":memory:")) as db:
            db.deserialize(image)
            # The longest saves have megabytes, so SQLite's copy is the only one that is kept.
            image.clear()
            db.execute(f"PRAGMA cache_size={PAGES_IN_MEMORY}")
            (header_version,) = db.execute("PRAGMA user_version").fetchone()
            found = _read_tables(db)
    except (sqlite3.Error, zlib.error, ValueError, TypeError) as error:
        # A later format may have tables that we do not know.
        _refuse_if_newer(header_version, newest_version)
        raise Unreadable(str(error)) from error
    # The header states the format too, but no checksum covers it. If it differs from the format of
    # the contents by one bit, that is damage and not a sign of a newer save.
    wrong_bits = ((header_version ^ found.version) & 0xFFFFFFFF).bit_count()
    _refuse_if_newer(found.version, newest_version)
    if wrong_bits > 1:
        _refuse_if_newer(header_version, newest_version)
    return found._replace(header_is_damaged=wrong_bits > 0 or mode_is_damaged)


def _refuse_if_newer(version: int, newest_version: int) -> None:
    if version > newest_version:
        raise TooNew(f"it has format {version}, and this version reads {newest_version}")


def _read_tables(db: sqlite3.Connection) -> Found:
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise ValueError("SQLite finds it damaged")
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    if "save" in tables:
        [(text, checksum)] = db.execute("SELECT CAST(text AS BLOB), checksum FROM save")
        return Found(_checked(text, checksum), version=1)
    if "lines" in tables:
        checksum, *lines = (
            row for (row,) in db.execute("SELECT packed FROM lines ORDER BY number")
        )
        return Found(_checked(b"\n".join(map(zlib.decompress, lines)), checksum), version=2)
    table = db.execute("SELECT number, following, packed FROM chain")
    rows = Rows.checked({number: Row(following, packed) for number, following, packed in table})
    return Found("", rows.version, rows)


def _checked(text: bytes, checksum: object) -> str:
    if checksum != zlib.crc32(text):
        raise ValueError("its checksum is wrong")
    return text.decode()
