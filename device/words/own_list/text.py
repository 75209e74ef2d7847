"""The first step in reading a word list: from its file to visible text."""

import math
import re
import unicodedata
from pathlib import Path
from typing import TYPE_CHECKING

from device.input_errors import BadInput
from device.languages.marking import Message, _
from device.words.built_in import built_in_actions

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

MOST_LINES = 50_000
MOST_MIB = 8

_MOST_BYTES = MOST_MIB * 1024 * 1024
_WINDOWS_CODE_PAGES = ("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257")
# charset_normalizer scores how garbled a text looks. Greek or Chinese that is read in the wrong
# code page scores above this, and real lists do not.
_GIBBERISH = 1.0
# This recognizes by its first bytes a file that is not plain text, whatever it is called: RTF,
# PDF, an office file, HTML or JSON.
_DOCUMENT = re.compile(
    rb'{\\rtf|%PDF-|PK\x03\x04|\xd0\xcf\x11|<(?i:!doctype|html|\?xml)|[\[{]\s*["{]'
)
_LINE_END = re.compile("[\r\v\f\x85\u2028\u2029]")
# This matches what shows as nothing: a terminal's color codes, blanks that Unicode counts as
# letters or marks, joiners after a script that does not use them, and tags that follow no flag.
# It is slow to compile, so that is left until a list is read.
_NOTHING = (
    "\x1b\\[[0-9;]*m|[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc]"
    "|(?<![\u0600-\U0010ffff])[\u200c\u200d]+"
    "|(?<![🏴\U000e0020-\U000e007f])[\U000e0020-\U000e007f]+"
)
# Persian and the scripts of India are spelled with these two invisible characters.
_JOINERS = "\u200c\u200d"
# These invisible letters say whose flag an emoji is, such as Scotland's.
_TAGS = "".join(map(chr, range(0xE0020, 0xE0080)))


class BadWordList(BadInput):
    """A word list that cannot be used. `brief` says why in few enough words for the panel."""

    def __init__(self, path: Path, problem: str, brief: Message) -> None:
        super().__init__(f"{path}: {problem}")
        self.brief = brief


def bad_line(path: Path, line: int, problem: str) -> BadWordList:
    """The error for a problem that one line has."""
    brief = _("Check line {line} of the word list", line=line)
    return BadWordList(path, f"line {line}: {problem}", brief)


def read_text(path: Path, page: str) -> tuple[str, bool]:
    """The file's text, with one kind of line end and without invisible characters.

    It also says whether the bytes were not Unicode, and so were read in the code `page`.
    """
    data = _read_bytes(path)
    match = _decoded(data, page)
    decoded = str(match)
    if match is None or _DOCUMENT.match(data) or "\0" in decoded:
        problem = "this is not plain text that we can read; save it as text or CSV, in UTF-8"
        raise BadWordList(path, problem, _("Save the word list as UTF-8 text"))
    text = _LINE_END.sub("\n", _visible(decoded).replace("\r\n", "\n")).rstrip()
    if text.count("\n") >= MOST_LINES:
        problem = f"line {MOST_LINES + 1}: too many lines; at most {MOST_LINES:,} are allowed"
        raise BadWordList(path, problem, _("The word list is too long"))
    return text, match.encoding == page


def code_page(language: str) -> str:
    """The code page in which Windows saves a language: the one that best spells its prompts."""
    letters = "".join(filter(str.isalpha, set("".join(built_in_actions(language)))))
    return max(_WINDOWS_CODE_PAGES, key=lambda page: len(letters.encode(page, "ignore")))


def _decoded(data: bytes, page: str) -> "CharsetMatch | None":
    """The bytes as Unicode text or else in the Windows code page, or None if they are neither."""
    # This library is slow to import and few gadgets have a list, so it is imported only here.
    from charset_normalizer import from_bytes

    # The library's ranking is made for prose. It takes some UTF-8 lists with tabs or bullets for
    # the code page, so we ask for every reading and take Unicode first.
    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", page], threshold=math.inf)
    readable = [match for match in matches if match.encoding != page or match.chaos < _GIBBERISH]
    return min(readable, key=lambda match: match.encoding == page, default=None)


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except FileNotFoundError as error:
        raise _missing(path) from error
    except (OSError, ValueError) as error:
        brief = _("The word list cannot be read")
        raise BadWordList(path, f"cannot read it: {error.args[-1]}", brief) from error
    if len(data) > _MOST_BYTES:
        problem = f"too large; at most {MOST_MIB} MiB is allowed"
        raise BadWordList(path, problem, _("The word list is too long"))
    return data


def _missing(path: Path) -> BadWordList:
    """The error for a list that is not there, which names any file with a similar name.

    Windows hides the endings of names, so a list is often saved with another ending than its owner
    thinks.
    """
    stem = path.name.partition(".")[0].lower()
    for near in sorted(path.parent.glob("*.[tTcC][xXsS][tTvV]")):
        if near != path and near.name.partition(".")[0].lower() == stem:
            problem = f"no such file, but there is {near.name}; rename that, or give its name"
            return BadWordList(path, problem, _("The word list is named {name}", name=near.name))
    return BadWordList(path, "cannot read it: no such file", _("The word list is missing"))


def _visible(text: str) -> str:
    """The text without its invisible characters.

    Files that were joined have a BOM in the middle, and text from the web has soft hyphens and
    control characters.
    """
    for char in set(text).difference(_JOINERS, _TAGS):
        if unicodedata.category(char) in ("Cc", "Cf") and not char.isspace() and char != "\x1b":
            text = text.replace(char, "")
    return re.sub(_NOTHING, "", text).replace("\x1b", "")
