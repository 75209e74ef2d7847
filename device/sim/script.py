"""Button scripts: parsing their lines, and doing what they say to anything with buttons."""

import math
import re
from collections.abc import Iterator
from itertools import count
from typing import BinaryIO, NamedTuple, Protocol

from device.input_errors import BadInput, decode, quoted, unknown
from drivers.wiring import BUTTONS, Button

TAP_SECONDS, GAP_SECONDS = 0.08, 0.12
_LONGEST_LINE = 4096
_LONGEST_WAIT = 86_400
_FORMS = {
    "tap": ("BUTTON",),
    "hold": ("BUTTON", "SECONDS"),
    "down": ("BUTTON",),
    "up": ("BUTTON",),
    "wait": ("SECONDS",),
    "shot": ("FILE",),
    "status": (),
}
_COMMENT = re.compile(r"(^|\s)#.*", re.DOTALL)


class Command(NamedTuple):
    """One line of a script. A verb leaves the fields that it has no use for at their defaults."""

    verb: str
    button: Button = "roll"
    seconds: float = TAP_SECONDS
    file: str = ""


class ButtonPresser(Protocol):
    """Whatever a script can be played on: it pushes buttons, and lets time pass."""

    def push(self, button: Button, down: bool) -> None: ...

    def wait(self, seconds: float) -> None: ...


def perform(command: Command, hands: ButtonPresser) -> None:
    """Do what a command says, unless it is `shot` or `status`, which are for the caller."""
    if command.verb == "wait":
        hands.wait(command.seconds)
    elif command.verb in ("down", "up"):
        hands.push(command.button, command.verb == "down")
    else:
        hands.push(command.button, True)
        hands.wait(command.seconds)
        hands.push(command.button, False)
        hands.wait(GAP_SECONDS)


def read_script(stream: BinaryIO, source: str) -> Iterator[tuple[int, Command]]:
    """Each command with its line number. It reads no further ahead, so a pipe can converse."""
    for number in count(1):
        data = stream.readline(_LONGEST_LINE + 1)
        if not data:
            return
        if len(data) > _LONGEST_LINE:
            raise BadInput(f"{source}: line {number}: too long; at most {_LONGEST_LINE} bytes")
        if line := _COMMENT.sub("", decode(data, source, number)).strip():
            try:
                yield number, parse(line)
            except BadInput as error:
                raise BadInput(f"{source}: line {number}: {error}") from None


def parse(line: str) -> Command:
    """The command on one line, which has no comment. Raises BadInput."""
    typed, *words = line.split()
    verb = typed.lower()
    if verb not in _FORMS:
        raise BadInput(unknown("command", typed, _FORMS))
    if verb == "shot" and words:
        return Command(verb, file=line.split(None, 1)[1])
    if len(words) != len(_FORMS[verb]):
        raise BadInput(f"expected {' '.join((verb, *_FORMS[verb]))!r}, not {quoted(line)}")
    given = dict(zip(_FORMS[verb], words, strict=True))
    seconds = _seconds(given["SECONDS"]) if "SECONDS" in given else TAP_SECONDS
    return Command(verb, _button(given.get("BUTTON", "roll")), seconds)


def _button(word: str) -> Button:
    for button in BUTTONS:
        if word.lower() == button:
            return button
    raise BadInput(unknown("button", word, BUTTONS))


def _seconds(word: str) -> float:
    try:
        seconds = float(word)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= _LONGEST_WAIT:
        raise BadInput(f"seconds must be from 0 to {_LONGEST_WAIT}, like 1.5, not {quoted(word)}")
    return seconds
