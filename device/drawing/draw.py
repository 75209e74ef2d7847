"""From the description of a screen to its pixels."""

import math
from functools import partial
from itertools import count
from typing import NamedTuple

from PIL import Image, ImageChops

from device.drawing.canvas import BLACK, SOFT, WHITE, Align, Box, Canvas, Written, tint
from device.drawing.card import draw_card
from device.drawing.header_footer import draw_footer, draw_header
from device.drawing.join_code import draw_join_code
from device.drawing.poster import draw_poster
from device.drawing.rows import draw_row, row_width
from device.drawing.shapes import TINTS, die
from device.drawing.timer import draw_timer
from device.fonts.font import CARD, LARGE, TEXT, TINY, TINY_ROOMY, at_most, largest
from device.fonts.glyphs import has_letter
from device.fonts.other_scripts import drawable_name
from device.languages import catalog
from device.languages.marking import DisplayCatalog, translated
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
    with_texts,
)
from drivers.wiring import PanelModel


class Frame(NamedTuple):
    """A picture for the panel, and where each text was written in it."""

    image: Image.Image
    written: list[Written]


def draw(screen: Screen, model: PanelModel) -> Frame:
    """The picture of a screen on this kind of panel."""
    drawable = partial(drawable_name, has=has_letter, font=screen.font)
    messages = DisplayCatalog(catalog(screen.language), drawable)
    screen = with_texts(screen, lambda text: translated(text, messages))
    canvas = Canvas(model, screen.font)
    if isinstance(screen.body, JoinCode):
        draw_join_code(canvas, screen, screen.body)
        return Frame(canvas.image, canvas.written)
    box = canvas.box
    if isinstance(screen.body, Pattern):
        box = _pattern(canvas)
    box = draw_header(canvas, screen, box)
    box = draw_footer(canvas, screen, box)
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


def _tumble(canvas: Canvas, tumble: Tumble, box: Box) -> None:
    """Draw the die as it bounces in from the left, and slows to a stop in the middle."""
    side = min(box.height - 14, 64 if canvas.tall else 40)
    to_go = (1 - tumble.progress) ** 2
    left = round((box.width - side) / 2 * (1 - to_go))
    hop = abs(math.cos(tumble.progress * 2.5 * math.pi)) * (1 - tumble.progress)
    floor = (box.height + side) // 2 + 5
    at = box.strip(floor - side - round(hop * (floor - side)), side).inset(left=left)
    canvas.stamp(die(tumble.face, side, round(400 * to_go)), at, tint(tumble.face), "left")


def _spelling(canvas: Canvas, spelling: Spelling, box: Box) -> None:
    """Draw the name so far, over a row of letters with the selected one in the middle."""
    from_bottom = 29 if canvas.tall else 21
    ring = box.strip(box.height - from_bottom, 20)
    name = f"{spelling.name}_"
    above = box._replace(bottom=ring.top)
    large_fonts = [font for font in (LARGE, CARD) if font.height <= above.height]
    font = largest(name, box.width, *large_fonts, TEXT)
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
            width = TEXT.width(letter) + 5
            if width + 6 > room.width:
                break
            canvas.text(letter, room, TEXT, SOFT, inward)
            room = room.inset(left=width) if step > 0 else room.inset(right=width)


def _listing(canvas: Canvas, listing: Listing, box: Box) -> None:
    """Draw the rows around the selected one, with a scroll bar if they do not all fit."""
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
    """Draw a big number between a minus and a plus, over its caption."""
    fonts = (LARGE, TEXT, TINY_ROOMY) if canvas.tall else (TEXT, TINY_ROOMY)
    font = largest(number.caption, box.width, *fonts)
    canvas.text(number.caption, box.inset(top=box.height - font.height), font)
    above_caption = box.inset(top=2, bottom=font.height + 2)
    canvas.number(
        number.value, above_caption.place(above_caption.width - 32, min(above_caption.height, 56))
    )
    canvas.label("−", None, above_caption.place(above_caption.width - 4, 14), LARGE, SOFT, "left")
    canvas.label("+", None, above_caption.place(above_caption.width - 4, 14), LARGE, SOFT, "right")


def _prose(canvas: Canvas, text: str, box: Box) -> None:
    font = TEXT if len(TEXT.wrapped(text, box.width)) * TEXT.height <= box.height else TINY
    lines = at_most(font.wrapped(text, box.width), box.height // font.height)
    leading = 3 if canvas.tall else 1
    pitch = min(font.height + leading, box.height // max(1, len(lines)))
    box = box.place(box.width, pitch * len(lines))
    for number, line in enumerate(lines):
        canvas.text(line, box.inset(top=number * pitch), font)


def _pattern(canvas: Canvas) -> Box:
    """Draw the self-test's pattern, and return the room that is left inside it.

    Its two frames are two pixels apart, because an SH1106 that is driven as an SSD1306, or the
    other way round, shifts the picture by just that much.
    """
    canvas.frame(canvas.box)
    canvas.frame(canvas.box.inset(2, 2, 2, 2))
    stripes = canvas.box.inset(4, 4, 4).strip(0, 4)
    width = stripes.width // len(TINTS)
    for number, ink in enumerate(TINTS.values()):
        canvas.fill(stripes.inset(left=number * width + 1), ink)
        canvas.fill(stripes.inset(left=(number + 1) * width), BLACK)
    return canvas.box.inset(4, 9, 4, 4)
