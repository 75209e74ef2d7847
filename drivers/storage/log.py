"""Reads SQLite's write-ahead log, as https://sqlite.org/fileformat2.html#walformat describes it.

SQLite silently drops everything after a damaged spot in its log, and needs to write an index in
order to read one. Reading it here tells when something was dropped, and writes nothing.
"""

import struct
from collections.abc import Iterator

_HEADER = struct.Struct(">IIII8sII")
_FRAME_HEADER = struct.Struct(">II8sII")
_BYTE_ORDERS = {0x377F0682: "<", 0x377F0683: ">"}
_MAGIC = bytes.fromhex("377f06")

_Checksum = tuple[int, int]


def is_garbage(log: bytes) -> bool:
    """Whether the file holds something other than a log.

    An empty or zeroed file does not count, because a power cut can leave a new log like that.
    """
    start = log[: len(_MAGIC)]
    return any(start) and not _MAGIC.startswith(start)


def apply_log(database: bytes, log: bytes) -> tuple[bytearray, bool]:
    """The database with the log's valid commits in it, and whether those were the whole log."""
    result = bytearray(database)
    pages: dict[int, bytes] = {}
    used = 0
    for number, page, page_count, end in _valid_frames(log):
        pages[number] = page
        # Only the frame that ends a commit says how many pages the database has.
        if page_count:
            size = len(page)
            result = result[: page_count * size].ljust(page_count * size, b"\0")
            for place, content in pages.items():
                result[(place - 1) * size : place * size] = content
            pages.clear()
            used = end
    return result, used == len(log)


def _valid_frames(log: bytes) -> Iterator[tuple[int, bytes, int, int]]:
    """The page number, page, page count and end of each frame before the first bad one."""
    if len(log) < _HEADER.size:
        return
    magic, _, page_size, _, salt, *expected = _HEADER.unpack_from(log)
    order = _BYTE_ORDERS.get(magic)
    if not order:
        return
    checksum = _add_to_checksum((0, 0), log[: _HEADER.size - 8], order)
    if list(checksum) != expected:
        return
    frame_size = _FRAME_HEADER.size + page_size
    for start in range(_HEADER.size, len(log) - frame_size + 1, frame_size):
        number, page_count, frame_salt, *expected = _FRAME_HEADER.unpack_from(log, start)
        page = log[start + _FRAME_HEADER.size : start + frame_size]
        checksum = _add_to_checksum(checksum, log[start : start + 8] + page, order)
        if frame_salt != salt or list(checksum) != expected:
            return
        yield number, page, page_count, start + frame_size


def _add_to_checksum(checksum: _Checksum, data: bytes, order: str) -> _Checksum:
    first, second = checksum
    for even, odd in struct.iter_unpack(f"{order}II", data):
        first = (first + even + second) & 0xFFFFFFFF
        second = (second + odd + first) & 0xFFFFFFFF
    return first, second
