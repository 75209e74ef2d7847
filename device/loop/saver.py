"""Loads and saves the game, and turns every fault of the disk into a few words for the panel."""

import logging
from contextlib import suppress
from threading import Condition, Thread

from device.languages.marking import _
from device.saves.codec import SaveCodec
from device.saves.people import People
from device.saves.record import Saved
from device.ui.people import SUGGESTED_NAMES
from drivers.clock import NEVER, Clock, later
from drivers.fault_log import FaultLog
from drivers.storage import STORAGE_ERRORS, Damage, Store, TooNew, Unreadable

LONGEST_WAIT = 1.0
LONGEST_LAST_WAIT = 20.0
_SLOW_SECONDS = 0.5
_RETRY_SECONDS = 5
_LOOK_AGAIN_SECONDS = 0.25
_MOST_SAVES_PER_CHECKPOINT = 3
# A new gadget offers these names anyway, so they are no reason to write.
_BLANK = Saved(people=People().with_suggestions(SUGGESTED_NAMES))
_NOT_SAVED = _("not saved")
_REPAIRS = {
    Damage.NOTHING_LOST: _("Damaged save repaired"),
    Damage.LAST_SAVE_IN_DOUBT: _("Last press may be lost"),
}

_log = logging.getLogger("pantobox")


class Saver:
    """Reads the save once, as `loaded`, and then writes each change to it.

    `warning` says what was wrong with the save that was found.
    """

    def __init__(self, store: Store, codec: SaveCodec, clock: Clock) -> None:
        self.warning = ""
        self._fault = ""
        self._retry_at = NEVER
        self._store = store
        self._clock = clock
        self._codec = codec
        # Starting at one brings a checkpoint, which mends any damage without waiting for a press.
        self._saves_since_checkpoint = 1
        self._checkpoint_failures = FaultLog("keeping a spare copy of the save")
        self._failures = FaultLog("saving")
        self._slowness = FaultLog("saving in time")
        self.loaded = self._load() or _BLANK
        self._last_tried = self.loaded

    @property
    def fault(self) -> str:
        """What is wrong with the latest write, if anything."""
        return self._fault

    @property
    def due(self) -> float:
        """When to call `save` again, even if nothing changes."""
        return self._retry_at

    def save(self, saved: Saved, *, last_chance: bool = False) -> None:
        """Write this record if it has changed, or if a failed write is due another try.

        `last_chance` says that the program is ending, so a failed write is tried again at once.
        """
        if self._needs_writing(saved, last_chance):
            self._last_tried = saved
            self._write(saved)
        if self._saves_since_checkpoint:
            self._checkpoint()

    def _needs_writing(self, saved: Saved, last_chance: bool) -> bool:
        if saved != self._last_tried:
            return True
        if last_chance:
            return self._retry_at != NEVER
        return self._clock() >= self._retry_at

    def _write(self, saved: Saved) -> None:
        """Save, and note any fault."""
        started = self._clock()
        try:
            self._store.save(self._codec.encode(saved))
        # A mistake of our own loses the game as surely as a bad disk, so it shows the same way.
        except Exception as error:
            cause = f"{error}; playing on, but a power cut would lose the game"
            self._failures.failed(cause, traceback=not isinstance(error, STORAGE_ERRORS))
            self._fault = _NOT_SAVED
            self._retry_at = later(self._clock(), _RETRY_SECONDS)
            return
        self._saves_since_checkpoint += 1
        self._failures.worked()
        self._fault = ""
        self._retry_at = NEVER
        took = self._clock() - started
        if took > _SLOW_SECONDS:
            self._slowness.failed(f"the disk took {took:.1f} s, so the picture will lag")
            self._fault = _("slow disk")

    def _checkpoint(self) -> None:
        """Have the store secure the save. If that fails, the next save brings another try."""
        self._saves_since_checkpoint = 0
        try:
            self._store.checkpoint()
        except Exception as error:
            self._checkpoint_failures.failed(error, traceback=not isinstance(error, STORAGE_ERRORS))
        else:
            self._checkpoint_failures.worked()

    def _load(self) -> Saved | None:
        try:
            text = self._store.load()
            saved = None if text is None else self._codec.decode(text)
        except Unreadable as error:
            self.warning = _("Unreadable save set aside")
            if isinstance(error, TooNew):
                self.warning = _("Newer save set aside")
            where = "will be set aside once the disk allows"
            with suppress(OSError):
                where = f"is set aside as {self._store.set_aside()}"
            _log.warning("the save %s: %s", where, error)
            return None
        if self._store.damage is not Damage.NONE:
            self.warning = _REPAIRS[self._store.damage]
            _log.warning("the save was damaged, and is being repaired")
        return saved


class BackgroundSaver(Saver):
    """A saver that writes on a thread, so that a disk which hangs cannot freeze the panel.

    `_newest` holds the latest game until it has been written. A later one takes its place.
    """

    def __init__(self, store: Store, codec: SaveCodec, clock: Clock) -> None:
        super().__init__(store, codec, clock)
        self._newest: Saved | None = None
        self._changed = Condition()
        self._stopping = False
        self._look_again = NEVER
        self._thread = Thread(target=self._work, name="saver", daemon=True)

    @property
    def fault(self) -> str:
        return _NOT_SAVED if self._is_behind else super().fault

    @property
    def due(self) -> float:
        return self._look_again if self._is_behind else super().due

    @property
    def _is_behind(self) -> bool:
        return self._look_again != NEVER

    def save(self, saved: Saved, *, last_chance: bool = False) -> None:
        """Hand the record to the writing thread, and wait up to LONGEST_WAIT for the write.

        There is no wait if an earlier write is already overdue. With `last_chance`, this waits up
        to LONGEST_LAST_WAIT for both the write and the checkpoint, and ends the thread.
        """
        with self._changed:
            if self._needs_writing(saved, last_chance):
                self._last_tried = saved
                self._newest = saved
            self._stopping = last_chance
            self._changed.notify_all()
            # Starting it here gives it the low priority of the thread that draws.
            if self._thread.ident is None:
                self._thread.start()
        if last_chance:
            self._thread.join(LONGEST_LAST_WAIT)
        longest_wait = 0 if last_chance or self._is_behind else LONGEST_WAIT
        with self._changed:
            written = self._changed.wait_for(lambda: self._newest is None, longest_wait)
        self._look_again = NEVER if written else later(self._clock(), _LOOK_AGAIN_SECONDS)
        if not written:
            self._slowness.failed("the disk does not answer; playing on without waiting for it")

    def _work(self) -> None:
        while self._wait_for_work():
            saved = self._newest
            # On a slow disk newer saves go before the checkpoint, but only a few in a row.
            if saved is None or self._saves_since_checkpoint >= _MOST_SAVES_PER_CHECKPOINT:
                self._checkpoint()
                continue
            self._write(saved)
            with self._changed:
                if self._newest is saved:
                    self._newest = None
                self._changed.notify_all()

    def _wait_for_work(self) -> bool:
        """Sleep until there is something to write.

        Return False if the thread should end instead.
        """
        with self._changed:
            self._changed.wait_for(lambda: self._has_work() or self._stopping)
            return self._has_work()

    def _has_work(self) -> bool:
        return self._newest is not None or self._saves_since_checkpoint > 0
