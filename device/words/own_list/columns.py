"""The second step in reading a word list: from text to rows, and which column has the prompts.

A plain list is a table of one column. The first rows decide the shape of the whole table, so that
a long list can be read one row at a time.
"""

import csv
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from itertools import filterfalse, islice
from pathlib import Path
from typing import NamedTuple

from device.input_errors import quoted
from device.languages.marking import _
from device.words.own_list.text import MOST_LINES, BadWordList, bad_line
from device.words.pack import Column

_FIRST_ROWS = 200
# This matches the number or bullet before an item of a list. A mark that could also start a
# prompt, as in "-5 degrees", counts only with a space after it.
LIST_MARK = re.compile(
    r"(?:[-*+–—] )?\[[ xX]?\] ?|[•◦▪▫■□●○‣·☐✓✔➢\u2043\uf0b7\uf0a7] ?"
    r"|\(?\d{1,5}(?:\.?\)|[.:](?!\d)| [-–] ) ?|[-*+–—](?: |$|(?=[^\W\d]))"
)
# This matches a line that is not part of the list: a comment, a Markdown title or fence, or a line
# that tells Anki or Excel how to read the file.
NOTE = re.compile(r'(?m)^[^\S\n]*(?:#+ |#+$|#[a-z ]+:|```|"?sep=."?[^\S\n]*$).*')

_HEADINGS = {
    *("word", "words", "prompt", "prompts", "term", "terms", "wort", "wörter", "begriff"),
    *("begriffe", "palabra", "palabras", "mot", "mots", "parola", "parole", "słowo", "słowa"),
    *("hasło", "hasła"),
}
# These are headings only when alone in their row. Beside another cell, one of them is as likely
# to be the category of the first prompt.
_LONE_HEADINGS = {"action", "actions", "phrase", "phrases"}
# These head the columns beside the prompts, and so give away a row of headings.
_SIDE_HEADINGS = {"id", "category", "level", "kategorie", "categoría", "catégorie", "categoria"}
# A row of these heads a list of vocabulary. They are our languages, as each of them says it.
_LANGUAGES = {
    *("english", "german", "spanish", "french", "italian", "polish"),
    *("englisch", "deutsch", "spanisch", "französisch", "italienisch", "polnisch"),
    *("inglés", "alemán", "español", "francés", "italiano", "polaco"),
    *("anglais", "allemand", "espagnol", "français", "italien", "polonais"),
    *("inglese", "tedesco", "spagnolo", "francese", "polacco"),
    *("angielski", "niemiecki", "hiszpański", "francuski", "włoski", "polski"),
}
_TOTALS = {"total", "totals", "grand total", "sum", "summe", "gesamt", "totale", "suma", "razem"}
_MOST_TITLES = 5
_QUOTED = re.compile(r'"[^"]*(?:""[^"]*)*"')
# A quotation mark opens a cell only at the start of one. The cell may then go over several lines.
_QUOTED_CELL = re.compile(rf"(?<![^\s;,]){_QUOTED.pattern}")
_COMMA_IN_NUMBER = re.compile(r"(?<=\d),(?=\d)")
# This matches a number, or what people put where they have none.
_NUMBER = re.compile(r"(?i)[\W\d]*|\W*(?:n\W?a|k\W?a|nan|none|null|tb[ad]|unknown)\W*")


class SeveralColumns(BadWordList):
    """A table of which one column must be picked."""

    def __init__(self, path: Path, columns: Sequence[Column]) -> None:
        brief = _("Pick a column of the word list")
        super().__init__(path, f"it has several columns; {_how_to_pick(columns)}", brief)
        self.columns = tuple(columns)


class Row(NamedTuple):
    """A row that is not empty, and the number of the line on which it starts."""

    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


def read_rows(path: Path, text: str, column: str) -> Iterator[Row]:
    """Split the text into tidy cells. `column` is the heading or number asked for, if any."""
    text = NOTE.sub("", text)
    is_table = _is_table(path)
    separator = _separator(text, is_table, column)
    if separator or is_table:
        # A CSV file of one column is given a separator that no text has, so that the csv module
        # only takes off the quotes.
        rows = _split(path, _lines(text), separator or "\x01")
    else:
        rows = (Row(number, [_unquoted(line)]) for number, line in enumerate(_lines(text), 1))
    for line, cells in rows:
        tidy = [" ".join(cell.split()) for cell in cells]
        if any(tidy):
            yield Row(line, tidy)


