"""One text, kept twice in SQLite, so that it survives both a power cut and damage to a file.

A save goes into the log of the main database. The checkpoint after it writes the spare, and only
then empties that log. So while the log is empty, the spare is known to be up to date.

The main database decides whenever it is whole or absent. The spare is read only in place of a
damaged one, so it never undoes a deletion or the restoring of a backup.
"""

import os
import re
from contextlib import suppress
from pathlib import Path
from threading import Lock

from drivers.storage import STORAGE_ERRORS, Damage, InUse, TooNew, Unreadable
from drivers.storage.atomic_file import write_whole
from drivers.storage.database import SIDE_FILES, Database
from drivers.storage.reading import Found, read_database
from drivers.storage.rows import Rows
from drivers.system import FolderLock

FILE_NAME = "pantobox.db"
MOST_SET_ASIDE = 5

_SPARE = ".spare"
_SET_ASIDE = re.compile(rf"{re.escape(FILE_NAME)}\.set-aside-(\d+)")


class SqliteStore:
    """Keeps the text in `folder`, marked as being of format `version`."""

    def __init__(self, folder: Path, version: int) -> None:
        self.damage = Damage.NONE
        self._folder = folder.absolute()
        self._version = version
        self._folder_lock = FolderLock(self._folder)
        self._main = Database(self._folder / FILE_NAME)
        self._spare = Database(self._folder / f"{FILE_NAME}{_SPARE}")
        self._rows = Rows()
        self._in_use = Lock()
        self._must_set_aside = False
        self._main_is_damaged = False
        self._checkpoint_is_due = False

    def claim(self) -> None:
        # A folder that cannot be made is reported by the first save.
        with suppress(OSError):
            try:
                self._folder_lock.take()
            except BlockingIOError:
                raise InUse(f"another Pantobox is using {self._folder}") from None

    def load(self) -> str | None:
        with self._in_use:
            self._start_over()
            self.damage = Damage.NONE
            if not os.path.lexists(self._main.path):
                return None
            try:
                return self._load()
            except OSError as error:
                raise Unreadable(str(error)) from error

    def set_aside(self) -> Path:
        self._must_set_aside = True
        self._start_over()
        earlier = {
            file: int(match[1])
            for file in self._folder.iterdir()
            if (match := _SET_ASIDE.match(file.name))
        }
        number = max(earlier.values(), default=0) + 1
        aside = Path(f"{self._main.path}.set-aside-{number}")
        for copy in (_SPARE, ""):
            for suffix in (*SIDE_FILES, ""):
                with suppress(FileNotFoundError):
                    Path(f"{self._main.path}{copy}{suffix}").replace(f"{aside}{copy}{suffix}")
        self._must_set_aside = False
        self._start_over()
        for file, its_number in earlier.items():
            if its_number <= number - MOST_SET_ASIDE:
                with suppress(OSError):
                    file.unlink()
        return aside

    def save(self, text: str) -> None:
        with self._in_use:
            if self._main.was_swapped():
                # Somebody has deleted or replaced the file while we were running. Any file that
                # they put there is set aside, so that our save does not overwrite it.
                self._start_over()
                self._must_set_aside = self._main.path.exists()
            if not self._main.is_open:
                self._prepare_folder()
            changed = self._rows.change_to(text, self._version)
            self._main.mark_unwritten(changed)
            self._spare.mark_unwritten(changed)
            self._write_main()
            self._checkpoint_is_due = True

    def checkpoint(self) -> None:
        with self._in_use:
            self._checkpoint()

    def close(self) -> None:
        """Let go of the files, unless another thread is stuck in a write that needs them."""
        if self._in_use.acquire(blocking=False):
            # Closing empties the log, which must not happen before the spare is written.
            if self._main.is_open:
                with suppress(*STORAGE_ERRORS):
                    self._checkpoint()
            self._spare.close()
            self._main.close()
            self._folder_lock.release()
            self._in_use.release()

    def _start_over(self) -> None:
        self._main.start_over()
        self._spare.start_over()
        self._main_is_damaged = False
        self._checkpoint_is_due = False

    def _load(self) -> str:
        """Read both copies, choose the one to trust, and note what each needs to be up to date."""
        main = self._read(self._main)
        spare = self._read(self._spare)
        has_log = self._main.has_log()
        if isinstance(main, Found):
            found = main
            if main.log_is_damaged:
                self.damage = Damage.LAST_SAVE_IN_DOUBT
            elif main.header_is_damaged:
                self.damage = Damage.NOTHING_LOST
        elif isinstance(main, TooNew | PermissionError):
            raise main
        elif isinstance(spare, Found):
            found = spare
            self.damage = Damage.LAST_SAVE_IN_DOUBT if has_log else Damage.NOTHING_LOST
        else:
            error = spare if isinstance(spare, TooNew) else main
            raise error
        self._rows = found.rows or Rows()
        if not found.rows:
            self._rows.change_to(found.text, self._version)
        self._main.unwritten = self._lacking_from(main)
        self._spare.unwritten = self._lacking_from(spare)
        self._main_is_damaged = self.damage is not Damage.NONE
        spare_is_ready = self._spare.unwritten == set() and not self._spare.has_log()
        self._checkpoint_is_due = has_log or self._main_is_damaged or not spare_is_ready
        return found.text

    def _read(self, copy: Database) -> Found | Exception:
        try:
            return read_database(copy.path, self._version)
        except (Unreadable, OSError) as error:
            return error

    def _lacking_from(self, found: Found | Exception) -> set[int] | None:
        """The rows in which a copy differs from ours, or None if it must be made anew."""
        if not isinstance(found, Found) or not found.rows:
            return None
        if found.header_is_damaged or found.log_is_damaged:
            return None
        return {number for number, _ in found.rows.table.items() ^ self._rows.table.items()}

    def _prepare_folder(self) -> None:
        """Lock the folder, and clear away any files that a new save must not be mixed with."""
        self._folder_lock.take()
        # The spare of a save that has gone must never stand in for the new one. It is kept, in
        # case nobody meant to delete that save.
        has_gone = self._spare.path.exists() and not self._main.path.exists()
        if self._must_set_aside or has_gone:
            self.set_aside()

    def _write_main(self) -> None:
        if self._main_is_damaged:
            # The damaged file is kept for rescue. It is copied and not moved, because a missing
            # file would be taken for a deleted save.
            with suppress(OSError):
                write_whole(Path(f"{self._main.path}.damaged"), self._main.path.read_bytes())
            self._main_is_damaged = False
        self._main.write(self._rows)

    def _checkpoint(self) -> None:
        if not self._checkpoint_is_due or self._main.was_swapped():
            return
        if not self._main.is_open:
            self._folder_lock.take()
            self._write_main()
        if self._spare.was_swapped():
            self._spare.start_over()
        self._spare.write(self._rows)
        self._spare.empty_log()
        self._main.empty_log()
        self._checkpoint_is_due = False
