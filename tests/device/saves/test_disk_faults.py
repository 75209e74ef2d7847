"""Saves that are damaged, deleted or replaced, and disks that are full or slow."""

import errno
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from device.games import SAVE_TAGS
from device.saves.codec import SaveCodec
from device.saves.migrations import FORMAT
from drivers.storage import InUse
from drivers.storage.database import Database
from drivers.storage.sqlite_store import SqliteStore
from tests.support.processes import need_posix
from tests.support.saves import copy_as_after_a_cut

FIXTURES = Path(__file__).parents[2] / "fixtures"


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def store(path, text, version=FORMAT):
    with closing(SqliteStore(path.parent, version)) as saves:
        saves.save(text)


def edit(path, old, new):
    text = SqliteStore(path.parent, FORMAT).load()
    assert old in text
    store(path, text.replace(old, new))


DAMAGE = {
    "empty": lambda path: path.write_bytes(b""),
    "truncated": lambda path: os.truncate(path, 1000),
    "garbage": lambda path: path.write_bytes(b"\xde\xad" * 5000),
    "schema": lambda path: path.write_bytes(path.read_bytes().replace(b"TABLE", b"T\xc1BLE")),
    "wrong checksum": lambda path: run_sql(path, "UPDATE latest SET checksum = 7"),
    "wrong text": lambda path: run_sql(path, "UPDATE latest SET text = replace(text, '12', '13')"),
    "wrong format": lambda path: run_sql(path, "UPDATE latest SET format = 99"),
    "no row": lambda path: run_sql(path, "DELETE FROM latest"),
    "no table": lambda path: run_sql(path, "DROP TABLE latest"),
}
UNUSABLE = {
    "both copies": lambda path: [
        copy.write_bytes(b"?") for copy in path.parent.glob("*.db*") if "set-aside" not in copy.name
    ],
    "unknown game": lambda path: edit(path, '"name":"hedbanz"', '"name":"chess"'),
    "unknown stage": lambda path: edit(path, '"stage":"ready"', '"stage":"nap"'),
    "impossible stage": lambda path: edit(path, '"stage":"ready"', '"stage":"actor"'),
    "no such seat": lambda path: edit(path, '"guesser":0', '"guesser":9'),
    "not JSON": lambda path: store(path, "{"),
    "not a game": lambda path: store(path, '{"is": "chess.Board"}'),
    "newer": lambda path: store(path, "a later game", FORMAT + 1),
    "newer by both headers": lambda path: [
        run_sql(copy, "PRAGMA user_version = 99") for copy in (path, f"{path}.spare")
    ],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_repaired_without_a_press(table, damage):
    table.start_turn()
    table.score()
    table.close()
    DAMAGE[damage](table.folder / "pantobox.db")
    damaged = table.files()["pantobox.db"]
    table.restart()
    assert (table.screen, table.warning) == ("resume", "Damaged save repaired")
    table.close()
    assert table.files()["pantobox.db.damaged"] == damaged
    (table.folder / "pantobox.db.spare").unlink()
    table.restart()
    assert table.warning is None
    table.roll()
    assert table.tokens["red"] == 11


def test_a_deleted_save_is_not_brought_back_by_the_spare(table):
    table.start_turn()
    table.close()
    (table.folder / "pantobox.db").unlink()
    table.restart()
    assert (table.screen, table.warning) == ("home", None)
    table.close()
    with closing(SqliteStore(table.folder, FORMAT)) as saves:
        saves.save("a new one")
        assert "pantobox.db.spare" not in table.files()


def test_the_spare_of_a_save_that_has_gone_is_set_aside_and_can_be_put_back(table):
    table.start_turn(die="blue")
    table.tap("correct")
    table.close()
    (table.folder / "pantobox.db").unlink()
    table.restart()
    table.roll()
    table.close()
    (table.folder / "pantobox.db.set-aside-1.spare").replace(table.folder / "pantobox.db")
    table.restart()
    table.roll()
    assert table.tokens["red"] == 11


@pytest.mark.parametrize("backup", ["our own", "format 1"])
def test_a_restored_backup_wins_over_the_spare_and_replaces_it(table, backup):
    main = table.folder / "pantobox.db"
    table.start_turn()
    table.close()
    if backup == "format 1":
        shutil.copy(FIXTURES / "save-1/pantobox.db", main)
    kept, expected = main.read_bytes(), after_a_cut(table).game
    table.restart()
    table.choose("new game")
    table.close()
    main.write_bytes(kept)
    table.restart()
    assert (table.warning, after_a_cut(table).game) == (None, expected)
    assert after_a_cut(table, lambda folder: (folder / main.name).write_bytes(b"")).game == expected


def test_only_the_latest_few_saves_that_were_set_aside_are_kept(table):
    for number in range(1, 9):
        table.close()
        (table.folder / "pantobox.db").write_text(str(number))
        table.restart()
    assert sorted(table.files().values()) == [b"4", b"5", b"6", b"7", b"8"]


def test_a_spare_that_cannot_be_written_is_logged_and_the_game_is_still_saved(table, caplog):
    (table.folder / "pantobox.db.spare.new").mkdir()
    table.start_turn()
    table.score()
    assert (table.warning, len(caplog.records)) == (None, 1)
    assert after_a_cut(table) == table.rig.gadget.shell.session.saved()


@pytest.mark.parametrize("damage", UNUSABLE)
def test_an_unreadable_save_is_set_aside_whole_and_the_gadget_says_so(table, damage, caplog):
    for number in (1, 2):
        table.roll()
        table.close()
        UNUSABLE[damage](table.folder / "pantobox.db")
        damaged = table.files()["pantobox.db"]
        table.restart()
        assert table.screen == "home"
        assert table.warning == f"{'Newer' if 'newer' in damage else 'Unreadable'} save set aside"
        assert table.files()[f"pantobox.db.set-aside-{number}"] == damaged
    table.restart()
    assert table.warning is None
    table.roll()
    assert table.screen == "ready"
    assert len(caplog.records) == 2


@pytest.fixture
def forbidden(table, monkeypatch):
    """A gadget that has started beside a save of somebody else's, and the files that it found."""
    table.start_turn()
    table.score()
    table.close()
    files, read_bytes = table.files(), Path.read_bytes

    def read_unless_the_save(path):
        if path.name == "pantobox.db":
            raise PermissionError(13, "Permission denied")
        return read_bytes(path)

    with monkeypatch.context() as disk:
        disk.setattr(Path, "read_bytes", read_unless_the_save)
        table.restart()
    return table, files


def test_a_save_that_may_not_be_read_is_left_alone_and_the_panel_says_why(forbidden):
    table, files = forbidden
    assert table.warning == "Not saved: Permission denied"
    table.start_turn()
    table.wait(6)
    assert table.warning == "not saved"
    table.close()
    assert table.files() == files
    table.restart()
    assert table.tokens["red"] == 11


def test_saving_begins_once_a_save_that_may_not_be_read_is_deleted(forbidden):
    table, _files = forbidden
    (table.folder / "pantobox.db").unlink()
    table.roll()
    assert table.warning is None


def test_a_save_that_cannot_be_set_aside_yet_is_never_written_over(table, monkeypatch):
    table.close()
    (table.folder / "pantobox.db").write_bytes(b"precious")
    with monkeypatch.context() as read_only:
        read_only.setattr(Path, "replace", refuse)
        table.restart()
        table.roll()
        assert (table.warning, table.files()) == ("not saved", {"pantobox.db": b"precious"})
    table.wait(5)
    assert (table.warning, table.files()["pantobox.db.set-aside-1"]) == (None, b"precious")


def refuse(*_):
    raise OSError(30, "Read-only file system")


@pytest.mark.parametrize("code", [errno.EROFS, errno.ENOSPC], ids=["read-only", "full"])
def test_a_bad_disk_warns_logs_once_and_play_goes_on(table, caplog, monkeypatch, code):
    connection = Database._connection

    def refusing_writes(database):
        db = connection(database)
        db.execute("PRAGMA query_only = 1")
        return db

    def fail(*_):
        raise OSError(code, os.strerror(code))

    table.start_turn()
    with monkeypatch.context() as disk:
        disk.setattr(Database, "_connection", refusing_writes)
        disk.setattr("os.fsync", fail)
        table.score(3)
        assert (table.warning, "not saved" in table.text) == ("not saved", True)
        table.finish_turn()
        assert "time_up" in table.listen()
        assert len(caplog.records) == 1
    table.wait(5)
    assert table.warning is None
    table.restart()
    assert table.tokens["red"] == 9


def test_a_state_folder_that_cannot_be_made_only_warns(new_table, tmp_path):
    (tmp_path / "a file").touch()
    table = new_table(folder=tmp_path / "a file/folder")
    table.roll()
    assert (table.screen, table.warning) == ("ready", "not saved")


def test_a_slow_disk_warns_until_it_is_quick_again(table, monkeypatch, caplog):
    def crawl(*_):
        table.rig.clock.now += 1

    with monkeypatch.context() as disk:
        disk.setattr(SqliteStore, "save", crawl)
        table.roll(2)
    assert (table.warning, len(caplog.records)) == ("slow disk", 1)
    table.roll()
    assert table.warning is None


def test_shutting_down_gives_a_failed_save_one_more_try(table, monkeypatch):
    table.start_turn()
    with monkeypatch.context() as disk:
        disk.setattr(SqliteStore, "save", refuse)
        table.tap("correct")
    table.restart()
    assert table.tokens["red"] == 11


@pytest.mark.parametrize("what", ["folder", "pantobox.db", "pantobox.db-wal", "pantobox.db.spare"])
def test_saves_go_on_when_their_files_are_deleted(table, what):
    need_posix("deleting a file that is open")
    table.start_turn()
    shutil.rmtree(table.folder) if what == "folder" else (table.folder / what).unlink()
    table.score(2)
    assert (table.warning, after_a_cut(table)) == (None, table.rig.gadget.shell.session.saved())


def test_saves_begin_in_a_folder_that_was_deleted_before_the_first(table):
    need_posix("deleting a file that is open")
    shutil.rmtree(table.folder)
    table.roll()
    assert (table.warning, after_a_cut(table).playing) == (None, True)


@pytest.mark.parametrize("started", [True, False], ids=["in a game", "before any save"])
@pytest.mark.parametrize("how", ["moved in", "copied over"])
def test_a_save_put_in_place_of_ours_is_kept_and_ours_goes_on(table, new_table, how, started):
    need_posix("deleting a file that is open")
    other = new_table("game = 'hilarium'")
    other.roll()
    other.close()
    theirs = other.files()["pantobox.db"]
    table.roll(started)
    if how == "moved in":
        shutil.rmtree(table.folder)
        other.folder.rename(table.folder)
    else:
        shutil.copy2(other.folder / "pantobox.db", table.folder)
    table.start_turn()
    table.score()
    assert table.files()["pantobox.db.set-aside-1"] == theirs
    assert after_a_cut(table) == table.rig.gadget.shell.session.saved()
    with pytest.raises(InUse):
        new_table(folder=table.folder)


def test_a_deleted_folder_that_cannot_come_back_warns(table):
    need_posix("deleting a file that is open")
    table.start_turn()
    shutil.rmtree(table.folder)
    table.folder.write_text("a file is in the way")
    table.score()
    assert table.warning == "not saved"


def after_a_cut(table, damage=lambda folder: None):
    """What the next start would find if the power went now."""
    copy = copy_as_after_a_cut(table.folder, f"{table.folder}-cut")
    damage(copy)
    return SaveCodec(SAVE_TAGS).decode(SqliteStore(copy, FORMAT).load())


def test_nothing_that_was_shown_depends_on_the_log(table):
    def ruin_the_log(folder):
        (folder / "pantobox.db-wal").write_bytes(b"garbage" * 999)

    for _ in range(3):
        table.start_turn()
        table.score()
        assert after_a_cut(table, ruin_the_log) == table.rig.gadget.shell.session.saved()
        table.finish_turn()


def test_a_format_1_save_with_a_garbage_log_is_set_aside_rather_than_rolled_back(
    new_table, tmp_path
):
    shutil.copy(FIXTURES / "save-1/pantobox.db", tmp_path)
    (tmp_path / "pantobox.db-wal").write_bytes(b"garbage" * 999)
    assert new_table(folder=tmp_path).warning == "Unreadable save set aside"


def test_a_file_that_can_be_read_but_not_written_is_made_anew(table):
    table.roll()
    table.close()
    with (table.folder / "pantobox.db").open("r+b") as file:
        file.seek(18)
        file.write(b"\3")
    table.restart()
    table.start_turn()
    table.score(4)
    assert (table.warning, after_a_cut(table)) == (None, table.rig.gadget.shell.session.saved())


def test_a_slow_disk_has_its_log_emptied_too(table, monkeypatch):
    save = SqliteStore.save

    def crawl(*args):
        table.rig.clock.now += 1
        save(*args)

    monkeypatch.setattr(SqliteStore, "save", crawl)
    table.roll(2)
    assert (table.warning, table.files()["pantobox.db-wal"]) == ("slow disk", b"")


def test_a_language_that_is_no_longer_installed_gives_way_to_english(table):
    table.menu("language", "de")
    table.close()
    edit(table.folder / "pantobox.db", '"language":"de"', '"language":"xx"')
    table.restart()
    assert (table.warning, table.rig.gadget.language) == (None, "en")
