"""A word list of one's own as it is played. Phones show any card, and the panel only some."""

import unicodedata
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from device.fonts.font_file import NO_LAYOUT, FontFile, can_lay_out
from device.fonts.glyphs import has_glyphs
from device.input_errors import BadInput, quoted
from device.languages.marking import _, pgettext
from device.words.own_list.card_list import CardList
from device.words.own_list.columns import SeveralColumns
from device.words.own_list.read import ONLY_ITS_PICTURE, WordList, read_word_list
from device.words.own_list.text import BadWordList
from device.words.pack import LeftOut, Pack, with_pictures
from device.words.pictures import words_beside

_KEY = "hedbanz.font"
_NO_LETTERS = pgettext("why a line is left out", "not in font")


class _Cause(NamedTuple):
    """Why a card cannot be drawn: for the panel, and for the shell."""

    brief: str
    details: str


_NO_FONT = _Cause(
    _("Some cards need a font: set {setting}", setting=_KEY),
    f"the panel's fonts lack its letters; set {_KEY} to a font file that has them",
)
_WRONG_FONT = _Cause(
    _("{setting} lacks letters of some cards", setting=_KEY),
    f"the font lacks some of its letters; set {_KEY} to one that has them all",
)
_NO_RAQM = _Cause(_("Some cards need {library}: install it", library="FriBiDi"), NO_LAYOUT)


def load_own_list(
    path: Path,
    column: str | int | None,
    language: str,
    font: Path | None,
    name: str = "",
    picked: int | str | None = None,
) -> Pack:
    """Read a list for play. It raises nothing: whatever is wrong is in the result.

    If it turns out to have a choice of columns, the one that was `picked` on the screen is read.
    Like `column`, that is a heading or a number.
    """
    name = name or name_of(path)
    empty = Pack(name, name, path=path)
    try:
        try:
            words = read_word_list(path, column, language)
        except SeveralColumns as table:
            empty = replace(empty, columns=table.columns)
            if not any(picked in (each.number, each.top) for each in table.columns):
                raise
            words = read_word_list(path, picked, language)
    except BadWordList as error:
        return replace(empty, problem=error.brief, details=str(error))
    return _as_pack(empty, words, font)


def _as_pack(empty: Pack, words: WordList, font: Path | None) -> Pack:
    """Fill the pack with the cards that the panel can draw, and its `whole` with all of them."""
    problem = words.warning.brief if words.warning else ""
    details = str(words.warning or "")
    whole = replace(
        empty,
        cards=words.cards,
        picture_cards=with_pictures(words.cards),
        left_out=words.left_out,
        problem=problem,
        details=details,
    )
    cards = CardList()
    undrawn: list[LeftOut] = []
    font_file, without_font = _open_font(font)
    in_pixel_fonts = cache(has_glyphs)
    for line, card in zip(words.lines, words.cards, strict=True):
        cause = None
        if not all(map(in_pixel_fonts, words_beside(card.picture, card.text))):
            cause = _why_not(card.text, font_file) if font_file else without_font
        if cause is None:
            cards.append(card)
            continue
        if not undrawn:
            problem = problem or cause.brief
            not_dealt = (
                f"{empty.path}: line {line}: {quoted(card.text)} is not dealt: {cause.details}"
            )
            details = f"{details}. {not_dealt}" if details else not_dealt
        undrawn.append(LeftOut(line, card.text, _NO_LETTERS))
    if not undrawn:
        return whole
    if len(undrawn) > 1:
        details += f". In all, {len(undrawn):,} cards cannot be drawn"
    return replace(
        whole,
        cards=cards,
        picture_cards=with_pictures(cards),
        left_out=tuple(sorted([*words.left_out, *undrawn])),
        problem=problem,
        details=details,
        undrawn=frozenset(each.text for each in undrawn),
        whole=whole,
    )


def name_of(path: Path) -> str:
    """The name of a list's file, as text that can be shown and saved."""
    return unicodedata.normalize("NFC", path.name.encode(errors="replace").decode())


def lines_left_out(pack: Pack) -> int:
    return sum(each.reason != ONLY_ITS_PICTURE for each in pack.left_out)


def _open_font(path: Path | None) -> tuple[FontFile | None, _Cause]:
    """The font file, and what to say of the cards that need it if there is none."""
    try:
        return FontFile(path) if path else None, _NO_FONT
    except BadInput as error:
        return None, _Cause(_("{setting} cannot be read", setting=_KEY), f"{_KEY}: {error}")


def _why_not(text: str, font: FontFile) -> _Cause | None:
    if not all(map(font.has, text)):
        return _WRONG_FONT
    return None if can_lay_out(text) else _NO_RAQM
