"""From the description of a screen to its pixels."""

import math
from gettext import NullTranslations
from itertools import count
from typing import Any, NamedTuple

from PIL import Image, ImageChops

from device.drawing import header_footer as chrome
from device.drawing.canvas import BLACK, SOFT, WHITE, Align, Box, Canvas, Written, tint
from device.drawing.card import draw_card
from device.drawing.join_code import draw_join_code
from device.drawing.poster import draw_poster, draw_row, row_width
from device.drawing.shapes import TINTS, die
from device.drawing.timer import draw_timer
from device.fonts.font import CARD, LARGE, TEXT, TINY, TINY_ROOMY, at_most, largest
from device.languages import catalog
from device.languages.marking import translated
from device.ui.screen import (
    CardFace,
    Instruction,
    JoinCode,
    Listing,
    Number,
    Pattern,
    Poster,
    Prose,
    Screen,
    Spelling,
    Timer,
    Tumble,
)
from drivers.wiring import PanelModel


class Frame(NamedTuple):
    """A picture for the panel, and where each text was written in it."""

    image: Image.Image
    written: list[Written]


def draw(screen: Screen, model: PanelModel) -> Frame:
    """The picture of a screen on this kind of panel."""
    if screen.language != "en":
        screen = _in_language(screen, catalog(screen.language))
    canvas = Canvas(model)
    if isinstance(screen.body, JoinCode):
        draw_join_code(canvas, screen, screen.body)
        return Frame(canvas.image, canvas.written)
    box = canvas.box
    if isinstance(screen.body, Pattern):
        box = _pattern(canvas)
    box = chrome.footer(canvas, screen, chrome.header(canvas, screen, box))
    match screen.body:
        case Poster() as poster:
            draw_poster(canvas, poster, box)
        case Tumble() as tumble:
            _tumble(canvas, tumble, box)
        case Timer() as timer:
            draw_timer(canvas, timer, box)
        case CardFace() as card:
            draw_card(canvas, card, box)
        case Instruction(text):
            draw_card(canvas, CardFace(text), box)
        case Spelling() as spelling:
            _spelling(canvas, spelling, box)
        case Listing() as listing:
            _listing(canvas, listing, box)
        case Number() as number:
            _number(canvas, number, box)
        case Prose(text) | Pattern(text):
            _prose(canvas, text, box)
    image = ImageChops.invert(canvas.image) if screen.inverted else canvas.image
    return Frame(image, canvas.written)


def _in_language(part: Any, messages: NullTranslations) -> Any:
    """A screen or a part of one, with each message in it translated."""
    if isinstance(part, tuple):
        make = getattr(part, "_make", tuple)
        return make(_in_language(each, messages) for each in part)
    return translated(part, messages) if isinstance(part, str) else part


def _tumble(canvas: Canvas, tumble: Tumble, box: Box) -> None:
    side = min(box.height - 14, 64 if canvas.tall else 40)
    to_go = (1 - tumble.progress) ** 2
    left = round((box.width - side) / 2 * (1 - to_go))
    hop = abs(math.cos(tumble.progress * 2.5 * math.pi)) * (1 - tumble.progress)
    floor = (box.height + side) // 2 + 5
    at = box.strip(floor - side - round(hop * (floor - side)), side).inset(left=left)
    canvas.stamp(die(tumble.face, side, round(400 * to_go)), at, tint(tumble.face), "left")


def _spelling(canvas: Canvas, spelling: Spelling, box: Box) -> None:
    """The selected letter is in the middle, with as many of its neighbors as fit."""
    ring = box.inset(top=box.height - 21 - 8 * canvas.tall).strip(0, 20)
    name, above = f"{spelling.name}_", box._replace(bottom=ring.top)
    font = largest(name, box.width, *(f for f in (LARGE, CARD) if f.height <= above.height), TEXT)
    canvas.text(name, above.place(above.width, font.height), font)
    selected = spelling.letters[spelling.selected]
    middle = ring.place(max(18, LARGE.width(selected) + 6), ring.height)
    canvas.pill(middle)
    canvas.text(selected, middle.inset(top=2), LARGE, BLACK)
    line = ring.place(ring.width, TEXT.height)
    sides: tuple[tuple[int, str, Align, Align, Box], ...] = (
        (-1, "−", "left", "right", line._replace(right=middle.left - 5)),
        (+1, "+", "right", "left", line._replace(left=middle.right + 5)),
    )
    for step, key, outward, inward, room in sides:
        canvas.text(key, room, TEXT, WHITE, outward)
        for distance in count(1):
            letter = spelling.letters[(spelling.selected + step * distance) % len(spelling.letters)]
            if (width := TEXT.width(letter) + 5) + 6 > room.width:
                break
            canvas.text(letter, room, TEXT, SOFT, inward)
            room = room.inset(left=width) if step > 0 else room.inset(right=width)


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
        if row_width(row, TINY) > box.width and TINY.width(row.value) > box.width // 3:
            row = row._replace(value="")  # ROLL still shows what does not fit here.
        lit = row._replace(lit=first + line == selected)
        draw_row(canvas, lit, box.strip(line * pitch, pitch), TINY if small else font)


def _number(canvas: Canvas, number: Number, box: Box) -> None:
    font = largest(number.caption, box.width, *[LARGE] * canvas.tall, TEXT, TINY_ROOMY)
    canvas.text(number.caption, box.inset(top=box.height - font.height), font)
    face = box.inset(top=2, bottom=font.height + 2)
    canvas.number(number.value, face.place(face.width - 32, min(face.height, 56)))
    canvas.label("−", None, face.place(face.width - 4, 14), LARGE, SOFT, "left")
    canvas.label("+", None, face.place(face.width - 4, 14), LARGE, SOFT, "right")


def _prose(canvas: Canvas, text: str, box: Box) -> None:
    font = TEXT if len(TEXT.wrapped(text, box.width)) * TEXT.height <= box.height else TINY
    lines = at_most(font.wrapped(text, box.width), box.height // font.height)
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
