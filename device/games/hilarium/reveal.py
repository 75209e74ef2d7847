"""The end of a game of Hilarium, whose places are shown one by one from the last."""

from device.games.hilarium import screens
from device.games.page import RESULT_LOCK, UNDO_HINT, Flow
from device.ui.cues import Cue
from device.ui.screen import Screen
from drivers.clock import later
from rules.hilarium import State

_LONGEST_PAUSE = 0.9


def start_reveal(flow: Flow[State]) -> Cue:
    """Schedule a cue for each later place, and return the one for the first to be shown."""
    _first, *rest = _reveals(flow.state)
    for delay, place in rest:
        flow.schedule_cue(delay, "win" if place == 1 else "reveal")
    return "reveal" if rest else "win"


def final_screen(flow: Flow[State], now: float) -> Screen:
    reveals = _reveals(flow.state)
    to_come = [delay for delay, _ in reveals[1:] if now < later(flow.since, delay)]
    poster = screens.final(flow.state, reveals[-1 - len(to_come)][1])
    if to_come:
        return Screen("final", poster, UNDO_HINT, until=later(flow.since, to_come[0]))
    return flow.result_screen("final", poster, now, after=reveals[-1][0])


def _reveals(state: State) -> list[tuple[float, int]]:
    """Each place that somebody has, from the last, and how long until it is shown."""
    places = sorted(set(state.places), reverse=True)
    # It is over before ROLL comes back to life, so that nobody can cut it short.
    pace = min(_LONGEST_PAUSE, (RESULT_LOCK - 0.1) / max(1, len(places) - 1))
    return [(number * pace, place) for number, place in enumerate(places)]
