"""Warnings about accents that may have been misread. The bytes alone cannot settle that."""

import re
from collections.abc import Iterable
from pathlib import Path

from device.input_errors import quoted
from device.languages.marking import _
from device.words.own_list.text import BadWordList, bad_line

_HOW_TO_SAVE = 'with "Save as", pick the encoding UTF-8 in Notepad, or "CSV UTF-8" in Excel'
_LONGEST_SAMPLE = 16
# These are the bytes of common letters and signs in UTF-8. No word has them in a code page.
_UTF_8 = re.compile(rb"[\xc2-\xc5\xd0][\x80-\xbf]|\xe2\x80")


def is_garbled(prompt: str, page: str) -> bool:
    """Whether this is UTF-8 that was opened in the code page and saved again, as "Ã©" is."""
    return bool(_UTF_8.search(prompt.encode(page, "replace")))


def garbled_line(path: Path, line: int, prompt: str) -> BadWordList:
    problem = (
        f"{quoted(prompt)} is garbled, since the file was once opened in the wrong encoding; "
        "retype its accents, or go back to the original, in UTF-8"
    )
    return bad_line(path, line, problem)


def code_page_warning(path: Path, prompts: Iterable[str], page: str) -> BadWordList | None:
    """Shows how an accented prompt was read, if possible one that another code page would alter."""

    def is_ambiguous(prompt: str) -> bool:
        data = prompt.encode(page, "replace")
        return data.decode("cp1250", "replace") != data.decode("cp1252", "replace")

    accented = (prompt for prompt in prompts if not prompt.isascii())
    sample = max(accented, key=is_ambiguous, default=None)
    if sample is None:
        return None
    if len(sample) > _LONGEST_SAMPLE:
        sample = max(sample.split(), key=lambda word: (is_ambiguous(word), not word.isascii()))
    problem = (
        f"it is not UTF-8, so it was read in Windows code page {page.removeprefix('cp')}, which "
        f"gives {quoted(sample)}. If that is wrong, save it as UTF-8: {_HOW_TO_SAVE}"
    )
    brief = _('Is "{card}" right? If not, save the list as UTF-8', card=sample)
    return BadWordList(path, problem, brief)
