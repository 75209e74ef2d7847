"""What is asked of any text that is typed on a phone."""

import unicodedata
from pathlib import Path

from device.fonts.font_file import font_for
from device.fonts.glyphs import has_letter
from device.languages.marking import _
from device.ui.people import without_invisible


class Refused(Exception):
    """A text is not taken. `reason` is for the phone that sent it."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def tidy(typed: str, longest: int, font: Path | None) -> str:
    """The text on one line, without marks that cannot be seen. This may raise Refused."""
    text = unicodedata.normalize("NFC", " ".join(without_invisible(typed).split()))
    if len(text) > longest:
        raise Refused(_("That is too long. The most is {high} letters.", high=longest))
    for char in text:
        if not (char.isprintable() and (has_letter(char) or font_for(char, font))):
            sign = char if char.isprintable() else f"U+{ord(char):04X}"
            raise Refused(_("The gadget cannot draw “{sign}”.", sign=sign))
    if not any(map(str.isalpha, text)):
        raise Refused(_("Add a letter first"))
    return text
