"""Turns a window's keys and mouse into presses of the gadget's buttons, or into a name."""

from collections.abc import Callable

import pygame
from pygame.event import Event

from device.sim.real_time import RealTimeGadget
from device.sim.window.faceplate import Point
from drivers.buttons.filter import PRESS_SECONDS, RELEASE_SECONDS
from drivers.wiring import Button

_KEYS: dict[int, Button] = {
    pygame.K_RETURN: "roll",
    pygame.K_KP_ENTER: "roll",
    pygame.K_r: "roll",
    pygame.K_SPACE: "correct",
    pygame.K_c: "correct",
    pygame.K_KP_PLUS: "correct",
    pygame.K_DOWN: "correct",
    pygame.K_RIGHT: "correct",
    pygame.K_s: "swap",
    pygame.K_KP_MINUS: "swap",
    pygame.K_UP: "swap",
    pygame.K_LEFT: "swap",
    pygame.K_BACKSPACE: "back",
    pygame.K_b: "back",
}
# These go by the character that is typed, since many layouts need Shift for them.
_SIGNS: dict[str, Button] = {"+": "correct", "=": "correct", "-": "swap"}
# A layout of another alphabet has no R, C, S or B, so their places on a US keyboard stand in.
_PLACES: dict[int, Button] = {
    pygame.KSCAN_R: "roll",
    pygame.KSCAN_C: "correct",
    pygame.KSCAN_S: "swap",
    pygame.KSCAN_B: "back",
}
_BUTTONS_WHILE_TYPING = {
    *(pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_BACKSPACE),
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT),
}
_LATIN = range(pygame.K_a, pygame.K_z + 1)
_SHORTCUTS = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI
_MOUSE = -1


class Controls:
    """Holds each button down for as long as any key, or the mouse, holds it."""

    def __init__(self, live: RealTimeGadget, button_at: Callable[[Point], Button | None]) -> None:
        self._live = live
        self._button_at = button_at
        self._held: dict[int, Button] = {}  # by the key's scancode, or _MOUSE
        self._key_is_a_button = False

    def handle(self, events: list[Event]) -> None:
        """Act on the events that have come together."""
        if any(event.type == pygame.WINDOWFOCUSLOST for event in events):
            # SDL makes up a release for each key just before this event, so it has to go first.
            self._cancel()
            return
        for event in events:
            if event.type == pygame.KEYDOWN:
                self._key_down(event)
            elif event.type == pygame.TEXTINPUT:
                self._type(event.text)
            elif event.type == pygame.KEYUP:
                self._release(event.scancode)
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                self._press(_MOUSE, self._button_at(event.pos))
            elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
                self._release(_MOUSE)

    def _key_down(self, key: Event) -> None:
        typing, button = self._live.typing, _button_of(key)
        if typing and key.key not in _BUTTONS_WHILE_TYPING:
            button = None
        self._key_is_a_button = button is not None
        self._press(key.scancode, button)
        if typing and button == "back":
            # BACK acts when it comes up, which must be before the next letter is typed.
            self._release(key.scancode)
            self._live.wait(1.5 * RELEASE_SECONDS)

    def _type(self, text: str) -> None:
        # The R that opens the spelling screen sends a letter too, and more while it is held.
        if self._live.typing and not self._key_is_a_button:
            self._live.type_text(text)

    def _press(self, holder: int, button: Button | None) -> None:
        if button and holder not in self._held:
            self._held[holder] = button
            self._live.push(button, True)
            # A tap on a touchpad takes no time at all, and the gadget would take it for noise.
            self._live.wait(3 * PRESS_SECONDS)

    def _release(self, holder: int) -> None:
        button = self._held.pop(holder, None)
        if button and button not in self._held.values():
            self._live.push(button, False)

    def _cancel(self) -> None:
        if self._held:
            self._live.cancel_presses()
        for holder in list(self._held):
            self._release(holder)


def _button_of(key: Event) -> Button | None:
    if key.mod & _SHORTCUTS:
        return None
    by_place = None if key.key in _LATIN else _PLACES.get(key.scancode)
    return _KEYS.get(key.key) or _SIGNS.get(key.unicode) or by_place
