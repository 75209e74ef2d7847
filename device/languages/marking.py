"""Marks the texts that players see, so that they can be put into another language when shown.

`_`, `ngettext` and `pgettext` have gettext's names, by which Babel finds them. Each takes a whole
message with named blanks: `_("{name} wins!", name=winner)`. Joining or slicing messages gives plain
text that can no longer be translated, so put one message into a blank of another instead.
"""

from collections.abc import Callable, Sequence
from gettext import NullTranslations
from typing import Self

ENGLISH = NullTranslations()


class Message(str):
    """A string in English that remembers how to translate itself into any other language."""

    _say: Callable[[NullTranslations], str]

    def __new__(cls, say: Callable[[NullTranslations], str]) -> Self:
        message = super().__new__(cls, say(ENGLISH))
        message._say = say
        return message

    def upper(self) -> "Message":
        return Message(lambda catalog: self._say(catalog).upper())

    def capitalize(self) -> "Message":
        """Unlike str's, this leaves the other letters alone, since German nouns have capitals."""
        return Message(lambda catalog: _with_capital(self._say(catalog)))


class DisplayCatalog(NullTranslations):
    """A catalog for a display that lacks some letters. `drawable` gives what it shows of a name."""

    def __init__(self, messages: NullTranslations, drawable: Callable[[str], str]) -> None:
        super().__init__()
        self.add_fallback(messages)
        self.drawable = drawable


def name_or(name: str, stand_in: str) -> Message:
    """Somebody's name as it is written, or else the stand-in on a display that cannot draw it."""

    def say(catalog: NullTranslations) -> str:
        drawn = catalog.drawable(name) if isinstance(catalog, DisplayCatalog) else name
        return drawn or translated(stand_in, catalog)

    return Message(say)


def _(text: str, /, **blanks: object) -> Message:
    """Mark a message."""
    return Message(lambda catalog: _filled(catalog.gettext(text), blanks, catalog))


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> Message:
    """Mark a message whose words depend on a number, which fills the blank `{count}`."""
    blanks["count"] = count
    return Message(lambda catalog: _filled(catalog.ngettext(one, many, count), blanks, catalog))


def pgettext(context: str, text: str, /, **blanks: object) -> Message:
    """Mark a message whose English is used with more than one meaning. `context` says which."""
    return Message(lambda catalog: _filled(catalog.pgettext(context, text), blanks, catalog))


def joined(separator: str, texts: Sequence[str]) -> Message:
    """Several messages in a row, such as two colors with a slash between them."""
    return Message(lambda catalog: separator.join(translated(text, catalog) for text in texts))


def translated(text: str, catalog: NullTranslations) -> str:
    """A message in the catalog's language. Any other text, such as a name, stays as it is."""
    return text._say(catalog) if isinstance(text, Message) else text


def _with_capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _filled(template: str, blanks: dict[str, object], catalog: NullTranslations) -> str:
    return template.format_map(
        {
            name: translated(value, catalog) if isinstance(value, str) else value
            for name, value in blanks.items()
        }
    )
