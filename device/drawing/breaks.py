"""Breaks a card's text into lines: at spaces and hyphens, and inside a word only if asked to."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import pairwise

Measure = Callable[[str], float]
Splitter = Callable[[str], list[str]]

# This marks the end of a syllable. It becomes a hyphen if a line ends there, and otherwise goes.
_SOFT = "\N{SOFT HYPHEN}"
_IDEOGRAPH = "[\u3041-\u30fa\u3400-\u9fff]"
# This is slow to compile, so that is left until a card is drawn.
_BETWEEN_WORDS = rf"(?<= )|(?<=\w[-–/])(?=\w)|(?<={_IDEOGRAPH})(?={_IDEOGRAPH})"
_VOWEL = "[aeiouyæøœ]"
# A syllable starts at a consonant before a vowel. The groups of consonants listed here are kept
# together, because each is one sound or starts a syllable in one of our languages.
_SYLLABLE_START = re.compile(
    rf"(?<=\w)(?:schr?|(?<!{_VOWEL})s[pt]r?|[cgpstw]h|[bcfgp]l|[bcdfgkpt]r|[cdrs]z|ck|gn"
    rf"|[b-df-hj-np-tv-xzł]){_VOWEL}"
)
_SHORTEST_PART = 3


def whole(word: str) -> list[str]:
    """Leave a word in one piece."""
    return [word]


def by_syllable(word: str) -> list[str]:
    """Split a word of Latin letters before each consonant sound that a vowel follows."""
    plain = "".join(unicodedata.normalize("NFD", char)[0].lower()[0] for char in word.rstrip(" -"))
    cuts = [0]
    for found in _SYLLABLE_START.finditer(plain):
        follows_a_vowel = re.search(_VOWEL, plain[: found.start()])
        if follows_a_vowel and _SHORTEST_PART <= found.start() <= len(plain) - _SHORTEST_PART:
            cuts.append(found.start())
    parts = [word[start:end] + _SOFT for start, end in pairwise(cuts)]
    return [*parts, word[cuts[-1] :]]


def by_letter(word: str) -> list[str]:
    """Split a word everywhere, but keep each accent on its letter."""
    letters: list[str] = []
    for char in word:
        if letters and (char == " " or unicodedata.category(char).startswith("M")):
            letters[-1] += char
        else:
            letters.append(char)
    return letters


def broken(text: str, measure: Measure, width: int, split: Splitter) -> list[str] | None:
    """The text in as few and as even lines as fit the width, or None if a piece is too wide.

    `split` is used only on a word that is wider than a line.
    """
    pieces: list[str] = []
    for word in filter(None, re.split(_BETWEEN_WORDS, text)):
        pieces += split(word) if measure(_line(word)) > width else [word]
    widest_piece = max((measure(_line(piece)) for piece in pieces), default=0)
    if widest_piece > width:
        return None
    best = filled(pieces, measure, width)
    # Even the lines out, by narrowing them for as long as that takes no extra line.
    while len(best) > 1:
        widest = max(map(measure, best))
        if widest <= widest_piece:
            break
        narrower = filled(pieces, measure, widest - 1)
        if len(narrower) > len(best) or narrower == best:
            break
        best = narrower
    return best


def filled(pieces: Sequence[str], measure: Measure, width: float) -> list[str]:
    """The pieces in lines, with as many on each as fit."""
    lines = [""]
    for piece in pieces:
        if lines[-1] and measure(_line(lines[-1] + piece)) > width:
            lines.append("")
        lines[-1] += piece
    return [_line(line) for line in lines]


def _line(pieces: str) -> str:
    hyphen = "-" if pieces.endswith(_SOFT) else ""
    return pieces.replace(_SOFT, "").rstrip(" ") + hyphen
