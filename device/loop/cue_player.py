"""Steps through the notes of a cue without ever blocking."""

from collections import deque

from device.ui.cues import CUES, Cue
from drivers.buzzer import Buzzer
from drivers.clock import NEVER, Clock, later

# These cues wait for the one before them to end, so that a guess or the die is always heard.
_WAITING_CUES = ("tick", "count")
# A step is a pitch in hertz and a length in milliseconds. A step with this pitch is a rest.
_SILENT = 0
_REST_BEFORE_WAITING_CUE = (_SILENT, 40)


class CuePlayer:
    """Plays cues on a buzzer. A new cue cuts off the one before, unless it is only counting time.

    The loop calls `expire` at `due`. `started` has the cues that began, for a simulator to show.
    """

    def __init__(self, buzzer: Buzzer, clock: Clock) -> None:
        self.due = NEVER
        self.started: deque[Cue] = deque(maxlen=4096)
        self._buzzer = buzzer
        self._clock = clock
        self._steps: deque[tuple[int, int]] = deque()
        self._waiting: Cue | None = None

    def set_volume(self, level: int) -> None:
        """Set how loud the next notes are, if the buzzer has more than one loudness."""
        self._buzzer.set_volume(level)

    def play(self, cue: Cue) -> None:
        if cue in _WAITING_CUES and self.due != NEVER:
            self._waiting = cue
            return
        self._waiting = None
        self._steps.clear()
        self._begin(cue)
        self.expire()

    def stop(self) -> None:
        self._steps.clear()
        self._waiting = None
        self.expire()

    def expire(self) -> None:
        """Go on to the next note or rest."""
        if not self._steps and self._waiting:
            self._begin(self._waiting)
            self._waiting = None
            self._steps.appendleft(_REST_BEFORE_WAITING_CUE)
        pitch, length = self._steps.popleft() if self._steps else (_SILENT, 0)
        if pitch:
            self._buzzer.sound(pitch)
        else:
            self._buzzer.silence()
        self.due = later(self._clock(), length / 1000) if length else NEVER

    def _begin(self, cue: Cue) -> None:
        self.started.append(cue)
        for pitch, length, rest in CUES[cue]:
            if length:
                self._steps.append((pitch, length))
            if rest:
                self._steps.append((_SILENT, rest))
