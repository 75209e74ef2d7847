"""The gadget in a desktop window, with buttons that can be held by mouse or by key."""

import os
from contextlib import closing

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# A click that brings the window to the front is a press too.
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")

import pygame
from pygame.event import Event

from device.input_errors import BadInput
from device.languages.marking import _
from device.sim.real_time import RealTimeGadget
from device.sim.window.controls import Controls
from device.sim.window.faceplate import CAPS, SIZE, Point, View, button_at, draw, icon
from device.sim.window.speaker import Speaker
from drivers.wiring import Button

_SMALLEST = (400, 300)
_FRAME_MILLISECONDS = 16
_VOLUME_STEPS = {pygame.K_PAGEUP: 1, pygame.K_PAGEDOWN: -1}
_KEYS_NOTE = _("F11: full screen    Page Up, Page Down: volume")
_SILENT_NOTE = _("F11: full screen    This computer has no sound")


def play(live: RealTimeGadget, fullscreen: bool = False) -> None:
    """Show the gadget until the window is closed or the gadget is switched off."""
    with closing(_Window(fullscreen)) as window, Speaker().following(live.board) as speaker:
        controls = Controls(live, window.button_at)
        while live.running:
            events = [pygame.event.wait(_FRAME_MILLISECONDS), *pygame.event.get()]
            if any(event.type == pygame.QUIT for event in events):
                return
            for event in events:
                window.handle(event)
                if event.type == pygame.KEYDOWN and event.key in _VOLUME_STEPS:
                    live.change_volume(_VOLUME_STEPS[event.key])
            if not live.is_demo:
                controls.handle(events)
            window.show(_view(live, speaker, window.fullscreen))


class _Window:
    """The desktop's window, which in full screen shows the panel alone."""

    def __init__(self, fullscreen: bool) -> None:
        self._window = _open(fullscreen)
        self._shown: tuple[View, tuple[int, int]] | None = None
        self.fullscreen = self._opened_fullscreen = fullscreen
        pygame.mouse.set_visible(not fullscreen)

    def close(self) -> None:
        self._window.destroy()

    def button_at(self, point: Point) -> Button | None:
        return None if self.fullscreen else button_at(point, self._window.size)

    def handle(self, event: Event) -> None:
        if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._shown = None
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_F11, pygame.K_ESCAPE):
            self._set_fullscreen(event.key == pygame.K_F11 and not self.fullscreen)

    def show(self, view: View) -> None:
        surface = self._window.get_surface()
        if (view, surface.get_size()) != self._shown:
            self._shown = (view, surface.get_size())
            draw(surface, view)
            self._window.flip()

    def _set_fullscreen(self, wanted: bool) -> None:
        self.fullscreen = wanted
        pygame.mouse.set_visible(not wanted)
        if wanted:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            if self._opened_fullscreen:
                self._opened_fullscreen = False
                self._window.size, self._window.position = SIZE, pygame.WINDOWPOS_CENTERED


def _open(fullscreen: bool) -> pygame.Window:
    try:
        pygame.display.init()
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.getenv(
            "SDL_VIDEODRIVER"
        ):
            raise pygame.error("there is no desktop")
        # Where the gadget is X's only program, no window manager is there to enlarge the window.
        size = pygame.display.get_desktop_sizes()[0] if fullscreen else SIZE
        window = pygame.Window("Pantobox", size, resizable=True, fullscreen_desktop=fullscreen)
    except pygame.error as error:
        raise BadInput(f"cannot open a window: {error}. Without --window, sim needs none") from None
    window.minimum_size = _SMALLEST
    window.set_icon(icon())
    return window


def _view(live: RealTimeGadget, speaker: Speaker, fullscreen: bool) -> View:
    board = live.board
    return View(
        picture=board.upright_picture(),
        down=frozenset(filter(board.is_down, CAPS)),
        buzzing=board.tone is not None,
        footnote=_KEYS_NOTE if speaker.present else _SILENT_NOTE,
        language=live.language,
        panel_alone=fullscreen,
    )
