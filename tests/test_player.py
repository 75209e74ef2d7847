"""The player's short cuts change nothing: the lazy gadget of most tests, and bookmarks."""

import pytest

from device.drawing.canvas import Canvas
from device.saves.migrations import FORMAT
from drivers.storage.sqlite_store import SqliteStore
from tests.journeys.test_random_play import mash
from tools.player.bookmark import Bookmark
from tools.player.player import on_pages


def play(table):
    table.start_turn()
    table.score()
    table.wait(3)
    return table


def save_in(folder):
    return SqliteStore(folder, FORMAT).load()


def test_a_test_that_looks_at_no_pixel_paints_none(new_table, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "stamp", lambda *_: pytest.fail("a frame was painted"))
        table = play(new_table())
        assert table.screen == "clock"
        assert table.tokens["red"] == 11
        assert "16" in table.text


def test_presses_write_nothing_until_somebody_looks_at_the_folder(table, monkeypatch):
    monkeypatch.setattr(SqliteStore, "save", lambda *_: pytest.fail("a save was written"))
    assert play(table).tokens["red"] == 11


def test_the_folder_is_the_same_at_the_first_look_and_follows_from_then_on(new_table):
    lazy, eager = (play(new_table(lazy=lazy)) for lazy in (True, False))
    folder = lazy.folder
    assert save_in(folder) == save_in(eager.folder)
    for table in (lazy, eager):
        table.restart()
        table.roll(2)
        table.score()
    assert save_in(folder) == save_in(eager.folder)


@pytest.mark.parametrize("game", ["hedbanz", "hilarium"])
def test_random_presses_lead_to_the_same_statuses_and_saves(new_table, game):
    lazy, eager = (new_table(f"game = '{game}'", lazy=lazy) for lazy in (True, False))
    for steps in mash(seed=1, steps=60):
        lazy.do(*steps)
        eager.do(*steps)
        assert lazy.status() == eager.status()
        assert lazy.session.saved() == eager.session.saved()


@pytest.mark.parametrize("panel", ["ssd1306", "ssd1351"])
def test_the_panel_is_the_same_at_the_first_look_and_follows_from_then_on(new_table, panel):
    config = f"display.panel = '{panel}'"
    tables = [play(new_table(config, lazy=lazy)) for lazy in (True, False)]
    lazy, eager = (table.rig.board.oled for table in tables)
    assert lazy.picture() == eager.picture()
    for table in tables:
        table.score()
    assert lazy.picture() == eager.picture()


@pytest.mark.parametrize("config", ["hedbanz.cards = 'screen'", "game = 'hilarium'"])
def test_each_player_from_a_bookmark_plays_on_as_if_it_had_taken_every_step(config):
    opening = ("roll", "roll", "menu", "=fix a score")
    bookmark = Bookmark(on_pages(config, opening))
    for steps in [("roll", "correct", "roll"), ("back", "back", "roll", "roll", "correct", 30)]:
        copy, replayed = bookmark.new_player(), on_pages(config, (*opening, *steps))
        copy.do(*steps)
        assert copy.on_show == replayed.on_show
        assert copy.session.saved() == replayed.session.saved()
