"""Draws a turn's clock: the seconds, the bar, and the sign for a guess or a swap."""

import math

from device.drawing.canvas import SOFT, WHITE, Box, Canvas
from device.drawing.digits import numeral
from device.drawing.shapes import TINTS, Rgb
from device.ui.screen import Timer


def draw_timer(canvas: Canvas, timer: Timer, box: Box) -> None:
    """Draw the clock alone, as large as the box."""
    ink = timer_ink(timer)
    bar_height = 12 if canvas.tall else 6
    above_bar = box.inset(top=1, bottom=bar_height + 2)
    # A tall panel has the sign under the digits, and any other has it to their right.
    under = above_bar.inset(top=above_bar.height - 24)
    if canvas.tall:
        above_bar = above_bar.inset(top=2, bottom=under.height)
    digits = canvas.number(str(timer.seconds), above_bar.inset(left=2, right=2), ink)
    left = above_bar._replace(right=digits.left)
    right = above_bar._replace(left=digits.right)
    spot = under if canvas.tall else right
    if timer.sign and spot.width >= 12:
        draw_sign(canvas, timer, spot)
    elif timer.blink:
        # Draw an exclamation mark on each side of the digits.
        for side in (left, right):
            mark = side.place(above_bar.height // 7, above_bar.height - 10)
            canvas.pill(mark.inset(bottom=mark.width + 3), ink)
            canvas.pill(mark.inset(top=mark.height - mark.width), ink)
    draw_bar(canvas, timer, box.strip(box.height - bar_height, bar_height))


def timer_ink(timer: Timer) -> Rgb:
    """The color of the seconds, which turn red near the end."""
    return TINTS["red"] if timer.urgent else WHITE


def draw_sign(canvas: Canvas, timer: Timer, box: Box) -> None:
    if timer.sign:
        sign = numeral(timer.sign, min(26, box.height, box.width * 4 // 3))
        canvas.stamp(sign, box, TINTS["green" if timer.sign == "✓" else "orange"])


def draw_bar(canvas: Canvas, timer: Timer, box: Box) -> None:
    canvas.frame(box, SOFT)
    inside = box.inset(1, 1, 1, 1)
    level = inside.place(math.ceil(inside.width * timer.fraction), inside.height, "left")
    canvas.fill(level, TINTS["red" if timer.urgent else "green"])
