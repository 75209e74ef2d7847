"""Draws the window: the gadget with its buttons, at any size."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame
from PIL import Image

from device.drawing.shapes import Rgb, die
from device.fonts.font import TEXT, Font, stencil
from device.languages import catalog
from device.languages.marking import _, translated
from drivers.wiring import Button

# Every place below is given for a window of this size, and is scaled to the real one.
SIZE = (1200, 660)
_CASE_AREA = pygame.FRect(8, 8, 1184, 640)
_PANEL_AREA = pygame.FRect(184, 76, 832, 512)
_CAPTION_WIDTH = 152
_RIM = 7
_TABLE = (38, 34, 44)
_CASE = (244, 236, 218)
_EDGE = (196, 184, 160)
_BLACK = (0, 0, 0)
_INK = (62, 52, 70)
_SOFT_INK = (112, 100, 96)
_GLOW = (240, 120, 20)

Point = tuple[float, float]


class Cap(NamedTuple):
    """The round top of a button, and the words under it."""

    center: tuple[int, int]
    radius: int
    color: Rgb
    label: str
    key_names: str


CAPS: dict[Button, Cap] = {
    "roll": Cap((90, 440), 64, (40, 110, 230), "ROLL", _("Enter or R")),
    "back": Cap((90, 150), 36, (214, 60, 52), "BACK", _("B; hold for the menu")),
    "swap": Cap((1110, 150), 36, (240, 180, 30), "SWAP −", "S"),
    "correct": Cap((1110, 440), 64, (36, 170, 84), "CORRECT +", _("Space or C")),
}


class View(NamedTuple):
    """Everything that the window shows, so that it is drawn again only when this changes.

    `picture` is the panel's. Without one, the glass is left dark for a large screen.
    """

    picture: Image.Image | None
    down: frozenset[Button]
    buzzing: bool
    footnote: str
    language: str


def draw(surface: pygame.Surface, view: View) -> None:
    """Fill the surface with the view, as large as it fits."""
    surface.fill(_TABLE)
    pen = _Pen(surface, view.language)
    pen.rounded(_CASE_AREA.move(0, 5), 36, _EDGE)
    pen.rounded(_CASE_AREA, 36, _CASE)
    pen.write("PANTOBOX", (SIZE[0] / 2, 24), scale=4)
    glass = (
        pygame.FRect((0, 0), view.picture.size).fit(_PANEL_AREA) if view.picture else _PANEL_AREA
    )
    pen.rounded(glass.inflate(24, 24), 12, _BLACK)
    if view.picture:
        _show_panel(surface, view.picture, pen.area(glass))
    for hole in range(-3, 4):
        pen.disc((1110 + 16 * hole, 300), 5, _GLOW if view.buzzing else _EDGE)
    for button, cap in CAPS.items():
        _draw_cap(pen, cap, button in view.down)
    pen.write(view.footnote, (SIZE[0] / 2, 616), ink=_SOFT_INK, width=SIZE[0] - 60)


def icon() -> pygame.Surface:
    """A die, for the desktop's list of windows."""
    image = Image.new("RGB", (64, 64), CAPS["roll"].color)
    image.putalpha(die("blue", 64, 0).convert("L"))
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")


def glass_area(surface: pygame.Surface) -> pygame.Rect:
    """Where a large screen goes, between the buttons."""
    return _Pen(surface, "en").area(_PANEL_AREA)


def button_at(point: Point, size: tuple[int, int]) -> Button | None:
    """The button under this point of a window of this size."""
    zoom, corner = _placing(size)
    place = (pygame.Vector2(point) - corner) / zoom
    for button, cap in CAPS.items():
        if place.distance_to(cap.center) <= cap.radius + _RIM:
            return button
    return None


def _placing(size: tuple[int, int]) -> tuple[float, pygame.Vector2]:
    """How much the gadget is enlarged to fill a window, and where its top left corner then is."""
    zoom = min(size[0] / SIZE[0], size[1] / SIZE[1])
    return zoom, (pygame.Vector2(size) - pygame.Vector2(SIZE) * zoom) / 2


class _Pen:
    """Takes places in a window of SIZE, and draws with smooth edges at the surface's real size."""

    def __init__(self, surface: pygame.Surface, language: str) -> None:
        self._surface = surface
        self._catalog = catalog(language)
        self._zoom, self._corner = _placing(surface.get_size())

    def area(self, area: pygame.FRect) -> pygame.Rect:
        return pygame.Rect(self._point(area.topleft), pygame.Vector2(area.size) * self._zoom)

    def disc(self, center: Point, radius: float, color: Rgb | pygame.Color) -> None:
        pygame.draw.aacircle(self._surface, color, self._point(center), radius * self._zoom)

    def rounded(self, area: pygame.FRect, radius: int, color: Rgb) -> None:
        radius = round(radius * self._zoom)
        pygame.draw.rect(self._surface, color, self.area(area), border_radius=radius)

    def write(
        self, text: str, top: Point, scale: int = 2, ink: Rgb = _INK, width: int = _CAPTION_WIDTH
    ) -> None:
        """Write centered lines, downward from a point."""
        lines = TEXT.wrapped(translated(text, self._catalog), width // 2)
        for number, line in enumerate(lines):
            words = _lettering(line, scale * self._zoom, ink)
            place = self._point((top[0], top[1] + number * (TEXT.height + 1) * scale))
            self._surface.blit(words, words.get_rect(midtop=place))

    def _point(self, point: Point) -> pygame.Vector2:
        return self._corner + pygame.Vector2(point) * self._zoom


def _draw_cap(pen: _Pen, cap: Cap, down: bool) -> None:
    x, y = cap.center
    color = pygame.Color(cap.color)
    pen.disc((x, y + 2), cap.radius + _RIM, _EDGE)
    pen.disc((x, y + 2), cap.radius, color.lerp("black", 0.35))
    if down:
        pen.disc((x, y + 2), cap.radius - 1, color.lerp("white", 0.3))
    else:
        pen.disc((x, y - 5), cap.radius - 1, color)
    pen.write(cap.label, (x, y + cap.radius + 18))
    pen.write(cap.key_names, (x, y + cap.radius + 42), ink=_SOFT_INK)


def _show_panel(surface: pygame.Surface, picture: Image.Image, area: pygame.Rect) -> None:
    """Enlarge the panel by a whole number and then shrink it, so that its dots stay even."""
    place = pygame.Rect((0, 0), picture.size).fit(area)
    panel = pygame.image.frombytes(picture.tobytes(), picture.size, "RGB").convert(surface)
    panel = pygame.transform.scale_by(panel, math.ceil(place.width / picture.width))
    surface.blit(pygame.transform.smoothscale(panel, place.size), place)


@lru_cache(maxsize=64)
def _lettering(text: str, scale: float, ink: Rgb) -> pygame.Surface:
    """A line of our text font, with dots that are `scale` pixels wide, or one at the least."""
    scale = max(1, scale)
    mask = stencil(Font("text", math.ceil(scale)), text).convert("L")
    size = (max(1, round(TEXT.width(text) * scale)), round(TEXT.height * scale))
    image = Image.new("RGB", size, ink)
    image.putalpha(mask.resize(size, Image.Resampling.HAMMING))
    return pygame.image.frombytes(image.tobytes(), size, "RGBA")
