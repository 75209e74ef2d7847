"""What a turn of Hedbanz shows: the tumbling die, the clock and the card."""

import math
from pathlib import Path

from device.drawing.canvas import WHITE, Box
from device.drawing.large.marks import (
    SLATE,
    Die,
    Mark,
    Picture,
    Plate,
    Sign,
    ink_of,
    side_by_side,
    stacked,
)
from device.drawing.large.typeface import ALARM, card_lettering
from device.drawing.large.writing import write, write_digits
from device.ui.screen import CardFace, Timer, Tumble
from device.words.pictures import words_beside

_GAP = 40
_BAR_HEIGHT = 64
_STRIP_HEIGHT = 220
_CARD_SIZE = 460
# A picture stays beside its word, where it can be larger, while the word's line is this high.
_GOOD_LINE_BESIDE_PICTURE = 220


def tumble_marks(tumble: Tumble, room: Box) -> list[Mark]:
    side = min(room.width, room.height) * 3 // 5
    to_go = (1 - tumble.progress) ** 2
    hop = abs(math.cos(tumble.progress * 2.5 * math.pi)) * (1 - tumble.progress)
    rest = room.place(side, side)
    left = round(rest.left - (rest.left - room.left) * to_go)
    top = round(rest.top - (rest.top - room.top) * hop)
    box = Box(left, top, left + side, top + side)
    return [Mark(Die(tumble.face, round(400 * to_go)), box, ink_of(tumble.face))]


def timer_marks(timer: Timer, room: Box) -> list[Mark]:
    """The clock alone. The sign for a guess is on its right, and a blinking alarm on its left."""
    face = room.inset(top=_GAP // 2, bottom=_BAR_HEIGHT + _GAP)
    side = min(room.width // 6, face.height)
    digits = face.inset(left=side + _GAP, right=side + _GAP)
    return [
        *write_digits(str(timer.seconds), digits, ink_of("red" if timer.urgent else None)),
        *_alarm(timer, face.place(side, side, "left")),
        *_sign(timer, face.place(side, side, "right")),
        *_bar(timer, room.strip(room.height - _BAR_HEIGHT, _BAR_HEIGHT)),
    ]


def card_marks(card: CardFace, room: Box, font: Path | None) -> list[Mark]:
    """The card, over a strip for the clock if that runs."""
    if not card.timer:
        return _card(card, room, font)
    strip = room.strip(room.height - _STRIP_HEIGHT, _STRIP_HEIGHT)
    return _card(card, room.inset(bottom=_STRIP_HEIGHT + _GAP), font) + _strip(card.timer, strip)


def _card(card: CardFace, room: Box, own_font: Path | None) -> list[Mark]:
    text, font = card_lettering(card.text, own_font)

    def words(box: Box) -> list[Mark]:
        return write(text, box, _CARD_SIZE, WHITE, font=font)

    def picture(side: int) -> list[Mark]:
        return [Mark(Picture(card.picture), room.place(side, side), WHITE)]

    if not card.picture:
        return words(room)
    if not words_beside(card.picture, card.text):
        return picture(min(room.width, room.height))
    large_side = min(room.height, room.width // 3)
    small_side = min(room.height * 3 // 4, room.width)
    beside = words(room.inset(left=large_side + 2 * _GAP))
    under = words(room.inset(top=small_side + _GAP))
    if _line_height(beside) >= min(_line_height(under), _GOOD_LINE_BESIDE_PICTURE):
        return side_by_side([picture(large_side), beside], room, 2 * _GAP)
    return stacked([picture(small_side), under], room)


def _line_height(lines: list[Mark]) -> int:
    return lines[0].box.height if lines else 0


def _strip(timer: Timer, strip: Box) -> list[Mark]:
    digits = strip.place(strip.height * 11 // 5, strip.height, "left")
    sign = strip.place(strip.height, strip.height, "right")
    bar = strip.inset(left=digits.width + _GAP, right=sign.width + _GAP)
    return [
        *write_digits(str(timer.seconds), digits, ink_of("red" if timer.urgent else None)),
        *_bar(timer, bar.place(bar.width, _BAR_HEIGHT)),
        *(_sign(timer, sign) or _alarm(timer, sign)),
    ]


def _sign(timer: Timer, box: Box) -> list[Mark]:
    if not timer.sign:
        return []
    return [Mark(Sign(timer.sign), box, ink_of("green" if timer.sign == "✓" else "orange"))]


def _alarm(timer: Timer, box: Box) -> list[Mark]:
    return [Mark(Sign(ALARM), box, ink_of("red"))] if timer.blink else []


def _bar(timer: Timer, box: Box) -> list[Mark]:
    level = box.place(math.ceil(box.width * timer.fraction), box.height, "left")
    ink = ink_of("red" if timer.urgent else "green")
    return [Mark(Plate(0.5), box, SLATE), Mark(Plate(0.5), level, ink)]
