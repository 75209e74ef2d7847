"""The last step in reading a word list: each row becomes a card, or is left out for a reason."""

import html
import re
import unicodedata
from array import array
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from pathlib import Path
from typing import NamedTuple

from device.input_errors import from_home
from device.languages.marking import _, pgettext
from device.words.own_list import accents, columns
from device.words.own_list.card_list import CardList
from device.words.own_list.columns import LIST_MARK, NOTE, Row
from device.words.own_list.text import BadWordList, bad_line, code_page, read_text
from device.words.pack import Card, LeftOut
from device.words.pictures import is_picture, read_prompt

LONGEST_PROMPT = 300
ONLY_ITS_PICTURE = pgettext("why a line is left out", "only its picture")

_HEADING = pgettext("why a line is left out", "heading")
_COMMENT = pgettext("why a line is left out", "comment")
_TOTAL = pgettext("why a line is left out", "total")
_NO_PROMPT = pgettext("why a line is left out", "no prompt")
_REPEAT = pgettext("why a line is left out", "repeat")
_GARBLED = pgettext("why a line is left out", "garbled")
_END = Row(0, [])
_MARKUP = re.compile(r"<[^<>]*>|\[sound:[^\[\]]*\]")


class WordList(NamedTuple):
    """The cards of a file in its order, the line of each, and every other line that has text.

    `warning` is about accents that are garbled, or may have been misread.
    """

    cards: Sequence[Card]
    lines: Sequence[int]
    left_out: tuple[LeftOut, ...]
    warning: BadWordList | None


def read_word_list(path: Path, column: str | int | None = None, language: str = "en") -> WordList:
    """Read a plain list or a table, or raise BadWordList. `column` is a heading or a number."""
    path = from_home(path)
    column = "" if column is None else str(column).strip()
    page = code_page(language)
    whole_text, is_in_code_page = read_text(path, page)
    warning = None
    cards = CardList()
    lines = array("I")
    left_out = []
    # On a long list, the prompts themselves would take megabytes more than their hashes.
    hashes: set[int] = set()
    for line, text, reason in _judged_rows(path, whole_text, column):
        if reason:
            left_out.append(LeftOut(line, text[:LONGEST_PROMPT], reason))
            continue
        prompt = _checked(path, line, text)
        if accents.is_garbled(prompt, page):
            left_out.append(LeftOut(line, prompt, _GARBLED))
            warning = warning or accents.garbled_line(path, line, prompt)
            continue
        card_text, picture, unknown = read_prompt(prompt)
        card = Card(card_text, picture=picture)
        # casefold() would go too far: it makes one word of Buße and Busse.
        words = hash(card.text.lower())
        if words in hashes:
            left_out.append(LeftOut(line, prompt, _REPEAT))
            continue
        hashes.add(words)
        cards.append(card)
        lines.append(line)
        if unknown:
            left_out.append(LeftOut(line, unknown, ONLY_ITS_PICTURE))
    if not cards:
        problem = "it has no prompts; write one on each line"
        raise warning or BadWordList(path, problem, _("The word list is empty"))
    if is_in_code_page:
        warning = accents.code_page_warning(path, (card.text for card in cards), page) or warning
    return WordList(cards, lines, tuple(sorted(left_out)), warning)


def _judged_rows(path: Path, text: str, column: str) -> Iterator[tuple[int, str, str]]:
    """Each row's line and text, and the reason why it is no prompt if it is not one."""
    for number, line in enumerate(re.finditer("(?m)^.*", text), 1):
        if NOTE.match(line[0]):
            yield number, line[0].strip(), _COMMENT
    rows = columns.read_rows(path, text, column)
    first = columns.first_rows(path, rows, column)
    top, headings = columns.find_top(first, column)
    yield from (_left_out_as(row, _HEADING) for row in first[:top])
    body = first[top:]
    if not body:
        return
    index = columns.find_column(path, headings, body, column, is_anki="#separator:" in text)
    width = len(headings) or max(len(row.cells) for row in body)
    is_marked = _is_marked([row.cell(index) for row in body])
    is_html = "#html:true" in text
    last_line = -1
    for row, below in pairwise(chain(body, rows, [_END])):
        if any(row.cells[width:]):
            problem = "it has more cells than the first row; put the prompt in quotation marks"
            raise bad_line(path, row.line, problem)
        prompt = _prompt(row.cell(index), is_marked, is_html)
        # In a list with bullets, a line that opens a group and has none is the group's name.
        is_bare = is_marked and not LIST_MARK.match(row.cell(index))
        is_name = prompt.endswith(":") or (is_bare and row.line > last_line + 1)
        last_line = row.line
        if below is _END and columns.is_total(row):
            yield _left_out_as(row, _TOTAL)
        elif not prompt:
            yield _left_out_as(row, _NO_PROMPT)
        elif is_name and len(row.filled) == 1 and below is not _END:
            yield _left_out_as(row, _HEADING)
        else:
            pictures = [cell for cell in row.cells if cell != prompt and is_picture(cell)]
            yield row.line, " ".join([*pictures, prompt]), ""


def _left_out_as(row: Row, reason: str) -> tuple[int, str, str]:
    return row.line, ", ".join(row.filled), reason


def _is_marked(cells: Sequence[str]) -> bool:
    """Whether most of the prompts have a number or a bullet."""
    prompts = [cell for cell in cells if not cell.endswith(":")]
    return sum(bool(LIST_MARK.match(prompt)) for prompt in prompts) > len(prompts) / 2


def _prompt(cell: str, is_marked: bool, is_html: bool) -> str:
    """A cell without its number or bullet, its markup and a closing comma."""
    mark = LIST_MARK.match(cell)
    if is_marked and mark:
        cell = cell[mark.end() :]
    if is_html:
        cell = _MARKUP.sub("", re.sub("<(?:br|div|p|li)", r" \g<0>", cell))
        cell = " ".join(html.unescape(cell).split())
    return cell.rstrip(",; ")


def _checked(path: Path, line: int, typed: str) -> str:
    """The prompt with each accent joined to its letter. Raises BadWordList if it is too long."""
    # Joining is slow on a huge text, so the text is cut first. No letter has more than three
    # accents, so whatever is cut would have been too long anyway.
    text = unicodedata.normalize("NFC", typed[: 4 * LONGEST_PROMPT + 1])
    if len(text) > LONGEST_PROMPT:
        problem = f"too long for a card; at most {LONGEST_PROMPT} characters are allowed"
        raise bad_line(path, line, problem)
    return text
