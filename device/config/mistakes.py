"""Turns the error from a bad config file into a line number and a cause that fit on the panel."""

import re
from typing import NamedTuple

from device.config.lines import Line, line_in, lines_of, odd_character
from device.languages.marking import _


class Mistake(NamedTuple):
    """`line` is None if the file as a whole is at fault."""

    line: int | None
    cause: str


def find_mistake(text: str, error: str) -> Mistake:
    """`error` is what `load_config` said about the file that holds `text`, after its name."""
    if error.startswith(("cannot read it", "too large")):
        return Mistake(None, _("This file cannot be read. Make it anew."))
    if re.match(r"line \d+: |not valid TOML|nested too deeply", error):
        line = line_in(error, text)
        return Mistake(line.number if line else None, _syntax(error, line.text if line else ""))
    # Any other error starts with the dotted name of a setting, or is about an unknown one.
    dotted, rest = ("", error) if error.startswith("unknown key") else error.split(" ", 1)
    names = dotted.lower().split(".") if dotted else []
    if stranger := re.match(
        r"""(?:has an )?unknown key (['"])(.*?)\1\.(?: Did .*?'(\w+))?""", rest
    ):
        key, guess = stranger[2], stranger[3]
        return Mistake(line_of(text, *names, key.lower()), _unknown(key, guess))
    if home := re.match(r"belongs under a line (\S+)", rest):
        cause = _("{key} belongs under {section}.", key=dotted, section=home[1])
        return Mistake(line_of(text, *names), cause)
    if clash := re.match(r"is pin (\d+), already used", rest):
        return pin_in_use(text, int(clash[1]))
    if twice := re.match(r"(?:has )?'(.*)' twice", error if dotted == "has" else rest):
        cause = _("{name} is there twice. Take one out.", name=twice[1])
        return Mistake(line_of(text, *(names if dotted != "has" else ()), twice[1].lower()), cause)
    if limits := re.match(r"must be a (?:whole )?number from (\S+) to (\S+),", rest):
        cause = _(
            "{key} must be from {low} to {high}.", key=names[-1], low=limits[1], high=limits[2]
        )
        return Mistake(line_of(text, *names), cause)
    return bad_value(text, *names)


def bad_value(text: str, *names: str) -> Mistake:
    """The setting with these names, from the section inward, has a value that cannot be used."""
    return Mistake(line_of(text, *names), _("{key} cannot have this value.", key=names[-1]))


def pin_in_use(text: str, pin: int) -> Mistake:
    """Blame the last line that asks for this pin, since the other user may be a default."""
    asks = re.compile(rf"[^#=]*=\s*{pin}\b")
    lines = [line for line in lines_of(text) if _is_wiring(line) and asks.match(line.text)]
    return Mistake(lines[-1].number if lines else None, _("Pin {pin} is already in use.", pin=pin))


def line_of(text: str, *names: str) -> int | None:
    """The first line that has these names, or failing that as many of them as there are."""
    lines = list(lines_of(text))
    for depth in range(len(names), 0, -1):
        for line in lines:
            if line.names[:depth] == names[:depth]:
                return line.number
    return None


def _is_wiring(line: Line) -> bool:
    return line.names[:1] in (("buttons",), ("buzzer",), ("display",))


def _syntax(error: str, line: str) -> str:
    if "not UTF-8" in error:
        return _("Save the file as UTF-8.")
    if odd := odd_character(line):
        return odd
    if "Cannot overwrite" in error or "Cannot declare" in error:
        return _("This is set twice. Take one out.")
    if "Invalid value" in error and re.search(r"=\s*(True|False|TRUE|FALSE)\b", line):
        return _("Write true or false in small letters.")
    if "Invalid value" in error and re.search(r"[=,\[]\s*[^\W\d]", line):
        return _('Put words in "quotes".')
    return _('Check each = " , and bracket here and above.')


def _unknown(key: str, guess: str | None) -> str:
    if guess:
        return _("{key} is unknown. Did you mean {guess}?", key=key[:20], guess=guess)
    return _("{key} is not a setting.", key=key[:20])
