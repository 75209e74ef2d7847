"""The end of a game: the celebration, in turn with the scoreboard, and the ways to leave it."""

from device.games.page import UNDO_HINT
from device.games.running import AnyGame
from device.games.scoreboard_page import standings
from device.languages.marking import pgettext
from device.ui.response import GO_HOME, Response
from device.ui.screen import Hints, Poster, Screen
from device.ui.timers import animation, has_passed
from drivers.clock import later
from drivers.wiring import Button

# Slaps are still landing as the result appears, so for this long only BACK works.
RESULT_LOCK = 3.0
_FLASH_SECONDS = 0.25
_CONFETTI_PERIOD = 0.125
_CONFETTI_FRAMES = 64
# The result and the scoreboard take turns on the panel, for this many seconds and this many times.
_RESULT_SECONDS = 6.5
_SCOREBOARD_SECONDS = 3.5
_SCOREBOARD_TIMES = 12
_LEAVING_HINTS: Hints = (("roll", pgettext("hint", "again")), ("swap", pgettext("hint", "home")))


def leave_result(game: AnyGame, button: Button, now: float) -> Response | None:
    """Answer a press on the result."""
    if not has_passed(RESULT_LOCK, game.stage_began_at, now):
        return None
    match button:
        case "roll":
            return Response(leave="rematch")
        case "swap":
            return GO_HOME
    return None


def result_screen(game: AnyGame, name: str, poster: Poster, now: float, after: float = 0) -> Screen:
    """A celebration that starts `after` this many seconds, in turn with the scoreboard."""
    since = game.stage_began_at
    frame, until = confetti(later(since, after), now)
    hints = _LEAVING_HINTS if has_passed(RESULT_LOCK, since, now) else UNDO_HINT
    screen = Screen(name, poster._replace(confetti=frame), hints, until=until)
    period = _RESULT_SECONDS + _SCOREBOARD_SECONDS
    times, result_returns = animation(since, now, period, _SCOREBOARD_TIMES)
    if times is None or not game.household.wins.saved.wins:
        return screen
    scoreboard_comes = later(result_returns, -_SCOREBOARD_SECONDS)
    if now < scoreboard_comes:
        return screen._replace(until=min(until, scoreboard_comes))
    leaders = standings(game.household, game.state.seating.seats)
    return leaders._replace(name=name, hints=hints, until=result_returns)


def flash(since: float, now: float, seconds: float) -> tuple[bool | None, float]:
    """Whether a flashing screen is now inverted, or None once that is over, and until when."""
    frame, until = animation(since, now, _FLASH_SECONDS, round(seconds / _FLASH_SECONDS))
    return None if frame is None else frame % 2 == 0, until


def confetti(since: float, now: float, frames: int = _CONFETTI_FRAMES) -> tuple[int | None, float]:
    """The frame of a celebration, or None once it is over, and the time of the next."""
    return animation(since, now, _CONFETTI_PERIOD, frames)
