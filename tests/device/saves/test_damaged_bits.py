"""No flipped bit or zeroed sector in the state folder costs more than the last press."""

import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from device.saves.migrations import FORMAT
from drivers.storage import Damage
from drivers.storage.database import Database
from drivers.storage.sqlite_store import SqliteStore
from tests.recordings.test_games import SAVES

pytestmark = pytest.mark.usefixtures("unsynced")
USER_VERSION_BITS = range(60 * 8, 64 * 8)
MOMENTS = ["clean stop", "cut", "cut before the checkpoint", "cut in the checkpoint"]


def text_in(folder):
    return SqliteStore(folder, FORMAT).load()


def files_at(moment, table, monkeypatch):
    """The state folder at that moment of an evening, and the save before its last press."""
    table.start_turn()
    table.score(2)
    before = text_in(table.folder)
    with monkeypatch.context() as disk:
        if moment == "cut before the checkpoint":
            disk.setattr(SqliteStore, "checkpoint", lambda _: None)
        if moment == "cut in the checkpoint":
            disk.setattr(Database, "empty_log", lambda _: None)
        table.score()
    if moment == "clean stop":
        table.close()
    return table.files(), before


def flipped(data, bit):
    damaged = bytearray(data)
    damaged[bit // 8] ^= 1 << bit % 8
    return bytes(damaged)


def zeroed(data, start, size):
    return data[:start] + bytes(len(data[start : start + size])) + data[start + size :]


def some_damage(data, dice):
    """The file with each of a few flipped bits and zeroed sectors in turn."""
    for bit in dice.sample(range(len(data) * 8), 12):
        yield flipped(data, bit)
    for size in (512, 4096):
        starts = range(0, len(data), size)
        for start in dice.sample(starts, min(len(starts), 5)):
            yield zeroed(data, start, size)


def put(files, folder):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, data in files.items():
        (folder / name).write_bytes(data)


def start_on(files, folder):
    """What a start finds in these files, having checked that it leaves both copies whole."""
    put(files, folder)
    with closing(SqliteStore(folder, FORMAT)) as store:
        text = store.load()
        store.checkpoint()
        for name in ("pantobox.db", "pantobox.db.spare"):
            alone = Path(f"{folder}-alone")
            put({"pantobox.db": (folder / name).read_bytes()}, alone)
            again = SqliteStore(alone, FORMAT)
            assert (again.load(), again.damage) == (text, Damage.NONE)
        store.save(f"{text}\nmore")
        store.checkpoint()
    assert text_in(folder) == f"{text}\nmore"
    return text, store.damage


@pytest.mark.parametrize("moment", MOMENTS)
def test_one_fault_loses_nothing_or_owns_up_to_the_last_press(table, moment, monkeypatch, tmp_path):
    files, before = files_at(moment, table, monkeypatch)
    latest, dice = text_in(table.folder), random.Random(1)
    assert latest != before
    assert start_on(files, tmp_path / "state") == (latest, Damage.NONE)
    for name in sorted(name for name in files if files[name]):
        for data in some_damage(files[name], dice):
            text, damage = start_on(files | {name: data}, tmp_path / "state")
            if moment in ("clean stop", "cut"):
                assert text == latest
                assert damage is not Damage.LAST_SAVE_IN_DOUBT
            elif text != latest:
                assert (text, damage) == (before, Damage.LAST_SAVE_IN_DOUBT)


def test_the_panel_says_when_the_last_press_is_lost(table, new_table, monkeypatch, tmp_path):
    table.start_turn()
    with monkeypatch.context() as disk:
        disk.setattr(SqliteStore, "checkpoint", lambda _: None)
        table.score()
    files = table.files()
    put(files | {"pantobox.db-wal": flipped(files["pantobox.db-wal"], 999)}, tmp_path / "state")
    after = new_table(folder=tmp_path / "state")
    assert (after.screen, after.warning) == ("resume", "Last press may be lost")


@pytest.mark.parametrize("main", ["whole", "damaged"])
@pytest.mark.parametrize("kept", [0, 20, 32, 1000, -1])
def test_a_log_that_was_cut_short_is_owned_up_to(table, monkeypatch, tmp_path, kept, main):
    files, before = files_at("cut before the checkpoint", table, monkeypatch)
    files["pantobox.db-wal"] = files["pantobox.db-wal"][:kept]
    if main == "damaged":
        files["pantobox.db"] = zeroed(files["pantobox.db"], 0, 512)
    assert start_on(files, tmp_path / "state") == (before, Damage.LAST_SAVE_IN_DOUBT)


def test_a_spare_that_stays_behind_casts_no_doubt_on_a_clean_stop(table):
    (table.folder / "pantobox.db.spare.new").mkdir()
    table.start_turn()
    table.restart()
    assert table.warning is None


def test_a_wrong_byte_in_the_format_is_repaired_if_the_spare_is_whole(table):
    table.start_turn()
    table.score()
    table.close()
    with (table.folder / "pantobox.db").open("r+b") as file:
        file.seek(63)
        file.write(b"\xff")
    table.restart()
    assert table.warning == "Damaged save repaired"
    assert table.tokens["red"] == 11


def test_a_damaged_save_of_format_3_is_rebuilt_from_its_spare(tmp_path):
    save = SAVES["2.0.0/final+wins"]
    files = {name: save[f"state/{name}"] for name in ("pantobox.db", "pantobox.db.spare")}
    text, _ = start_on(files, tmp_path / "state")
    for data in some_damage(files["pantobox.db"], random.Random(1)):
        assert start_on(files | {"pantobox.db": data}, tmp_path / "state")[0] == text


@pytest.mark.parametrize("written_by", ["this version", "c3c3cae"])
def test_a_flipped_bit_in_the_format_is_not_a_newer_save(table, tmp_path, written_by):
    table.roll()
    table.close()
    files = table.files()
    if written_by == "c3c3cae":
        files = {"pantobox.db": SAVES["c3c3cae/final+wins"]["state/pantobox.db"]}
    text, _ = start_on(files, tmp_path / "state")
    for bit in USER_VERSION_BITS:
        damaged = files | {"pantobox.db": flipped(files["pantobox.db"], bit)}
        assert start_on(damaged, tmp_path / "state") == (text, Damage.NOTHING_LOST)


@pytest.mark.parametrize("later", [FORMAT + 1, FORMAT + 4])
def test_a_later_format_with_other_tables_is_set_aside_despite_our_spare(table, later):
    table.roll()
    table.close()
    with closing(sqlite3.connect(table.folder / "pantobox.db")) as db:
        db.executescript(f"ALTER TABLE latest RENAME TO other; PRAGMA user_version = {later}")
    table.restart()
    assert (table.screen, table.warning) == ("home", "Newer save set aside")
