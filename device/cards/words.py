"""Word lists: one prompt a line, printed as typed."""

import unicodedata
from collections.abc import Callable
from pathlib import Path

from device.userfiles import BadInput, quoted, read_text

BUILT_IN = Path(__file__).with_name("text")
MOST_LINES = 5000
LONGEST_PROMPT = 300
_LIMIT_KIB = 2048


def read_prompts(path: Path, has_glyph: Callable[[str], bool]) -> list[str]:
    lines = read_text(path, _LIMIT_KIB).splitlines()
    if len(lines) > MOST_LINES:
        raise BadInput(f"{path}: line {MOST_LINES + 1}: too many lines; at most 5,000 are allowed")
    prompts: list[str] = []
    first_seen: dict[str, int] = {}
    for number, line in enumerate(lines, 1):
        if prompt := _tidy(line):
            earlier = first_seen.setdefault(prompt.casefold(), number)
            if earlier != number:
                problem = f"{quoted(prompt)} is a duplicate of line {earlier}; remove one"
            else:
                problem = _unprintable(prompt, has_glyph)
            if problem:
                raise BadInput(f"{path}: line {number}: {problem}")
            prompts.append(prompt)
    if not prompts:
        raise BadInput(f"{path}: it has no prompts; write one on each line")
    return prompts


def _tidy(line: str) -> str:
    """Joined files have a BOM in the middle, and text from the web has zero-width spaces."""
    visible = line.replace("\ufeff", "").replace("\u200b", "")
    return " ".join(unicodedata.normalize("NFC", visible).split())


def _unprintable(prompt: str, has_glyph: Callable[[str], bool]) -> str:
    if len(prompt) > LONGEST_PROMPT:
        return f"too long for a card; at most {LONGEST_PROMPT} characters are allowed"
    if "\0" in prompt:
        return "not UTF-8; save the file as UTF-8"
    for char in prompt:
        if not has_glyph(char):
            return f"the font has no {char!r} (U+{ord(char):04X}); name one that has with --font"
    return ""
