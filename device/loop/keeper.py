"""Loads and saves the game, and turns every fault of the disk into a few words for the panel."""

import logging
from contextlib import suppress
from dataclasses import replace

from device.flow.save import Saved, decode, encode
from device.flow.settings import Choices, Settings
from drivers.clock import NEVER, Clock, later
from drivers.faults import FaultLog
from drivers.storage import STORAGE_ERRORS, Store, TooNew, Unreadable

_SLOW_SECONDS = 0.5
_RETRY_SECONDS = 5


class Keeper:
    """`warning` is about the save that was found, and `fault` about the latest one written."""

    def __init__(self, store: Store, from_file: Choices, clock: Clock) -> None:
        self.warning = self.fault = ""
        self.due = NEVER
        self._store = store
        self._clock = clock
        self._failures = FaultLog("saving")
        self._slowness = FaultLog("saving in time")
        self._tried = found = self._load() or Saved(Settings(from_file, from_file))
        self.loaded = replace(found, settings=found.settings.under(from_file))

    def keep(self, saved: Saved, *, last_chance: bool = False) -> None:
        retry = self.due != NEVER if last_chance else self._clock() >= self.due
        if saved == self._tried and not retry:
            return
        self._tried, started = saved, self._clock()
        try:
            self._store.save(encode(saved))
        except STORAGE_ERRORS as error:
            self._failures.failed(f"{error}; playing on, but a power cut would lose the game")
            self.fault, self.due = "not saved", later(self._clock(), _RETRY_SECONDS)
            return
        self._failures.worked()
        self.fault, self.due = "", NEVER
        if (took := self._clock() - started) > _SLOW_SECONDS:
            self._slowness.failed(f"the disk took {took:.1f} s, so the picture will lag")
            self.fault = "slow disk"

    def _load(self) -> Saved | None:
        try:
            text = self._store.load()
            return None if text is None else decode(text)
        except Unreadable as error:
            kind = "Newer" if isinstance(error, TooNew) else "Unreadable"
            self.warning = f"{kind} save set aside"
            where = "will be set aside once the disk allows"
            with suppress(OSError):
                where = f"is set aside as {self._store.set_aside()}"
            logging.getLogger("pantobox").warning("the save %s: %s", where, error)
            return None
