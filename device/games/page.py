"""The page of a game, which turns presses into moves and describes the game's screens."""

from collections.abc import Sequence

from device.languages.marking import pgettext
from device.ui.page import Action, Page
from device.ui.questions import Option
from device.ui.screen import Hints

# For this long after a turn or a round ends, a press may have been meant for the screen before.
LATE_SLAP = 1.5
UNDO_HINT: Hints = (("back", pgettext("hint", "undo")),)


class GamePage(Page):
    """It changes its game only by submitting moves."""

    def corrections(self) -> Sequence[Option[Action]]:
        """The menu's entries for putting a game right, or finishing it, while it is played."""
        return ()

    def occasional_entries(self) -> Sequence[Option[Action]]:
        """The entries that only sometimes apply. They come late, so that they shift no others."""
        return ()
