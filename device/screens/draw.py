"""From the description of a screen to its pixels."""

import math
from typing import NamedTuple

from PIL import Image, ImageChops

from device.screens import chrome
from device.screens.canvas import BLACK, SOFT, WHITE, Box, Canvas, Written, tint
from device.screens.digits import numeral
from device.screens.font import LARGE, TEXT, TINY
from device.screens.model import Listing, Number, Pattern, Poster, Prose, Screen, Timer, Tumble
from device.screens.poster import draw_poster, draw_row, row_width
from device.screens.shapes import TINTS, die
from drivers.wiring import PanelModel


class Frame(NamedTuple):
    image: Image.Image
    written: list[Written]


def draw(screen: Screen, model: PanelModel) -> Frame:
    canvas = Canvas(model)
    box = canvas.box
    if isinstance(screen.body, Pattern):
        box = _pattern(canvas)
    box = chrome.footer(canvas, screen.hints, chrome.header(canvas, screen, box))
    match screen.body:
        case Poster() as poster:
            draw_poster(canvas, poster, box)
        case Tumble() as tumble:
            _tumble(canvas, tumble, box)
        case Timer() as timer:
            _timer(canvas, timer, box)
        case Listing() as listing:
            _listing(canvas, listing, box)
        case Number() as number:
            _number(canvas, number, box)
        case Prose(text) | Pattern(text):
            _prose(canvas, text, box)
    image = ImageChops.invert(canvas.image) if screen.inverted else canvas.image
    return Frame(image, canvas.written)


def _tumble(canvas: Canvas, tumble: Tumble, box: Box) -> None:
    side = min(box.height - 14, 64 if canvas.tall else 40)
    to_go = (1 - tumble.progress) ** 2
    left = round((box.width - side) / 2 * (1 - to_go))
    hop = abs(math.cos(tumble.progress * 2.5 * math.pi)) * (1 - tumble.progress)
    floor = (box.height + side) // 2 + 5
    at = box.strip(floor - side - round(hop * (floor - side)), side).inset(left=left)
    canvas.stamp(die(tumble.face, side, round(400 * to_go)), at, tint(tumble.face), "left")


def _timer(canvas: Canvas, timer: Timer, box: Box) -> None:
    ink = TINTS["red"] if timer.urgent else WHITE
    bar_height = 12 if canvas.tall else 6
    bar = box.strip(box.height - bar_height, bar_height)
    face = box.inset(top=1, bottom=bar_height + 2)
    under = face.inset(top=face.height - 24 * canvas.tall)
    face = face.inset(top=2 * canvas.tall, bottom=under.height)
    digits = canvas.number(str(timer.seconds), face.inset(left=2, right=2), ink)
    left, right = face._replace(right=digits.left), face._replace(left=digits.right)
    spot = under if canvas.tall else right
    if timer.sign and spot.width >= 12:
        sign = numeral(timer.sign, min(26, spot.height, spot.width * 4 // 3))
        canvas.stamp(sign, spot, TINTS["green" if timer.sign == "✓" else "orange"])
    elif timer.blink:
        for side in (left, right):
            mark = side.place(face.height // 7, face.height - 10)
            canvas.pill(mark.inset(bottom=mark.width + 3), ink)
            canvas.pill(mark.inset(top=mark.height - mark.width), ink)
    canvas.frame(bar, SOFT)
    inside = bar.inset(1, 1, 1, 1)
    level = inside.place(math.ceil(inside.width * timer.fraction), inside.height, "left")
    canvas.fill(level, ink if timer.urgent else TINTS["green"])


def _listing(canvas: Canvas, listing: Listing, box: Box) -> None:
    rows, selected = listing
    roomy = canvas.tall and all(row_width(row, LARGE) <= box.width - 6 for row in rows)
    font = LARGE if roomy else TEXT
    pitch = font.height + (4 if canvas.tall else 1)
    box = box.inset(top=1)
    visible = min(len(rows), box.height // pitch)
    first = max(0, min(selected - visible // 2, len(rows) - visible))
    if visible < len(rows):
        track = box.place(2, visible * pitch, "right")
        step = track.height / len(rows)
        canvas.fill(track.strip(round(first * step), round(visible * step)), SOFT)
        box = box.inset(right=4)
    box = box.place(box.width, visible * pitch)
    for line, row in enumerate(rows[first : first + visible]):
        small = row_width(row, font) > box.width
        lit = row._replace(lit=first + line == selected)
        draw_row(canvas, lit, box.strip(line * pitch, pitch), TINY if small else font)


def _number(canvas: Canvas, number: Number, box: Box) -> None:
    font = LARGE if canvas.tall and LARGE.width(number.caption) <= box.width else TEXT
    canvas.text(number.caption, box.inset(top=box.height - font.height), font)
    face = box.inset(top=2, bottom=font.height + 2)
    canvas.number(number.value, face.place(face.width - 32, min(face.height, 56)))
    canvas.label("−", None, face.place(face.width - 4, 14), LARGE, SOFT, "left")
    canvas.label("+", None, face.place(face.width - 4, 14), LARGE, SOFT, "right")


def _prose(canvas: Canvas, text: str, box: Box) -> None:
    font = TEXT if len(TEXT.wrapped(text, box.width)) * TEXT.height <= box.height else TINY
    lines = font.wrapped(text, box.width)
    room = box.height // font.height
    if len(lines) > room:
        lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    pitch = min(font.height + 1 + 2 * canvas.tall, box.height // max(1, len(lines)))
    box = box.place(box.width, pitch * len(lines))
    for number, line in enumerate(lines):
        canvas.text(line, box.inset(top=number * pitch), font)


def _pattern(canvas: Canvas) -> Box:
    """Two frames two pixels apart: a panel of the other kind shifts them by just that much."""
    canvas.frame(canvas.box)
    canvas.frame(canvas.box.inset(2, 2, 2, 2))
    stripes = canvas.box.inset(4, 4, 4).strip(0, 4)
    width = stripes.width // len(TINTS)
    for number, ink in enumerate(TINTS.values()):
        canvas.fill(stripes.inset(left=number * width + 1), ink)
        canvas.fill(stripes.inset(left=(number + 1) * width), BLACK)
    return canvas.box.inset(4, 9, 4, 4)
