from contextlib import closing

import pytest

from drivers.storage import Damage, TooNew
from drivers.storage.atomic_file import write_whole
from drivers.storage.database import Database
from drivers.storage.reading import read_database
from drivers.storage.sqlite_store import SqliteStore
from tests.support.processes import need_posix
from tests.support.saves import copy_as_after_a_cut


def test_saves_go_through_a_write_ahead_log_with_full_syncs(tmp_path):
    with closing(SqliteStore(tmp_path, 3)) as store:
        store.save("Zoë")
        store.checkpoint()
        pragmas = ("journal_mode", "synchronous", "user_version")
        assert [store._main._db.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas] == [
            "wal",
            2,
            3,
        ]


def test_what_is_only_in_the_log_after_a_cut_is_found(tmp_path):
    with closing(SqliteStore(tmp_path / "live", 1)) as store:
        for text in ("first", "second", "third"):
            store.save(text)
        copy_as_after_a_cut(tmp_path / "live", tmp_path / "odd #% name")
    assert SqliteStore(tmp_path / "odd #% name", 1).load() == "third"


def test_a_cut_during_the_very_first_save_leaves_no_save(tmp_path):
    (tmp_path / "pantobox.db.new").write_bytes(b"half of a database")
    with closing(SqliteStore(tmp_path, 1)) as store:
        assert store.load() is None
        store.save("whole")
        assert store.load() == "whole"


def test_loading_changes_no_file_even_with_a_log_or_damage(tmp_path):
    with closing(SqliteStore(tmp_path / "live", 1)) as store:
        store.save("first")
        store.checkpoint()
        store.save("second")
        folder = copy_as_after_a_cut(tmp_path / "live", tmp_path / "cut")
    for expected in ("second", "first"):
        before = {file: file.read_bytes() for file in folder.iterdir()}
        with closing(SqliteStore(folder, 1)) as store:
            assert store.load() == expected
        assert {file: file.read_bytes() for file in folder.iterdir()} == before
        (folder / "pantobox.db").write_bytes(b"")
        (folder / "pantobox.db-wal").write_bytes(b"")


def test_a_later_version_marks_the_save_as_its_own(tmp_path):
    for version in (1, 2):
        with closing(SqliteStore(tmp_path, version)) as store:
            store.save("a game")
    with pytest.raises(TooNew):
        SqliteStore(tmp_path, 1).load()


def test_a_new_file_is_synced_into_its_folder_before_the_save_returns(tmp_path, monkeypatch):
    need_posix("syncing a folder")
    synced = []
    monkeypatch.setattr("os.fsync", lambda fd: synced.append((tmp_path / "pantobox.db").exists()))
    with closing(SqliteStore(tmp_path, 1)) as store:
        store.save("first")
        assert synced == [False, True]


def test_a_cut_before_the_first_spare_is_written_is_no_damage(tmp_path):
    with closing(SqliteStore(tmp_path / "live", 1)) as store:
        store.save("first")
        copy_as_after_a_cut(tmp_path / "live", tmp_path / "cut")
    store = SqliteStore(tmp_path / "cut", 1)
    assert store.load() == "first"
    assert store.damage is Damage.NONE


def test_a_cut_just_after_the_first_save_cannot_bring_its_mark_back(tmp_path, monkeypatch):
    need_posix("syncing a folder")
    marked = []
    mark = tmp_path / "pantobox.db.saving"
    monkeypatch.setattr("os.fsync", lambda fd: marked.append(mark.exists()))
    with closing(SqliteStore(tmp_path, 1)) as store:
        store.save("first")
        store.checkpoint()
        assert marked[-1] is False


def test_a_shorter_text_leaves_nothing_of_the_longer_one(tmp_path):
    with closing(SqliteStore(tmp_path, 1)) as store:
        for text in ("one\ntwo\nthree", "one\n", ""):
            store.save(text)
            assert store.load() == text


def test_closing_leaves_the_database_to_a_write_that_is_stuck(tmp_path, monkeypatch):
    store, write = SqliteStore(tmp_path, 1), Database.write
    store.save("first")
    monkeypatch.setattr(Database, "write", lambda *args: store.close() or write(*args))
    store.save("second")
    store.close()
    assert store.load() == "second"


def test_a_file_that_is_deleted_in_mid_write_is_an_error_and_the_next_save_works(
    tmp_path, monkeypatch
):
    need_posix("deleting a file that is open")
    with closing(SqliteStore(tmp_path, 1)) as store:
        store.save("first")
        with monkeypatch.context() as disk:
            disk.setattr(Database, "_update", lambda *_: (tmp_path / "pantobox.db").unlink() or 1)
            with pytest.raises(OSError, match="removed"):
                store.save("second")
        store.save("third")
        assert store.load() == "third"


def test_the_log_is_emptied_only_once_the_spare_is_written(tmp_path, monkeypatch):
    spare_alone, empty_log = [], Database.empty_log

    def look_at_the_spare_first(database):
        if database.path.name == "pantobox.db":
            spare_alone.append(read_database(tmp_path / "pantobox.db.spare", 4).text)
        empty_log(database)

    with closing(SqliteStore(tmp_path, 4)) as store:
        store.save("first")
        store.checkpoint()
        monkeypatch.setattr(Database, "empty_log", look_at_the_spare_first)
        store.save("second")
        store.checkpoint()
        store.save("third")
    assert spare_alone == ["second", "third"]


def test_a_whole_write_that_fails_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write_whole(tmp_path / "note", b"old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_whole(tmp_path / "note", b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
