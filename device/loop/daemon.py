"""The gadget in real time: the loop on one thread, and its output on another."""

import gc
import os
import sys
import time
from contextlib import suppress
from threading import Event, Thread

from device.loop.gadget import Gadget
from device.loop.output import Output
from device.loop.saver import LONGEST_LAST_WAIT
from drivers.clock import NEVER, Clock, timeout
from drivers.fault_log import FaultLog
from drivers.systemd import ServiceManager

# Python switches between threads this often, which limits how long drawing can delay a press.
# Its default is 5 ms.
_SWITCH_INTERVAL = 0.0002
_PAUSE_AFTER_CRASH = 0.5
_LONGEST_SHUTDOWN = LONGEST_LAST_WAIT + 3


def _lower_priority() -> None:
    """Ask Linux not to run this thread, or any that it starts, ahead of one that is running.

    On one core, waking this thread would otherwise take the processor from the loop in mid-note.
    """
    if sys.platform == "linux":
        with suppress(PermissionError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


class Worker(Thread):
    """The thread that saves and draws. If that work crashes, it logs why and starts again."""

    def __init__(self, output: Output, clock: Clock) -> None:
        super().__init__(name="output", daemon=True)
        self._output = output
        self._clock = clock
        self._stopping = Event()

    def run(self) -> None:
        _lower_priority()
        crashes = FaultLog("output worker")
        while not self._stopping.is_set():
            try:
                self._output.work()
            except BaseException as error:
                crashes.failed(f"{error!r}; starting it again", traceback=True)
                self._stopping.wait(_PAUSE_AFTER_CRASH)
            else:
                crashes.worked()
                if not self._stopping.is_set():
                    self._output.has_work.wait(timeout(self._output.due, self._clock()))
        self._output.finish()

    def stop(self) -> None:
        """Wait for the last save, but not for ever."""
        self._stopping.set()
        self._output.has_work.set()
        self.join(_LONGEST_SHUTDOWN)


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
        worker = Worker(gadget.output, self._clock)
        sys.setswitchinterval(_SWITCH_INTERVAL)
        worker.start()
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
            worker.stop()

    def stop(self) -> None:
        """End `run`. This is safe to call from any thread and from a signal handler."""
        self._stopping = True
        self.gadget.buttons.raw.wake()
