"""Lays a screen out on a panel without painting it, for whoever reads only its texts."""

from contextlib import contextmanager
from functools import cache, cached_property, partial
from typing import NamedTuple

from device.drawing import canvas, draw, lettering
from device.drawing.header_footer import draw_footer
from device.fonts import font as fonts
from device.fonts.glyphs import has_glyphs

_NOT_IN_A_FOOTER = dict.fromkeys(
    ("name", "body", "title", "color", "corner", "choice", "seat", "until")
)


class LazyFrame:
    """A frame that is painted only if its `image` is asked for."""

    def __init__(self, screen, model):
        self._screen = screen
        self._model = model

    @cached_property
    def written(self):
        return written(self._screen, self._model)

    @cached_property
    def image(self):
        return draw.draw(self._screen, self._model).image


def written(screen, model):
    """Each text of a screen with its box, as `draw` gives them."""
    with (
        swapped(draw, "Canvas", _InklessCanvas),
        swapped(draw, "draw_footer", partial(_draw_footer, model)),
        swapped(canvas, "stencil", _blank_stencil),
        swapped(canvas, "ink_depth", _ink_depth),
        swapped(lettering, "ink_depth", _ink_depth),
    ):
        return draw.draw(screen._replace(inverted=False), model).written


@contextmanager
def swapped(owner, name, stand_in):
    """This is entered at every step of every test, for which mock.patch is too slow."""
    real = getattr(owner, name)
    setattr(owner, name, stand_in)
    try:
        yield
    finally:
        setattr(owner, name, real)


class _InklessCanvas(canvas.Canvas):
    def fill(self, box, ink=None):
        """Nothing is painted."""

    def pill(self, box, ink=None):
        """Nothing is painted."""

    def picture(self, emoji, square):
        """Nothing is painted."""

    def stamp(self, mask, box, ink, align="center"):
        return box.place(*mask.size, align)


def _draw_footer(model, inkless, screen, box):
    """Thousands of screens have the same few footers, so each is laid out once.

    What has no bearing on a footer is blanked, so that those screens become equal.
    """
    footer_alone = screen._replace(**_NOT_IN_A_FOOTER)
    texts, room = _footer(footer_alone, model, box)
    inkless.written += texts
    return room


@cache
def _footer(screen, model, box):
    inkless = _InklessCanvas(model)
    room = draw_footer(inkless, screen, box)
    return inkless.written, room


class _Blank(NamedTuple):
    size: tuple[int, int]


def _blank_stencil(font, text, spare):
    return _Blank((max(1, font.width(text)), font.height))


@cache
def _ink_depth(font, text):
    """In our own fonts, a text reaches as low as its lowest letter."""
    if len(text) > 1 and has_glyphs(text):
        return max(_ink_depth(font, letter) for letter in set(text))
    return fonts.ink_depth(font, text)
