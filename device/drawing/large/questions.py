"""A number that is being chosen, and a name that is being spelled."""

from device.drawing.canvas import WHITE, Box
from device.drawing.large.marks import NIGHT, SILVER, Mark, Plate, target
from device.drawing.large.writing import write
from device.ui.screen import Number, Spelling

_CAPTION_HEIGHT = 150
_RING_HEIGHT = 200
_NEIGHBORS = 3


def number_marks(number: Number, room: Box) -> list[Mark]:
    face = room.inset(bottom=_CAPTION_HEIGHT)
    side = room.width // 7
    less = face.place(side, face.height, "left")
    more = face.place(side, face.height, "right")
    return [
        target("swap", less),
        target("correct", more),
        *write("−", less, 260, SILVER),
        *write(number.value, face.inset(left=side, right=side), face.height, WHITE),
        *write("+", more, 260, SILVER),
        *write(number.caption, room.inset(top=face.height), 110, WHITE),
    ]


def spelling_marks(spelling: Spelling, room: Box) -> list[Mark]:
    """The name so far, over the selected letter and its neighbors."""
    above = room.inset(bottom=_RING_HEIGHT)
    ring = room.inset(top=above.height)
    middle = ring.place(ring.width // 4, ring.height - 20)
    step = (ring.width - middle.width) // 2 // _NEIGHBORS

    def letter(distance: int) -> str:
        return spelling.letters[(spelling.selected + distance) % len(spelling.letters)]

    marks = write(f"{spelling.name}_", above, 300, WHITE)
    marks += [
        Mark(Plate(), middle, WHITE),
        target("roll", middle),
        target("swap", ring._replace(right=middle.left)),
        target("correct", ring._replace(left=middle.right)),
    ]
    marks += write(letter(0), middle.inset(left=20, right=20), 140, NIGHT)
    for distance in range(1, _NEIGHBORS + 1):
        before = middle.left - distance * step
        after = middle.right + (distance - 1) * step
        for left, text in ((before, letter(-distance)), (after, letter(distance))):
            cell = ring._replace(left=left + 10, right=left + step - 10)
            marks += write(text, cell, 100, SILVER)
    return marks
