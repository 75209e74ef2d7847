"""Finds the pixels of each character in our fonts, which all have the same characters.

A line of `font-NAME.txt` is a character, the row that its ink starts on, and its rows of pixels.
An accent is a glyph of its own, laid over or under the letter, unless the file has the accented
letter whole. A line of `font-twins.txt` is a character and another that it looks the same as.
No ink leaves its line: a tall letter is shortened to make room for an accent. The "roomy" form of
each font has taller lines instead.
"""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from device.fonts.other_scripts import room_for

Dots = frozenset[tuple[int, int]]


class Glyph(NamedTuple):
    """The pixels of one character, counted from the top left corner of its place in the line."""

    width: int
    dots: Dots


class Metrics(NamedTuple):
    """The sizes of one font, in pixels."""

    line_height: int
    cap_height: int
    space_width: int
    rows_under_accent: tuple[int, ...] = ()  # the rows that a shortened letter keeps
    headroom: int = 0  # the rows above the capitals, which are free for accents


METRICS = {
    "tiny": Metrics(6, 5, 1, (0, 2, 3, 4)),
    "tiny-roomy": Metrics(8, 7, 1, headroom=2),
    "text": Metrics(9, 7, 2, (0, 2, 3, 4, 6)),
    "text-roomy": Metrics(12, 10, 2, headroom=3),
    "card": Metrics(13, 10, 2, (0, 1, 3, 4, 5, 6, 8, 9)),
    "card-roomy": Metrics(16, 13, 2, headroom=3),
}

ROOMY = "-roomy"
_ACCENT_ROOM = 2  # An accent that goes over a letter starts in these top rows.
_SPACES = " \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{THIN SPACE}"
_TONOS = "\N{COMBINING ACUTE ACCENT}"


def as_shown(text: str) -> str:
    """The text without the accents that the fonts lack, and without invisible characters."""
    return "".join(map(_shown_character, unicodedata.normalize("NFC", text)))


@lru_cache(maxsize=1024)
def has_letter(char: str) -> bool:
    """Whether the fonts can draw a character, if need be without its accent."""
    base = unicodedata.normalize("NFD", char)[0]
    if char in _SPACES or char == "\n":
        return True
    is_listed = _is_listed("text", base if base.isalpha() else char)
    return is_listed and not unicodedata.combining(base)


def has_glyphs(text: str) -> bool:
    """Whether the fonts can draw the whole text as it is written."""
    joined = unicodedata.normalize("NFC", text)
    return all(map(has_letter, joined)) and as_shown(joined) == joined


def needs_headroom(text: str) -> bool:
    """Whether the text has a capital with an accent over it."""
    capitals = (unicodedata.normalize("NFD", char) for char in as_shown(text) if char.isupper())
    for capital in capitals:
        base, *accents = list(capital)
        if _is_greek(base) and _TONOS in capital:
            continue  # That accent stands before its capital, and not over it.
        above, _below = _sorted_accents("text", accents)
        if above:
            return True
    return False


def glyphs_of(name: str, text: str) -> list[Glyph]:
    """What the font of this name draws for one line of text, from left to right."""
    return [_glyph(name, char) for char in as_shown(text).replace("\n", " ")]


def parse_rows(rows: list[str], top: int = 0) -> Glyph:
    """Read a picture in which `#` is ink. Its first row is row `top` of the line."""
    dots = ((x, y) for y, row in enumerate(rows, top) for x, dot in enumerate(row) if dot == "#")
    return Glyph(len(rows[0]), frozenset(dots))


@lru_cache(maxsize=1024)
def _shown_character(char: str) -> str:
    if unicodedata.category(char) in ("Mn", "Cf"):
        return ""
    if not has_letter(char) or _is_listed("text", char):
        return char
    base, *accents = list(unicodedata.normalize("NFD", char))
    above, below = _sorted_accents("text", accents)
    return unicodedata.normalize("NFC", "".join([base, *above[:1], *below]))


@lru_cache(maxsize=1024)
def _glyph(name: str, char: str) -> Glyph:
    if char in _SPACES:
        return Glyph(METRICS[name].space_width, frozenset())
    if name.endswith(ROOMY):
        return _under_headroom(name.removesuffix(ROOMY), char, METRICS[name].headroom)
    if not has_letter(char):
        return _empty_box(char, METRICS[name].line_height)
    if name == "tiny":
        char = _small_capital(char)
    if _is_listed(name, char):
        return _listed(name, char)
    base, *accents = list(unicodedata.normalize("NFD", char))
    if _is_greek(base) and base.isupper() and accents == [_TONOS]:
        return _after_tonos(_listed(name, base))
    return _accented(name, base, accents)


