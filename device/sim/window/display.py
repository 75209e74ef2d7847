"""The desktop's window: its size, full screen, and putting pictures into it."""

import os

import pygame
from pygame.event import Event

from device.drawing.large.layout import lay_out
from device.drawing.large.marks import Layout
from device.drawing.large.paint import changed_areas, paint
from device.input_errors import BadInput
from device.sim.window import faceplate
from device.sim.window.controls import latin_key
from device.sim.window.faceplate import Point, View
from device.ui.keys import Key
from device.ui.screen import Screen
from drivers.panel import Light
from drivers.wiring import Button

Size = tuple[int, int]

_SMALLEST = (400, 300)
# This leaves room for the window's title and for the desktop's own bars.
_SHARE_OF_DESKTOP = 0.8


class Display:
    """Shows the gadget with its buttons in a window, or its screen alone in full screen."""

    def __init__(self, fullscreen: bool) -> None:
        self._window = _open()
        self._windowed_size = self._window.size
        self._windowed_position = self._window.position
        # What was last drawn, so that it is drawn again only when something changes.
        self._gadget_drawn_from: object = None
        self._screen_drawn_from: object = None
        self._layout: Layout | None = None
        self.fullscreen = False
        if fullscreen:
            self._enter_full_screen()

    def close(self) -> None:
        self._window.destroy()

    def press_at(self, point: Point) -> Button | Key | None:
        """What a click on this point of the window presses."""
        if not self.fullscreen and (button := faceplate.button_at(point, self._window.size)):
            return button
        surface = self._window.get_surface()
        glass = self._glass()
        # On a dense display, the surface has more pixels than the mouse has points.
        x, y = pygame.Vector2(point) * surface.get_width() / self._window.size[0] - glass.topleft
        return self._layout.press_at(x, y) if self._layout else None

    def handle(self, event: Event, typing: bool) -> None:
        """F5 and Esc are what a presentation clicker sends to start and to end a show."""
        if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._forget_picture()
        elif event.type == pygame.MOUSEMOTION:
            pygame.mouse.set_visible(True)
        elif event.type == pygame.KEYDOWN:
            pygame.mouse.set_visible(not self.fullscreen)
            # A Mac keeps F11 for itself.
            toggles = event.key == pygame.K_F11 or (latin_key(event) == pygame.K_f and not typing)
            if self.fullscreen and (toggles or event.key == pygame.K_ESCAPE):
                self._leave_full_screen()
            elif not self.fullscreen and (toggles or event.key == pygame.K_F5):
                self._enter_full_screen()

    def show_gadget(self, view: View) -> None:
        surface = self._window.get_surface()
        source = (view, surface.get_size())
        if source != self._gadget_drawn_from:
            self._forget_picture()
            self._gadget_drawn_from = source
            faceplate.draw(surface, view)
            if view.picture:
                self._window.flip()

    def show_screen(self, screen: Screen, light: Light) -> None:
        """Fill the gadget's glass, or the full screen. Only areas that have changed are painted."""
        glass = self._glass()
        source = (screen, light, glass)
        if source == self._screen_drawn_from:
            return
        layout = lay_out(screen, glass.size, light)
        for area in changed_areas(self._layout, layout):
            image = paint(layout, area)
            patch = pygame.image.frombuffer(image.tobytes(), image.size, "RGB")
            self._window.get_surface().blit(patch, glass.move(area.left, area.top))
        self._window.flip()
        self._screen_drawn_from = source
        self._layout = layout

    def _glass(self) -> pygame.Rect:
        surface = self._window.get_surface()
        return surface.get_rect() if self.fullscreen else faceplate.glass_area(surface)

    def _forget_picture(self) -> None:
        self._gadget_drawn_from = None
        self._screen_drawn_from = None
        self._layout = None

    def _enter_full_screen(self) -> None:
        window = self._window
        self._windowed_size = window.size
        self._windowed_position = window.position
        desktops = pygame.display.get_desktop_sizes()
        if _on_x11() and len(desktops) == 1:
            # X may have no window manager to enlarge the window, and SDL would not notice that.
            window.position = (0, 0)
            window.size = desktops[0]
        window.set_fullscreen(desktop=True)
        self._set_mode(fullscreen=True)

    def _leave_full_screen(self) -> None:
        self._window.set_windowed()
        if _on_x11():
            self._window.size = self._windowed_size
            self._window.position = self._windowed_position
        self._set_mode(fullscreen=False)

    def _set_mode(self, fullscreen: bool) -> None:
        self.fullscreen = fullscreen
        pygame.mouse.set_visible(not fullscreen)
        self._forget_picture()


def opening_size(desktop: Size) -> Size:
    """The size of a new window on a desktop of this size."""
    width, height = faceplate.SIZE
    zoom = _SHARE_OF_DESKTOP * min(desktop[0] / width, desktop[1] / height)
    return round(width * zoom), round(height * zoom)


def _on_x11() -> bool:
    return pygame.display.get_driver() == "x11"


def _open() -> pygame.Window:
    try:
        pygame.display.init()
        # Without a desktop, SDL falls back on a driver that shows nothing.
        shows_nothing = pygame.display.get_driver() in ("offscreen", "dummy")
        if shows_nothing and not os.getenv("SDL_VIDEODRIVER"):
            raise pygame.error("there is no desktop")
        if _on_x11():
            # X takes a finished picture as it is. OpenGL would only add work, most of all on a PC
            # without a graphics driver.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        size = opening_size(pygame.display.get_desktop_sizes()[0])
        window = pygame.Window(
            "Pantobox", size, pygame.WINDOWPOS_CENTERED, resizable=True, allow_high_dpi=True
        )
    except pygame.error as error:
        raise BadInput(f"cannot open a window: {error}. In a terminal, run: pantobox sim") from None
    window.minimum_size = _SMALLEST
    window.set_icon(faceplate.icon())
    return window
