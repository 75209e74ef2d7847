"""The slow half of the gadget: save, tell the phones, then draw. It skips to the newest state."""

from collections import deque
from collections.abc import Callable
from threading import Event
from typing import NamedTuple

from device.drawing.canvas import Canvas
from device.drawing.draw import Frame, draw
from device.loop.phone_link import PhoneServer
from device.loop.saver import Saver
from device.loop.saving_thread import SavingThread
from device.saves.record import Saved
from device.ui.phone import PhoneViews
from device.ui.screen import Screen
from drivers.clock import NEVER, Clock
from drivers.panel import Light, Panel
from drivers.wiring import PanelModel


class Snapshot(NamedTuple):
    """What should now be on the disk, on the panel, and on the phones if those are chosen."""

    saved: Saved
    screen: Screen
    light: Light
    views: PhoneViews | None


class Shown(NamedTuple):
    """What was last sent to the panel."""

    screen: Screen
    frame: Frame
    light: Light


class Output:
    """Saves and draws for the loop, which only calls `submit` and `run_later`.

    A thread that may wait for the disk and the bus calls `work` whenever `has_work` is set. In
    `real_time`, once phones are chosen, the saving moves to a thread of its own.
    """

    def __init__(
        self, saver: Saver, panel: Panel, model: PanelModel, clock: Clock, *, real_time: bool
    ) -> None:
        self.has_work = Event()
        self.shown: Shown | None = None
        self._saver = saver
        self._panel = panel
        self._model = model
        self._clock = clock
        self._real_time = real_time
        self._saving_thread: SavingThread | None = None
        self._phones: PhoneServer | None = None
        self._snapshot: Snapshot | None = None
        self._to_draw: Snapshot | None = None
        self.tasks: deque[Callable[[], None]] = deque()

    @property
    def due(self) -> float:
        if self._saving_thread:
            return self._panel.due
        return min(self._saver.due, self._panel.due)

    def use_phones(self, server: PhoneServer) -> None:
        self._phones = server

    def submit(self, snapshot: Snapshot) -> None:
        """Ask for this snapshot in place of any that has not been done yet."""
        snapshot = snapshot._replace(screen=snapshot.screen._replace(until=NEVER))
        if snapshot != self._snapshot:
            self._snapshot = snapshot
            (self._saving_thread or self).has_work.set()

    def run_later(self, task: Callable[[], None]) -> None:
        """Have something slow done off the loop, after the next frame."""
        self.tasks.append(task)
        self.has_work.set()

    def work(self) -> None:
        """Do the newest snapshot, and then the tasks."""
        self.has_work.clear()
        if self._saving_thread is None:
            self._save_here_or_start_thread()
        if snapshot := self._to_draw:
            screen = snapshot.screen._replace(fault=self._saver.fault)
            shown = self.shown
            frame = shown.frame if shown and shown.screen == screen else draw(screen, self._model)
            self._panel.show(frame.image, snapshot.light)
            self.shown = Shown(screen, frame, snapshot.light)
        while self.tasks:
            self.tasks.popleft()()

    def finish(self) -> None:
        """Save what is still unsaved, and blank the panel."""
        try:
            if self._saving_thread:
                self._saving_thread.stop()
            if self._snapshot:
                self._saver.save(self._snapshot.saved, last_chance=True)
        finally:
            if self._phones:
                self._phones.close()
            blank(self._panel, self._model)

    def _save_here_or_start_thread(self) -> None:
        if self._real_time and self._snapshot and self._snapshot.views:
            self._saving_thread = SavingThread(self._save, self._saver, self.has_work, self._clock)
            self._saving_thread.start()
        else:
            self._save()

    def _save(self) -> None:
        """The save comes first, so that whatever is shown without a fault is on the disk."""
        snapshot = self._snapshot
        if snapshot is None:
            return
        self._saver.save(snapshot.saved)
        self._to_draw = snapshot
        if self._phones:
            self._phones.serve(snapshot.saved.phones.code if snapshot.views else None)
        if self._phones and snapshot.views:
            self._phones.publish(snapshot.views)


def blank(panel: Panel, model: PanelModel) -> None:
    """Switch a panel off and let go of it."""
    panel.show(Canvas(model).image, "off")
    panel.close()