def _empty_box(char: str, height: int) -> Glyph:
    """What keeps the place of a character that the fonts lack, for a font file to fill."""
    width = round(room_for(char) * height)
    edge = "#" * width
    return parse_rows([edge, *["#".ljust(width - 1) + "#"] * (height - 3), edge])


def _small_capital(char: str) -> str:
    """The capital that the tiny font draws for a character, since it has no lower case.

    Greek in capitals has no tonos (its accent), and ß stays one letter.
    """
    letters = unicodedata.normalize("NFD", char.replace("ß", "ẞ").upper())
    if _is_greek(letters[0]):
        letters = letters.replace(_TONOS, "")
    return unicodedata.normalize("NFC", letters)


def _under_headroom(name: str, char: str, rows: int) -> Glyph:
    """A letter moved down by some rows, so that a capital keeps its height under an accent."""
    char = _small_capital(char) if name == "tiny" and has_letter(char) else char
    if not needs_headroom(char):
        return _moved_down(_glyph(name, char), rows)
    base, *accents = list(unicodedata.normalize("NFD", char))
    above, below = _sorted_accents("text", accents)
    letter = _glyph(name, "".join([base, *below]))
    over = [_listed("text", accent) for accent in above]
    return _overlaid([_moved_down(letter, rows), *over])


def _is_greek(letter: str) -> bool:
    return unicodedata.name(letter).startswith("GREEK")


def _after_tonos(capital: Glyph) -> Glyph:
    """A Greek capital with its accent, which stands before the letter and not over it."""
    moved = {(x + 2, y) for x, y in capital.dots}
    return Glyph(capital.width + 2, frozenset(moved | {(0, 0), (0, 1)}))


def _accented(name: str, base: str, accents: list[str]) -> Glyph:
    above, below = _sorted_accents(name, accents)
    dotless = above and _twins().get(base, base) == "i"
    letter = _listed(name, "ı" if dotless else base)
    over = [_listed(name, accent) for accent in above]
    if over and _top(letter) < _ACCENT_ROOM:
        letter = _shortened(letter, METRICS[name])
        over = [_moved_down(accent, -_top(accent)) for accent in over]
    return _overlaid([letter, *over, *(_listed(name, accent) for accent in below)])


def _sorted_accents(name: str, accents: list[str]) -> tuple[list[str], list[str]]:
    """Of the accents that the font has, those that go over a letter and those that go under."""
    known = [accent for accent in accents if _is_listed(name, accent)]
    above = [accent for accent in known if _top(_listed(name, accent)) < _ACCENT_ROOM]
    return above, [accent for accent in known if accent not in above]


def _top(glyph: Glyph) -> int:
    return min(y for _, y in glyph.dots)


def _moved_down(glyph: Glyph, rows: int) -> Glyph:
    return Glyph(glyph.width, frozenset((x, y + rows) for x, y in glyph.dots))


def _shortened(letter: Glyph, metrics: Metrics) -> Glyph:
    """A tall letter with some of its rows left out, to make room for an accent."""
    top = metrics.cap_height - len(metrics.rows_under_accent)
    kept = [*metrics.rows_under_accent, *range(metrics.cap_height, metrics.line_height)]
    new_row = {old: new for new, old in enumerate(kept, top)}
    return Glyph(letter.width, frozenset((x, new_row[y]) for x, y in letter.dots if y in new_row))


def _overlaid(glyphs: list[Glyph]) -> Glyph:
    width = max(glyph.width for glyph in glyphs)
    dots = ((x + (width - each.width + 1) // 2, y) for each in glyphs for x, y in each.dots)
    return Glyph(width, frozenset(dots))


def _is_listed(name: str, char: str) -> bool:
    return char in _font_file(name) or char in _twins()


def _listed(name: str, char: str) -> Glyph:
    font = _font_file(name)
    top, *rows = (font.get(char) or font[_twins()[char]]).split()
    return parse_rows(rows, int(top))


def _twins() -> dict[str, str]:
    return _font_file("twins")


@cache
def _font_file(name: str) -> dict[str, str]:
    """Read a font's file, as a map from each character to the rest of its line."""
    lines = Path(__file__).with_name(f"font-{name}.txt").read_text("utf-8").splitlines()
    entries = (line.split(" ", 1) for line in lines)
    # A character is written either as itself or as its code, such as U+0301.
    return {key if len(key) == 1 else chr(int(key[2:], 16)): rest for key, rest in entries}
