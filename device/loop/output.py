"""The slow half of the gadget: save, tell the phones, then draw. It skips to the newest state."""

from collections import deque
from collections.abc import Callable
from functools import partial
from threading import Event, Lock
from typing import NamedTuple

from device.drawing.canvas import Canvas
from device.drawing.draw import Frame, draw
from device.loop.phones.link import PhoneServer
from device.loop.saver import NOT_SAVED, Saver
from device.saves.record import Saved
from device.ui.phone import PhoneViews
from device.ui.screen import Screen
from drivers.clock import NEVER, Clock, later
from drivers.fault_log import FaultLog
from drivers.panel import Light, Panel
from drivers.wiring import PanelModel

LONGEST_WAIT = 1.0


class Snapshot(NamedTuple):
    """What should now be on the disk, on the panel, and on the phones if those are chosen."""

    saved: Saved
    screen: Screen
    light: Light
    views: PhoneViews | None


class _Numbered(NamedTuple):
    """A snapshot, and how many came before it."""

    number: int
    snapshot: Snapshot


class Shown(NamedTuple):
    """What was last sent to the panel."""

    screen: Screen
    frame: Frame
    light: Light


class Output:
    """Saves and draws for the loop, which only calls `submit` and `run_later`.

    One thread works the `saver`. Another, which may wait for the bus, calls `work` whenever
    `has_work` is set or it is `due`. A snapshot is released to the phones and the panel only once
    it is saved, so whatever is shown without a fault is on the disk.
    """

    def __init__(self, saver: Saver, panel: Panel, model: PanelModel, clock: Clock) -> None:
        self.saver = saver
        self.has_work = Event()
        self.shown: Shown | None = None
        self.tasks: deque[Callable[[], None]] = deque()
        self._panel = panel
        self._model = model
        self._clock = clock
        self._phones: PhoneServer | None = None
        self._newest: _Numbered | None = None
        self._released: _Numbered | None = None
        self._releasing = Lock()
        self._stop_waiting_at = NEVER
        self._is_behind = False
        self._hangs = FaultLog("waiting for the disk")

    @property
    def due(self) -> float:
        return min(self._panel.due, NEVER if self._is_behind else self._stop_waiting_at)

    def use_phones(self, server: PhoneServer) -> None:
        self._phones = server

    def submit(self, snapshot: Snapshot) -> None:
        """Ask for this snapshot in place of any that has not been done yet."""
        snapshot = snapshot._replace(screen=snapshot.screen._replace(until=NEVER))
        before = self._newest
        if before is None or snapshot != before.snapshot:
            self._newest = _Numbered(before.number + 1 if before else 0, snapshot)
            self.saver.submit(snapshot.saved, then=partial(self._after_saving, self._newest))
            self.has_work.set()

    def run_later(self, task: Callable[[], None]) -> None:
        """Have something slow done off the loop, after the next frame."""
        self.tasks.append(task)
        self.has_work.set()

    def work(self) -> None:
        """Draw the newest snapshot that may be shown, and then do the tasks."""
        self.has_work.clear()
        if newest := self._newest:
            self._release_unless_being_saved(newest)
        if released := self._released:
            _saved, screen, light, _views = released.snapshot
            shown = self.shown
            frame = shown.frame if shown and shown.screen == screen else draw(screen, self._model)
            self._panel.show(frame.image, light)
            self.shown = Shown(screen, frame, light)
            while self.tasks:
                self.tasks.popleft()()

    def finish(self) -> None:
        """Let the phones go, and blank the panel."""
        if self._phones:
            self._phones.close()
        blank(self._panel, self._model)

    def _after_saving(self, numbered: _Numbered) -> None:
        """This runs on the saver's thread, so that a phone never waits for the panel's bus."""
        self._stop_waiting_at = NEVER
        self._release(numbered, self.saver.fault)
        self.has_work.set()

    def _release_unless_being_saved(self, newest: _Numbered) -> None:
        """A disk that hangs is waited for once. Until it has caught up, play goes on without it."""
        if newest.snapshot.saved == self.saver.last_tried:
            self._is_behind = False
            self._stop_waiting_at = NEVER
            self._release(newest, self.saver.fault)
        elif self._is_behind or self._clock() >= self._stop_waiting_at:
            self._is_behind = True
            self._hangs.failed("it does not answer; playing on without it")
            self._release(newest, NOT_SAVED)
        elif self._stop_waiting_at == NEVER:
            self._stop_waiting_at = later(self._clock(), LONGEST_WAIT)

    def _release(self, numbered: _Numbered, fault: str) -> None:
        """Tell the phones, and leave the snapshot to be drawn, unless a later one has been."""
        number, snapshot = numbered
        with self._releasing:
            latest = self._released.number if self._released else -1
            if number >= latest:
                screen = snapshot.screen._replace(fault=fault)
                self._released = _Numbered(number, snapshot._replace(screen=screen))
            if number > latest and self._phones:
                self._phones.serve(snapshot.saved.phones.code if snapshot.views else None)
                if snapshot.views:
                    self._phones.publish(snapshot.views)


def blank(panel: Panel, model: PanelModel) -> None:
    """Switch a panel off and let go of it."""
    panel.show(Canvas(model).image, "off")
    panel.close()
