"""A game's side for phones, as its page is its side for the buttons and the panel."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic

from device.games.running import M
from device.languages.marking import _
from device.ui.phone import PhoneView, Tap
from rules.seats import NameChange

NEXT_GAME = _("You play in the next game on phones.")


class PhoneSide(ABC, Generic[M]):
    """It describes each seat's view, and says which move a tap is. It never changes the game.

    A `seat` of None is a phone that is passed round, which only some games allow.
    """

    can_be_passed_round: ClassVar[bool] = False

    @property
    @abstractmethod
    def has_secrets_out(self) -> bool:
        """Whether cards are on phones just now, so that no phone may change its seat."""

    @abstractmethod
    def view(self, phone: str, seat: int | None, now: float) -> PhoneView: ...

    @abstractmethod
    def move_for(self, tap: Tap, phone: str, seat: int | None, now: float) -> M | None:
        """The move to submit for this tap, or None if it means nothing now."""

    @abstractmethod
    def renaming(self, seat: int, name: str, change: NameChange) -> M:
        """The move by which a phone gives this seat a name."""

    @property
    @abstractmethod
    def seats_to_add(self) -> int:
        """How many more seats the table can have."""

    @property
    @abstractmethod
    def when_newcomers_play(self) -> str:
        """What to tell somebody who waits for a seat."""

    @abstractmethod
    def moves_to_seat(self, name: str, empty_seat: int | None) -> Sequence[M]:
        """The moves that give a newcomer this seat, or else a new one. None if they must wait."""

    @property
    def has_teams(self) -> bool:
        """Whether each seat is a whole team, so that a newcomer needs none of their own."""
        return False

    def label_to_choose(self, seat: int) -> str:
        """What to call a seat in the list on a phone, if its name alone would mislead."""
        return ""

    def is_in_use(self, seat: int) -> bool:
        """Whether somebody is known to be playing this seat without a phone."""
        return False

    @property
    def takes_cards(self) -> bool:
        """Whether guests can write cards for this game."""
        return False

    def move_for_new_holder(self, seat: int) -> M | None:
        """The move to submit, if any, when a phone that has had another place takes this seat."""
        return None
