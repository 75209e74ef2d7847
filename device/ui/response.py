"""What comes of a press, a move or a timer. A page returns this, and the shell carries it out."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

from device.ui.cues import Cue

if TYPE_CHECKING:
    from device.ui.page import Page


class Response(NamedTuple):
    """A sound to play, a few words to show for a moment, and where to go.

    The shell first closes pages: `close` of them, all of them with `close_all`, or those above
    `back_to`. It then opens `open`. Last it makes the `move`, or has the session `leave` the game.
    The response to that replaces the sound and the words of this one.
    """

    cue: Cue | None = "click"
    notice: str = ""
    even_if_muted: bool = False
    close: int = 0
    close_all: bool = False
    back_to: "Page | None" = None
    open: "Page | None" = None
    move: "MakeMove | None" = None
    leave: Literal["home", "rematch"] | None = None
    open_menu: bool = False
    power_off: bool = False


# Submits one move to its game, at the time that it is given.
MakeMove = Callable[[float], Response | None]

CLICK = Response()
SILENCE = Response(cue=None)
CLOSE = Response(close=1)
CLOSE_ALL = Response(close_all=True)
GO_HOME = Response(close_all=True, leave="home")


def refusal(reason: str = "") -> Response:
    """The answer to a press that cannot do what it asks for."""
    return Response("nope", reason)