def _is_table(path: Path) -> bool:
    return path.suffix.lower() in (".csv", ".tsv")


def _lines(text: str) -> Iterator[str]:
    return (found[0].rstrip(" ") for found in re.finditer("(?m)^.*", text))


def _unquoted(line: str) -> str:
    line = line.strip()
    return line[1:-1].replace('""', '"') if _QUOTED.fullmatch(line) else line


def _separator(text: str, is_table: bool, column: str) -> str:
    """What stands between the columns, or nothing if there is only one."""
    outside_quotes = map(str.lstrip, _lines(_QUOTED_CELL.sub("_", text)))
    lines = list(islice(filter(None, outside_quotes), _FIRST_ROWS))
    if not (is_table or column):
        lines = [_COMMA_IN_NUMBER.sub("", line) for line in lines]
    top = next(filter(str.strip, _lines(text)), "")
    counts = {each: sum(each in line for line in lines) for each in "\t;,"}
    for each in counts:
        if counts[each] > 1 and each in top and _matches(top.split(each), _known(column)):
            return each
    commonest = max(counts, key=counts.__getitem__)
    # Commas are so common in prompts that they only part cells in what is said to be a table, or
    # in a list that has no other line.
    is_in_cells = is_table or column or commonest != "," or len(lines) == 1
    if counts[commonest] == len(lines) and is_in_cells:
        return commonest
    # A sentence has a space after a comma, whereas a program puts none after its separator.
    has_no_space = [bool(re.search(f"{commonest}[^ ]", line)) for line in lines]
    if is_table and (has_no_space[0] or counts[commonest] > len(lines) / 2):
        return commonest
    return commonest if sum(has_no_space) > len(lines) / 2 else ""


def _split(path: Path, lines: Iterator[str], separator: str) -> Iterator[Row]:
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    start = 1
    try:
        for cells in reader:
            yield Row(start, cells)
            start = reader.line_num + 1
    except csv.Error as error:
        problem = "a cell that starts with a quotation mark must end with one and double others"
        raise bad_line(path, start, problem) from error


def first_rows(path: Path, rows: Iterator[Row], column: str) -> list[Row]:
    """The rows that decide the table's shape. A lone row of words is a list that lies across."""
    first = list(islice(rows, _FIRST_ROWS))
    if sum(len(row.filled) for row in first) > MOST_LINES:
        problem = f"too many cells in its first rows; at most {MOST_LINES:,} are allowed"
        raise BadWordList(path, problem, _("The word list is too long"))
    if len(first) != 1 or column or len(_columns_of_words(first)) < 2:
        return first
    cells = first[0].filled
    is_empty_table = _is_table(path) and _key(cells[0]) in _HEADINGS | _SIDE_HEADINGS
    return first if is_empty_table else [Row(first[0].line, [cell]) for cell in cells]


def find_top(rows: Sequence[Row], column: str) -> tuple[int, list[str]]:
    """How many rows are titles or headings, and the headings if there are any."""
    for index, row in enumerate(rows[: _MOST_TITLES + 1]):
        is_wider = all(len(above.filled) < len(row.filled) for above in rows[:index])
        is_set_apart = index == 1 and row.line > rows[0].line + 1
        if (is_wider or is_set_apart) and _is_heading(row, rows[index + 1 :], column):
            return index + 1, row.cells
    if len(rows) > 2 and _is_title(rows[0], rows[1:]):
        return 1, []
    return 0, []


def _is_title(top: Row, below: Sequence[Row]) -> bool:
    """Whether one cell stands above wider rows. A spreadsheet may have padded it to their width."""
    if len(top.cells) == 1:
        return all(len(row.cells) > 1 for row in below)
    return len(top.filled) == 1 and all(len(_columns_of_words([row])) > 1 for row in below)


