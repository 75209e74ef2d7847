"""The two threads. These wait for things to happen, and never measure how long that takes."""

import gc
import time
from threading import Event, current_thread

import pytest

from device.config.load import parse_config
from device.loop import output
from device.loop.assembly import Surroundings
from device.loop.daemon import Daemon
from device.loop.gestures import ROLL_GUARD_IN_LISTS
from device.saves.migrations import FORMAT
from device.sim.real_time import RealTimeGadget
from device.ui.cues import CUES
from drivers.storage.database import Database
from drivers.storage.reading import read_database
from drivers.storage.sqlite_store import SqliteStore
from tests.support.processes import eventually


@pytest.fixture
def live(tmp_path):
    with RealTimeGadget(parse_config({}), tmp_path, 1, Surroundings(), None) as live:
        eventually(lambda: "HEDBANZ" in live.words)
        yield live


def test_a_stalled_disk_holds_back_the_picture_but_never_a_sound(live, monkeypatch):
    disk_answers = Event()
    monkeypatch.setattr(SqliteStore, "save", lambda *_: disk_answers.wait())
    monkeypatch.setattr("device.loop.output.LONGEST_WAIT", 60)
    live.push("correct", True)
    live.push("swap", True)
    eventually(lambda: live.latest_sounds() == ["boot", "click", "click"])
    assert "HEDBANZ" in live.words
    disk_answers.set()
    eventually(lambda: "Setup" in live.words)


def test_a_hung_disk_shows_not_saved_over_a_live_picture_until_it_answers(live, monkeypatch):
    disk_answers, save = Event(), SqliteStore.save
    monkeypatch.setattr(SqliteStore, "save", lambda *args: disk_answers.wait() and save(*args))
    monkeypatch.setattr("device.loop.output.LONGEST_WAIT", 0.01)
    live.push("correct", True)
    eventually(lambda: {"HILARIUM", "not saved"} <= set(live.words))
    live.push("roll", True)
    eventually(lambda: {"DEAL 5", "not saved"} <= set(live.words))
    disk_answers.set()
    eventually(lambda: "not saved" not in live.words)
    assert live._gadget.output.saver._store.load().count('"stage":"deal"') == 1


def test_a_stop_in_mid_turn_saves_the_time_that_was_left(new_table, tmp_path):
    table = new_table(folder=tmp_path)
    table.start_turn()
    table.wait(7)
    daemon = Daemon(table.rig.gadget, table.rig.clock)
    daemon.stop()
    daemon.run()
    table.restart()
    table.roll()
    assert (table.screen, round(table.seconds_left)) == ("paused", 13)


def test_a_stop_with_the_disk_hung_ends_and_leaves_the_write_its_database(tmp_path, monkeypatch):
    stuck, disk_answers, write = Event(), Event(), Database.write
    monkeypatch.setattr("device.loop.output.LONGEST_WAIT", 0.01)
    monkeypatch.setattr("device.loop.daemon.LONGEST_LAST_SAVE", 0.01)

    def hang(database, *args):
        # The spare of the first press may still be on its way, and is let through.
        if database.path == tmp_path / "pantobox.db":
            stuck.set()
            disk_answers.wait()
        write(database, *args)

    with RealTimeGadget(parse_config({}), tmp_path, 1, Surroundings(), None) as live:
        live.push("correct", True)
        eventually(lambda: "HILARIUM" in live.words and "not saved" not in live.words)
        monkeypatch.setattr(Database, "write", hang)
        live.push("roll", True)
        assert stuck.wait(30)
    assert not live.board.oled.lit
    disk_answers.set()
    eventually(lambda: '"stage":"deal"' in SqliteStore(tmp_path, FORMAT).load())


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
    live = RealTimeGadget(parse_config({}), tmp_path, 1, Surroundings(), None)
    eventually(lambda: live.board.oled.lit)
    live._gadget.shell.screen = None
    live.push("roll", True)
    eventually(lambda: not live.running)
    assert (live.board.tone, live.board.oled.lit) == (None, False)
    with pytest.raises(TypeError):
        live.__exit__()


@pytest.mark.parametrize("jump", [-86400, 86400])
def test_a_jump_of_the_wall_clock_neither_ends_a_turn_nor_spoils_a_guess(table, monkeypatch, jump):
    table.start_turn()
    table.close()
    wall_clock = time.time
    with RealTimeGadget(table.config, table.folder, 1, Surroundings(), None) as live:
        for screen in ("paused", "clock"):
            live.push("roll", True)
            eventually(lambda screen=screen: live.screen.name == screen)
            live.push("roll", False)
            live.wait(ROLL_GUARD_IN_LISTS)
        monkeypatch.setattr(time, "time", lambda: wall_clock() + jump)
        live.push("correct", True)
        eventually(lambda: "got 1" in live.words)
        assert live.screen.name == "clock"


def test_a_press_that_waits_behind_a_hung_checkpoint_shows_not_saved(live, monkeypatch):
    stuck, disk_answers = Event(), Event()
    monkeypatch.setattr(SqliteStore, "checkpoint", lambda _: stuck.set() or disk_answers.wait(30))
    monkeypatch.setattr("device.loop.output.LONGEST_WAIT", 0.01)
    live.push("correct", True)
    assert stuck.wait(30)
    live.push("roll", True)
    eventually(lambda: {"DEAL 5", "not saved"} <= set(live.words))
    disk_answers.set()
    eventually(lambda: "not saved" not in live.words)


def test_a_stop_waits_for_the_checkpoint(tmp_path, monkeypatch):
    checkpoint = SqliteStore.checkpoint
    with RealTimeGadget(parse_config({}), tmp_path, 1, Surroundings(), None) as live:
        monkeypatch.setattr(SqliteStore, "checkpoint", lambda it: time.sleep(0.1) or checkpoint(it))
        live.push("correct", True)
        eventually(lambda: "HILARIUM" in live.words)
    assert '"hilarium"' in read_database(tmp_path / "pantobox.db.spare", FORMAT).text


def test_one_thread_does_every_write_and_ends_with_the_last(tmp_path, monkeypatch):
    writers = set()
    for method in ("save", "checkpoint"):
        monkeypatch.setattr(SqliteStore, method, lambda *_: writers.add(current_thread()))
    with RealTimeGadget(parse_config({}), tmp_path, 1, Surroundings(), None) as live:
        for button, word in (("correct", "HILARIUM"), ("roll", "DEAL 5")):
            live.push(button, True)
            eventually(lambda word=word: word in live.words)
    assert [writer.is_alive() for writer in writers] == [False]


def test_no_garbage_is_collected_while_a_cue_plays(live, monkeypatch):
    monkeypatch.setitem(CUES, "click", ((2000, 60_000, 0),))
    eventually(gc.isenabled)
    live.push("correct", True)
    eventually(lambda: not gc.isenabled())
    live.__exit__()
    assert gc.isenabled()
