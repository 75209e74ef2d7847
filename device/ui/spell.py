"""Spelling a name with the buttons, or typing it in a simulator."""

import unicodedata
from collections.abc import Callable

from device.languages import catalog
from device.languages.marking import _, pgettext, translated
from device.options import LONGEST_NAME
from device.ui.questions import Heading, Question
from device.ui.response import CLICK, CLOSE, Response, refusal
from device.ui.screen import Hints, Screen, Spelling

_DONE = "done"
# Translators: the capitals of your alphabet in their order, accented ones too.
_ALPHABET = pgettext("alphabet", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
# Names come from everywhere, so any of these that an alphabet lacks follow it.
_OTHER_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÀÂÄÃÅĄÆÇĆČÉÈÊËĘÍÌÎÏŁÑŃÓÒÔÖÕØŒŘŚŠẞÚÙÛÜÝŸŹŻŽ"
_BETWEEN_LETTERS = " -'’."


class SpellPage(Question[str]):
    """+ and − move through the letters and `done`, ROLL takes one, and BACK deletes one.

    `accept` gets the name. If it refuses the name, this page stays open with the spelling so far.
    """

    WRAPS = True

    def __init__(
        self, heading: Heading, language: str, accept: Callable[[str], Response], start: str
    ) -> None:
        letters = dict.fromkeys(translated(_ALPHABET, catalog(language)) + _OTHER_LETTERS)
        super().__init__(heading, [*letters, _DONE], self._take)
        self._accept_name = accept
        self._name = start

    def screen(self, now: float) -> Screen:
        wheel = (*self._values[:-1], _("done"))
        hints: Hints = (
            ("roll", pgettext("hint", "ok") if self.value == _DONE else pgettext("hint", "add")),
            ("back", pgettext("hint", "delete") if self._name else pgettext("hint", "close")),
        )
        body = Spelling(self._name, wheel, self._index)
        return self._heading.over(Screen("", body, hints, choice=self.value))

    def type_text(self, text: str, now: float) -> Response:
        """Add typed letters. This selects `done`, so that Enter then takes the name."""
        self._index = len(self._values) - 1
        response = CLICK
        for char in text:
            is_letter = unicodedata.category(char)[0] in "LM"
            if char == "\b":
                self._name = self._name[:-1]
            elif is_letter or (self._name and char in _BETWEEN_LETTERS):
                response = self._add(char)
        return response

    def go_back(self) -> Response:
        if not self._name:
            return CLOSE
        self._name = self._name[:-1]
        return CLICK

    def _take(self, letter: str) -> Response:
        if letter == _DONE:
            return self._accept_name(" ".join(self._name.split()))
        return self._add(letter)

    def _add(self, letter: str) -> Response:
        letter = letter.lower() if self._name else letter.capitalize()
        name = unicodedata.normalize("NFC", self._name + letter)
        if len(name) > LONGEST_NAME:
            return refusal(_("That is long enough"))
        self._name = name
        return CLICK
