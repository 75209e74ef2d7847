"""What is saved, when, and what comes back after a restart."""

import json
import shutil
from pathlib import Path

import pytest

from device.saves.migrations import FORMAT
from drivers.fake.board import FakeBoard
from drivers.storage import InUse
from drivers.storage.sqlite_store import SqliteStore
from drivers.wiring import ButtonWiring

FIXTURES = Path(__file__).parents[2] / "fixtures"


def test_a_running_clock_comes_back_paused_with_the_time_of_the_last_press(table):
    table.start_turn()
    table.do("wait 2.8", "tap correct", "wait 5")
    table.restart()
    assert (table.screen, table.choice) == ("resume", "continue")
    table.roll()
    assert (table.screen, table.seconds_left, table.tokens["red"]) == ("paused", 17, 11)
    table.tap("back")
    assert table.tokens["red"] == 12


def test_a_turn_that_had_rung_does_not_get_its_time_back(table):
    table.start_turn()
    table.wait(20)
    table.restart()
    table.roll()
    assert (table.screen, table.guesser) == ("ready", "blue")


def test_a_half_entered_tally_comes_back(hilarium):
    hilarium.stop_round()
    for answer in ("1", "2", 1):
        hilarium.choose(answer)
    usual = hilarium.choice
    hilarium.tap("correct", "correct")
    hilarium.restart()
    hilarium.roll()
    assert (hilarium.screen, hilarium.seat, hilarium.choice) == ("matched", "1", usual + 2)


def test_a_game_turned_down_at_resume_is_not_lost(table):
    table.start_turn()
    table.score()
    table.restart()
    table.choose("new game")
    table.restart()
    assert table.screen == "home"
    table.menu("last game")
    assert table.tokens["red"] == 11


def test_a_game_keeps_its_own_table_when_the_config_changes(table):
    table.roll()
    table.restart("hedbanz.players = ['orange', 'purple']")
    assert table.players == ["red", "blue", "green", "yellow"]


def test_the_save_is_written_before_the_picture_is_sent(table, monkeypatch):
    events, port, save = [], table.rig.board.port, SqliteStore.save
    table.start_turn()
    monkeypatch.setattr(SqliteStore, "save", lambda *args: events.append("save") or save(*args))
    monkeypatch.setattr(port, "_deliver", lambda *_: events.append("send"))
    table.do("down correct", "wait 0.001")
    assert (events[0], set(events[1:])) == ("save", {"send"})


def test_nothing_is_written_while_idle_or_while_the_clock_ticks(table):
    table.wait(3600)
    assert table.files() == {}
    table.tap("swap")
    table.start_turn()
    before = table.files()
    table.wait(19)
    assert table.files() == before
    table.wait(10)
    before = table.files()
    table.wait(3600)
    assert table.files() == before


def test_the_files_do_not_grow_without_bound(table):
    table.start_turn()
    for _ in range(150):
        table.do("tap correct", "tap back")
        if table.screen != "clock":
            table.start_turn()
    assert sum(map(len, table.files().values())) < 400_000


def test_a_second_gadget_on_the_same_state_is_refused(table, new_table):
    with pytest.raises(InUse, match="another Pantobox"):
        new_table(folder=table.folder)


@pytest.mark.parametrize("folder", sorted(FIXTURES.glob("save-*")), ids=lambda path: path.name)
def test_every_released_save_format_opens_whole(new_table, tmp_path, folder):
    """Never edit these. A new format gets a new folder."""
    shutil.copy(folder / "pantobox.db", tmp_path)
    table = new_table(folder=tmp_path)
    for step in json.loads((folder / "expected.json").read_text("utf-8")):
        # The menu has groups now, so its entries are picked by name and not by counting presses.
        script = ", ".join(step.pop("after"))
        for presses, entry in ((4, "end game"), (3, "last game")):
            script = script.replace("tap swap, " * presses + "wait 1, tap roll", f"choose {entry}")
        table.do(*filter(None, script.split(", ")))
        status = table.status()
        if game := step.get("game"):
            status["game"] = {key: status["game"][key] for key in game}
        assert {key: status[key] for key in step} == step


@pytest.mark.parametrize("button", ButtonWiring._fields)
def test_a_button_stuck_from_boot_does_nothing(new_table, monkeypatch, button):
    build = FakeBoard.__init__
    monkeypatch.setattr(
        FakeBoard, "__init__", lambda self, *args: build(self, *args) or self.push(button, True)
    )
    table = new_table()
    table.do("wait 30", f"up {button}", "wait 1")
    assert (table.screen, table.listen(), table.rig.gadget.shell.is_off) == (
        "home",
        ["boot"],
        False,
    )


def test_the_game_runs_on_by_sound_without_a_panel_which_is_whole_when_it_returns(table, caplog):
    board = table.rig.board
    table.start_turn()
    board.port.unplug()
    table.score(2)
    assert (table.listen()[-2:], len(caplog.records)) == (["correct"] * 2, 1)
    board.port.plug()
    table.do("wait 0.5", "wait 0.5")
    assert board.oled.pixels().tobytes() == table.rig.shown.frame.image.tobytes()


def test_a_look_at_an_old_result_does_not_cost_the_game_that_was_left_for_it(table):
    table.do("roll", "menu", "=fix a score", "=red", "=0", 4, "roll")
    table.start_turn()
    table.score()
    table.do("menu", "=last game", 4, "roll", "menu", "=last game")
    assert table.tokens["red"] == 11


def test_a_game_that_cannot_be_played_costs_no_win(table):
    table.do("roll", "menu", "=fix a score", "=red", "=0", 4)
    table.close()
    store = SqliteStore(table.folder, FORMAT)
    store.save(store.load().replace('"stage":"ready"', '"stage":"nowhere"'))
    store.close()
    table.restart()
    assert table.warning == "Unreadable save set aside"
    table.restart()
    assert table.warning is None
    assert table.scoreboard == {"red": 1}


def test_untouched_games_never_push_a_real_one_out_of_last_game(table):
    table.start_turn()
    table.score()
    for changes in (
        [],
        ["tap swap", "tap correct", "tap roll", "tap back", "tap back"],
        ["tap correct"],
    ):
        table.menu("end game", "yes")
        table.do(*changes)
        table.roll()
    table.menu("last game")
    assert table.tokens["red"] == 11


def test_back_still_undoes_a_fix_after_a_restart(hilarium):
    hilarium.menu("fix a score", "1", 20)
    hilarium.restart()
    hilarium.roll()
    assert hilarium.bucks == [110, 90, 90, 90]
    hilarium.tap("back")
    assert hilarium.bucks == [90] * 4


def test_a_game_with_only_a_roll_does_not_push_out_one_with_scores(table):
    table.start_turn()
    table.score()
    for rolls in (2, 1):
        table.menu("end game", "yes")
        table.roll(rolls)
    table.menu("last game")
    assert table.tokens["red"] == 11


def test_a_game_that_was_won_is_not_offered_as_unfinished(table):
    table.roll()
    table.menu("fix a score", "red", 0)
    table.restart()
    assert (table.screen, table.warning) == ("home", None)
