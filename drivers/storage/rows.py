"""How a text is laid out in rows, so that a small change is little work and a small write.

Each row holds one line, compressed, and the number of the row with the next line. A line can
therefore be put in anywhere without moving the others. Row 0 leads to the first line, the last line
leads back to it, and it holds the format and a checksum of all the other rows.
"""

import struct
import zlib
from itertools import chain, compress, count, pairwise
from typing import NamedTuple

# SQLite writes whole pages, so small ones keep a write small. It needs a part of each for itself.
PAGE_SIZE = 512
_ROOM_IN_FIRST_PAGE = PAGE_SIZE - 44
_ROOM_IN_LATER_PAGES = PAGE_SIZE - 4
# The rows are in memory anyway, so SQLite need not keep its usual 2 MB of each file as well.
PAGES_IN_MEMORY = 200

_LINES_AT_ONCE = (32, 6, 1)
_HEAD = 0
_FORMAT_AND_CHECKSUM = struct.Struct(">IQ")


class Row(NamedTuple):
    """One compressed line, and the number of the row that holds the next line."""

    following: int
    packed: bytes


class Rows:
    """A text as the rows of `table`. A new one is empty."""

    def __init__(self) -> None:
        self.table = {_HEAD: Row(_HEAD, b"")}
        self._lines: list[str] = []
        self._numbers: list[int] = []
        self._sum = 0

    @classmethod
    def checked(cls, table: dict[int, Row]) -> "Rows":
        """The rows that were read from a file. Raises ValueError unless they are as written."""
        rows = cls()
        rows.table = table
        try:
            rows._sum = sum(_checksum(number, row) for number, row in table.items())
            whole = table[_HEAD].packed == rows._seal(rows.version)
        except (KeyError, TypeError, struct.error) as error:
            raise ValueError("a row of it is damaged") from error
        if not whole:
            raise ValueError("its checksum is wrong")
        number = table[_HEAD].following
        while number != _HEAD:
            rows._numbers.append(number)
            rows._lines.append(zlib.decompress(table[number].packed).decode())
            number = table[number].following
        return rows

    @property
    def text(self) -> str:
        return "".join(self._lines)

    @property
    def version(self) -> int:
        """The format of the text."""
        return int(_FORMAT_AND_CHECKSUM.unpack(self.table[_HEAD].packed)[0])

    def change_to(self, text: str, version: int) -> set[int]:
        """Hold this text instead, and give the numbers of the rows that changed or went."""
        pieces, dropped = _compare(self._lines, text)
        added = [_pack(piece) for piece in pieces if isinstance(piece, str)]
        changed = {self._numbers[place] for place in dropped}
        numbers = self._numbers_for_new_lines(pieces, dropped)
        for number in changed:
            self._remove(number)
        lines: list[str] = []
        runs = [[_HEAD]]
        for piece in pieces:
            if isinstance(piece, str):
                number = numbers.pop(0)
                self._put(number, Row(_HEAD, added.pop(0)))
                changed.add(number)
                lines.append(piece)
                runs.append([number])
            else:
                lines += self._lines[piece]
                runs.append(self._numbers[piece])
        changed |= self._link(runs)
        self._lines = lines
        self._numbers = []
        for run in runs[1:]:
            self._numbers += run
        self.table[_HEAD] = self.table[_HEAD]._replace(packed=self._seal(version))
        return changed | {_HEAD}

    def _numbers_for_new_lines(self, pieces: list[slice | str], dropped: list[int]) -> list[int]:
        """A row for each new line, which is that of the line it replaces, if it replaces one.

        The row before it then needs no new link, and so is not written.
        """
        free = {place: self._numbers[place] for place in dropped}
        replaced: list[int | None] = []
        place = 0
        for piece in pieces:
            if isinstance(piece, str):
                replaced.append(free.pop(place, None))
                place += 1
            else:
                place = piece.stop
        others = chain(free.values(), count(max(self.table) + 1))
        return [number or next(others) for number in replaced]

    def _link(self, runs: list[list[int]]) -> set[int]:
        """Make each run of rows lead to the next, and give the rows that this changed."""
        changed = set()
        for run, after in pairwise([*runs, [_HEAD]]):
            last = run[-1]
            if self.table[last].following != after[0]:
                row = self._remove(last)
                self._put(last, row._replace(following=after[0]))
                changed.add(last)
        return changed

    def _put(self, number: int, row: Row) -> None:
        self.table[number] = row
        self._sum += _checksum(number, row)

    def _remove(self, number: int) -> Row:
        row = self.table.pop(number)
        self._sum -= _checksum(number, row)
        return row

    def _seal(self, version: int) -> bytes:
        """What row 0 holds: the format and the checksum.

        The checksum is a sum over the rows, so it can be updated from only those that change.
        """
        first = self.table[_HEAD].following
        checksum = self._sum + zlib.crc32(struct.pack(">qq", version, first))
        return _FORMAT_AND_CHECKSUM.pack(version, checksum)


def _pack(line: str) -> bytes:
    """The line compressed, and padded to fill whole pages.

    A row then seldom changes its size, so SQLite overwrites it in place and moves no other.
    """
    packed = zlib.compress(line.encode())
    padding = (_ROOM_IN_FIRST_PAGE - len(packed)) % _ROOM_IN_LATER_PAGES
    return packed + bytes(padding)


def _checksum(number: int, row: Row) -> int:
    if number == _HEAD:
        return 0
    return zlib.crc32(struct.pack(">qq", number, row.following) + row.packed)


def _compare(old: list[str], text: str) -> tuple[list[slice | str], list[int]]:
    """Work out how to make `text` from the `old` lines.

    The first result is the text in pieces, each a slice of `old` or a new line. The second has the
    indexes of the old lines that are not used. Each line but the last ends with its line break.

    Merely splitting a long text would cost more than the rest of a save, so the old lines are
    compared with the text in place.
    """
    # A line that has been matched is blanked. No real line is empty.
    unused = list(old)
    # Going backwards leaves each line with the index at which it first appears.
    places = dict(zip(reversed(old), reversed(range(len(old))), strict=True))
    pieces: list[slice | str] = []
    at = end = 0
    while at < len(text):
        line_break = text.find("\n", at)
        line = text[at:] if line_break == -1 else text[at : line_break + 1]
        at += len(line)
        start = places.get(line)
        if start is not None and not unused[start]:
            # The old text may have had the line twice. Taking a copy from another place would leave
            # a gap there, to be filled with the next copy, and so on through the whole text.
            start = end if unused[end : end + 1] == [line] else None
        if start is None:
            end += 1
            pieces.append(line)
            continue
        matched, at = _match(unused[start + 1 : -1], text, at)
        end = start + 1 + matched
        unused[start:end] = [""] * (end - start)
        pieces.append(slice(start, end))
    # These are the indexes of the lines that were never blanked.
    return pieces, list(compress(count(), unused))


def _match(lines: list[str], text: str, at: int) -> tuple[int, int]:
    """How many of these lines come next in the text from `at`, and where they end in it.

    Large blocks of lines are tried first, which is quicker than one line at a time.
    """
    matched = 0
    for step in _LINES_AT_ONCE:
        while matched < len(lines):
            block = lines[matched : matched + step]
            if not all(block):
                break
            expected = "".join(block)
            if not text.startswith(expected, at):
                break
            matched += len(block)
            at += len(expected)
    return matched, at
