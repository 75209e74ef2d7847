"""What survives a power cut. A new field needs a default, which earlier saves then take."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from device.saves.guest_cards import GuestCard
from device.saves.people import People
from device.saves.phones import Phones
from device.saves.preferences import Preferences
from device.saves.scoreboard import Scoreboard
from rules.moves import History


class Progress(Protocol):
    """A frozen dataclass from which a game can carry on. Each game has its own."""

    @property
    def history(self) -> History[Any]: ...

    def check(self) -> None:
        """Raise IllegalMove unless playing could have led to this."""


@dataclass(frozen=True)
class SavedGame:
    """One game: its name, how far it has got, and its number on the scoreboard."""

    name: str
    progress: Progress
    number: int


class Dictation(NamedTuple):
    """How far a family has got with writing a deck for Hilarium, and in which language."""

    language: str
    page: int


@dataclass(frozen=True)
class Saved:
    """Everything that the gadget remembers.

    A game that was left stays in `game`, but is no longer `playing`. When the next one starts, it
    becomes `earlier`. `cards_seen` is the deck's. `dropped_lists` and `list_columns` are the
    shelf's.
    """

    preferences: Preferences = field(default_factory=Preferences)
    game: SavedGame | None = None
    playing: bool = False
    earlier: SavedGame | None = None
    people: People = field(default_factory=People)
    scoreboard: Scoreboard = field(default_factory=Scoreboard)
    dictation: Dictation | None = None
    phones: Phones = field(default_factory=Phones)
    cards_seen: str = ""
    dropped_lists: Mapping[str, str] = field(default_factory=dict)
    list_columns: Mapping[str, int | str] = field(default_factory=dict)
    guest_cards: tuple[GuestCard, ...] = ()
    plays_guest_cards: bool = True
