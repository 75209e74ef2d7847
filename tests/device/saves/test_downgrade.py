"""Going back to an older release, which sets the save aside, and then upgrading again."""

from contextlib import closing

import pytest

from device.games import SAVE_TAGS
from device.saves.codec import SaveCodec
from device.saves.migrations import FORMAT
from device.saves.record import Saved
from drivers.storage import TooNew
from drivers.storage.sqlite_store import SqliteStore
from tests.recordings.test_games import SAVES


@pytest.fixture
def downgraded(table):
    """A gadget that is switched off. Red had scored, and then an older release was started."""
    table.start_turn()
    table.score()
    table.close()
    with closing(SqliteStore(table.folder, FORMAT - 1)) as older:
        with pytest.raises(TooNew):
            older.load()
        older.set_aside()
    return table


def save_only_settings(folder):
    with closing(SqliteStore(folder, FORMAT - 1)) as older:
        older.save(SaveCodec(SAVE_TAGS).encode(Saved()))


def leave_the_spare_behind(folder):
    """This is what release 1.0.0 does."""
    (folder / "pantobox.db.set-aside-1.spare").rename(folder / "pantobox.db.spare")


def play_a_game(folder):
    (folder / "pantobox.db").write_bytes(SAVES["2.0.0/final+wins"]["state/pantobox.db"])


@pytest.mark.parametrize("meanwhile", [lambda _: None, save_only_settings, leave_the_spare_behind])
def test_the_save_is_taken_back_if_nothing_was_played(downgraded, meanwhile):
    meanwhile(downgraded.folder)
    downgraded.restart()
    assert downgraded.warning == "Save brought back"
    downgraded.restart()
    assert downgraded.warning is None
    assert downgraded.tokens["red"] == 11


def test_what_the_older_release_saved_is_set_aside_in_its_turn(downgraded):
    save_only_settings(downgraded.folder)
    theirs = downgraded.files()["pantobox.db"]
    downgraded.restart()
    assert downgraded.files()["pantobox.db.set-aside-2"] == theirs


def test_after_a_game_the_panel_says_once_that_the_save_is_there(downgraded):
    ours = downgraded.files()["pantobox.db.set-aside-1"]
    play_a_game(downgraded.folder)
    downgraded.restart()
    assert downgraded.warning == "Another save is set aside"
    assert downgraded.scoreboard
    downgraded.restart()
    assert downgraded.warning is None
    assert downgraded.files()["pantobox.db.set-aside-1"] == ours


def test_deleting_the_save_later_still_starts_afresh(downgraded):
    play_a_game(downgraded.folder)
    downgraded.restart()
    downgraded.close()
    (downgraded.folder / "pantobox.db").unlink()
    for _ in range(2):
        downgraded.restart()
        assert (downgraded.screen, downgraded.warning) == ("home", None)
