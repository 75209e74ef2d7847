"""The languages that the gadget speaks. Each is a folder here, named by its code.

A folder holds the language's lists of prompts and, unless it is English, its catalog of messages.
"""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

FOLDER = Path(__file__).parent

_CODES = [path.parent.name for path in FOLDER.glob("*/hilarium.txt")]
# English comes first, and the others follow in the order of their codes.
LANGUAGES = tuple(sorted(_CODES, key=lambda code: (code != "en", code)))


@cache
def catalog(code: str) -> NullTranslations:
    """The messages in one of LANGUAGES. Whatever has not been translated stays in English."""
    try:
        with (FOLDER / code / "messages.mo").open("rb") as file:
            return GNUTranslations(file)
    except FileNotFoundError:
        return NullTranslations()
