"""One text, kept twice in SQLite, so that it survives both a power cut and damage to a file.

A save goes into the log of the main database. The checkpoint after it writes the spare, and only
then empties that log. An empty file beside them marks the time in which the spare is behind.

The main database decides whenever it is whole or absent. The spare is read only in place of a
damaged one, so it never undoes a deletion or the restoring of a backup.
"""

import os
from contextlib import suppress
from pathlib import Path
from threading import Lock

from drivers.storage import STORAGE_ERRORS, Damage, InUse, NoAccess, TooNew, Unreadable, set_aside
from drivers.storage.atomic_file import remove_for_good, write_whole
from drivers.storage.database import Database
from drivers.storage.reading import Found, read_database, refuse_if_newer
from drivers.system import FolderLock

FILE_NAME = "pantobox.db"


class SqliteStore:
    """Keeps the text in `folder`, marked as being of format `version`."""

    def __init__(self, folder: Path, version: int) -> None:
        self.damage = Damage.NONE
        self._folder = folder.absolute()
        self._version = version
        self._folder_lock = FolderLock(self._folder)
        self._main = Database(self._folder / FILE_NAME, version)
        self._spare = Database(self._folder / f"{FILE_NAME}{set_aside.SPARE}", version)
        self._spare_is_behind = self._folder / f"{FILE_NAME}.saving"
        self._in_use = Lock()
        self._must_set_aside = False
        self._main_is_damaged = False
        self._why_unread: NoAccess | None = None
        self._due_for_checkpoint: str | None = None

    def claim(self) -> None:
        # A folder that cannot be made is reported by the first save.
        with suppress(OSError):
            try:
                self._folder_lock.take()
            except BlockingIOError:
                raise InUse(f"another Pantobox is using {self._folder}") from None

    def load(self) -> str | None:
        self._start_over()
        self.damage = Damage.NONE
        if not os.path.lexists(self._main.path):
            return None
        main = read_database(self._main.path, self._version)
        spare = read_database(self._spare.path, self._version)
        try:
            found = _copy_to_trust(main, spare, self._version)
        except NoAccess as error:
            self._why_unread = error
            raise
        self.damage = self._damage_to(main)
        self._main_is_damaged = self.damage is not Damage.NONE
        self._main.sound = found is main and found.is_sound(self._version)
        self._spare.sound = isinstance(spare, Found) and spare.is_sound(self._version)
        if spare != main or not self._main.sound or self._was_cut_in_a_save():
            self._due_for_checkpoint = found.text
        return found.text

    def set_aside(self) -> Path:
        self._must_set_aside = True
        self._start_over()
        place = set_aside.move_aside(self._main.path)
        self._must_set_aside = False
        self._start_over()
        set_aside.delete_all_but_the_latest(self._main.path)
        return place

    def left_by_a_downgrade(self) -> tuple[Path, str] | None:
        return set_aside.left_by_a_downgrade(self._main.path, self._version)

    def take_back(self, place: Path) -> None:
        """Set the present save aside, and load the one from this place instead."""
        set_aside.move_aside(self._main.path)
        set_aside.move(place, self._main.path)
        self.load()

    def save(self, text: str) -> None:
        with self._in_use:
            self._folder_lock.take()
            self._clear_the_way()
            self._write_main(text)

    def checkpoint(self) -> None:
        with self._in_use:
            self._checkpoint()

    def close(self) -> None:
        """Let go of the files, unless another thread is stuck in a write that needs them."""
        if self._in_use.acquire(blocking=False):
            # Closing empties the log, which must not happen before the spare is written.
            if self._main.was_written:
                with suppress(*STORAGE_ERRORS):
                    self._checkpoint()
            self._start_over()
            self._folder_lock.release()
            self._in_use.release()

    def _start_over(self) -> None:
        self._spare.close()
        self._main.close()
        self._main_is_damaged = False
        self._why_unread = None
        self._due_for_checkpoint = None

    def _was_cut_in_a_save(self) -> bool:
        return self._spare_is_behind.exists() or bool(self._size_of_log())

    def _size_of_log(self) -> int | None:
        """A clean stop leaves no log at all."""
        with suppress(FileNotFoundError):
            return self._main.log.stat().st_size
        return None

    def _damage_to(self, main: Found | Unreadable) -> Damage:
        if isinstance(main, Unreadable):
            return Damage.LAST_SAVE_IN_DOUBT if self._was_cut_in_a_save() else Damage.NOTHING_LOST
        log_was_lost = self._spare_is_behind.exists() and self._size_of_log() == 0
        if main.log_is_damaged or log_was_lost:
            return Damage.LAST_SAVE_IN_DOUBT
        return Damage.NONE if main.version == main.version_in_header else Damage.NOTHING_LOST

    def _clear_the_way(self) -> None:
        """Set aside any files that our save must neither overwrite nor be mixed with."""
        is_there = os.path.lexists(self._main.path)
        if self._why_unread and is_there:
            raise OSError(f"the save could not be read at the start: {self._why_unread}")
        if self._main.was_swapped():
            # Somebody has deleted or replaced the file while we were running.
            self._start_over()
            self._must_set_aside = is_there
        # The spare of a save that has gone is kept, in case nobody meant to delete that save.
        if self._must_set_aside or (self._spare.path.exists() and not is_there):
            self.set_aside()

    def _write_main(self, text: str) -> None:
        if self._main_is_damaged:
            # The damaged file is kept for rescue. It is copied and not moved, because a missing
            # file would be taken for a deleted save.
            with suppress(OSError):
                write_whole(Path(f"{self._main.path}.damaged"), self._main.path.read_bytes())
            self._main_is_damaged = False
        self._spare_is_behind.touch()
        self._main.write(text)
        self._due_for_checkpoint = text

    def _checkpoint(self) -> None:
        if self._due_for_checkpoint is None or self._main.was_swapped():
            return
        if not self._main.was_written:
            self._folder_lock.take()
            self._write_main(self._due_for_checkpoint)
        if self._spare.was_swapped():
            self._spare.close()
        self._spare.write(self._due_for_checkpoint)
        self._spare.empty_log()
        if self._size_of_log():
            self._spare_is_behind.unlink(missing_ok=True)
        else:
            # If a cut brought this mark back beside an empty log, that would look like a lost log.
            remove_for_good(self._spare_is_behind)
        self._main.empty_log()
        self._due_for_checkpoint = None


def _copy_to_trust(main: Found | Unreadable, spare: Found | Unreadable, version: int) -> Found:
    if isinstance(main, TooNew | NoAccess):
        raise main
    if isinstance(main, Unreadable):
        if isinstance(spare, Found):
            return spare
        raise spare if isinstance(spare, TooNew | NoAccess) else main
    # A later format in the header alone is damage, if it is by one bit or the spare denies it.
    wrong_bits = (main.version_in_header ^ main.version) & 0xFFFFFFFF
    spare_denies_it = isinstance(spare, Found) and spare.version_in_header == main.version
    if wrong_bits.bit_count() > 1 and not spare_denies_it:
        refuse_if_newer(main.version_in_header, version)
    return main
