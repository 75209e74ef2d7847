"""A name is typed in each simulator, on the real gadget in real time."""

# ruff: noqa: RUF001
import pygame
import pytest
from blessed import Terminal
from pygame.event import Event

from device.config.load import parse_config
from device.loop.assembly import Surroundings
from device.sim.real_time import RealTimeGadget
from device.sim.script import parse
from device.sim.terminal.keyboard import Keyboard
from device.sim.window.controls import Controls
from tests.support.processes import eventually

pytestmark = pytest.mark.xdist_group("waiting")


def tap_until(live, button, words):
    def shown():
        if not any(words in each for each in live.words):
            live.type(parse(f"hold {button} 0.01"))
            eventually(lambda: live.idle)
            live.wait(0.05)
        return any(words in each for each in live.words)

    eventually(shown)


@pytest.fixture
def live(tmp_path):
    """The gadget with `new name` selected, for the first seat."""
    with RealTimeGadget(parse_config({}), tmp_path, 1, Surroundings(), None) as live:
        tap_until(live, "roll", "guesses")
        tap_until(live, "swap", "[people]")
        tap_until(live, "roll", "[names]")
        tap_until(live, "roll", "Mum")
        tap_until(live, "swap", "[new name]")
        live.wait(0.3)  # ROLL is ignored just after ROLL.
        yield live


def key(code, text=""):
    """The events of a key that goes down and up in no time."""
    facts = {"key": code, "scancode": 100, "mod": 0, "unicode": text}
    typed = [Event(pygame.TEXTINPUT, text=text)] if text else []
    return [Event(pygame.KEYDOWN, facts), *typed, Event(pygame.KEYUP, facts)]


def test_in_the_window_letters_are_not_buttons_while_a_name_is_typed(live):
    controls = Controls(live, lambda point: None)
    down, letter, up = key(pygame.K_r, "r")
    controls.handle([down, letter])
    eventually(lambda: live.typing)
    controls.handle([letter, letter, up])  # The R that opened the screen was held.
    for char in "bcrs-x\bжé":
        controls.handle(key(ord(char), "" if char == "\b" else char))
    live.wait(0.3)
    controls.handle(key(pygame.K_RETURN))
    eventually(lambda: not live.typing and "bcrs-жé" in " ".join(live.words).lower())


def test_in_the_terminal_a_name_keeps_its_double_letters_and_q_does_not_quit(live):
    terminal = Terminal()
    keyboard = Keyboard(terminal, live)

    def type_until(keys, condition):
        terminal.ungetch(keys)
        eventually(lambda: keyboard.attend(0) or condition(" ".join(live.words).lower()))

    type_until("rrrrr" + "xy", lambda words: "xy" in words)
    type_until("\x7f" * 9 + "Quinnx\x7fα", lambda words: "quinnα" in words)
    type_until("\n", lambda words: not live.typing and "quinnα" in words)
    assert "rquinn" not in " ".join(live.words).lower()
    assert not keyboard.quit
