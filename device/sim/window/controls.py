"""Turns a window's keys and mouse into presses of the gadget's buttons, or into typing."""

from collections.abc import Callable

import pygame
from pygame.event import Event

from device.sim.real_time import RealTimeGadget, clock
from device.sim.screen_keys import Arrow, Click, arrow_button
from device.sim.window.faceplate import Point
from device.ui.keys import Key, PauseKey, RowKey, Typed, VolumeKey
from drivers.buttons.filter import PRESS_SECONDS, RELEASE_SECONDS
from drivers.clock import NEVER
from drivers.wiring import Button

_KEYS: dict[int, Button] = {
    pygame.K_RETURN: "roll",
    pygame.K_KP_ENTER: "roll",
    pygame.K_r: "roll",
    pygame.K_SPACE: "correct",
    pygame.K_c: "correct",
    pygame.K_KP_PLUS: "correct",
    pygame.K_RIGHT: "correct",
    pygame.K_s: "swap",
    pygame.K_KP_MINUS: "swap",
    pygame.K_LEFT: "swap",
    pygame.K_BACKSPACE: "back",
    pygame.K_b: "back",
}
_ARROWS: dict[int, Arrow] = {pygame.K_UP: "up", pygame.K_DOWN: "down"}
_CLICKS: dict[int, Click] = {pygame.K_PAGEDOWN: "forward", pygame.K_PAGEUP: "back"}
_PAUSE_KEYS = {pygame.K_p, pygame.K_PERIOD, pygame.K_PAUSE}
# A clicker's button for blanking the slides is the full stop of a US keyboard, in any layout.
_BLANK_PLACE = pygame.KSCAN_PERIOD
_VOLUME_STEPS = {pygame.K_F7: -1, pygame.K_F8: 1}
# These go by the character that is typed, since many layouts need Shift for them.
_SIGNS: dict[str, Button] = {"+": "correct", "=": "correct", "-": "swap"}
# A layout of another alphabet lacks these keys, so their places on a US keyboard stand in.
_PLACES = {
    pygame.KSCAN_R: pygame.K_r,
    pygame.KSCAN_C: pygame.K_c,
    pygame.KSCAN_S: pygame.K_s,
    pygame.KSCAN_B: pygame.K_b,
    pygame.KSCAN_P: pygame.K_p,
    pygame.KSCAN_F: pygame.K_f,
}
_KEYPAD_WITHOUT_NUM_LOCK = {
    pygame.K_KP_8: pygame.K_UP,
    pygame.K_KP_2: pygame.K_DOWN,
    pygame.K_KP_4: pygame.K_LEFT,
    pygame.K_KP_6: pygame.K_RIGHT,
}
_NOT_FOR_SPELLING = {
    pygame.K_RETURN,
    pygame.K_KP_ENTER,
    pygame.K_BACKSPACE,
    pygame.K_LEFT,
    pygame.K_RIGHT,
    *_ARROWS,
    *_CLICKS,
}
_ASCII = range(1, 128)
_SHORTCUTS = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI
_MOUSE = -1
_DOUBLE_CLICK = 0.5


class Controls:
    """Holds each button down for as long as any key, or the mouse, holds it."""

    def __init__(
        self, live: RealTimeGadget, press_at: Callable[[Point], Button | Key | None]
    ) -> None:
        self._live = live
        self._press_at = press_at
        self._mouse_ignored_until = -NEVER
        # Each button that is down, by its key's scancode or by _MOUSE.
        self._held: dict[int, Button] = {}
        self._key_is_a_button = False

    def handle(self, events: list[Event]) -> None:
        """Act on the events that have come together. Call this for every frame."""
        for event in events:
            if event.type == pygame.KEYDOWN and event.key in _VOLUME_STEPS:
                self._live.send_key(VolumeKey(_VOLUME_STEPS[event.key]))
        if not self._live.is_demo:
            self._play(events)

    def _play(self, events: list[Event]) -> None:
        self._live.watch_screen()
        if any(event.type == pygame.WINDOWFOCUSLOST for event in events):
            # Just before this event, SDL sends a release for each held key. Those must not act.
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
                self._click(self._press_at(event.pos))
            elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
                self._release(_MOUSE)

    def _click(self, press: Button | Key | None) -> None:
        if press is None or clock() < self._mouse_ignored_until:
            return
        if isinstance(press, RowKey):
            # The second half of a double click would land on the next screen.
            self._mouse_ignored_until = clock() + _DOUBLE_CLICK
        if isinstance(press, str):
            self._press(_MOUSE, press)
        else:
            self._live.send_key(press)

    def _key_down(self, event: Event) -> None:
        key = latin_key(event)
        # A Mac has no NumLock, and its keypad always types digits.
        if not (event.mod & pygame.KMOD_NUM or event.unicode):
            key = _KEYPAD_WITHOUT_NUM_LOCK.get(key, key)
        self._key_is_a_button = False
        is_for_a_name = self._live.typing and key not in _NOT_FOR_SPELLING
        if is_for_a_name or event.mod & _SHORTCUTS:
            return
        if key in _CLICKS:
            self._live.click(_CLICKS[key])
        elif key in _PAUSE_KEYS or event.scancode == _BLANK_PLACE:
            self._live.send_key(PauseKey())
        elif button := self._button_of(key, event.unicode):
            self._key_is_a_button = True
            self._press_key(event.scancode, button)

    def _button_of(self, key: int, typed: str) -> Button | None:
        if key in _ARROWS:
            return arrow_button(_ARROWS[key], self._live.screen)
        return _KEYS.get(key) or _SIGNS.get(typed)

    def _press_key(self, scancode: int, button: Button) -> None:
        deletes_a_letter = self._live.typing and button == "back"
        self._press(scancode, button)
        if deletes_a_letter:
            # BACK acts when it comes up, which must be before the next letter is typed.
            self._release(scancode)
            self._live.wait(1.5 * RELEASE_SECONDS)

    def _type(self, text: str) -> None:
        # The R that opens the spelling screen sends a letter too, and more while it is held.
        if not self._key_is_a_button and (self._live.typing or text.isdecimal()):
            self._live.send_key(Typed(text))

    def _press(self, holder: int, button: Button) -> None:
        if holder not in self._held:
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


def latin_key(event: Event) -> int:
    """The key, or the one in its place on a US keyboard if it is a letter of another alphabet."""
    key: int = event.key
    if key in _ASCII:
        return key
    return _PLACES.get(event.scancode, key)
