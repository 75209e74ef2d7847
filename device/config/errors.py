"""Finds the line that a config error is on, and the cause when the text is not valid TOML."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from device.input_errors import ConfigError
from device.languages.marking import _

_QUOTED_OR_COMMENT = re.compile(r""""(?:[^"\\]|\\.)*"|'[^']*'|#.*""")
# These two also match a heading or a key that has a slip in it, such as a missing bracket.
_HEADING = re.compile(r"[^\w#=]*\[\W*(\w[\w. -]*)\W*(?:#.*)?$")
_KEY = re.compile(r"[^\w#]*([\w.-]+)\W*?=")
_CAPITAL_BOOLEAN = re.compile(r"=\s*(True|False|TRUE|FALSE)\b")
_BARE_WORD = re.compile(r"[=,\[]\s*[^\W\d]")
_DECIMAL_COMMA = re.compile(r"=\s*\d+,\d")
# Before Python 3.14, tomllib gives the place of an error only in its message.
_TOMLLIB_PLACE = re.compile(r"\(at line (\d+), column \d+\)$")
_CURLY_QUOTES = "“”„‟‘’\u201a«»"
_NO_BREAK_SPACES = "\u00a0\u202f\u2007"
# No real line is longer, and the patterns would be slow on a huge one.
_LONGEST_LINE = 200
_DEPTHS = (1, 2, 3)


class Line(NamedTuple):
    """One line of a config. `keys` is its section and then its own key, in small letters."""

    number: int
    text: str
    keys: tuple[str, ...]


def lines_of(text: str) -> Iterator[Line]:
    """Read a config line by line, which still works when it is not valid as a whole."""
    section: tuple[str, ...] = ()
    for number, line in enumerate(text.split("\n"), 1):
        start = line[:_LONGEST_LINE]
        if heading := _HEADING.match(start):
            section = _split(heading[1])
        if key := _KEY.match(start):
            yield Line(number, line, section + _split(key[1]))
        else:
            yield Line(number, line, section)


def line_of(text: str, keys: tuple[str, ...]) -> int | None:
    """The number of the line that sets this key, or else of the line that opens its section."""
    wanted = tuple(key.lower() for key in keys)
    first_lines = _first_lines(text)
    for depth in reversed(_DEPTHS):
        if wanted[:depth] in first_lines:
            return first_lines[wanted[:depth]]
    return None


@lru_cache(maxsize=1)
def _first_lines(text: str) -> dict[tuple[str, ...], int]:
    """The line on which each section and key first appears. Thousands of errors may ask."""
    lines = reversed([line for line in lines_of(text) if line.keys])
    return {line.keys[:depth]: line.number for line in lines for depth in _DEPTHS}


def syntax_error(text: str, complaint: str) -> ConfigError:
    """The error for a text that tomllib has refused with this complaint."""
    line = _refused_line(text, complaint)
    cure = _syntax_cure(line.text, complaint)
    if cure:
        return ConfigError((), f"not valid TOML. {cure}", cure, line.number)
    message = (
        f"not valid TOML: {complaint[:_LONGEST_LINE]}. "
        "Each line is a [section] or key = value. A value is a number, true or false in "
        'small letters, a word in "straight quotes", or a [list]'
    )
    return ConfigError((), message, _('Check each = " , and bracket here and above.'), line.number)


def _refused_line(text: str, complaint: str) -> Line:
    """The line that tomllib names. If it names none, it gave up at the last line with text."""
    lines = list(lines_of(text))
    if place := _TOMLLIB_PLACE.search(complaint):
        return lines[int(place[1]) - 1]
    filled = [line for line in lines if line.text.split("#")[0].strip()]
    return filled[-1] if filled else lines[-1]


def _syntax_cure(line: str, complaint: str) -> str | None:
    """What to do about a line that is not TOML, if its slip is a common one."""
    if "\r" in line.removesuffix("\r"):
        return _("Save the file with Windows or Unix line ends.")
    line = line[:_LONGEST_LINE]
    outside_quotes = _QUOTED_OR_COMMENT.sub("", line)
    for character in outside_quotes:
        if cure := _cure_for_character(character):
            return cure
    if complaint.startswith(("Cannot overwrite", "Cannot declare")):
        return _("This is set twice. Take one out.")
    if "\\" in line.split("#")[0]:
        return _("A backslash. Type / in its place.")
    if _DECIMAL_COMMA.search(outside_quotes):
        return _("Write the number with a point, as in 0.5.")
    if complaint.startswith("Invalid value"):
        if _CAPITAL_BOOLEAN.search(outside_quotes):
            return _("Write true or false in small letters.")
        if _BARE_WORD.search(outside_quotes):
            return _('Put words in "quotes".')
    return None


def _cure_for_character(character: str) -> str | None:
    """What to do about a character that looks right or cannot be seen, but spoils its line."""
    if character in _CURLY_QUOTES:
        return _('A curly quote. Type a straight one: "')
    if character in _NO_BREAK_SPACES:
        return _("A no-break space. Type a plain space.")
    if character == "\ufeff":
        return _("A stray BOM, which is invisible. Retype the line.")
    is_control_or_space = unicodedata.category(character)[0] in "CZ"
    if is_control_or_space and character not in " \t\r":
        code = f"U+{ord(character):04X}"
        return _("An invisible character, {code}. Retype the line.", code=code)
    return None


def _split(dotted: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in dotted.lower().split("."))
