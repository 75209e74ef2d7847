"""A word list of one's own as the gadget plays it: only the cards that the panel can draw."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from device.fonts.font_file import NO_LAYOUT, FontFile, can_lay_out
from device.fonts.glyphs import has_glyphs
from device.input_errors import BadInput, quoted
from device.languages.marking import _, pgettext
from device.words.built_in import Card
from device.words.own_list.card_list import CardList
from device.words.own_list.read import ONLY_ITS_PICTURE, LeftOut, read_word_list
from device.words.own_list.text import BadWordList
from device.words.pictures import words_beside

_KEY = "hedbanz.font"
_NO_LETTERS = pgettext("why a line is left out", "no letters")


class OwnList(NamedTuple):
    """The cards to deal, the lines that are left out, and the font file if it can be used.

    `problem` tells the panel why there are no cards, or why some cannot be drawn. `details` says
    the same for the shell, with the path, the line and the cure. Both are empty if all is well.
    """

    cards: Sequence[Card] = ()
    left_out: tuple[LeftOut, ...] = ()
    problem: str = ""
    details: str = ""
    font: Path | None = None
    picture_cards: tuple[Card, ...] = ()

    @property
    def lines_left_out(self) -> int:
        return sum(each.reason != ONLY_ITS_PICTURE for each in self.left_out)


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
    path: Path, column: str | int | None, language: str, font: Path | None
) -> OwnList:
    """Read a list for play. It raises nothing: whatever is wrong is in the result."""
    try:
        words = read_word_list(path, column, language)
    except BadWordList as error:
        return OwnList(problem=error.brief, details=str(error))
    font_file, without_font = _open_font(font)
    in_pixel_fonts = cache(has_glyphs)
    cards = CardList()
    undrawn = []
    problem = ""
    details = ""
    for line, card in zip(words.lines, words.cards, strict=True):
        cause = None
        if not all(map(in_pixel_fonts, words_beside(card.picture, card.text))):
            cause = _why_not(card.text, font_file) if font_file else without_font
        if cause is None:
            cards.append(card)
            continue
        undrawn.append(LeftOut(line, card.text, _NO_LETTERS))
        if not problem:
            problem = cause.brief
            details = f"{path}: line {line}: {quoted(card.text)} is not dealt: {cause.details}"
    if len(undrawn) > 1:
        details += f". In all, {len(undrawn):,} cards cannot be drawn"
    left_out = tuple(sorted([*words.left_out, *undrawn]))
    font_path = font_file.path if font_file else None
    with_pictures = tuple(card for card in cards if card.picture)
    return OwnList(cards, left_out, problem, details, font_path, with_pictures)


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
