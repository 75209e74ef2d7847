"""The last step in reading a word list: each row becomes a card, or is left out for a reason."""

import html
import os
import re
import unicodedata
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import NamedTuple

from device.prompts.built_in import Card
from device.prompts.own_list import columns
from device.prompts.own_list.columns import LIST_MARK, NOTE, Row
from device.prompts.own_list.text import BadWordList, bad_line, read_text
from device.prompts.pictures import is_picture
from device.wording import _, pgettext

LONGEST_PROMPT = 300

_HEADING = pgettext("why a line is left out", "heading")
_COMMENT = pgettext("why a line is left out", "comment")
_TOTAL = pgettext("why a line is left out", "total")
_NO_PROMPT = pgettext("why a line is left out", "no prompt")
_REPEAT = pgettext("why a line is left out", "repeat")
_MARKUP = re.compile(r"<[^<>]*>|\[sound:[^\[\]]*\]")


class LeftOut(NamedTuple):
    """A line that is not a card. `reason` is a word or two for the panel."""

    line: int
    text: str
    reason: str


class WordList(NamedTuple):
    """The cards of a file in its order, the line of each, and every other line that has text."""

    cards: tuple[Card, ...]
    lines: Sequence[int]
    left_out: tuple[LeftOut, ...]


def read_word_list(path: Path, column: str | int | None = None, language: str = "en") -> WordList:
    """Read a plain list or a table, or raise BadWordList. `column` is a heading or a number."""
    path = Path(os.path.expanduser(path))
    column = "" if column is None else str(column).strip()
    cards = []
    lines = array("I")
    left_out = []
    # Keeping only a hash of each prompt saves megabytes on a long list.
    seen = set()
    for line, text, reason in _judged_rows(path, read_text(path, language), column):
        if reason:
            left_out.append(LeftOut(line, text[:LONGEST_PROMPT], reason))
            continue
        card = _card(path, line, text)
        # casefold() would go too far: it makes one word of Buße and Busse.
        key = hash(card.text.lower())
        if key in seen:
            left_out.append(LeftOut(line, card.text, _REPEAT))
        else:
            seen.add(key)
            cards.append(card)
            lines.append(line)
    if not cards:
        problem = "it has no prompts; write one on each line"
        raise BadWordList(path, problem, _("The word list is empty"))
    return WordList(tuple(cards), lines, tuple(sorted(left_out)))


def _judged_rows(path: Path, text: str, column: str) -> Iterator[tuple[int, str, str]]:
    """Each row's line and text, and the reason why it is no prompt if it is not one."""
    notes: list[Row] = []
    rows = _without_notes(columns.read_rows(path, text, column), notes)
    first = list(islice(rows, columns.FIRST_ROWS))
    top, headings = columns.find_top(first, column)
    yield from (_because(row, _HEADING) for row in first[:top])
    if body := first[top:]:
        index = columns.find_column(path, headings, body, column)
        _refuse_run_on_lines(path, body)
        width = len(headings) or max(len(row.cells) for row in body)
        is_marked = sum(bool(LIST_MARK.match(row.cell(index))) for row in body) > len(body) / 2
        is_html = any(note.cells[0] == "#html:true" for note in notes)
        last_line = -1
        for row, below in pairwise(chain(body, rows, [Row(0, [])])):
            if any(row.cells[width:]):
                problem = "it has more cells than the first row; put the prompt in quotation marks"
                raise bad_line(path, row.line, problem)
            prompt = _prompt(row.cell(index), is_marked, is_html)
            # In a list with bullets, a line that opens a group and has none is the group's name.
            is_name = (
                is_marked and row.line > last_line + 1 and not LIST_MARK.match(row.cell(index))
            )
            last_line = row.line
            if not below.cells and columns.is_total(row):
                yield _because(row, _TOTAL)
            elif not prompt:
                yield _because(row, _NO_PROMPT)
            elif len(row.filled) == 1 and below.cells and (is_name or prompt.endswith(":")):
                yield _because(row, _HEADING)
            else:
                yield row.line, prompt, ""
    yield from (_because(row, _COMMENT) for row in notes)


def _without_notes(rows: Iterable[Row], notes: list[Row]) -> Iterator[Row]:
    for row in rows:
        if NOTE.match(row.cells[0]) or row.filled == ["sep="]:
            notes.append(row)
        else:
            yield row


def _because(row: Row, reason: str) -> tuple[int, str, str]:
    return row.line, ", ".join(row.filled), reason


def _refuse_run_on_lines(path: Path, rows: Sequence[Row]) -> None:
    if all(len(row.cells) == 1 and row.cells[0].rstrip(",").count(",") >= 2 for row in rows):
        problem = f"line {rows[0].line}: this looks like several prompts; write one on each line"
        raise BadWordList(path, problem, _("The word list needs one prompt on each line"))


def _prompt(cell: str, is_marked: bool, is_html: bool) -> str:
    """A cell without its number or bullet, its markup and a closing comma."""
    if is_marked and (mark := LIST_MARK.match(cell)):
        cell = cell[mark.end() :]
    if is_html:
        cell = _MARKUP.sub("", re.sub("<(?:br|div|p|li)", r" \g<0>", cell))
        cell = " ".join(html.unescape(cell).split())
    return cell.rstrip(",; ")


def _card(path: Path, line: int, typed: str) -> Card:
    # Joining accents to their letters is slow on a huge text, and no letter has more than three.
    text = unicodedata.normalize("NFC", typed[: 4 * LONGEST_PROMPT + 1])
    if len(text) > LONGEST_PROMPT:
        problem = f"too long for a card; at most {LONGEST_PROMPT} characters are allowed"
        raise bad_line(path, line, problem)
    words, _bar, name = text.rpartition("|")
    picture = name.strip().lower().replace("-", "_").replace(" ", "_")
    return Card(words.strip(), picture=picture) if words and is_picture(picture) else Card(text)
