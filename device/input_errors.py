"""Reading what a person typed, and telling them what is wrong with it."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from device.languages.marking import _

_LONGEST_QUOTE = 40
_LONGEST_KEY_ON_PANEL = 20
_ADD_EXTRAS = (
    "On a PC, install Pantobox again as you did before, but with [pc], as in "
    '"pantobox[pc] @ git+URL", "FILE.whl[pc]" or ".[pc]". pipx also needs --force'
)


class BadInput(Exception):
    """A flag, config, script or word list that cannot be used. The message is for its author."""


@dataclass(eq=False)
class ConfigError(BadInput):
    """Something that is wrong in the config, from which the shell and the panel word their texts.

    `keys` lead from the section to the key at fault, and are empty if no one key is. `message` is
    for the shell, and is worded to follow the key: "must be at least 41". `cure` is a sentence for
    the panel, marked for translation, that says what to do: "Use at least 41." Whoever reads the
    file adds the outer keys, the `line` and the `path`.
    """

    keys: tuple[str, ...]
    message: str
    cure: str
    line: int | None = None
    path: Path | None = None

    def __str__(self) -> str:
        return f"{self.path}: {self.summary}" if self.path else self.summary

    @property
    def summary(self) -> str:
        """What the shell says after the file's name."""
        text = self.message
        if self.keys:
            text = f"{'.'.join(map(_as_key, self.keys))} {text}"
        return f"line {self.line}: {text}" if self.line else text

    @property
    def brief(self) -> str:
        """What the panel says after the line's number."""
        if not self.keys:
            return self.cure
        key = _as_key(self.keys[-1])[:_LONGEST_KEY_ON_PANEL]
        return _("{key}: {cure}", key=key, cure=self.cure)

    def under(self, key: str) -> "ConfigError":
        """The same error, as seen from the table that has this key."""
        return replace(self, keys=(key, *self.keys))


@contextmanager
def reading(source: object) -> Iterator[None]:
    """Turn a failure to read `source` into a message for the user."""
    try:
        yield
    except OSError as error:
        raise BadInput(f"{source}: cannot read it: {error.strerror}") from error


def decode(data: bytes, source: object, line: int) -> str:
    """The text of one line in UTF-8, or a message that names the line if it is not."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadInput(f"{source}: line {line}: not UTF-8; save the file as UTF-8") from error


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a missing library into a message that says which extra to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise BadInput(f"this needs the {extra} extra, for {error.name}. {_ADD_EXTRAS}") from error


def quoted(text: str) -> str:
    """The text in quotes and safe to print, however long or strange it is."""
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return repr(text)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was probably meant, if any is close enough."""
    matches = get_close_matches(word[:_LONGEST_QUOTE].lower(), list(known), n=1, cutoff=0.62)
    return matches[0] if matches else None


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """The message for a word that is not one of those `known`, with the nearest that is."""
    names = list(known)
    guess = nearest(word, names)
    question = f" Did you mean {guess!r}?" if guess else ""
    return f"unknown {what} {quoted(word)}.{question} Allowed: {', '.join(names)}"


def from_home(path: Path | str) -> Path:
    """The path with a leading `~` filled in. Path.expanduser would raise for `~party.txt`."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def _as_key(key: str) -> str:
    """A key as it was typed, or in quotes if it is a strange one."""
    return key if key.isidentifier() and len(key) <= _LONGEST_QUOTE else quoted(key)
