"""What survives a power cut. Any change to these fields is a new save format."""

from dataclasses import dataclass, field

from device.saves.people import People
from device.saves.preferences import Settings
from device.saves.scoreboard import Scoreboard


@dataclass(frozen=True)
class SavedGame:
    """One game: its name, the `progress` from its flow, and its number on the scoreboard."""

    name: str
    progress: object
    number: int = 0


@dataclass(frozen=True)
class Saved:
    """Everything that the gadget remembers.

    A game that was left stays in `game`, but is no longer `playing`. When the next one starts, it
    becomes `earlier`.
    """

    settings: Settings
    game: SavedGame | None = None
    playing: bool = False
    earlier: SavedGame | None = None
    people: People = field(default_factory=People)
    scoreboard: Scoreboard = field(default_factory=Scoreboard)
    cards_seen: tuple[str, ...] = ()
