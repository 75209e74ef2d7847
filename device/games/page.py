"""The page of a game, which turns presses into moves and describes the game's screens."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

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

    @abstractmethod
    def menu_entries(self) -> Sequence[Option[Action]]:
        """This game's entries in the menu."""
