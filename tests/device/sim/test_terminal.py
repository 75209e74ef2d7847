import os
import re
import select
import signal
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from blessed import Terminal
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from device.config.load import parse_config
from device.loop.assembly import Surroundings
from device.sim.real_time import RealTimeGadget
from device.sim.terminal.cells import BLOCKS, BRAILLE, cells
from device.sim.terminal.key_repeat import Keystrokes, Stroke
from device.sim.terminal.view import _notes, play
from device.ui.screen import JoinCode, Poster, Row, Screen, Timer
from tests.support.processes import COMMAND, ROOT, eventually, need_posix

if sys.platform != "win32":
    import termios


@pytest.mark.parametrize("style", [BLOCKS, BRAILLE], ids=["blocks", "braille"])
def test_every_pixel_can_be_read_back_from_the_characters(table, style):
    picture = table.rig.board.upright_picture()
    bits = {style.char(bits): bits for bits in range(1 << len(style.dots))}
    again = Image.new("RGB", picture.size)
    for row, line in enumerate(cells(picture, style)):
        for column, (char, ink) in enumerate(line):
            for bit, (x, y) in enumerate(style.dots):
                if bits[char] >> bit & 1:
                    again.putpixel((column * style.size[0] + x, row * style.size[1] + y), ink)
    assert again.tobytes() == picture.tobytes()


def presses(*timed_keys):
    """What comes of keys at these times, when the terminal also looks every 30 ms."""
    looks = [(0.03 * n, "") for n in range(round(timed_keys[-1][0] / 0.03) + 10)]
    keystrokes, moments = Keystrokes(), sorted([*timed_keys, *looks], key=lambda each: each[0])
    strokes = [stroke for at, key in moments for stroke in keystrokes.take(key, at)]
    assert [stroke.key for stroke in strokes] == [key for _, key in timed_keys]
    return "".join(stroke.key for stroke in strokes if not stroke.repeat)


@given(st.floats(0.15, 1), st.floats(0.01, 0.09), st.integers(2, 60))
def test_a_held_key_is_one_press_and_can_be_tapped_afterwards(delay, interval, repeats):
    held = [(0, "b"), *((delay + interval * n, "b") for n in range(repeats))]
    assert presses(*held) == "b"
    assert presses(*held, (held[-1][0] + 0.3, "b")) == "bb"


@given(st.lists(st.tuples(st.floats(0.11, 2), st.sampled_from("bc")), min_size=1, max_size=9))
def test_every_tap_counts_and_in_order(taps):
    times = [sum(gap for gap, _ in taps[: n + 1]) for n in range(len(taps))]
    keys = [key for _, key in taps]
    assert presses(*zip(times, keys, strict=True)) == "".join(keys)


def test_a_first_tap_does_not_wait():
    assert Keystrokes().take("c", 0) == [Stroke("c")]


def test_it_plays_without_the_signals_that_windows_lacks(monkeypatch, tmp_path, capsys):
    terminal = Terminal()
    terminal.ungetch("q")
    monkeypatch.setattr("device.sim.terminal.view.Terminal", lambda: terminal)
    monkeypatch.setattr("device.sim.terminal.view.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("logging.disable", lambda: None)
    monkeypatch.delattr("signal.SIGTSTP", raising=False)
    monkeypatch.delattr("signal.SIGCONT", raising=False)
    with RealTimeGadget(parse_config({}), tmp_path, 1, Surroundings(), None) as live:
        play(live)
    assert "p pause" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("screen", "line"),
    [
        (Screen("phones", JoinCode((), "http://127.0.0.1/ab", "", "")), "http://127.0.0.1/ab"),
        (Screen("ready", Poster(players=(Row("Zoë", "9"), Row("Al", "12")))), "Zoë 9  Al 12"),
        (
            Screen("clock", Timer(9, 1)),
            "Space: guessed it!   S: swap, +1 token   B: undo   P: pause",
        ),
    ],
)
def test_what_the_panel_has_no_room_for_is_written_under_it(screen, line):
    live = SimpleNamespace(screen=screen, is_demo=False, typing=False, words=[], latest_sounds=list)
    assert line in _notes(live)


class Session:
    """The simulator in a terminal of 80 by 24, as a job of its own that can be stopped."""

    def __init__(self, stack, config):
        self._ours, self._theirs = os.openpty()
        stack.callback(os.close, self._ours)
        stack.callback(os.close, self._theirs)
        termios.tcsetwinsize(self._theirs, (24, 80))
        self._modes = termios.tcgetattr(self._theirs)
        env = os.environ | {"TERM": "xterm-256color", "BLESSED_QUERY_TIMEOUT_SECONDS": "0"}
        ends = {"stdin": self._theirs, "stdout": self._theirs}
        command = [*COMMAND, "sim", "--config", config]
        self.sim = subprocess.Popen(command, **ends, cwd=ROOT, env=env, process_group=0)
        stack.enter_context(self.sim)
        stack.callback(self.sim.kill)
        self.read_until("HEDBANZ")

    @property
    def restored(self):
        return termios.tcgetattr(self._theirs) == self._modes

    def type(self, keys):
        os.write(self._ours, keys.encode())

    def read_until(self, words):
        seen = b""
        while words.encode() not in seen:
            assert select.select([self._ours], [], [], 30)[0], seen.decode(errors="replace")
            seen += os.read(self._ours, 65536)
        return seen.decode(errors="replace")


@pytest.fixture
def session(tmp_path):
    need_posix("a pseudo-terminal")
    answered = tmp_path / "answered.toml"
    answered.write_text("language = 'en'\nhedbanz = {players = ['red', 'blue'], cards = 'paper'}")
    with ExitStack() as stack:
        yield Session(stack, answered)


@pytest.mark.parametrize("end", ["q", signal.SIGINT, signal.SIGTERM])
def test_keys_play_in_80_by_24_and_any_exit_restores_the_terminal(session, end):
    session.type("r")
    session.read_until("Sound: boot click")
    session.type("q") if end == "q" else session.sim.send_signal(end)
    assert "\x1b[?25h" in session.read_until("\x1b[?1049l")
    session.sim.wait(60)
    assert session.restored


def test_ctrl_z_hands_the_terminal_back_and_fg_plays_on(session):
    session.sim.send_signal(signal.SIGTSTP)
    assert "\x1b[?25h" in session.read_until("\x1b[?1049l")
    eventually(lambda: os.waitpid(session.sim.pid, os.WUNTRACED | os.WNOHANG)[0])
    assert session.restored
    session.sim.send_signal(signal.SIGCONT)
    assert "\x1b[?1049h" in session.read_until("HEDBANZ")
    session.type("r")
    session.read_until("Sound: boot click")


def test_with_caps_lock_a_held_key_is_still_one_tap(session):
    session.type("M")
    session.read_until("[resume]")
    session.type("C" * 30 + "S" + "R")
    assert set(re.findall(r"\[(\w[a-z ]+)\]", session.read_until("HEDBANZ"))) == {
        "how to play",
        "resume",
    }
