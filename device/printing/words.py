"""Reads and shuffles the word list of a kit, and reports what was left out of it."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from device.input_errors import quoted
from device.printing.kit_options import KitOptions
from device.words.own_list.read import WordList, read_word_list
from device.words.own_list.text import bad_line
from device.words.pictures import words_beside

_MOST_NAMED = 5

_Item = TypeVar("_Item")


def read_printable(
    options: KitOptions, language: str, with_pictures: bool = False
) -> WordList | None:
    """Read the kit's word list if it has one, and refuse it if a prompt cannot be printed."""
    if options.words is None:
        return None
    words = read_word_list(options.words, options.column, language)
    for line, card in zip(words.lines, words.cards, strict=True):
        text = words_beside(card.picture, card.text) if with_pictures else card.text
        if problem := options.typeface.why_not(text):
            raise bad_line(options.words, line, problem)
    return words


def shuffled(items: Iterable[_Item], seed: int = 0) -> list[_Item]:
    """The items in a mixed order that is the same each time, so that a page can be reprinted."""
    mixed = list(items)
    Random(seed).shuffle(mixed)
    return mixed


def summary(words: WordList | None, *sentences: str) -> str:
    """Join what there is to say about a kit, and add what was amiss in its word list."""
    left_out = words.left_out if words else ()
    named = [f"line {line} ({why}: {quoted(text)})" for line, text, why in left_out[:_MOST_NAMED]]
    if len(left_out) > _MOST_NAMED:
        named.append(f"and {len(left_out) - _MOST_NAMED:,} more")
    said = [sentence for sentence in sentences if sentence]
    if named:
        said.append(f"Left out: {', '.join(named)}")
    if words and words.warning:
        said.append(f"Warning: {words.warning}")
    return ". ".join(said)
