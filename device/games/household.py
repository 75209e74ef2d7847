"""What every game shares, and what lasts from one game to the next."""

from dataclasses import dataclass, field
from typing import NamedTuple

from device.saves.people import People
from device.saves.scoreboard import Scoreboard
from device.words.built_in import Card
from device.words.deck import Deck


class OwnCards(NamedTuple):
    """The cards of the family's word list, or else the `problem` with it in a few words."""

    cards: tuple[Card, ...] = ()
    problem: str = ""


@dataclass
class Household:
    """The family's names, wins, cards and language. `own_cards` is None until they are read."""

    people: People = field(default_factory=People)
    scoreboard: Scoreboard = field(default_factory=Scoreboard)
    deck: Deck = field(default_factory=Deck)
    language: str = "en"
    own_cards: OwnCards | None = None
