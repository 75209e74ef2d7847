"""Screens for what no press can bring about, such as a broken part or a bad file.

Each message of the files below is put on the screen that would show it, with likely blanks.
"""

from collections import defaultdict
from functools import cache
from string import Formatter

from device.input_errors import ConfigError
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
    | {"cure": _("Use true or false, without quotes."), "panel": "ssd1351", "name": "Grandma"}
    | {"choices": "red, blue, green, yellow, orange, purple"}
    | {"setting": "words_column", "format": "Excel", "kind": "overlay", "level": _("medium")},
)


def _finding(text):
    page = _("{part}: {finding}", part=_("panel") if "SDA" in text else "CORRECT", finding=text)
    return TextPages(Heading("selftest", _("To fix")), [page]).screen(0)


def _pin_fault(text):
    return Screen("pin_fault", Prose(text), title=_("Pin fault"))


def _bad_config(text):
    return BadConfigPage(ConfigError((), "", text, line=12), alarm=False).screen(0)


def _bad_value(cure):
    return _bad_config(ConfigError(("second_colors",), "", cure).brief)


def _over(*steps, **fields):
    return on_pages(HEDBANZ, steps).on_show._replace(**fields)


def _word_list(text):
    return _over("roll", warning=_("{problem}. Using my cards.", problem=text))


_SHOWN_BY = {
    "selftest/": _finding,
    "config/hardware.py": _bad_value,
    "config/": _bad_config,
    "options.py": _bad_value,
    "input_errors.py": _bad_config,
    "games/hedbanz/options.py": _bad_value,
    "games/hilarium/options.py": _bad_value,
    "loop/recovery/play_on.py": _bad_value,
    "loop/recovery/notices.py": _pin_fault,
    "words/": _word_list,
    "games/household/own_lists.py": _word_list,
    "games/hedbanz/packs.py": _word_list,
    "loop/loading.py": lambda text: _over(warning=text),
    "loop/saver.py": lambda text: _over("roll", "roll", "roll", fault=text),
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
