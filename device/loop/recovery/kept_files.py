"""The two files that `run --play-on` keeps beside the saves: the last good config and fault."""

import logging
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock, Thread

from device.selftest.about import FAULT_FILE, LastFault
from drivers.storage.atomic_file import write_whole

LAST_GOOD = "last-good.toml"

_writing = Lock()


def read_last_good(state_dir: Path) -> bytes:
    """The last config that worked. It is empty if there is none, or if the copy is damaged."""
    try:
        kept = (state_dir / LAST_GOOD).read_bytes()
    except OSError:
        return b""
    config = kept.partition(b"\n")[2]
    return config if kept == _with_checksum(config) else b""


def keep_last_good(state_dir: Path, config: bytes) -> None:
    _write_soon(state_dir / LAST_GOOD, _with_checksum(config))


@contextmanager
def keeping_faults(state_dir: Path) -> Iterator[None]:
    """Keep each warning, and any crash, where the self-test finds it. The image has no journal."""
    file = state_dir / FAULT_FILE
    with _KeptFault(file).listening():
        try:
            yield
        except Exception as error:
            _write(file, f"stopped by {error!r}".encode(errors="replace"))
            raise


class _KeptFault(LastFault):
    def __init__(self, file: Path) -> None:
        super().__init__()
        self._file = file

    def emit(self, record: logging.LogRecord) -> None:
        super().emit(record)
        _write_soon(self._file, self.text.encode(errors="replace"))


def _with_checksum(config: bytes) -> bytes:
    """One flipped bit can give a valid config with another name or pin, so the copy is checked."""
    return b"# crc32 %08x\n%b" % (zlib.crc32(config), config)


def _write_soon(file: Path, data: bytes) -> None:
    """Write on a thread of its own, because neither the start nor the loop may wait for a disk."""
    Thread(target=_write, args=(file, data), name="note", daemon=True).start()


def _write(file: Path, data: bytes) -> None:
    # A bad disk is passed over here, because saving the game reports it.
    with _writing, suppress(OSError):
        write_whole(file, data)
