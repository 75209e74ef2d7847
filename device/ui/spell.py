"""Spelling a name with the buttons, or typing it in a simulator."""

import unicodedata
from collections.abc import Callable

from device.languages import catalog
from device.languages.marking import _, pgettext, translated
from device.options import LONGEST_NAME
from device.ui.cues import Cue
from device.ui.page import Nav
from device.ui.questions import Heading, Question
from device.ui.screen import Hints, Screen, Spelling

_DONE = "done"
# Translators: the capitals of your alphabet in their order, accented ones too.
_ALPHABET = pgettext("alphabet", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
# Names come from everywhere, so any of these that an alphabet lacks follow it.
_OTHER_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÀÂÄÃÅĄÆÇĆČÉÈÊËĘÍÌÎÏŁÑŃÓÒÔÖÕØŒŘŚŠẞÚÙÛÜÝŸŹŻŽ"
_BETWEEN_LETTERS = " -'’."


class Spell(Question[str]):
    """+ and − move through the letters and `done`, ROLL takes one, and BACK deletes one.

    `accept` gets the name. To refuse it, it leaves this page open, and the spelling is kept.
    """

    WRAPS = True

    def __init__(
        self, nav: Nav, heading: Heading, language: str, accept: Callable[[str], Cue | None]
    ) -> None:
        letters = dict.fromkeys(translated(_ALPHABET, catalog(language)) + _OTHER_LETTERS)
        super().__init__(nav, heading, [*letters, _DONE], self._take, back=self._delete)
        self._accept_name = accept
        self._name = ""

    def screen(self, now: float) -> Screen:
        wheel = (*self._values[:-1], _("done"))
        hints: Hints = (
            ("roll", pgettext("hint", "ok") if self.value == _DONE else pgettext("hint", "add")),
            ("back", pgettext("hint", "delete") if self._name else pgettext("hint", "close")),
        )
        body = Spelling(self._name, wheel, self._index)
        return self._framed(Screen("", body, hints, choice=self.value))

    def type_text(self, text: str) -> Cue | None:
        """Typing goes to `done`, so that Enter then takes the name."""
        self._index = len(self._values) - 1
        for char in text:
            is_letter = unicodedata.category(char)[0] in "LM"
            if char == "\b":
                self._name = self._name[:-1]
            elif (is_letter or (self._name and char in _BETWEEN_LETTERS)) and self._add(char):
                return "nope"
        return "click"

    def _take(self, letter: str) -> Cue | None:
        if letter == _DONE:
            return self._accept_name(" ".join(self._name.split()))
        return self._add(letter)

    def _add(self, letter: str) -> Cue | None:
        name = unicodedata.normalize("NFC", self._name + letter).capitalize()
        if len(name) > LONGEST_NAME:
            self.nav.notice = _("That is long enough")
            return "nope"
        self._name = name
        return None

    def _delete(self) -> None:
        if not self._name:
            self.nav.close()
        self._name = self._name[:-1]
