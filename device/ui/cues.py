"""The cues: the short tunes that the buzzer plays.

Cues differ in rhythm as well as pitch, because an active buzzer has one note. They sit between
1 and 4 kHz, where a piezo is loudest. No note is under 40 ms, so that each is heard as a note.
"""

from typing import Literal

Cue = Literal[
    "boot", "click", "roll", "count", "start", "correct", "swap", "tick", "time_up", "undo", "win",
    "deal", "pot", "stop", "settle", "reveal", "out", "fine", "warning", "nope", "menu", "scale",
    "goodbye", "red", "orange", "yellow", "green", "blue", "purple", "everyone",
]  # fmt: skip

C6, E6, F6, G6, A6 = 1047, 1319, 1397, 1568, 1760
C7, D7, E7, F7, G7, A7, B7, C8 = 2093, 2349, 2637, 2794, 3136, 3520, 3951, 4186
# Most piezos are loudest here, so the two cues that must stop a shouting table pass through it.
_PEAK = 4000

# Each note is its pitch, its milliseconds, and the milliseconds of silence after it.
CUES: dict[Cue, tuple[tuple[int, int, int], ...]] = {
    "boot": ((G6, 90, 40), (C7, 90, 40), (G7, 200, 0)),
    "click": ((C7, 40, 0),),
    "roll": ((E7, 40, 40), (A6, 40, 50), (G7, 40, 70), (C7, 40, 100), (F7, 40, 0)),
    "count": ((G6, 160, 0),),
    "start": ((G7, 360, 0),),
    "correct": ((E7, 70, 40), (A7, 220, 0)),
    "swap": ((D7, 170, 40), (G6, 60, 40), (E6, 60, 0)),
    "tick": ((A7, 80, 0),),
    "time_up": ((_PEAK, 170, 0), (A7, 80, 0), (_PEAK, 170, 0), (E7, 80, 0)) * 2,
    "undo": ((G7, 50, 40), (E7, 50, 40), (C7, 50, 0)),
    "win": (
        *((C7, 90, 40), (E7, 90, 40), (G7, 90, 40), (C8, 260, 120)),
        *((A7, 90, 40), (F7, 90, 40), (A7, 90, 40), (G7, 260, 120)),
        *((G7, 60, 40), (A7, 60, 40), (B7, 60, 40), (C8, 560, 0)),
    ),
    "deal": ((C7, 40, 40),) * 4 + ((E7, 40, 0),),
    "pot": ((E7, 60, 40), (G7, 60, 40), (E7, 60, 40), (G7, 60, 40), (C8, 420, 0)),
    "stop": ((_PEAK, 300, 70), (_PEAK, 300, 70), (_PEAK, 200, 0), (A7, 150, 0), (E7, 250, 0)),
    "settle": ((G7, 40, 40), (G7, 40, 40), (C8, 260, 0)),
    "reveal": ((G6, 40, 40), (G6, 40, 40), (G6, 40, 40), (D7, 140, 0)),
    "out": ((G6, 240, 60), (F6, 240, 60), (E6, 240, 60), (C6, 500, 0)),
    "fine": ((B7, 60, 60), (B7, 400, 0)),
    "warning": ((A6, 160, 90),) * 2 + ((A6, 160, 0),),
    "nope": ((C6, 70, 60), (C6, 70, 0)),
    "menu": ((G6, 130, 40), (D7, 50, 0)),
    "scale": tuple((pitch, 150, 50) for pitch in (C7, D7, E7, F7, G7, A7, B7, C8)),
    "goodbye": ((G7, 200, 40), (C7, 90, 40), (G6, 260, 0)),
    # One of these ends each roll. They differ in their number of notes, or in which are long.
    "red": ((C7, 240, 70), (C7, 240, 0)),
    "orange": ((D7, 70, 70), (A7, 300, 70), (D7, 70, 0)),
    "yellow": ((B7, 70, 70),) * 3 + ((B7, 70, 0),),
    "green": ((G7, 220, 70), (E7, 70, 70), (G7, 220, 0)),
    "blue": ((F7, 70, 70), (A6, 380, 0)),
    "purple": ((C8, 300, 70), (G7, 70, 70), (E7, 70, 70), (C7, 70, 0)),
    "everyone": (*((pitch, 45, 40) for pitch in (C7, D7, E7, F7, G7, A7)), (C8, 220, 0)),
}
