"""The gadget in a desktop window, with buttons that can be held by mouse or by key."""

import os
from functools import cache
from typing import NamedTuple

from PIL import Image

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# A click that brings the window to the front is a press too.
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")

import pygame

from device.screens.font import Font, stencil
from device.screens.shapes import Rgb
from device.sim.live import Live
from device.sim.speaker import Speaker
from device.userfiles import BadInput
from drivers.wiring import Button

SIZE = (760, 720)
_GLASS = pygame.Rect(50, 72, 660, 400)
_TABLE, _CASE, _EDGE, _INK = (38, 34, 44), (244, 236, 218), (196, 184, 160), (62, 52, 70)
_FRAME_MILLISECONDS = 16


class Cap(NamedTuple):
    center: tuple[int, int]
    radius: int
    color: Rgb
    label: str
    key_names: str


CAPS: dict[Button, Cap] = {
    "roll": Cap((140, 566), 68, (40, 110, 230), "ROLL", "Enter or R"),
    "back": Cap((310, 596), 34, (214, 60, 52), "BACK", "B; hold: menu"),
    "swap": Cap((450, 596), 34, (240, 180, 30), "SWAP −", "S"),
    "correct": Cap((620, 566), 68, (36, 170, 84), "CORRECT +", "Space or C"),
}
_KEYS: dict[int, Button] = {
    pygame.K_RETURN: "roll",
    pygame.K_KP_ENTER: "roll",
    pygame.K_r: "roll",
    pygame.K_SPACE: "correct",
    pygame.K_c: "correct",
    pygame.K_DOWN: "correct",
    pygame.K_s: "swap",
    pygame.K_UP: "swap",
    pygame.K_BACKSPACE: "back",
    pygame.K_b: "back",
}


def play(live: Live) -> None:
    window, speaker = _open(), Speaker()
    live.board.buzzer_pin.listener = lambda: speaker.sound(live.board.tone)
    holders: dict[object, Button] = {}
    last = None
    while live.running:
        event = pygame.event.wait(_FRAME_MILLISECONDS)
        if event.type == pygame.QUIT:
            return
        if not live.is_demo and _track(event, holders):
            for button in CAPS:
                live.push(button, button in holders.values())
        picture = live.board.upright_picture()
        down = {button for button in CAPS if live.board.is_down(button)}
        view = (picture.tobytes(), down, live.board.tone is not None)
        if view != last or event.type == pygame.WINDOWEXPOSED:
            last = view
            _draw_case(window, picture, buzzing=view[2], audible=speaker.present)
            for button, cap in CAPS.items():
                _draw_cap(window, cap, button in down)
            pygame.display.flip()


def _open() -> pygame.Surface:
    try:
        pygame.display.init()
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.getenv(
            "SDL_VIDEODRIVER"
        ):
            raise pygame.error("there is no desktop")
        pygame.display.set_caption("Pantobox")
        return pygame.display.set_mode(SIZE, pygame.SCALED | pygame.RESIZABLE)
    except pygame.error as error:
        raise BadInput(f"cannot open a window: {error}. Without --window, sim needs none") from None


def _track(event: pygame.event.Event, holders: dict[object, Button]) -> bool:
    """Keep note of which key, or the mouse, holds which button. True if that changed."""
    before = dict(holders)
    if event.type == pygame.KEYDOWN and event.key in _KEYS:
        holders[event.key] = _KEYS[event.key]
    elif event.type == pygame.KEYUP:
        holders.pop(event.key, None)
    elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
        for button, cap in CAPS.items():
            if pygame.Vector2(event.pos).distance_to(cap.center) <= cap.radius:
                holders["mouse"] = button
    elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
        holders.pop("mouse", None)
    elif event.type == pygame.WINDOWFOCUSLOST:
        # The release will go to another window, and a BACK left down would power off.
        holders.clear()
    return holders != before


def _draw_case(window: pygame.Surface, picture: Image.Image, buzzing: bool, audible: bool) -> None:
    window.fill(_TABLE)
    case = window.get_rect().inflate(-24, -24)
    pygame.draw.rect(window, _EDGE, case.move(0, 4), border_radius=36)
    pygame.draw.rect(window, _CASE, case.inflate(0, -4), border_radius=36)
    _write(window, "PANTOBOX", 4, (SIZE[0] // 2, 46))
    zoom = min((_GLASS.width - 16) // picture.width, (_GLASS.height - 16) // picture.height)
    panel = pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")
    panel = pygame.transform.scale_by(panel, zoom)
    at = panel.get_rect(center=_GLASS.center)
    pygame.draw.rect(window, (0, 0, 0), at.inflate(24, 24), border_radius=12)
    window.blit(panel, at)
    for hole in range(-3, 4):
        center = (SIZE[0] // 2 + 16 * hole, 510)
        pygame.draw.circle(window, (240, 120, 20) if buzzing else _EDGE, center, 5)
    if not audible:
        _write(window, "no audio device", 1, (SIZE[0] // 2, 528))


def _draw_cap(window: pygame.Surface, cap: Cap, down: bool) -> None:
    (x, y), color = cap.center, pygame.Color(cap.color)
    pygame.draw.aacircle(window, _EDGE, (x, y + 2), cap.radius + 7)
    pygame.draw.aacircle(window, color.lerp("black", 0.35), (x, y + 2), cap.radius)
    pygame.draw.aacircle(
        window, color.lerp("white", 0.3 * down), (x, y + 2 if down else y - 5), cap.radius - 1
    )
    _write(window, cap.label, 2, (x, 658))
    _write(window, cap.key_names, 2, (x, 682), (140, 128, 120))


def _write(
    window: pygame.Surface, text: str, scale: int, center: tuple[int, int], ink: Rgb = _INK
) -> None:
    words = _lettering(text, scale, ink)
    window.blit(words, words.get_rect(center=center))


@cache
def _lettering(text: str, scale: int, ink: Rgb) -> pygame.Surface:
    mask = stencil(Font("text", scale), text)
    image = Image.new("RGB", mask.size, ink)
    image.putalpha(mask)
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")
