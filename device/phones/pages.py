"""The two pages that a phone can load, in the gadget's language: the game, and the door to it."""

import json
from html import escape
from pathlib import Path
from string import Template

from device.languages import catalog
from device.languages.marking import _, ngettext, translated
from device.phones.page_words import page_words

FOLDER = Path(__file__).parent / "page"
_GAME = Template((FOLDER / "index.html").read_text("utf-8"))
_DOOR = Template((FOLDER / "door.html").read_text("utf-8"))


def game_page(language: str) -> str:
    """It has its words from the start, to say why if no view ever comes."""
    return _filled(
        _GAME,
        language,
        words=json.dumps(page_words(language)),
        no_script=_("JavaScript is off"),
        no_script_help=_("Switch it on in the browser's settings, and load the page again."),
        too_old=_("This browser seems too old"),
        too_old_help=_("Load the page again, or try a newer browser."),
    )


def door_page(language: str, is_wrong: bool, seconds_to_wait: int) -> str:
    """Asks for the code, and tells nothing of the table."""
    wait = ngettext(
        "Too many tries. Wait {count} second.",
        "Too many tries. Wait {count} seconds.",
        seconds_to_wait,
    )
    return _filled(
        _DOOR,
        language,
        headline=_("That code is wrong") if is_wrong else "Pantobox",
        label=_("Scan the code on the gadget, or type the last four characters of its address."),
        wait=wait if seconds_to_wait else "",
        button=_("Join in"),
    )


def _filled(page: Template, language: str, **texts: str) -> str:
    blanks = {name: escape(translated(text, catalog(language))) for name, text in texts.items()}
    return page.substitute(blanks, language=language)
