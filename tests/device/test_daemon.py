"""The two threads. These wait for things to happen, and never measure how long that takes."""

import time
from threading import Event

import pytest

from device.config.file import parse_config
from device.loop import output
from device.sim.live import Live
from drivers.storage import SqliteStore


def eventually(condition):
    give_up = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.005)


@pytest.fixture
def live(tmp_path):
    with Live(parse_config({}), tmp_path, 1, None) as live:
        eventually(lambda: "HEDBANZ" in live.words)
        yield live


def test_a_stalled_disk_holds_back_the_picture_but_never_a_sound(live, monkeypatch):
    disk_answers = Event()
    monkeypatch.setattr(SqliteStore, "save", lambda *_: disk_answers.wait())
    live.push("correct", True)
    live.push("swap", True)
    eventually(lambda: live.latest_sounds() == ["boot", "click", "click"])
    assert "HEDBANZ" in live.words
    disk_answers.set()
    eventually(lambda: "Setup" in live.words)


@pytest.mark.parametrize("death", [MemoryError, SystemExit])
def test_an_output_worker_that_dies_is_started_again(live, monkeypatch, caplog, death):
    draw, deaths = output.draw, [death, death]

    def dying(*args):
        if deaths:
            raise deaths.pop()
        return draw(*args)

    monkeypatch.setattr(output, "draw", dying)
    monkeypatch.setattr("device.loop.daemon._PAUSE_AFTER_CRASH", 0)
    live.push("roll", True)
    eventually(lambda: "guesses" in live.words)
    assert [record.levelname for record in caplog.records].count("WARNING") == 1


def test_a_crash_of_the_loop_leaves_the_buzzer_silent_and_the_panel_blank(tmp_path):
    live = Live(parse_config({}), tmp_path, 1, None)
    eventually(lambda: live.board.glass.lit)
    live._gadget.shell.screen = None
    live.push("roll", True)
    eventually(lambda: not live.running)
    assert (live.board.tone, live.board.glass.lit) == (None, False)
    with pytest.raises(TypeError):
        live.__exit__()


def test_a_jump_of_the_wall_clock_moves_nothing(tmp_path, monkeypatch):
    config = parse_config({})
    with Live(config, tmp_path, 1, None) as live:
        flow = live._gadget.shell
        for jump in (-1e9, 1e9):
            monkeypatch.setattr("time.time", lambda jump=jump: 2e9 + jump)
            live.push("correct", jump < 0)
        eventually(lambda: "HILARIUM" in live.words)
        assert flow.light(live._gadget._clock())[0] == "on"
