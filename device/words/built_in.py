"""The packs and actions that come with the gadget. Each language has its own, in its folder.

A pack is a file `hedbanz-NAME.txt`. It may start with `# title: Animals` and `# for: adults`.
"""

import re
from functools import cache
from pathlib import Path

from device.languages import FOLDER
from device.languages.marking import _
from device.words.pack import Card, Pack, with_pictures
from device.words.pictures import read_prompt

_PREFIX = "hedbanz-"
_HEADER = re.compile(r"# *(title|for) *: *(.+)", re.IGNORECASE)


@cache
def built_in_packs(language: str) -> tuple[Pack, ...]:
    """The packs of a language by their titles, with those for adults last."""
    packs = map(_read_pack, _pack_files(language))
    return tuple(sorted(packs, key=lambda pack: (pack.kind == "adults", pack.title)))


def family_cards(language: str) -> list[Card]:
    """The cards of every pack that is not for adults."""
    packs = built_in_packs(language)
    return [card for pack in packs if pack.kind == "family" for card in pack.cards]


@cache
def every_pack_name() -> frozenset[str]:
    """The names of the packs of all languages."""
    return frozenset(map(_name_of, _pack_files("*")))


def unknown_pictures(language: str) -> list[str]:
    """The names in a language's packs that are meant as pictures, but are none."""
    paths = [pack.path for pack in built_in_packs(language) if pack.path and pack.cards]
    prompts = (read_prompt(line) for path in paths for line in _lines(path))
    return [prompt.unknown for prompt in prompts if prompt.unknown]


@cache
def built_in_actions(language: str) -> tuple[str, ...]:
    """Every Hilarium action of a language: one face of a deck after another."""
    return tuple(_lines(FOLDER / language / "hilarium.txt"))


def _pack_files(language: str) -> list[Path]:
    return sorted(FOLDER.glob(f"{language}/{_PREFIX}*.txt"))


def _name_of(path: Path) -> str:
    return path.stem.removeprefix(_PREFIX).casefold()


def _read_pack(path: Path) -> Pack:
    name = _name_of(path)
    try:
        lines = _lines(path)
    except (OSError, UnicodeError) as error:
        problem = _("Save the word list as UTF-8 text")
        return Pack(name, name, "family", path, problem=problem, details=f"{path}: {error}")
    header = {found[1].lower(): found[2] for found in map(_HEADER.fullmatch, lines) if found}
    title = header.get("title", name.capitalize())
    prompts = [line for line in lines if not (f"{line} ".startswith("# ") or _HEADER.match(line))]
    cards = tuple(Card(text, title, picture) for text, picture, _name in map(read_prompt, prompts))
    is_for_adults = header.get("for", "").lower() == "adults"
    return Pack(
        name, title, "adults" if is_for_adults else "family", path, cards, with_pictures(cards)
    )


def _lines(path: Path) -> list[str]:
    return [line.strip() for line in path.read_text("utf-8-sig").splitlines() if line.strip()]
