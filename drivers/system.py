"""What differs between Linux, macOS and Windows.

A library that only a PC needs is imported where it is used, so that a Pi starts without it.
"""

import errno
import io
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal

from luma.core.error import DeviceNotFoundError

LocalePurpose = Literal["LC_MESSAGES", "LC_PAPER"]

_LOCALE = re.compile(r"(?P<language>[a-z]{2,3})\b(-[A-Z][a-z]{3})?(-(?P<region>[A-Z]{2}))?")
# macOS writes `en_US@rg=dezzzz` for somebody who speaks American English and lives in Germany.
_OTHER_REGION = re.compile(r"\brg=([a-z]{2})")


def state_folder(program: str) -> Path:
    """Where this system keeps a program's saves for the user."""
    import platformdirs

    return platformdirs.user_state_path(program, appauthor=False)


def has_desktop() -> bool:
    """Whether there is a desktop to open a window on."""
    is_named = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    return is_named or sys.platform in ("win32", "darwin")


def locale_name(purpose: LocalePurpose = "LC_MESSAGES") -> str:
    """The user's locale for messages or for paper, such as `de_AT`. It is empty if unknown."""
    variables = (os.environ.get(name, "") for name in ("LC_ALL", purpose, "LANG"))
    return _tidied(next(filter(None, variables), "")) or _tidied(_desktop_locale(purpose))


def _tidied(name: str) -> str:
    """Any system's name for a locale, cut down to its language and region. `C` has neither."""
    found = _LOCALE.match(name.replace("_", "-"))
    if not found:
        return ""
    other_region = _OTHER_REGION.search(name)
    region = other_region[1].upper() if other_region else found["region"]
    return f"{found['language']}_{region}" if region else found["language"]


if sys.platform == "win32":
    import ctypes
    import locale

    import filelock

    # Ctrl-Break sends the last of these.
    STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGBREAK)

    _KERNEL = ctypes.WinDLL("kernel32", use_last_error=True)
    _REPLACE_EXISTING = 0x1
    _WRITE_THROUGH = 0x8
    _LONGEST_LOCALE_NAME = 85

    class FolderLock:
        """Keeps other processes out of a folder, with a file in it. Windows locks only files."""

        def __init__(self, folder: Path) -> None:
            self._folder = folder
            self._lock = filelock.FileLock(folder / "pantobox.lock", timeout=0, thread_local=False)

        def take(self) -> None:
            """Make and lock the folder. Raises BlockingIOError if another process has it."""
            self._folder.mkdir(parents=True, exist_ok=True)
            if not self._lock.is_locked:
                try:
                    self._lock.acquire()
                except filelock.Timeout as error:
                    raise BlockingIOError(str(error)) from None

        def release(self) -> None:
            self._lock.release()

    def sync_file(handle: int) -> None:
        """Make what was written to an open file outlast a power cut."""
        os.fsync(handle)

    def replace_for_good(draft: Path, path: Path) -> None:
        """Move a file onto another, and return only when that would outlast a power cut."""
        if not _KERNEL.MoveFileExW(str(draft), str(path), _REPLACE_EXISTING | _WRITE_THROUGH):
            raise ctypes.WinError(ctypes.get_last_error())

    def _desktop_locale(purpose: LocalePurpose) -> str:
        """The display language for messages, and the regional format for paper."""
        if purpose == "LC_MESSAGES":
            return locale.windows_locale.get(_KERNEL.GetUserDefaultUILanguage() & 0xFFFF, "")
        name = ctypes.create_unicode_buffer(_LONGEST_LOCALE_NAME)
        _KERNEL.GetUserDefaultLocaleName(name, len(name))
        return name.value

else:
    import fcntl

    # The last of these comes when the terminal is closed.
    STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)

    class FolderLock:
        """Keeps other processes out of a folder.

        The folder itself is locked. A library's lock file could not be made on a disk that is
        read-only or full, and the Pi has to start from those.
        """

        def __init__(self, folder: Path) -> None:
            self._folder = folder
            self._handle: int | None = None

        def take(self) -> None:
            """Make and lock the folder, anew if it has been replaced.

            Raises BlockingIOError if another process has it.
            """
            self._folder.mkdir(parents=True, exist_ok=True)
            held = self._handle
            if held is not None and os.path.samestat(os.fstat(held), self._folder.stat()):
                return
            self.release()
            handle = os.open(self._folder, os.O_RDONLY)
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError:
                os.close(handle)
                raise
            self._handle = handle

        def release(self) -> None:
            if self._handle is not None:
                os.close(self._handle)
                self._handle = None

    def sync_file(handle: int) -> None:
        """Make what was written to an open file or folder outlast a power cut."""
        os.fsync(handle)
        if sys.platform == "darwin":
            # There, fsync leaves the data in the drive's cache. Some file systems can do no more.
            with suppress(OSError):
                fcntl.fcntl(handle, fcntl.F_FULLFSYNC)

    def replace_for_good(draft: Path, path: Path) -> None:
        """Move a file onto another, and return only when that would outlast a power cut."""
        draft.replace(path)
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            sync_file(folder)
        finally:
            os.close(folder)

    def _desktop_locale(purpose: LocalePurpose) -> str:
        """What a Mac's settings say, which is the same for any purpose. Linux has no such place."""
        if sys.platform == "darwin":
            command = ["/usr/bin/defaults", "read", "-g", "AppleLocale"]
            return subprocess.run(command, capture_output=True, text=True).stdout
        return ""


def i2c_failure() -> Exception:
    """What a simulated I2C bus raises when no device answers.

    Linux raises an OSError. luma compares that with a code which other systems lack, and crashes.
    So there it gets the error that it would have made of it.
    """
    if sys.platform == "linux":
        return OSError(errno.EIO, os.strerror(errno.EIO))
    return DeviceNotFoundError("no I2C device answers")


def prepare_output() -> None:
    """Make sure that any name or picture can be printed."""
    # Windows gives a pipe or a file an old code page, which has no braille and few accents.
    needs_utf_8 = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name must not be fatal in a locale that cannot spell it.
            stream.reconfigure(encoding="utf-8" if needs_utf_8 else None, errors="replace")
