"""The thread that saves while phones play, so that their views never wait for the panel's bus."""

from collections.abc import Callable
from threading import Event, Thread

from device.loop.saver import Saver
from drivers.clock import Clock, timeout
from drivers.fault_log import FaultLog


class SavingThread(Thread):
    """Calls `save` whenever `has_work` is set or the saver is due, and then sets `done`."""

    def __init__(self, save: Callable[[], None], saver: Saver, done: Event, clock: Clock) -> None:
        super().__init__(name="saving for phones", daemon=True)
        self.has_work = Event()
        self._save = save
        self._saver = saver
        self._done = done
        self._clock = clock
        self._stopping = False

    def run(self) -> None:
        failures = FaultLog("sending views to phones")
        while True:
            self.has_work.clear()
            if self._stopping:
                return
            try:
                self._save()
            except Exception as error:
                failures.failed(error, traceback=True)
            else:
                failures.worked()
            self._done.set()
            self.has_work.wait(timeout(self._saver.due, self._clock()))

    def stop(self) -> None:
        self._stopping = True
        self.has_work.set()
        self.join()
