"""Installs Pantobox in a virtual machine with no network, and plays on kernel GPIO, PWM and I2C.

Needs root, mmdebstrap, qemu-system-x86, qemu-utils and mke2fs. The processor is emulated.

What was built stays in /var/cache/pantobox-kernel, and can be deleted. Each scene leaves its
pictures, its journal and said.txt there, under last-run.
"""

import argparse
import os
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from typing import NamedTuple

from tools.vm import build
from tools.vm.cache import CACHE, claimed
from tools.vm.guest import scenes
from tools.vm.guest.gadget import NEXT_BOOT
from tools.vm.machine import COUNTED, REAL_TIME, boot

HARDWARE = [scene.__name__ for scene in scenes.HARDWARE]
SERVICE = [scene.__name__ for scene in scenes.SERVICE]
# Most scenes of the hardware need lgpio, of which PyPI has no wheel for Trixie's Python.
SCENES_OF = {"bookworm": HARDWARE + SERVICE, "trixie": ["boot", *SERVICE]}
TOOLS = ("mmdebstrap", "qemu-system-x86_64", "qemu-img", "mke2fs")
# These change the disk too much for any other scene to follow them.
ALONE = ("install", "phones")
RESULTS = CACHE / "last-run"
_MOST_MACHINES = 4
HEADING = """
| Build | First edge to sound, median | Slowest | Worst error in a note | Idle wake-ups a second |
|---|---|---|---|---|"""


class Played(NamedTuple):
    """What the guest said in one scene or boot, and how long that took on the host's clock."""

    name: str
    lines: list[str]
    seconds: float


def read_arguments():
    """The suite, the names of the scenes, and how many machines may run at once."""
    parser = argparse.ArgumentParser(prog="./dev kernel", description=__doc__)
    about = f"run only the scenes whose names contain this: {', '.join(HARDWARE + SERVICE)}"
    parser.add_argument("scene", nargs="*", help=about)
    parser.add_argument("--suite", choices=SCENES_OF, default="bookworm", help="which Debian")
    parser.add_argument(
        "--machines",
        type=int,
        choices=range(1, _MOST_MACHINES + 1),
        default=min(os.cpu_count(), _MOST_MACHINES),
        help="how many run at once; by default, one for each core",
    )
    arguments = parser.parse_args()
    offered = SCENES_OF[arguments.suite]
    words = arguments.scene or [""]
    if unknown := [word for word in words if not any(word in name for name in offered)]:
        parser.error(f"{arguments.suite} has no scene {unknown[0]!r}. It has {', '.join(offered)}")
    if os.geteuid() or not all(map(shutil.which, TOOLS)):
        parser.error(f"this needs root, and these programs: {', '.join(TOOLS)}")
    names = [name for name in offered if any(word in name for word in words)]
    return arguments.suite, names, arguments.machines


def job_for(names):
    return f"{build.GUEST_PYTHON} -m tools.vm.guest {' '.join(names)}"


def set_up_machine(names, folder, parts, disk):
    """Fill the folder with a copy of the disk, and with what the guest finds at /mnt."""
    if names == ["install"]:
        build.fill_share(folder, parts.module, f"{build.FETCH_SOURCE} && {job_for(names)}")
        build.share_source(folder, parts.wheelhouse)
    else:
        build.fill_share(folder, parts.module, job_for(names))
    build.overlay(folder / "disk", on=disk)
    (folder / "rehearsals.json").write_text(parts.rehearsals)


def guest_lines(names, folder, parts):
    """Yield what one machine says, and boot it again for as long as it has scenes to play."""
    clock = COUNTED if names[0] in HARDWARE else REAL_TIME
    for number in count(1):
        waiting = list(names)
        sequel = []
        yield f"== power-on for {names[0]}"
        for line in boot(parts.system / "root", folder / "disk", folder, clock, number):
            if line == "FINISHED":
                return
            if line.startswith(NEXT_BOOT):
                sequel = line.split()[-1:]
                continue
            if waiting and line == f"== {waiting[0]}":
                waiting.pop(0)
            yield line
        if not sequel:
            yield f"FAIL the machine in {folder} stopped in boot {number}"
        if waiting == names:
            yield f"FAIL these scenes never began: {', '.join(names)}"
            return
        names = sequel + waiting
        if not names:
            return
        (folder / "job.sh").write_text(job_for(names))


def by_scene(lines):
    """Gather the lines under their headings."""
    name = next(lines).removeprefix("== ")
    said = []
    started = time.monotonic()
    for line in lines:
        if line.startswith("== "):
            yield Played(name, said, time.monotonic() - started)
            name = line.removeprefix("== ")
            said = []
            started = time.monotonic()
        else:
            said.append(line)
    yield Played(name, said, time.monotonic() - started)


def play(names, parts, installed):
    """Run these scenes on one machine. Each is printed whole, so machines do not interleave."""
    folder = RESULTS / names[0]
    disk = parts.disks / "bare" if names == ["install"] else installed.result()
    set_up_machine(names, folder, parts, disk)
    played = []
    for scene in by_scene(guest_lines(names, folder, parts)):
        print("\n".join([f"== {scene.name} ({scene.seconds:.0f} s)", *scene.lines]), flush=True)
        played.append(scene)
    return played


def grouped(names, machines):
    """The scenes of each machine. Those of the hardware are dealt out, and can end together."""
    groups = [[name] for name in names if name in ALONE]
    groups.append([name for name in names if name in SERVICE and name not in ALONE])
    hardware = [name for name in names if name in HARDWARE]
    groups += [hardware[first::machines] for first in range(machines)]
    return [group for group in groups if group]


def play_all(names, parts, machines):
    """The scene `install` starts from a bare disk, so it plays while the installed one is made."""
    with ThreadPoolExecutor(machines) as pool:
        installed = None if names == ["install"] else pool.submit(build.installed_disk, parts)
        runs = [pool.submit(play, group, parts, installed) for group in grouped(names, machines)]
    return [scene for run in runs for scene in run.result()]


def main():
    suite, names, machines = read_arguments()
    with claimed():
        started = time.monotonic()
        parts = build.prepare(suite)
        shutil.rmtree(RESULTS, ignore_errors=True)
        played = play_all(names, parts, machines)
    said = [(scene.name, line) for scene in played for line in scene.lines]
    if rows := sorted(line for _, line in said if line.startswith("|")):
        print(HEADING, *rows, sep="\n")
    print(f"\nThat took {(time.monotonic() - started) / 60:.0f} minutes.")
    print(f"The decoded pictures, the journal and the console are in {RESULTS}.")
    failures = [f"{name}: {line}" for name, line in said if line.startswith("FAIL")]
    passed = sum(line.startswith("PASS") for _, line in said)
    print("\n".join(failures) or f"All {passed} passed.")
    return bool(failures)


if __name__ == "__main__":
    raise SystemExit(main())
