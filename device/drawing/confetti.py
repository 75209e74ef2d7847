"""Draws the confetti that falls behind a winner's name."""

import math
import random

from device.drawing.canvas import Box, Canvas
from device.drawing.shapes import TINTS

_PIECES_PER_PIXEL = 1 / 130
# A piece goes through these widths and heights in turn, so that it seems to spin.
_SIZES = ((3, 1), (2, 2), (1, 3), (2, 2))


def draw_confetti(canvas: Canvas, frame: int, box: Box) -> None:
    """Draw one frame of confetti, clear of what is already drawn so that words stay readable."""
    # The seed is fixed, so every frame has the same pieces, each a little further down.
    chance = random.Random(0)
    keep_clear = [taken.inset(-1, -1, -1, -1) for taken in canvas.taken]
    for _ in range(round(box.width * box.height * _PIECES_PER_PIXEL)):
        sway = round(2 * math.sin(frame * 0.7 + chance.uniform(0, math.tau)))
        left = box.left + 2 + chance.randrange(box.width - 7) + sway
        start = chance.randrange(box.height)
        speed = chance.randint(2, 4)
        top = box.top + (start + frame * speed) % (box.height - 3)
        width, height = _SIZES[(frame + chance.randrange(len(_SIZES))) % len(_SIZES)]
        ink = chance.choice(list(TINTS.values()))
        piece = Box(left, top, left + width, top + height)
        if not any(map(piece.overlaps, keep_clear)):
            canvas.fill(piece, ink)
