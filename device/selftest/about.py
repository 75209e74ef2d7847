"""What the self-test tells a maker who has no shell: the version, the board and the last fault."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from device.languages.marking import _

BOARD = Path("/proc/device-tree/model")
# On the SD image this file in the state folder keeps the last fault through restarts.
FAULT_FILE = "last-fault.txt"
_LONGEST_FAULT = 120


class LastFault(logging.Handler):
    """Remembers the latest warning in the gadget's log."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.text = ""

    def emit(self, record: logging.LogRecord) -> None:
        self.text = record.getMessage()

    @contextmanager
    def listening(self) -> Iterator["LastFault"]:
        """Follow the log for as long as this is open."""
        log = logging.getLogger("pantobox")
        log.addHandler(self)
        try:
            yield self
        finally:
            log.removeHandler(self)


def about(state_dir: Path, last_fault: LastFault) -> Iterator[tuple[str, str]]:
    """Each fact's name and text. This reads files, so it may wait on the disk."""
    with suppress(PackageNotFoundError):
        yield _("version"), version("pantobox")
    yield _("board"), _read(BOARD) or _("not a Raspberry Pi")
    # These two differ when the disk has refused the newer one, and then the older may say why.
    faults = (last_fault.text[:_LONGEST_FAULT], _read(state_dir / FAULT_FILE))
    for fault in [each for each in dict.fromkeys(faults) if each] or [_("none so far")]:
        yield _("last fault"), fault


def _read(path: Path) -> str:
    with suppress(OSError), path.open(encoding="utf-8", errors="replace") as file:
        return file.read(_LONGEST_FAULT).strip("\0\n")
    return ""
