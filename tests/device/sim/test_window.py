"""The window on a virtual screen, driven by real key and mouse events.

To renew its pictures in the docs: SCREENSHOTS=docs/pictures ./dev test -k window
"""

import os
import shutil
import subprocess
import time
from array import array
from contextlib import ExitStack, suppress
from gettext import NullTranslations
from itertools import pairwise

import pygame
import pytest
from PIL import Image, ImageChops, ImageGrab

from device.drawing.large.layout import lay_out
from device.drawing.large.marks import NIGHT, Target, ink_of
from device.games import SAVE_TAGS
from device.saves.codec import SaveCodec
from device.saves.migrations import FORMAT
from device.sim.window import faceplate
from device.sim.window.display import opening_size
from device.sim.window.faceplate import CAPS, SIZE
from device.sim.window.speaker import Speaker, square_wave
from device.ui.screen import Screen, Timer
from drivers.buzzer.kinds import open_buzzer
from drivers.fake.board import FakeBoard
from drivers.storage import Unreadable
from drivers.storage.sqlite_store import SqliteStore
from drivers.wiring import Wiring
from tests.support.processes import COMMAND, ROOT, eventually, need_linux, need_programs

pytestmark = pytest.mark.xdist_group("waiting")
CREAM = (244, 236, 218)
# On a desktop of this size, the window opens at its natural size with this corner.
DESKTOP = (1500, 825)
CORNER = (150, 82)


