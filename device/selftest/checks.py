"""The checks that need nobody to look, listen or press. They may wait on the bus and the disk."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from device.flow.save import FORMAT
from drivers.bus import BUS_ERRORS, scan_i2c
from drivers.storage import STORAGE_ERRORS, SqliteStore, Unreadable
from drivers.wiring import DisplayWiring, pin_label

MOUNTS = Path("/proc/self/mounts")
_FORGETFUL = ("overlay", "tmpfs", "ramfs")


class Finding(NamedTuple):
    ok: bool
    part: str
    text: str


def inspect(display: DisplayWiring, port: object, state_dir: Path) -> Iterator[Finding]:
    """`port` is what stands in for the bus's device file, if anything does."""
    node = Finding(True, "bus", "simulated") if port else _device_file(display)
    yield node
    if node.ok and display.bus == "i2c":
        yield _scan(display, port)
    yield _saves(state_dir)


def service_is_running() -> bool:
    ask = ["systemctl", "is-active", "--quiet", "pantobox.service"]
    return bool(shutil.which(ask[0])) and not subprocess.run(ask, capture_output=True).returncode


def _device_file(display: DisplayWiring) -> Finding:
    node, bus = display.node, display.bus
    if not Path(node).exists():
        fix = f"Run: sudo raspi-config nonint do_{bus} 0, then reboot"
        return Finding(False, "bus", f"{node} is missing. {fix}")
    if not os.access(node, os.R_OK | os.W_OK):
        return Finding(False, "bus", f"No permission for {node}. Run: sudo adduser $USER {bus}")
    return Finding(True, "bus", f"{node} can be used")


def _scan(display: DisplayWiring, port: object) -> Finding:
    wanted = f"0x{display.address:02X}"
    try:
        found = [f"0x{address:02X}" for address in scan_i2c(display, port)]
    except BUS_ERRORS as error:
        return Finding(False, "panel", f"Cannot scan {display.node}: {error}")
    if wanted in found:
        return Finding(True, "panel", f"answers at {wanted}")
    if found:
        return Finding(False, "panel", f"Not at {wanted}. In [display], set address = {found[0]}")
    wires = ", ".join(f"{signal} to {pin_label(pin)}" for signal, pin in display.bus_pins.items())
    return Finding(False, "panel", f"No answer. Check VCC to pin 1, GND to pin 9, {wires}")


def _saves(state_dir: Path) -> Finding:
    try:
        state_dir.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=state_dir) as scratch:
            with closing(SqliteStore(Path(scratch), FORMAT)) as store:
                store.save("self-test")
            SqliteStore(Path(scratch), FORMAT).load()
    except (*STORAGE_ERRORS, Unreadable) as error:
        cause = getattr(error, "strerror", error)
        return Finding(False, "saves", f"{cause}. Check: df -h and ls -ld {state_dir}")
    if (kind := _file_system(state_dir)) in _FORGETFUL:
        fix = "Turn off the overlay file system in: sudo raspi-config"
        return Finding(False, "saves", f"They are on {kind}, which forgets at power-off. {fix}")
    return Finding(True, "saves", f"written to {state_dir} and read back")


def _file_system(folder: Path) -> str:
    lines = MOUNTS.read_text(errors="replace").splitlines() if MOUNTS.exists() else []
    kinds = {Path(point): kind for _, point, kind, *_ in map(str.split, lines)}
    folder = folder.resolve()
    return next((kinds[each] for each in (folder, *folder.parents) if each in kinds), "")
