"""Writes each change to the save, and turns a fault of the disk into two words for the panel."""

from collections.abc import Callable
from threading import Event

from device.languages.marking import _
from device.saves.codec import SaveCodec
from device.saves.record import Saved
from drivers.clock import NEVER, Clock, later
from drivers.fault_log import FaultLog
from drivers.storage import STORAGE_ERRORS, Store

NOT_SAVED = _("not saved")
_SLOW_SECONDS = 0.5
_RETRY_SECONDS = 5
_MOST_SAVES_PER_CHECKPOINT = 3


class Saver:
    """Saves for one thread, which calls `work` whenever `has_work` is set or it is `due`.

    `last_tried` is the record that was written last, or None during a write. `fault` says what was
    wrong with that write, if anything.
    """

    def __init__(self, store: Store, codec: SaveCodec, clock: Clock, loaded: Saved) -> None:
        self.has_work = Event()
        self.due = NEVER
        self.last_tried: Saved | None = loaded
        self.fault = ""
        self._store = store
        self._codec = codec
        self._clock = clock
        self._newest: tuple[Saved, Callable[[], None]] = (loaded, lambda: None)
        # Starting at one brings a checkpoint, which mends any damage without waiting for a press.
        self._saves_since_checkpoint = 1
        self._checkpoint_failures = FaultLog("keeping a spare copy of the save")
        self._failures = FaultLog("saving")
        self._slowness = FaultLog("saving in time")

    def submit(self, saved: Saved, then: Callable[[], None]) -> None:
        """Have this record written in place of any that is still waiting, and `then` called."""
        self._newest = (saved, then)
        self.has_work.set()

    def work(self) -> None:
        """Write the newest record if it has changed, or if a failed write is due another try."""
        self.has_work.clear()
        saved, then = self._newest
        if saved != self.last_tried or self._clock() >= self.due:
            self.last_tried = None
            self._write(saved)
            self.last_tried = saved
        then()
        # On a slow disk newer saves go before the checkpoint, but only a few in a row.
        may_wait = _MOST_SAVES_PER_CHECKPOINT - 1 if self.has_work.is_set() else 0
        if self._saves_since_checkpoint > may_wait:
            self._checkpoint()

    def finish(self) -> None:
        """The program is ending, so a failed write is tried again at once."""
        if self.due != NEVER:
            self.due = self._clock()
        self.work()
        self._checkpoint()

    def _write(self, saved: Saved) -> None:
        started = self._clock()
        try:
            self._store.save(self._codec.encode(saved))
        # A mistake of our own loses the game as surely as a bad disk, so it shows the same way.
        except Exception as error:
            cause = f"{error}; playing on, but a power cut would lose the game"
            self._failures.failed(cause, traceback=not isinstance(error, STORAGE_ERRORS))
            self.fault = NOT_SAVED
            self.due = later(self._clock(), _RETRY_SECONDS)
            return
        self._saves_since_checkpoint += 1
        self._failures.worked()
        self.fault = ""
        self.due = NEVER
        took = self._clock() - started
        if took > _SLOW_SECONDS:
            self._slowness.failed(f"the disk took {took:.1f} s, so the picture will lag")
            self.fault = _("slow disk")

    def _checkpoint(self) -> None:
        """Have the store secure the save. If that fails, the next save brings another try."""
        self._saves_since_checkpoint = 0
        try:
            self._store.checkpoint()
        except Exception as error:
            self._checkpoint_failures.failed(error, traceback=not isinstance(error, STORAGE_ERRORS))
        else:
            self._checkpoint_failures.worked()
