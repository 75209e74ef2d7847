"""The page of a game, which turns presses into moves and describes the game's screens."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from device.games.phone_side import PhoneSide
from device.games.running import RunningGame
from device.languages.marking import pgettext
from device.ui.page import Action, Page
from device.ui.questions import Option
from device.ui.screen import Hints

# For this long after a turn or a round ends, a press may have been meant for the screen before.
LATE_SLAP = 1.5
UNDO_HINT: Hints = (("back", pgettext("hint", "undo")),)


class GamePage(Page):
    """It changes its `game` only by submitting moves."""

    game: RunningGame[Any]
    phone_side: PhoneSide

    @abstractmethod
    def corrections(self) -> Sequence[Option[Action]]:
        """The menu's entries for putting a game right while it is being played."""

    @abstractmethod
    def finish_entry(self) -> Option[Action]:
        """The entry that ends the game at once, with a winner."""

    @abstractmethod
    def occasional_entries(self) -> Sequence[Option[Action]]:
        """The entries that only sometimes apply. They come late, so that they shift no others."""
