"""BACK is the host's. It passes over the names and seats that guests have taken by phone."""

from typing import Any

from rules.moves import History


def latest_of_host(history: History[Any], *kinds: type) -> int | None:
    """Where the last move of one of these kinds is that no guest made."""
    for index in reversed(range(len(history.moves))):
        move = history.moves[index]
        if isinstance(move, kinds) and not _is_by_phone(move):
            return index
    return None


def is_built_on(history: History[Any], index: int, *kinds: type) -> bool:
    """Whether this move is of one of these kinds, and a guest has taken a name or seat since."""
    move, *later_moves = history.moves[index:]
    return isinstance(move, kinds) and any(map(_is_by_phone, later_moves))


def _is_by_phone(move: object) -> bool:
    return getattr(move, "by_phone", False)
