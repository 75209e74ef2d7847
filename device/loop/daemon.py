"""The gadget in real time: the loop, the saving and the drawing, each on its own thread."""

import gc
import os
import sys
import time
from contextlib import suppress
from threading import Event, Thread

from device.loop.gadget import Gadget
from device.loop.output import Output
from device.loop.saver import Saver
from drivers.clock import NEVER, Clock, timeout
from drivers.fault_log import FaultLog
from drivers.systemd import ServiceManager

# Python switches between threads this often, which limits how long drawing can delay a press.
# Its default is 5 ms.
_SWITCH_INTERVAL = 0.0002
# Garbage is collected after this many new objects, which takes about a millisecond.
_OBJECTS_PER_COLLECTION = 10_000
_PAUSE_AFTER_CRASH = 0.5
LONGEST_LAST_SAVE = 20.0
_LONGEST_BLANKING = 3.0


def _lower_priority() -> None:
    """Ask Linux not to run this thread, or any that it starts, ahead of one that is running.

    On one core, waking this thread would otherwise take the processor from the loop in mid-note.
    """
    if sys.platform == "linux":
        with suppress(PermissionError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


class Worker(Thread):
    """A thread that saves or draws. If that work crashes, it logs why and starts again."""

    def __init__(self, name: str, job: Saver | Output, clock: Clock) -> None:
        super().__init__(name=name, daemon=True)
        self._job = job
        self._clock = clock
        self._stopping = Event()

    def run(self) -> None:
        _lower_priority()
        crashes = FaultLog(f"{self.name} worker")
        while not self._stopping.is_set():
            try:
                self._job.work()
            except BaseException as error:
                crashes.failed(f"{error!r}; starting it again", traceback=True)
                self._stopping.wait(_PAUSE_AFTER_CRASH)
            else:
                crashes.worked()
                if not self._stopping.is_set():
                    self._job.has_work.wait(timeout(self._job.due, self._clock()))
        self._job.finish()

    def stop(self, longest_wait: float) -> None:
        """Wait for the job to finish, but not for ever."""
        self._stopping.set()
        self._job.has_work.set()
        self.join(longest_wait)


class Daemon:
    """Runs a gadget in real time, and tells systemd that it is alive.

    `clock` must be the one that the gadget was built with.
    """

    def __init__(self, gadget: Gadget, clock: Clock = time.monotonic) -> None:
        self.gadget = gadget
        self._clock = clock
        self._stopping = False

    def run(self) -> None:
        """Play until `stop`, or until the gadget is switched off."""
        gadget = self.gadget
        service = ServiceManager()
        saving = Worker("saving", gadget.output.saver, self._clock)
        drawing = Worker("drawing", gadget.output, self._clock)
        sys.setswitchinterval(_SWITCH_INTERVAL)
        # What has been made so far lasts, so no collection need look at it.
        gc.freeze()
        gc.set_threshold(_OBJECTS_PER_COLLECTION)
        saving.start()
        drawing.start()
        try:
            service.ready(self._clock())
            while not (self._stopping or gadget.shell.is_off):
                gadget.buttons.raw.wait(timeout(min(gadget.due, service.due), self._clock()))
                gadget.step()
                service.alive(self._clock())
                # Garbage collection stops every thread, so it is off while a cue plays.
                if gadget.player.due == NEVER:
                    gc.enable()
                else:
                    gc.disable()
            gadget.leave()
        finally:
            gc.enable()
            gadget.player.stop()
            service.allow_slow_exit()
            saving.stop(LONGEST_LAST_SAVE)
            drawing.stop(_LONGEST_BLANKING)

    def stop(self) -> None:
        """End `run`. This is safe to call from any thread and from a signal handler."""
        self._stopping = True
        self.gadget.buttons.raw.wake()
