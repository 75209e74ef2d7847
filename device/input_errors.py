"""Reading what a person typed, and telling them what is wrong with it."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path


class BadInput(Exception):
    """A flag, config, script or word list that cannot be used. The message is for its author."""


@contextmanager
def reading(source: object) -> Iterator[None]:
    """Turn a failure to read `source` into a message for the user."""
    try:
        yield
    except OSError as error:
        raise BadInput(f"{source}: cannot read it: {error.strerror}") from error


def read_text(path: Path, limit_kib: int) -> str:
    with reading(path), path.open("rb") as file:
        data = file.read(limit_kib * 1024 + 1)
    if len(data) > limit_kib * 1024:
        raise BadInput(f"{path}: too large; at most {limit_kib} KiB is allowed")
    return decode(data, path)


def decode(data: bytes, source: object, first_line: int = 1) -> str:
    """The text of some UTF-8 bytes, or a message that names the line which is not."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = first_line + error.object.count(b"\n", 0, error.start)
        raise BadInput(f"{source}: line {line}: not UTF-8; save the file as UTF-8") from error


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a missing library into a message that says which extra to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        install = f"In Pantobox's folder, run: {sys.executable} -m pip install '.[{extra}]'"
        raise BadInput(f"this needs the {extra} extra, for {error.name}. {install}") from error


def quoted(text: str) -> str:
    """Safe to print, however long or strange it is."""
    return repr(text if len(text) <= 40 else text[:40] + "…")


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """The message for a word that is not one of those `known`, with the nearest that is."""
    from difflib import get_close_matches

    names = list(known)
    nearest = get_close_matches(word[:40].lower(), names, 1, 0.62)
    guess = f" Did you mean {nearest[0]!r}?" if nearest else ""
    return f"unknown {what} {quoted(word)}.{guess} Allowed: {', '.join(names)}"


def from_home(path: Path | str) -> Path:
    """The path with a leading `~` filled in. Path.expanduser would raise for `~party.txt`."""
    return Path(os.path.expanduser(path))  # noqa: PTH111
