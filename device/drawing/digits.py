"""Big digits, drawn with a round pen so that they are clean at any height."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from device.drawing.shapes import OVERSAMPLE, reduced

Stroke = list[tuple[float, float]]

# The strokes of a digit are given within a box that is 1 wide and this high.
_TALL = 1.8
# The width of a digit and the thickness of the pen are these shares of its height.
_WIDTH = 0.60
_PEN = 0.16


def _arc(x: float, y: float, rx: float, ry: float, start: int, end: int) -> Stroke:
    """The points along part of an ellipse. Angles go clockwise, in degrees from three o'clock."""
    angles = map(math.radians, range(start, end + 1, 10))
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]


def _strokes(char: str) -> list[Stroke]:
    """The pen strokes of a digit or a sign. Any other character is drawn as a full stop."""
    match char:
        case "0":
            top = _arc(0.5, 0.55, 0.5, 0.55, 180, 360)
            bottom = _arc(0.5, 1.25, 0.5, 0.55, 0, 180)
            return [[*top, *bottom, top[0]]]
        case "1":
            return [[(0.15, 0.35), (0.62, 0), (0.62, _TALL)]]
        case "2":
            return [[*_arc(0.5, 0.48, 0.5, 0.48, 190, 400), (0.02, _TALL), (1, _TALL)]]
        case "3":
            return [_arc(0.48, 0.42, 0.46, 0.42, 210, 450), _arc(0.48, 1.32, 0.52, 0.48, 270, 510)]
        case "4":
            return [[(0.55, 0), (0, 1.3), (1, 1.3)], [(0.78, 0.8), (0.78, _TALL)]]
        case "5":
            return [[(0.9, 0), (0.16, 0), *_arc(0.46, 1.24, 0.54, 0.56, 230, 510)]]
        case "6":
            return [_arc(0.5, 1.28, 0.5, 0.52, 0, 360), [(0.07, 1.02), (0.62, 0)]]
        case "7":
            return [[(0, 0), (1, 0), (0.32, _TALL)]]
        case "8":
            return [_arc(0.5, 0.41, 0.43, 0.41, 0, 360), _arc(0.5, 1.31, 0.5, 0.49, 0, 360)]
        case "9":
            return [[(1 - x, _TALL - y) for x, y in stroke] for stroke in _strokes("6")]
        case "+":
            return [*_strokes("−"), [(0.5, 0.45), (0.5, 1.35)]]
        case "−":
            return [[(0.05, 0.9), (0.95, 0.9)]]
        case "✗":
            return [[(0, 0.4), (1, 1.4)], [(1, 0.4), (0, 1.4)]]
        case "✓":
            return [[(0, 1.1), (0.33, 1.5), (1, 0.3)]]
    return [[(0.5, _TALL)]]


@lru_cache(maxsize=128)
def _digit(char: str, height: int) -> Image.Image:
    size = (round(height * _WIDTH), height)
    wide, high = (side * OVERSAMPLE for side in size)
    pen = round(high * _PEN)
    image = Image.new("L", (wide, high))
    draw = ImageDraw.Draw(image)
    for stroke in _strokes(char):
        corners = [(x * (wide - 1 - pen), y / _TALL * (high - 1 - pen)) for x, y in stroke]
        draw.line([(x + pen / 2, y + pen / 2) for x, y in corners], 255, pen)
        for x, y in corners:
            draw.ellipse((x, y, x + pen, y + pen), 255)
    mask = reduced(image)
    box = mask.getbbox()
    return mask.crop((box[0], 0, box[2], height)) if box and char == "." else mask


@lru_cache(maxsize=32)
def numeral(text: str, height: int) -> Image.Image:
    """The text as a mask. All digits are equally wide, so that a countdown does not jitter."""
    digits = [_digit(char, height) for char in text]
    gap = max(2, height // 11)
    mask = Image.new("1", (sum(digit.width + gap for digit in digits) - gap, height))
    x = 0
    for digit in digits:
        mask.paste(digit, (x, 0))
        x += digit.width + gap
    return mask
