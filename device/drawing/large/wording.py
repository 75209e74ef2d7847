"""Words a screen for people who see a keyboard in place of the buttons, and cannot turn it."""

import re
from functools import partial
from gettext import NullTranslations

from device.drawing.large.hints import KEYS
from device.drawing.large.typeface import has_letter, readable
from device.fonts.other_scripts import drawable_name
from device.languages import catalog
from device.languages.marking import DisplayCatalog, translated
from device.ui.screen import Instruction, Screen, with_texts

_KEYS_BY_LABEL = {button.upper(): key for button, key in KEYS.items()}
_BUTTON_LABEL = re.compile(rf"\b({'|'.join(_KEYS_BY_LABEL)})\b")


def reworded(screen: Screen) -> Screen:
    """The screen in its language, with each button's key named, in letters that we can draw."""
    drawable = partial(drawable_name, has=has_letter, font=screen.font)
    messages = DisplayCatalog(_WithKeys(catalog(screen.language)), drawable)
    if isinstance(screen.body, Instruction):
        screen = screen._replace(body=Instruction(screen.body.if_fixed or screen.body.text))
    worded: Screen = with_texts(screen, lambda text: readable(translated(text, messages)))
    return worded


class _WithKeys(NullTranslations):
    """A catalog that says "SWAP (S)" for "SWAP". Names and cards never pass through a catalog.

    The label stays, because some sentences use it as a verb.
    """

    def __init__(self, messages: NullTranslations) -> None:
        super().__init__()
        self._messages = messages

    def gettext(self, message: str) -> str:
        return self._with_keys(self._messages.gettext(message))

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self._with_keys(self._messages.ngettext(msgid1, msgid2, n))

    def pgettext(self, context: str, message: str) -> str:
        return self._with_keys(self._messages.pgettext(context, message))

    def _with_keys(self, text: str) -> str:
        def with_key(label: re.Match[str]) -> str:
            key = translated(_KEYS_BY_LABEL[label[0]], self._messages)
            return f"{label[0]}\N{NO-BREAK SPACE}({key})"

        return _BUTTON_LABEL.sub(with_key, text)
