"""What every game is made of: moves, one error, and a history that can be undone."""

from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

S = TypeVar("S")
T = TypeVar("T")

UNDO_DEPTH = 1000


class IllegalMove(ValueError):
    """The rules do not allow this move, or this table."""


class Move(Protocol[S]):
    """Something that happens in a game whose states are of type S."""

    def apply(self, state: S, /) -> S:
        """Return the state after this move, or raise IllegalMove."""


def require(allowed: object, reason: str) -> None:
    """Raise IllegalMove with this reason, unless it is allowed."""
    if not allowed:
        raise IllegalMove(reason)


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The tuple with one item replaced."""
    return (*items[:index], item, *items[index + 1 :])


def without_item(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """The tuple without the first item that equals this one, if there is any."""
    if item not in items:
        return items
    index = items.index(item)
    return items[:index] + items[index + 1 :]


@dataclass(frozen=True)
class History(Generic[S]):
    """A game so far: `state` is `start` after `moves`."""

    start: S
    moves: tuple[Move[S], ...]
    state: S

    @classmethod
    def begin(cls, state: S) -> "History[S]":
        return cls(state, (), state)

    @classmethod
    def replay(cls, start: S, moves: tuple[Move[S], ...]) -> "History[S]":
        """The game that these moves give."""
        state = start
        for move in moves:
            state = move.apply(state)
        return cls(start, moves, state)

    def play(self, move: Move[S], depth: int = UNDO_DEPTH) -> "History[S]":
        """The game after one more move. Only the last `depth` moves can still be undone."""
        state = move.apply(self.state)
        moves = (*self.moves, move)
        too_old = moves[:-depth]
        return History(self.replay(self.start, too_old).state, moves[-depth:], state)

    def latest(self, *kinds: type) -> int | None:
        """Where the last move of one of these kinds is in `moves`."""
        backwards = reversed(range(len(self.moves)))
        return next((at for at in backwards if isinstance(self.moves[at], kinds)), None)

    def before(self, index: int) -> "History[S]":
        """The game as it stood before this move."""
        return self.replay(self.start, self.moves[:index])

    def followed_by(self, moves: tuple[Move[S], ...]) -> "History[S]":
        """The game after these further moves."""
        state = self.replay(self.state, moves).state
        return History(self.start, self.moves + moves, state)

    def without(self, index: int) -> "History[S]":
        """The game as if this one move had never been made. Later ones, such as rolls, stand."""
        return self.before(index).followed_by(self.moves[index + 1 :])
