"""The moves of Hilarium that concern only the gadget, and the union of all that can be sent."""

from dataclasses import dataclass

from device.games.hilarium.dealer import Play
from device.games.hilarium.draft import Step
from device.games.hilarium.progress import Stage
from device.games.running import Undo
from rules import hilarium


@dataclass(frozen=True)
class GoTo:
    """The round moves on to another stage, or back to the one before."""

    stage: Stage


@dataclass(frozen=True)
class Fanfare:
    """Somebody has taken the pot. The tally asks who."""


@dataclass(frozen=True)
class Answer:
    """One answer of the tally is set, or changed."""

    step: Step
    value: int | None


@dataclass(frozen=True)
class StepBy:
    """The tally goes on to its next step with 1, or back with -1."""

    count: int


@dataclass(frozen=True)
class GoOn:
    """The table has seen what a round on phones paid, or who is out of cash."""


@dataclass(frozen=True)
class UndoFine:
    """Takes back the latest fine, whatever has happened since."""


@dataclass(frozen=True)
class Deal:
    """The gadget deals this shuffled deck to the phones."""

    shuffled: tuple[int, ...]


@dataclass(frozen=True)
class EndRound:
    """A round on phones is counted as it stands, although nobody has finished."""


_OnPaper = GoTo | Fanfare | Answer | StepBy | hilarium.Settle
_OnPhones = Deal | Play | EndRound
_AboutPeople = hilarium.SitOut | hilarium.LeaveRound | hilarium.Join | hilarium.Rename
_BetweenRounds = GoOn | hilarium.UseCards | hilarium.FinishNow
_Correction = Undo | UndoFine | hilarium.Fine | hilarium.Fix
HilariumMove = _OnPaper | _OnPhones | _AboutPeople | _BetweenRounds | _Correction
