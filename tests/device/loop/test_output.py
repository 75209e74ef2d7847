"""The order of saving and showing. Each test takes the turns of the two threads by hand."""

from types import SimpleNamespace

import pytest

from device.games import SAVE_TAGS
from device.loop.output import Output, Snapshot
from device.loop.saver import Saver
from device.saves.codec import SaveCodec
from device.saves.record import Saved
from device.ui.screen import Prose, Screen
from drivers.clock import NEVER, VirtualClock
from drivers.wiring import PANELS


class Rig:
    """An output whose disk, panel and phones only note what they get."""

    def __init__(self):
        self.clock = VirtualClock()
        self.disk, self.published = [], []
        self.during_a_save = lambda: None
        store = SimpleNamespace(save=self._save, checkpoint=lambda: self.disk.append("checkpoint"))
        self.saver = Saver(store, SaveCodec(SAVE_TAGS), self.clock, Saved())
        panel = SimpleNamespace(show=lambda image, light: None, due=NEVER)
        self.output = Output(self.saver, panel, PANELS["ssd1306"], self.clock)
        self.output.use_phones(SimpleNamespace(serve=lambda _: None, publish=self.published.append))
        self.submit("start", saved="")
        self.saver.work()
        self.output.work()
        self.disk.clear()

    def submit(self, name, saved=None):
        record = Saved(cards_seen=name if saved is None else saved)
        self.output.submit(Snapshot(record, Screen(name, Prose(name)), "on", views=name))

    def panel_after(self, seconds):
        self.clock.now += seconds
        self.output.work()
        return self.output.shown.screen.name, self.output.shown.screen.fault

    def _save(self, _text):
        self.disk.append("save")
        self.during_a_save()


@pytest.fixture
def rig():
    return Rig()


def test_a_change_is_shown_only_once_it_is_saved(rig):
    rig.submit("Owl")
    assert rig.panel_after(0) == ("start", "")
    assert rig.published == ["start"]
    rig.saver.work()
    assert rig.published == ["start", "Owl"]
    assert rig.panel_after(0) == ("Owl", "")


def test_a_picture_with_nothing_to_save_does_not_wait_for_the_saver(rig):
    rig.submit("tick", saved="")
    assert rig.panel_after(0) == ("tick", "")


def test_a_hung_disk_is_waited_for_once(rig):
    rig.submit("Owl")
    rig.output.work()
    assert rig.output.due == 1
    assert rig.panel_after(1) == ("Owl", "not saved")
    rig.submit("Cat")
    assert rig.panel_after(0) == ("Cat", "not saved")
    assert rig.output.due == NEVER


def test_a_disk_that_has_caught_up_is_waited_for_again(rig):
    rig.submit("Owl")
    rig.output.work()
    rig.panel_after(1)
    rig.saver.work()
    assert rig.panel_after(0) == ("Owl", "")
    rig.submit("Cat")
    assert rig.panel_after(0) == ("Owl", "")


def test_a_save_that_ends_late_takes_nobody_back_to_an_earlier_view(rig):
    def play_on():
        rig.submit("Cat")
        rig.output.work()
        rig.panel_after(1)

    rig.submit("Owl")
    rig.during_a_save = play_on
    rig.saver.work()
    assert rig.published == ["start", "Cat"]
    assert rig.panel_after(0) == ("Cat", "not saved")


def test_an_undo_waits_while_the_move_that_it_undoes_is_being_written(rig):
    rig.submit("Owl")
    rig.during_a_save = lambda: rig.submit("undone", saved="") or rig.output.work()
    rig.saver.work()
    assert "undone" not in rig.published


def test_on_a_slow_disk_newer_saves_go_before_the_checkpoint_but_only_a_few(rig):
    rig.submit("Owl")
    rig.during_a_save = lambda: rig.submit(f"Owl {len(rig.disk)}")
    for _ in range(4):
        rig.saver.work()
    assert rig.disk == ["save", "save", "save", "checkpoint", "save"]