class Desktop:
    """A virtual screen with no audio device."""

    def __init__(self, stack, folder):
        self._stack, self._folder = stack, folder
        command = f"Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 {DESKTOP[0]}x{DESKTOP[1]}x24"
        server = stack.enter_context(subprocess.Popen(command.split(), stdout=subprocess.PIPE))
        stack.callback(server.terminate)
        audio = "dummy" if "SCREENSHOTS" in os.environ else "none"
        self._env = os.environ | {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": audio}
        self._env["DISPLAY"] = f":{int(server.stdout.readline())}"

    def run(self, *command):
        return subprocess.check_output(list(map(str, command)), env=self._env, text=True)

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def start_window_manager(self):
        if not shutil.which("openbox"):
            pytest.skip("needs openbox")
        manager = subprocess.Popen(["openbox"], env=self._env, stderr=subprocess.DEVNULL)
        self._stack.enter_context(manager)
        self._stack.callback(manager.kill)
        asking = ["xdotool", "get_num_desktops"]
        eventually(lambda: subprocess.run(asking, env=self._env, capture_output=True).stdout)

    def open(self, *options):
        command = [*COMMAND, "sim", *options, "--seed", "1", "--state-dir", self._folder]
        self.sim = self._stack.enter_context(subprocess.Popen(command, env=self._env, cwd=ROOT))
        self._stack.callback(self.sim.kill)
        eventually(lambda: self.picture().getbbox())

    def picture(self):
        return ImageGrab.grab(xdisplay=self._env["DISPLAY"])

    def colors(self):
        return {color for _, color in self.picture().getcolors(100_000)}

    def saved(self):
        with suppress(Unreadable):
            text = SqliteStore(self._folder, FORMAT).load()
            return text and SaveCodec(SAVE_TAGS).decode(text)

    def state(self, name):
        saved = self.saved()
        return saved and saved.game and getattr(saved.game.progress.history.state, name)

    def start_the_clock(self, key):
        eventually(lambda: self.state("in_turn") or self.xdotool("key", key, "sleep", 0.3))
        # One press too many would pause the clock, so a busy machine gets time to save.
        eventually(lambda: self.state("clock_started") or self.xdotool("key", key, "sleep", 1.7))

    def guessed_after(self, count, *words):
        self.xdotool(*words)
        eventually(lambda: self.state("guessed") == count)


@pytest.fixture
def desktop(tmp_path):
    need_linux("its X server")
    need_programs("Xvfb", "xdotool", "setxkbmap")
    with ExitStack() as stack:
        yield Desktop(stack, tmp_path)


def test_keys_and_the_mouse_press_and_hold_and_losing_the_focus_undoes_nothing(desktop, tmp_path):
    config = tmp_path / "cards.toml"
    config.write_text('[hedbanz]\ncards = "screen"\ndeck = "pictures"')
    desktop.open("--window", "--config", config)
    desktop.start_the_clock("Return")
    x, y = CAPS["correct"].center
    desktop.guessed_after(1, "mousemove", CORNER[0] + x, CORNER[1] + y, "click", 1)
    if folder := os.environ.get("SCREENSHOTS"):
        time.sleep(2)
        window = desktop.picture()
        window.crop(window.getbbox()).save(f"{folder}/window.png")
        desktop.xdotool("key", "F11", "sleep", 2)
        desktop.picture().resize((960, 540)).save(f"{folder}/full-screen.png")
        desktop.xdotool("key", "F11", "sleep", 1)
    desktop.guessed_after(0, "key", "b")
    desktop.guessed_after(1, "key", "plus")
    glass = faceplate.glass_area(pygame.Surface(SIZE)).move(CORNER)
    marks = lay_out(Screen("clock", Timer(1, 1)), glass.size).marks
    (undo,) = (mark.box for mark in marks if mark.figure == Target("back"))
    x, y = glass.move(undo.left + 9, undo.top + 9).topleft
    desktop.guessed_after(0, "mousemove", x, y, "click", 1)
    keypad_right = 85  # X's code for it. NumLock is off.
    desktop.guessed_after(1, "key", keypad_right)

    window = desktop.xdotool("getmouselocation").split("window:")[1].strip()
    desktop.xdotool("windowfocus", window, "keydown", "b", "sleep", 0.2, "windowunmap", window)
    desktop.xdotool("sleep", 0.3, "keyup", "b", "windowmap", "--sync", window, "sleep", 0.2)
    assert desktop.state("guessed") == 1


def test_full_screen_is_the_screen_alone_and_a_russian_keyboard_plays(desktop):
    r_key, c_key, b_key, f_key = 27, 54, 56, 41  # X's codes for these places
    desktop.run("setxkbmap", "ru")
    desktop.open("--fullscreen")
    desktop.start_the_clock(r_key)
    desktop.guessed_after(1, "key", c_key)
    desktop.guessed_after(0, "key", b_key)
    eventually(lambda: ink_of("green") in desktop.colors())
    assert CREAM not in desktop.colors()
    desktop.xdotool("key", f_key)
    eventually(lambda: CREAM in desktop.colors())
    desktop.xdotool("key", "F7", "F7", "F7", "F8")
    eventually(lambda: desktop.saved().preferences.volume == 2)


@pytest.mark.parametrize("managed", [False, True], ids=["bare X", "window manager"])
def test_leaving_and_entering_full_screen_crops_nothing(desktop, managed):
    def fills_the_desktop():
        picture = desktop.picture()
        corners = {picture.getpixel((0, 0)), picture.getpixel((DESKTOP[0] - 1, DESKTOP[1] - 1))}
        whole_screen = picture.point(lambda level: 255 * (level > 100)).getbbox() or (0, 0, 0, 0)
        is_centered = abs(whole_screen[0] + whole_screen[2] - DESKTOP[0]) < 30
        return corners == {NIGHT} and is_centered

    def is_a_window():
        left, top, right, bottom = desktop.picture().getbbox() or (0, 0, 0, 0)
        has_its_size = 0 <= right - left - SIZE[0] < 40 and 0 <= bottom - top - SIZE[1] < 40
        return has_its_size and CREAM in desktop.colors()

    if managed:
        desktop.start_window_manager()
    desktop.open("--fullscreen")
    for leave, enter in (("F11", "f"), ("Escape", "F5")):
        eventually(fills_the_desktop)
        desktop.xdotool("key", leave)
        eventually(is_a_window)
        desktop.xdotool("key", enter)
    eventually(fills_the_desktop)


@pytest.mark.parametrize("size", [(1024, 600), (1366, 768), (1080, 1920), (3840, 2160)])
def test_a_new_window_suits_the_desktop(size):
    shares = [window / desktop for window, desktop in zip(opening_size(size), size, strict=True)]
    assert 0.7 < max(shares) < 0.85


@pytest.mark.parametrize(
    ("config", "panel"),
    [
        ("", None),
        ("display.rotate = 180\nbuttons.roll = 24", None),
        ('[Display]\nPanel = "ssd1306"', "ssd1306"),
    ],
)
def test_the_window_is_drawn_large_unless_a_panel_is_named(
    pantobox, monkeypatch, tmp_path, config, panel
):
    shown = []

    def play(live, fullscreen, as_panel):
        shown.append(live.board.wiring.display.panel if as_panel else None)

    monkeypatch.setattr("device.sim.window.window.play", play)
    (tmp_path / "mine.toml").write_text(config)
    assert pantobox("sim", "--window", "--config", "mine.toml")[0] == 0
    assert shown == [panel]


def drawn(size, picture, language="en"):
    surface = pygame.Surface(size, depth=32)
    faceplate.draw(surface, faceplate.View(picture, frozenset(), False, "", language))
    return Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB"))


def test_the_windows_words_follow_the_gadgets_language(monkeypatch):
    class Shouting(NullTranslations):
        def gettext(self, message):
            return message.upper()

    monkeypatch.setattr(faceplate, "catalog", {"en": NullTranslations(), "xx": Shouting()}.get)
    dark = Image.new("RGB", (128, 64))
    assert drawn(SIZE, dark, language="xx") != drawn(SIZE, dark)


@pytest.mark.parametrize("size", [(400, 300), SIZE, (401, 997), (1920, 1080)])
def test_at_any_size_a_click_presses_the_button_that_is_drawn_there(size):
    window = drawn(size, Image.new("RGB", (128, 64)))
    points = [(x, y) for x in range(0, size[0], 13) for y in range(0, size[1], 13)]
    for button, cap in CAPS.items():
        on_cap = [point for point in points if window.getpixel(point) == cap.color]
        assert {faceplate.button_at(point, size) for point in on_cap} == {button}
    assert faceplate.button_at((size[0] / 2, size[1] / 2), size) is None


@pytest.mark.parametrize("size", [(680, 400), (1057, 555), (1920, 1080)])
def test_every_dot_of_the_panel_is_as_wide_as_the_next(size):
    stripes = Image.frombytes("L", (128, 128), b"\xff\x00" * 64 * 128).convert("RGB")
    dark = drawn(size, Image.new("RGB", stripes.size))
    window = ImageChops.difference(drawn(size, stripes), dark).convert("L")
    left, _top, right, _bottom = window.getbbox()
    row = window.crop((left, size[1] // 2, right, size[1] // 2 + 1)).tobytes()
    widths = [sum(stripe) / 255 for stripe in row.split(b"\0") if stripe]
    assert len(widths) == 64
    assert max(widths) - min(widths) < 0.25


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


def test_the_speaker_follows_the_buzzer_and_its_volume(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    board = FakeBoard(Wiring(), time.monotonic)
    buzzer = open_buzzer(board.wiring.buzzer, board.pins)
    volumes = []
    with Speaker().following(board):
        for level in (1, 2, 3):
            buzzer.set_volume(level)
            buzzer.sound(2093)
            eventually(pygame.mixer.get_busy)
            volumes.append(pygame.mixer.Channel(0).get_sound().get_volume())
            buzzer.silence()
            eventually(lambda: not pygame.mixer.get_busy())
    pygame.mixer.quit()
    assert 0 < volumes[0] < volumes[1] < volumes[2] == 1
