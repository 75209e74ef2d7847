"""The checks that need nobody to look, listen or press. They may wait on the bus and the disk."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from device.languages.marking import _
from device.saves.migrations import FORMAT
from device.selftest.about import LastFault, about
from drivers.bus import BUS_ERRORS, scan_i2c
from drivers.storage import STORAGE_ERRORS, Unreadable
from drivers.storage.sqlite_store import SqliteStore
from drivers.wiring import HEADER_PINS, DisplayWiring

MOUNTS = Path("/proc/self/mounts")
_FORGETFUL = ("overlay", "tmpfs", "ramfs")


class Finding(NamedTuple):
    """The result of one check. If it failed, `text` says what to do. A `fact` is always shown."""

    ok: bool
    part: str
    text: str
    fact: bool = False


def pin_name(bcm: int) -> str:
    """Name a pin both ways, for the panel."""
    return _("GPIO{bcm} (pin {place})", bcm=bcm, place=HEADER_PINS[bcm])


def inspect(
    display: DisplayWiring, port: object, state_dir: Path, last_fault: LastFault
) -> Iterator[Finding]:
    """Check the bus, the panel and the saves. `port` may stand in for the bus's device file."""
    node = Finding(True, _("bus"), _("simulated")) if port else _device_file(display)
    yield node
    if node.ok and display.bus == "i2c":
        yield _scan(display, port)
    yield _saves(state_dir)
    yield from (Finding(True, *each, fact=True) for each in about(state_dir, last_fault))


def _device_file(display: DisplayWiring) -> Finding:
    file, part = display.node, _("bus")
    if not Path(file).exists():
        command = f"sudo raspi-config nonint do_{display.bus} 0"
        fix = _("{file} is missing. Run: {command}, then reboot", file=file, command=command)
        return Finding(False, part, fix)
    if not os.access(file, os.R_OK | os.W_OK):
        command = f"sudo adduser $USER {display.bus}"
        fix = _("No permission for {file}. Run: {command}", file=file, command=command)
        return Finding(False, part, fix)
    return Finding(True, part, _("{file} can be used", file=file))


def _scan(display: DisplayWiring, port: object) -> Finding:
    wanted, part = f"0x{display.address:02X}", _("panel")
    try:
        found = [f"0x{address:02X}" for address in scan_i2c(display, port)]
    except BUS_ERRORS as error:
        fix = _("Cannot scan {file}: {cause}", file=display.node, cause=str(error))
        return Finding(False, part, fix)
    if wanted in found:
        return Finding(True, part, _("answers at {address}", address=wanted))
    if found:
        fix = _(
            "Not at {address}. In [display], set address = {found}", address=wanted, found=found[0]
        )
        return Finding(False, part, fix)
    return Finding(False, part, _no_answer(display.bus_pins))


def _no_answer(pins: dict[str, int]) -> str:
    if not pins:
        return _("No answer. Check VCC to pin 1, GND to pin 9, SDA and SCL")
    return _(
        "No answer. Check VCC to pin 1, GND to pin 9, SDA to {sda}, SCL to {scl}",
        sda=pin_name(pins["SDA"]),
        scl=pin_name(pins["SCL"]),
    )


def _saves(state_dir: Path) -> Finding:
    part = _("saves")
    try:
        state_dir.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=state_dir) as scratch:
            with closing(SqliteStore(Path(scratch), FORMAT)) as store:
                store.save("self-test")
            SqliteStore(Path(scratch), FORMAT).load()
    except (*STORAGE_ERRORS, Unreadable) as error:
        cause = str(getattr(error, "strerror", error))
        fix = _("{cause}. Check: df -h and ls -ld {folder}", cause=cause, folder=state_dir)
        return Finding(False, part, fix)
    if (kind := _file_system(state_dir)) in _FORGETFUL:
        fix = _(
            "They are on {kind}, which forgets at power-off. "
            "Turn off the overlay file system in: sudo raspi-config",
            kind=kind,
        )
        return Finding(False, part, fix)
    return Finding(True, part, _("written to {folder} and read back", folder=state_dir))


def _file_system(folder: Path) -> str:
    lines = MOUNTS.read_text(errors="replace").splitlines() if MOUNTS.exists() else []
    kinds = {Path(fields[1]): fields[2] for fields in map(str.split, lines)}
    folder = folder.resolve()
    return next((kinds[each] for each in (folder, *folder.parents) if each in kinds), "")
