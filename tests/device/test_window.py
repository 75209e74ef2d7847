"""The window on a virtual screen, driven by real key and mouse events.

To renew the picture in the docs: SCREENSHOT=docs/pictures/window.png ./dev test -k window
"""

import os
import shutil
import subprocess
import time
from array import array
from contextlib import suppress
from itertools import pairwise

import pygame
import pytest
from PIL import ImageGrab

from device.flow.save import FORMAT, decode
from device.sim.speaker import Speaker, square_wave
from device.sim.window import CAPS, SIZE
from drivers.storage import SqliteStore, Unreadable
from tests.processes import COMMAND, ROOT, eventually


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "{}x{}x24".format(*SIZE),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def test_keys_and_the_mouse_press_and_hold_with_no_audio_device(display, tmp_path):
    env = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "none"}
    command = [*COMMAND, "sim", "--window", "--seed", "1", "--state-dir", tmp_path]

    def xdotool(*words):
        subprocess.run(["xdotool", *map(str, words)], env=env, check=True)

    def saved(question):
        with suppress(Unreadable):
            text = SqliteStore(tmp_path, FORMAT).load()
            game = text and decode(text).game
            return game and question(game.progress)

    def keep_pressing(key, until):
        eventually(lambda: saved(until) or xdotool("key", key) or time.sleep(0.3))

    with subprocess.Popen(command, env=env, cwd=ROOT) as window:
        try:
            keep_pressing("Return", lambda game: game.history.state.clock_started)
            xdotool("mousemove", *CAPS["correct"].center, "mousedown", 1)
            eventually(lambda: saved(lambda game: game.history.state.guessed == 1))
            if path := os.environ.get("SCREENSHOT"):
                time.sleep(0.5)
                ImageGrab.grab(xdisplay=display).save(path)
            xdotool("mouseup", 1, "key", "b")
            eventually(lambda: saved(lambda game: game.history.state.guessed == 0))
            xdotool("keydown", "b")
            assert window.wait(60) == 0, "holding BACK switches the gadget off"
        finally:
            window.kill()


def test_with_no_desktop_it_says_so(pantobox, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER", raising=False)
    monkeypatch.setattr("pygame.display.init", lambda: None)
    monkeypatch.setattr("pygame.display.get_driver", lambda: "offscreen")
    status, _, err = pantobox("sim", "--window")
    assert (status, "cannot open a window" in err) == (2, True)


@pytest.mark.parametrize("hertz", [1047, 2637, 4186])
def test_the_speaker_plays_the_buzzers_pitch(hertz):
    samples = array("h", square_wave(hertz))
    cycles = sum(one < other for one, other in pairwise(samples))
    assert cycles * 48_000 / len(samples) == pytest.approx(hertz, rel=0.002)


def test_the_speaker_starts_and_stops(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker, busy = Speaker(), []
    for hertz in (2093, None):
        speaker.sound(hertz)
        busy.append(pygame.mixer.get_busy())
    pygame.mixer.quit()
    assert busy == [True, False]
