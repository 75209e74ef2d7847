"""Splits a line of any list into a card's words and its picture, which is an emoji."""

import re
import unicodedata
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from device.words.picture_font import IN_COLOR, characters

# The font also has digits and signs such as © and ★, which belong to a card's words.
_PICTURE = "[‼⁉\u2139↔-↪⌚-⏺Ⓜ▶◀◻-◾☀-☄☎-♓♟-➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙🀄🃏🆎-\U0001faff]"
_KEYCAP = "[0-9#*]\ufe0f?\u20e3"
_FLAG = "[🇦-🇿]{2}"
# A picture may be followed by its style, its skin tone, the region of its flag, or a joined part.
_ADDITION = r"[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|\u200d[^\w\s|]?"
_EMOJI = re.compile(f"({_KEYCAP}|{_FLAG}|{_PICTURE}(?:{_ADDITION})*)")
_AROUND = " \t\N{NO-BREAK SPACE}|"


class Prompt(NamedTuple):
    """A card's text and picture. `unknown` is a name that was given for a picture, but is none.

    A card that is only a picture has that as its text too, since its text tells it from others.
    """

    text: str
    picture: str = ""
    unknown: str = ""


def read_prompt(line: str) -> Prompt:
    """Take an emoji off either end of a line, or a picture's name from after its last bar."""
    before, _bar, name = line.rpartition("|")
    name = name.strip()
    if not (before and name.isascii()):
        return _without_emoji(line)
    named = picture_named(name)
    if not (named or _is_icon(name)):
        return _without_emoji(line)
    text, picture, _unknown = _without_emoji(before.strip())
    if named and text != picture:
        return Prompt(text, named)
    return Prompt(text, picture, unknown="" if picture else name)


def picture_named(name: str) -> str:
    """The emoji of a Unicode name such as `teddy-bear`, if any. `lion` will do for `lion face`."""
    words = name.replace("_", " ")
    for spelling in (words, words.replace("-", " "), f"{words} face"):
        with suppress(KeyError):
            if is_picture(emoji := unicodedata.lookup(spelling)):
                return emoji
    return ""


def is_picture(text: str) -> bool:
    """Whether this is one emoji, and one that can be drawn."""
    return bool(_EMOJI.fullmatch(text)) and text[0] in characters()


def words_beside(picture: str, text: str) -> str:
    """What is written on a card, which is nothing if it is only a picture."""
    return "" if text == picture else text


def _without_emoji(line: str) -> Prompt:
    """The line without the emoji at its ends, of which the first is its picture."""
    # Every second part is an emoji.
    parts = _EMOJI.split(line)
    first: list[str] = []
    last: list[str] = []
    while len(parts) > 1 and not parts[0].strip(_AROUND) and is_picture(parts[1]):
        first.append(parts[1])
        del parts[:2]
    while len(parts) > 1 and not parts[-1].strip(_AROUND) and is_picture(parts[-2]):
        last.insert(0, parts[-2])
        del parts[-2:]
    if not (first or last):
        return Prompt(line)
    picture = (first or last)[0].replace(IN_COLOR, "").replace("\N{VARIATION SELECTOR-15}", "")
    return Prompt("".join(parts).strip(_AROUND) or picture, picture)


def _is_icon(name: str) -> bool:
    """Whether this looks like the name of an icon. Other words after a bar are part of a prompt."""
    name = name.lower()
    return bool(re.fullmatch(r"[a-z0-9]+([_-][a-z0-9]+)+", name)) or name in _one_word_icons()


@cache
def _one_word_icons() -> frozenset[str]:
    """Lists that were written for version 2 name their pictures from Material Design Icons."""
    return frozenset(Path(__file__).with_name("former_icons.txt").read_text("utf-8").split())
