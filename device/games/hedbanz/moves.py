"""The moves of Hedbanz that concern only the gadget, and the union of all that can be sent."""

from dataclasses import dataclass

from device.games.running import Undo
from rules import hedbanz
from rules.hedbanz_cards import MarkEasy, UseCards


@dataclass(frozen=True)
class Guess:
    """The card has been guessed. The game makes a Score of that, by its own clock."""


@dataclass(frozen=True)
class SwapCard:
    """The Guesser wants another card. The game makes a Swap of that, by its own clock."""


@dataclass(frozen=True)
class Pause:
    """Stops the running clock. StartClock starts it again."""


@dataclass(frozen=True)
class ShowMissed:
    """The table looks at the cards that were missed. They cannot be played after an undo."""


@dataclass(frozen=True)
class Preview:
    """The Actor is looking at the card before the clock starts."""


@dataclass(frozen=True)
class Reveal:
    """Somebody who is not the Guesser asks for the card, on a phone that the Guesser might hold."""

    phone: str


@dataclass(frozen=True)
class NewHolder:
    """A phone that may have shown this seat's card has taken the seat."""

    seat: int


_InATurn = hedbanz.StartClock | Guess | SwapCard | Pause | Preview | Reveal | hedbanz.EndTurn
_OnToATurn = hedbanz.Roll | hedbanz.CallTeam | hedbanz.SkipTurn | hedbanz.FinishNow
_AboutPeople = hedbanz.SitOut | hedbanz.Join | hedbanz.Rename | MarkEasy | NewHolder
_Correction = Undo | hedbanz.Fix | hedbanz.LateGuess
_Setting = UseCards | hedbanz.SetSeconds
HedbanzMove = _InATurn | _OnToATurn | _AboutPeople | _Correction | _Setting | ShowMissed
