"""The end of a game of Hilarium, whose places are shown one by one from the last."""

from device.games.ending import RESULT_LOCK
from rules.hilarium import State

_LONGEST_PAUSE = 0.9


def reveals(state: State) -> list[tuple[float, int]]:
    """Each place that somebody has, from the last, after the seconds until it is shown."""
    places = sorted({state.places[seat] for seat in state.contenders}, reverse=True)
    # It is over before ROLL comes back to life, so that nobody can cut it short.
    pace = min(_LONGEST_PAUSE, (RESULT_LOCK - 0.1) / max(1, len(places) - 1))
    return [(number * pace, place) for number, place in enumerate(places)]
