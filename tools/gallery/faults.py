"""Screens for what no press can bring about, such as a broken part or a bad file.

Each message of the files below is put on the screen that would show it, with likely blanks.
"""

from collections import defaultdict
from functools import cache
from string import Formatter

from device.languages.marking import _, ngettext, pgettext
from device.selftest.checks import pin_name
from device.session.bad_config import BadConfigPage
from device.ui.questions import Heading, TextPages
from device.ui.screen import Prose, Screen
from tools.catalogs import key_of, marked
from tools.gallery.explore import messages_in
from tools.gallery.openings import HEDBANZ, usual
from tools.player.player import on_pages

_LIKELY = defaultdict(
    lambda: "12",
    {"pin": pin_name(27), "sda": pin_name(2), "scl": pin_name(3)}
    | {"file": "/dev/spidev0.0", "folder": "/var/lib/pantobox", "cause": "Read-only file system"}
    | {"command": "sudo raspi-config nonint do_spi 0", "holder": "w1-gpio", "button": "CORRECT"}
    | {"key": "hidden_token", "guess": "hidden_tokens", "section": "[hedbanz]", "code": "U+200B"}
    | {"setting": "words_column", "format": "Excel", "kind": "overlay", "level": _("medium")},
)


def _finding(text):
    page = _("{part}: {finding}", part=_("panel") if "SDA" in text else "CORRECT", finding=text)
    return TextPages(Heading("selftest", _("To fix")), [page]).screen(0)


def _pin_fault(text):
    return Screen("pin_fault", Prose(text), title=_("Pin fault"))


def _mistake(text):
    return BadConfigPage(12, text, alarm=False).screen(0)


def _over(*steps, **fields):
    return on_pages(HEDBANZ, steps).on_show._replace(**fields)


def _word_list(text):
    return _over("roll", warning=_("{problem}. Using my cards.", problem=text))


def _saving(text):
    return _over(warning=text) if text[0].isupper() else _over("roll", "roll", "roll", fault=text)


_SHOWN_BY = {
    "selftest/pins.py": lambda text: (_pin_fault if text.endswith(".") else _finding)(text),
    "selftest/": _finding,
    "config/": _mistake,
    "cli/play_on.py": _mistake,
    "cli/notices.py": lambda title: _pin_fault("")._replace(title=title),
    "words/": _word_list,
    "loop/saver.py": _saving,
    "session/shell.py": lambda text: _over(notice=text),
    "games/hedbanz/game.py": lambda text: _over("roll", "roll", 1, notice=text),
}


def _filled(message):
    context, text = key_of(message)
    blanks = {name: _LIKELY[name] for _text, name, *_rest in Formatter().parse(text) if name}
    if text.startswith("Pin {pin}"):
        blanks["pin"] = 27
    if message.pluralizable:
        blanks.pop("count")
        return ngettext(*message.id, 12, **blanks)
    return pgettext(context, text, **blanks) if context else _(text, **blanks)


@cache
def faults():
    reached = set().union(*(messages_in(found.screen) for found in usual()))
    return [
        _SHOWN_BY[start](_filled(message))
        for message in marked()
        if message.id and key_of(message) not in reached
        for start in [start for start in _SHOWN_BY if message.locations[0][0].startswith(start)][:1]
    ]
