"""The keys and clicks of a simulator that are none of the four buttons."""

from typing import NamedTuple


class Typed(NamedTuple):
    """Letters of a name, where a backspace deletes one, or the digits of a number."""

    text: str


class PauseKey(NamedTuple):
    """Stops the clock, or starts it again."""


class VolumeKey(NamedTuple):
    """Goes up a level with 1, or down with -1."""

    step: int


class RowKey(NamedTuple):
    """A click on a row of a list, counted from 0."""

    row: int


Key = Typed | PauseKey | VolumeKey | RowKey
