"""The page of a game, which turns presses into moves and describes the game's screens."""

from device.games.menu_entries import GameEntries
from device.games.running import AnyGame
from device.languages.marking import pgettext
from device.ui.page import Page
from device.ui.response import Response
from device.ui.screen import Hints
from device.ui.timers import has_passed

# For this long after a turn or a round ends, a press may have been meant for the screen before.
LATE_SLAP = 1.5
UNDO_HINT: Hints = (("back", pgettext("hint", "undo")),)


class GamePage(Page):
    """It changes its game only by submitting moves."""

    def menu_entries(self) -> GameEntries:
        """What the game adds to the menu at this moment."""
        return GameEntries()


def open_menu(game: AnyGame, now: float) -> Response | None:
    """SWAP opens the menu between turns, unless the press may be a late slap."""
    return Response(open_menu=True) if has_passed(LATE_SLAP, game.stage_began_at, now) else None
