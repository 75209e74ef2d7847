"""The lists that come with the gadget. Each language has its own, in a folder of its own."""

from functools import cache
from typing import NamedTuple

from device.languages import FOLDER
from device.words.pictures import read_prompt

KINDS = ("person", "place", "thing")


class Card(NamedTuple):
    """A Hedbanz card. `kind` is one of KINDS and `picture` is an emoji, if it has them."""

    text: str
    kind: str = ""
    picture: str = ""


@cache
def built_in_cards(language: str = "en") -> tuple[Card, ...]:
    """Every Hedbanz card of a language, in the order of its lists."""
    return tuple(
        Card(text, kind, picture)
        for kind in KINDS
        for text, picture, _unknown in map(read_prompt, _lines(language, f"hedbanz-{kind}"))
    )


def unknown_pictures(language: str) -> list[str]:
    """The names in a language's lists that are meant as pictures, but are none."""
    lines = (line for kind in KINDS for line in _lines(language, f"hedbanz-{kind}"))
    return [prompt.unknown for prompt in map(read_prompt, lines) if prompt.unknown]


@cache
def picture_cards(language: str) -> tuple[Card, ...]:
    """The Hedbanz cards of a language that have a picture."""
    return tuple(card for card in built_in_cards(language) if card.picture)


@cache
def built_in_actions(language: str = "en") -> tuple[str, ...]:
    """Every Hilarium action of a language: one face of a deck after another."""
    return tuple(_lines(language, "hilarium"))


def _lines(language: str, name: str) -> list[str]:
    text = (FOLDER / language / f"{name}.txt").read_text("utf-8-sig")
    return [line.strip() for line in text.splitlines() if line.strip()]
