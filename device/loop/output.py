"""The slow half of the gadget: save, then draw, then send. Only the newest job is ever done."""

from collections import deque
from collections.abc import Callable
from threading import Event
from typing import NamedTuple

from device.flow.saved import Saved
from device.loop.saver import Saver
from device.screens.canvas import Canvas
from device.screens.draw import Frame, draw
from device.screens.model import Screen
from drivers.clock import NEVER
from drivers.panel import Light, Panel
from drivers.wiring import PanelModel


class Job(NamedTuple):
    """What should now be on the disk and on the panel."""

    saved: Saved
    screen: Screen
    light: Light


class Shown(NamedTuple):
    """What was last sent to the panel."""

    screen: Screen
    frame: Frame
    light: Light


class Output:
    """Saves and draws for the loop, which only calls `submit` and `ask`.

    A thread that may wait for the disk and the bus calls `work` whenever `wanted` is set.
    """

    def __init__(self, saver: Saver, panel: Panel, model: PanelModel) -> None:
        self.wanted = Event()
        self.shown: Shown | None = None
        self._saver = saver
        self._panel = panel
        self._model = model
        self._job: Job | None = None
        self.errands: deque[Callable[[], None]] = deque()

    @property
    def due(self) -> float:
        return min(self._saver.due, self._panel.due)

    def submit(self, job: Job) -> None:
        """Ask for this job in place of any that has not been done yet."""
        job = job._replace(screen=job.screen._replace(until=NEVER))
        if job != self._job:
            self._job = job
            self.wanted.set()

    def ask(self, errand: Callable[[], None]) -> None:
        """Have something slow done off the loop, after the next frame."""
        self.errands.append(errand)
        self.wanted.set()

    def work(self) -> None:
        """Do the newest job, and then the errands."""
        self.wanted.clear()
        if job := self._job:
            # In this order, whatever the panel shows without a fault is on the disk.
            self._saver.save(job.saved)
            screen = job.screen._replace(fault=self._saver.fault)
            shown = self.shown
            frame = shown.frame if shown and shown.screen == screen else draw(screen, self._model)
            self._panel.show(frame.image, job.light)
            self.shown = Shown(screen, frame, job.light)
        while self.errands:
            self.errands.popleft()()

    def finish(self) -> None:
        """Save what is still unsaved, and blank the panel."""
        try:
            if self._job:
                self._saver.save(self._job.saved, last_chance=True)
        finally:
            blank(self._panel, self._model)


def blank(panel: Panel, model: PanelModel) -> None:
    """Switch a panel off and let go of it."""
    panel.show(Canvas(model).image, "off")
    panel.close()
