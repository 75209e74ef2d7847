"""Lays out a Hedbanz card as large as it will go, over a strip for the seconds and the bar."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from device.drawing.breaks import Measure, Splitter, broken, by_letter, by_syllable, whole
from device.drawing.canvas import BLACK, Box, Canvas
from device.drawing.lettering import Type, lettering
from device.drawing.timer import draw_bar, draw_sign, timer_ink
from device.fonts.font import CARD, LARGE, TEXT
from device.ui.screen import CardFace, Timer
from device.words.pictures import words_beside

_PICTURE_SIDES = (72, 60, 48, 44, 40, 36, 32, 28, 24)
# These layouts are tried in order. Each gives the least height of capitals, and how a long word
# may be split. Only the bold ones go with a picture.
_BOLD_ATTEMPTS = (
    (LARGE.cap_height, whole),
    (LARGE.cap_height, by_syllable),
    (CARD.cap_height, whole),
    (CARD.cap_height, by_syllable),
)
_ATTEMPTS = (
    *_BOLD_ATTEMPTS,
    (TEXT.cap_height, whole),
    (TEXT.cap_height, by_syllable),
    (TEXT.cap_height, by_letter),
    (0, by_letter),
)
_GAP = 3


class _Layout(NamedTuple):
    type: Type
    lines: list[str]
    words: Box
    picture: Box | None


def draw_card(canvas: Canvas, card: CardFace, box: Box) -> None:
    if card.timer:
        height = 22 if canvas.tall else 14
        _draw_timer_strip(canvas, card.timer, box.strip(box.height - height, height))
        box = box.inset(bottom=height + 2)
    if card.picture and not words_beside(card.picture, card.text):
        side = min(box.width, box.height)
        canvas.picture(card.picture, box.place(side, side))
        return
    layout = _layout(card.text, bool(card.picture), canvas.font_file, box)
    if layout.picture:
        canvas.picture(card.picture, layout.picture)
    words = layout.words.place(layout.words.width, layout.type.height(layout.lines))
    layout.type.write(canvas, layout.lines, words)


def _draw_timer_strip(canvas: Canvas, timer: Timer, box: Box) -> None:
    """Draw the clock under a card: the seconds, the bar, and the sign for a guess or a swap."""
    seconds_width = box.height * 2 if timer.seconds > 99 else box.height * 8 // 5
    seconds = box.place(seconds_width, box.height, "left")
    if timer.blink:
        canvas.pill(seconds, timer_ink(timer))
    canvas.number(
        str(timer.seconds), seconds.inset(1, 1, 1, 1), BLACK if timer.blink else timer_ink(timer)
    )
    sign = box.place(box.height, box.height, "right")
    draw_sign(canvas, timer, sign)
    bar = box.inset(left=seconds.width + _GAP, right=sign.width)
    draw_bar(canvas, timer, bar.place(bar.width, box.height // 2 + 1))


@lru_cache(maxsize=4)
def _layout(prompt: str, has_picture: bool, font: Path | None, box: Box) -> _Layout:
    """The first attempt that fits. The picture is given up only if none fits with it."""
    text, types = lettering(prompt, font)
    measures = {each: cache(each.width) for each in types}
    # A child who cannot read plays by the picture, so the words shrink before it gets small.
    large = [side for side in _PICTURE_SIDES if side >= box.width // 3]
    small = [side for side in _PICTURE_SIDES if side not in large]
    with_picture = [(large, _BOLD_ATTEMPTS), (small, _BOLD_ATTEMPTS)] if has_picture else []
    for sides, attempts in [*with_picture, ([0], _ATTEMPTS)]:
        for capitals, split in attempts:
            allowed = {each: measures[each] for each in types if each.capitals >= capitals}
            for side in sides:
                layout = _largest(text, allowed, split, list(_ways_to_share(box, side)))
                if layout:
                    return layout
    return _shortened(text, types[-1], box)


def _ways_to_share(box: Box, side: int) -> Iterator[tuple[Box | None, Box]]:
    """Each way to divide the box into a place for the picture and a place for the words.

    The words go beside the picture or under it. A `side` of 0 means that there is no picture.
    """
    if not side:
        yield None, box
    elif side <= min(box.width, box.height):
        yield box.place(side, side, "left"), box.inset(left=side + _GAP)
        yield box.strip(0, side).place(side, side), box.inset(top=side + _GAP - 1)


def _largest(
    text: str,
    types: Mapping[Type, Measure],
    split: Splitter,
    ways: Sequence[tuple[Box | None, Box]],
) -> _Layout | None:
    """The largest of the types in which all of the text fits, in one of these ways."""
    for each, measure in types.items():
        for square, words in ways:
            # Most ways are ruled out by the text's area, which is quicker than breaking it up.
            if measure(text) * each.capitals > 1.2 * words.width * words.height:
                continue
            lines = broken(text, measure, words.width, split)
            if lines and each.height(lines) <= words.height:
                return _Layout(each, lines, words, square)
    return None


def _shortened(text: str, smallest: Type, box: Box) -> _Layout:
    """A layout for a prompt too long to fit at all: as many lines as fit, and then an ellipsis."""
    lines = broken(text, cache(smallest.width), box.width, by_letter) or [""]
    while len(lines) > 1 and smallest.height(lines) > box.height:
        lines[-2:] = ["…"]
    return _Layout(smallest, lines, box, None)
