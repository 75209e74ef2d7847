"""Loads and saves the game, and turns every fault of the disk into a few words for the panel."""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from threading import Event, Thread
from typing import Any

from device.games import GAMES
from device.games.page import Game
from device.languages.marking import _
from device.saves.codec import SaveFormat
from device.saves.preferences import Choices, Settings
from device.saves.record import Saved
from drivers.clock import NEVER, Clock, later, timeout
from drivers.fault_log import FaultLog
from drivers.storage import STORAGE_ERRORS, Store, TooNew, Unreadable

LONGEST_WAIT, LONGEST_LAST_WAIT = 1.0, 20.0
_SLOW_SECONDS = 0.5
_RETRY_SECONDS = 5
_LOOK_AGAIN_SECONDS = 0.25
_NOT_SAVED = _("not saved")


class Keeper:
    """Reads the save once, as `loaded`, and then writes each change to it.

    `warning` says what was wrong with the save that was found. `tidy` is called after each write.
    """

    def __init__(
        self,
        store: Store,
        from_file: Choices,
        clock: Clock,
        games: Mapping[str, Game[Any, Any]] = GAMES,
        tidy: Callable[[], None] = lambda: None,
    ) -> None:
        self.warning = self._fault = ""
        self._retry_at = NEVER
        self._store = store
        self._clock = clock
        self._format = SaveFormat(games)
        self._tidy = tidy
        self._failures = FaultLog("saving")
        self._slowness = FaultLog("saving in time")
        self._tried = found = self._load() or Saved(Settings(from_file, from_file))
        self.loaded = replace(found, settings=found.settings.under(from_file))

    @property
    def fault(self) -> str:
        """What is wrong with the latest write, if anything."""
        return self._fault

    @property
    def due(self) -> float:
        """When to call `keep` again, even if nothing changes."""
        return self._retry_at

    def keep(self, saved: Saved, *, last_chance: bool = False) -> None:
        """Write this, if it is new or a failed write is due another try."""
        if self._needs_writing(saved, last_chance):
            self._tried = saved
            if self._write(saved):
                self._tidy()

    def _needs_writing(self, saved: Saved, last_chance: bool) -> bool:
        retry = self._retry_at != NEVER if last_chance else self._clock() >= self._retry_at
        return retry or saved != self._tried

    def _write(self, saved: Saved) -> bool:
        """Save, note any fault, and say whether it worked."""
        started = self._clock()
        try:
            self._store.save(self._format.encode(saved))
        # A mistake of our own loses the game as surely as a bad disk, so it shows the same way.
        except Exception as error:
            cause = f"{error}; playing on, but a power cut would lose the game"
            self._failures.failed(cause, traceback=not isinstance(error, STORAGE_ERRORS))
            self._fault, self._retry_at = _NOT_SAVED, later(self._clock(), _RETRY_SECONDS)
            return False
        self._failures.worked()
        self._fault, self._retry_at = "", NEVER
        if (took := self._clock() - started) > _SLOW_SECONDS:
            self._slowness.failed(f"the disk took {took:.1f} s, so the picture will lag")
            self._fault = _("slow disk")
        return True

    def _load(self) -> Saved | None:
        try:
            text = self._store.load()
            return None if text is None else self._format.decode(text)
        except Unreadable as error:
            self.warning = _("Unreadable save set aside")
            if isinstance(error, TooNew):
                self.warning = _("Newer save set aside")
            where = "will be set aside once the disk allows"
            with suppress(OSError):
                where = f"is set aside as {self._store.set_aside()}"
            logging.getLogger("pantobox").warning("the save %s: %s", where, error)
            return None


class BackgroundKeeper(Keeper):
    """A keeper that writes on a thread, so that a disk which hangs cannot freeze the panel."""

    _writer: Thread | None = None
    _stored: Event | None = None
    _behind = _newer_is_waiting = False
    _look_again = NEVER

    @property
    def fault(self) -> str:
        return _NOT_SAVED if self._behind else super().fault

    @property
    def due(self) -> float:
        return self._look_again if self._behind else super().due

    def keep(self, saved: Saved, *, last_chance: bool = False) -> None:
        """Wait a second for the write, or not at all if an earlier one is already overdue."""
        patience = LONGEST_LAST_WAIT if last_chance else 0 if self._behind else LONGEST_WAIT
        give_up = later(self._clock(), patience)
        self._newer_is_waiting = self._needs_writing(saved, last_chance)
        held_up = self._newer_is_waiting and not self._is_idle_by(give_up)
        if not held_up and self._needs_writing(saved, last_chance):
            self._start_writing(saved)
        stored = not self._stored or self._stored.wait(timeout(give_up, self._clock()))
        self._behind = held_up or not stored
        self._look_again = later(self._clock(), _LOOK_AGAIN_SECONDS)
        if self._behind:
            self._slowness.failed("the disk does not answer; playing on without waiting for it")
        if last_chance:
            self._is_idle_by(give_up)

    def _is_idle_by(self, deadline: float) -> bool:
        if self._writer:
            self._writer.join(timeout(deadline, self._clock()))
        return not (self._writer and self._writer.is_alive())

    def _start_writing(self, saved: Saved) -> None:
        self._tried, self._stored = saved, (stored := Event())
        self._newer_is_waiting = False

        def write() -> None:
            worked = self._write(saved)
            stored.set()
            # On a slow disk a newer save comes first, and then the tidying after that one does.
            if worked and not self._newer_is_waiting:
                self._tidy()

        self._writer = Thread(target=write, name="saving", daemon=True)
        self._writer.start()
