import random
from contextlib import closing
from pathlib import Path

import pytest

from drivers.storage import TooNew
from drivers.storage.atomic_file import write_whole
from drivers.storage.database import Database
from drivers.storage.rows import Rows
from drivers.storage.sqlite_store import SqliteStore
from tests.support.processes import need_linux, need_posix
from tests.support.saves import copy_as_after_a_cut


def test_saves_go_through_a_write_ahead_log_with_full_syncs(tmp_path):
    with closing(SqliteStore(tmp_path, 3)) as store:
        store.save("Zoë")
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
    assert synced[0]


def test_a_shorter_text_leaves_nothing_of_the_longer_one(tmp_path):
    with closing(SqliteStore(tmp_path, 1)) as store:
        for text in ("one\ntwo\nthree", "one\n", ""):
            store.save(text)
            assert store.load() == text


def test_closing_leaves_the_database_to_a_write_that_is_stuck(tmp_path, monkeypatch):
    store, write = SqliteStore(tmp_path, 1), Database._commit
    store.save("first")
    monkeypatch.setattr(Database, "_commit", lambda *args: store.close() or write(*args))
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
            disk.setattr(Database, "_commit", lambda *_: (tmp_path / "pantobox.db").unlink())
            with pytest.raises(OSError, match="removed"):
                store.save("second")
        store.save("third")
        assert store.load() == "third"


def test_any_run_of_edits_reads_back_as_it_was_written():
    dice, rows, lines = random.Random(1), Rows(), []
    for _ in range(2000):
        at = dice.randint(0, len(lines))
        new = dice.choices(["", "a", "ab", "ë", "b\r", str(dice.random())], k=dice.randint(0, 3))
        lines[at : at + dice.randint(0, 4)] = new
        if dice.random() < 0.05:
            dice.shuffle(lines)
        before = dict(rows.table)
        changed = rows.change_to("\n".join(lines), 3)
        assert Rows.checked(dict(rows.table)).text == "\n".join(lines)
        assert {number for number, _ in before.items() ^ rows.table.items()} <= changed


def line_of_cards(dice):
    return ",".join(f'"Card no {dice.randrange(50_000)}"' for _ in range(90))


def test_lines_put_in_the_middle_leave_the_others_alone():
    dice, rows = random.Random(1), Rows()
    lines = [line_of_cards(dice) for _ in range(50)]
    rows.change_to("\n".join(lines), 3)
    for _ in range(100):
        lines.insert(20, line_of_cards(dice))
        assert len(rows.change_to("\n".join(lines), 3)) == 3


def bytes_written():
    need_linux("its count of the bytes written")
    return int(Path("/proc/thread-self/io").read_text().split("wchar:")[1].split()[0])


def test_three_changed_lines_of_a_long_text_write_under_20_kb(tmp_path):
    dice = random.Random(1)
    lines = [line_of_cards(dice) for _ in range(500)]
    with closing(SqliteStore(tmp_path, 3)) as store:
        store.save("\n".join(lines))
    with closing(SqliteStore(tmp_path, 3)) as store:
        store.load()
        for _ in range(10):
            for at in dice.sample(range(500), 3):
                lines[at] = line_of_cards(dice)
            before = bytes_written()
            store.save("\n".join(lines))
            store.checkpoint()
            assert 0 < bytes_written() - before < 20_000
        assert store.load() == "\n".join(lines)


def test_a_whole_write_that_fails_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write_whole(tmp_path / "note", b"old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_whole(tmp_path / "note", b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_a_line_that_comes_many_times_does_not_make_a_small_change_a_large_write():
    rest = "".join(f"again\nline {number}\n" for number in range(100))
    rows = Rows()
    rows.change_to(f"first\nsecond\n{rest}", 1)
    assert len(rows.change_to(f"again\nsecond\n{rest}", 1)) <= 5
    assert Rows.checked(rows.table).text == f"again\nsecond\n{rest}"


def test_a_changed_line_keeps_its_row_although_an_earlier_line_goes():
    rows = Rows()
    rows.change_to("a\nb\nc\nd\ne\nf", 1)
    assert rows.change_to("b\nc\nd\nE\nf", 1) == {0, 1, 5}
