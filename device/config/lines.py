"""Reads a config file line by line, which still works when it is not valid as a whole."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from device.languages.marking import _

_QUOTED_OR_COMMENT = re.compile(r""""(?:[^"\\]|\\.)*"|'[^']*'|#.*""")
_HEADING = re.compile(r"[^\w#=]*\[\W*(\w[\w. -]*)\W*(?:#.*)?$")
_KEY = re.compile(r"[^\w#]*([\w.-]+)\W*?=")
_CURLY_QUOTES = "“”„‟‘’\u201a«»"
_NO_BREAK_SPACES = "\u00a0\u202f\u2007"


class Line(NamedTuple):
    """`names` is the line's section, followed by its key if it has one, all in small letters."""

    number: int
    text: str
    names: tuple[str, ...]


def lines_of(text: str) -> Iterator[Line]:
    """Each line of a config, with the names of the section and key that it belongs to."""
    section: tuple[str, ...] = ()
    for number, line in enumerate(text.split("\n"), 1):
        # No real line is longer, and the patterns would be slow on one.
        start = line[:200]
        if heading := _HEADING.match(start):
            section = _names(heading[1])
        key = _KEY.match(start)
        yield Line(number, line, section + (_names(key[1]) if key else ()))


def odd_character(line: str) -> str | None:
    """Say which character spoils this line, if it is one that looks right or cannot be seen."""
    for character in _QUOTED_OR_COMMENT.sub("", line[:1000]):
        if character in _CURLY_QUOTES:
            return _('A curly quote. Type a straight one: "')
        if character in _NO_BREAK_SPACES:
            return _("A no-break space. Type a plain space.")
        if character == "\ufeff":
            return _("A stray BOM, which is invisible. Retype the line.")
        if character not in " \t\r" and unicodedata.category(character)[0] in "CZ":
            code = f"U+{ord(character):04X}"
            return _("An invisible character, {code}. Retype the line.", code=code)
    return None


def line_in(message: str, text: str) -> Line | None:
    """The line of `text` that an error from reading it names. Its end is its last full line."""
    lines = list(lines_of(text))
    if numbers := re.findall(r"(?:^|\(at )line (\d+)[,:]", message):
        return lines[min(int(numbers[-1]), len(lines)) - 1]
    if "(at end of document)" in message:
        return next((line for line in reversed(lines) if line.text.split("#")[0].strip()), None)
    return None


def _names(dotted: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in dotted.lower().split("."))
