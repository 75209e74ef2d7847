"""A game's side for phones, as its page is its side for the buttons and the panel."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic

from device.games.running import M
from device.ui.phone import PhoneView, Tap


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

    def move_for_new_holder(self, seat: int) -> M | None:
        """The move to submit, if any, when a phone that has had another place takes this seat."""
        return None
