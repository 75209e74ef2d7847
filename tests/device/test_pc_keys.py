"""The keys that are not buttons, and a dropped file, on the real gadget in real time."""

import time
from threading import Thread

import pygame
import pytest
from blessed import Terminal
from pygame.event import Event

from device.config.load import parse_config
from device.loop.assembly import Surroundings
from device.sim.real_time import RealTimeGadget
from device.sim.terminal.keyboard import Keyboard
from device.sim.window.controls import Controls
from device.sim.window.window import play
from device.ui.keys import RowKey
from tests.support.processes import eventually

# Each key's code in a window, and what a terminal sends for it.
KEYS = {
    "↑": (pygame.K_UP, "\x1b[A"),
    "↓": (pygame.K_DOWN, "\x1b[B"),
    "forward": (pygame.K_PAGEDOWN, "\x1b[6~"),
}


def in_window(live):
    controls = Controls(live, lambda point: None)

    def press(key):
        code, text = (KEYS[key][0], "") if key in KEYS else (ord(key), key)
        facts = {"key": code, "scancode": 100, "mod": 0, "unicode": text}
        typed = [Event(pygame.TEXTINPUT, text=text)] if text else []
        controls.handle([Event(pygame.KEYDOWN, facts), *typed, Event(pygame.KEYUP, facts)])

    return press


def in_terminal(live):
    terminal = Terminal()
    keyboard = Keyboard(terminal, live)

    def press(key):
        eventually(lambda: live.idle)
        terminal.ungetch(KEYS[key][1] if key in KEYS else key)
        keyboard.attend(0)

    return press


in_both = pytest.mark.parametrize("simulator", [in_window, in_terminal])


def resumed(table):
    """The table's game in real time, on the question whether to continue it."""
    table.close()
    return RealTimeGadget(table.config, table.folder, 1, Surroundings(), None)


def until(live, name, choice=None):
    eventually(lambda: (live.screen.name, live.screen.choice) == (name, choice))


@in_both
def test_one_key_pauses_and_resumes_and_the_guesser_is_asked_to_look_away(new_table, simulator):
    table = new_table('hedbanz.cards = "screen"')
    table.start_turn()
    with resumed(table) as live:
        press = simulator(live)
        press("forward")
        until(live, "paused")
        assert "Red, look away!" in " ".join(live.words)
        assert live.picture != live.board.upright_picture()
        live.wait(1)
        press("p")
        until(live, "clock")
        press(".")
        until(live, "paused")


@in_both
def test_digits_are_typed_and_up_makes_a_number_larger(hilarium, simulator):
    hilarium.stop_round()
    for choice in ("1", "2", 0):
        hilarium.choose(choice)
    with resumed(hilarium) as live:
        press = simulator(live)
        until(live, "resume", "continue")
        for key, choice in (("↓", "new game"), ("↑", "continue")):
            press(key)
            until(live, "resume", choice)
        press("r")
        eventually(lambda: live.screen.name == "matched")
        for key, number in (("1", 1), ("4", 14), ("↑", 15), ("↓", 14)):
            press(key)
            until(live, "matched", number)


def test_a_double_click_on_a_row_chooses_it_and_nothing_on_the_next_screen(table):
    table.start_turn()
    with resumed(table) as live:
        until(live, "resume", "continue")
        presses = iter([RowKey(0), "roll"])
        click = Event(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=(0, 0))
        Controls(live, lambda point: next(presses)).handle([click, click])
        until(live, "paused")
        assert not live.board.is_down("roll")


def test_a_quick_tap_counts_where_monotonic_time_is_coarse(monkeypatch, tmp_path):
    monkeypatch.setattr("time.monotonic", lambda: time.perf_counter() // 0.0156 * 0.0156)
    with RealTimeGadget(parse_config({}), tmp_path, 1, Surroundings(), None) as live:
        press = in_window(live)
        for game in ("HILARIUM", "HEDBANZ") * 2:
            press("c")
            eventually(lambda game=game: game in live.words)
            live.wait(0.1)


def test_a_file_dropped_on_the_window_is_played(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    words = tmp_path / "fête words.txt"
    words.write_text("Otter\nKettle")
    pygame.display.init()

    def close_once_it_is_played():
        try:
            until(live, "ready")
        finally:
            pygame.event.post(Event(pygame.QUIT))

    with RealTimeGadget(parse_config({}), tmp_path / "state", 1, Surroundings(), None) as live:
        pygame.event.post(Event(pygame.DROPFILE, file=str(words)))
        Thread(target=close_once_it_is_played).start()
        play(live, fullscreen=True)
        assert live.screen.name == "ready"
    pygame.display.quit()
