"""The words for ids that many screens show."""

from device.languages.marking import Message, _
from rules.colors import Color

# This marks the way to the list of languages, for somebody who cannot read the present one.
GLOBE = "\N{GLOBE WITH MERIDIANS}"

COLOR_NAMES: dict[Color, Message] = {
    "red": _("red"),
    "orange": _("orange"),
    "yellow": _("yellow"),
    "green": _("green"),
    "blue": _("blue"),
    "purple": _("purple"),
}


def on_or_off(on: bool) -> Message:
    return _("on") if on else _("off")