def _is_heading(row: Row, below: Sequence[Row], column: str) -> bool:
    """Whether a row holds headings: words that we know, or a word above a column of numbers."""
    if _names_languages(row) and not any(map(_names_languages, below[:1])):
        return True
    others = _LONE_HEADINGS if len(row.filled) == 1 else _SIDE_HEADINGS
    numbers = _columns(below) - _columns_of_words(below)
    is_over_numbers = len(row.filled) > 1 and bool(numbers & _columns_of_words([row]))
    return is_over_numbers or bool(_matches(row.cells, _known(column) | others))


def _names_languages(row: Row) -> bool:
    return len(row.filled) > 1 and len(_matches(row.filled, _LANGUAGES)) == len(row.filled)


def _has_several_prompts(row: Row) -> bool:
    if len(row.cells) != 1:
        return False
    return _COMMA_IN_NUMBER.sub("", row.cells[0]).rstrip(",").count(",") > 1


def find_column(
    path: Path, headings: list[str], rows: Sequence[Row], column: str, is_anki: bool
) -> int:
    """The index of the column to read. Where that would be a guess, it raises an error."""
    if all(map(_has_several_prompts, rows)):
        problem = f"line {rows[0].line}: this looks like several prompts; write one on each line"
        raise BadWordList(path, problem, _("The word list needs one prompt on each line"))
    used = sorted(_columns_of_words(rows) or _columns(rows))
    if not column:
        found = _matches(headings, _HEADINGS | _LONE_HEADINGS) or used
    elif column.isdecimal():
        found = [index for index in _columns(rows) if str(index + 1) == column]
    else:
        found = _matches(headings, {_key(column)})
    if len(found) == 1:
        return found[0]
    first = Row(0, headings) if headings else rows[0]
    columns = [_column_at(index, first, bool(headings), is_anki) for index in used]
    if column and not found:
        problem = f"it has no column {quoted(column)}; {_how_to_pick(columns)}"
        raise BadWordList(path, problem, _("The word list has no such column"))
    raise SeveralColumns(path, columns)


def _column_at(index: int, top: Row, has_headings: bool, is_anki: bool) -> Column:
    """A heading must name this column and no other. Anki writes none."""
    cell = top.cell(index)
    if is_anki or cell.isdecimal() or _matches(top.cells, {_key(cell)}) != [index]:
        return Column(index + 1, cell, "card")
    return Column(index + 1, cell, "heading" if has_headings else "either")


def _how_to_pick(columns: Sequence[Column]) -> str:
    names = ", ".join(quoted(column.top) for column in columns[:8])
    numbers = ", ".join(str(column.number) for column in columns[:8])
    return (
        f"give --column (hedbanz.words_column in the config) one of {names} if those are "
        f"headings, or else one of the numbers {numbers}. Or write one prompt on each line"
    )


def is_total(row: Row) -> bool:
    """Whether this is the row in which a spreadsheet adds up its columns."""
    label, *sums = row.filled
    return bool(sums) and _key(label) in _TOTALS and all(map(_NUMBER.fullmatch, sums))


def _columns(rows: Sequence[Row]) -> set[int]:
    return {index for row in rows for index, cell in enumerate(row.cells) if cell}


def _columns_of_words(rows: Sequence[Row]) -> set[int]:
    """The columns that hold more than numbers, bullets and pictures."""
    return {
        index
        for row in filterfalse(is_total, rows)
        for index, cell in enumerate(row.cells)
        if cell and not (_NUMBER.fullmatch(cell) or LIST_MARK.fullmatch(cell))
    }


def _known(column: str) -> set[str]:
    """The headings of a column of prompts: those that we know, and the one asked for."""
    return _HEADINGS if column.isdecimal() else {*_HEADINGS, _key(column)}


def _matches(cells: Sequence[str], headings: Collection[str]) -> list[int]:
    return [index for index, cell in enumerate(cells) if _key(cell) and _key(cell) in headings]


def _key(heading: str) -> str:
    return unicodedata.normalize("NFC", heading.strip(' ":')[:100]).lower()
