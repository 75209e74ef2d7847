"""Reads the tables of formats 1 to 3. Each reader gives the format, and the text as bytes."""

import sqlite3
import struct
import zlib

_LOG_MAGIC = bytes.fromhex("377f06")


def read_format_1(db: sqlite3.Connection) -> tuple[int, bytes]:
    [(text, checksum)] = db.execute("SELECT CAST(text AS BLOB), checksum FROM save")
    check(checksum, zlib.crc32(text))
    return 1, text


def read_format_2(db: sqlite3.Connection) -> tuple[int, bytes]:
    """The first row has the checksum, and each of the others a compressed line."""
    checksum, *lines = (row for (row,) in db.execute("SELECT packed FROM lines ORDER BY number"))
    text = b"\n".join(map(zlib.decompress, lines))
    check(checksum, zlib.crc32(text))
    return 2, text


def read_format_3(db: sqlite3.Connection) -> tuple[int, bytes]:
    """Each row has a compressed line, and names the next. Row 0 has the format and the checksum."""
    table = db.execute("SELECT number, following, packed FROM chain")
    rows = {number: (following, packed) for number, following, packed in table}
    number, seal = rows.pop(0)
    version, checksum = struct.unpack(">IQ", seal)
    total = zlib.crc32(struct.pack(">qq", version, number))
    lines = []
    while number:
        following, packed = rows.pop(number)
        total += zlib.crc32(struct.pack(">qq", number, following) + packed)
        lines.append(zlib.decompress(packed))
        number = following
    check(checksum, total)
    return version, b"".join(lines)


def is_garbage(log: bytes) -> bool:
    """Whether a file holds something other than a log. A cut can leave one empty or zeroed."""
    start = log[: len(_LOG_MAGIC)]
    return any(start) and not _LOG_MAGIC.startswith(start)


def check(checksum: object, expected: int) -> None:
    if checksum != expected:
        raise ValueError("its checksum is wrong")
