"""Installs Pantobox in a virtual machine with no network, and plays on kernel GPIO, PWM and I2C.

Needs root, mmdebstrap, qemu-system-x86, qemu-utils and mke2fs. The processor is emulated.
"""

import argparse
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import count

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
RESULTS = CACHE / "last-run"
_MOST_MACHINES = 4
HEADING = """
| Build | First edge to sound, median | Slowest | Worst error in a note | Idle wake-ups a second |
|---|---|---|---|---|"""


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


def set_up_machine(names, folder, parts):
    """Fill the folder with a disk and with what the guest finds at /mnt."""
    if names == ["install"]:
        build.fill_share(folder, parts.module, f"{build.FETCH_SOURCE} && {job_for(names)}")
        build.share_source(folder, parts.wheelhouse)
        build.overlay(folder / "disk", on=parts.fresh_disk)
    else:
        build.fill_share(folder, parts.module, job_for(names))
        build.overlay(folder / "disk", on=parts.installed_disk)
    (folder / "rehearsals.json").write_text(parts.rehearsals)


def print_by_scene(lines):
    """Print each scene in one piece, so that machines do not interleave. Returns the lines."""
    said = []
    printed = 0
    for line in lines:
        if line.startswith("=="):
            print("".join(f"{each}\n" for each in said[printed:]), end="", flush=True)
            printed = len(said)
        said.append(line)
    print("".join(f"{each}\n" for each in said[printed:]), end="", flush=True)
    return said


def guest_lines(names, folder, parts):
    """Yield what one machine says, and boot it again for as long as a scene asks for that."""
    clock = COUNTED if names[0] in HARDWARE else REAL_TIME
    for number in count(1):
        sequel = None
        for line in boot(parts.root, folder / "disk", folder, clock, number):
            if line == "FINISHED":
                return
            if line.startswith(NEXT_BOOT):
                sequel = line.split()[-1]
            else:
                yield line
        if sequel is None:
            yield f"FAIL the machine in {folder} stopped before its last scene ended"
            return
        (folder / "job.sh").write_text(job_for([sequel]))


def play(names, parts):
    """Run these scenes on one machine, and return what the guest said."""
    folder = RESULTS / names[0]
    set_up_machine(names, folder, parts)
    return print_by_scene(guest_lines(names, folder, parts))


def play_all(names, parts, machines):
    """The scenes of the hardware are dealt out among the machines. Each of the others gets one."""
    hardware = [name for name in names if name in HARDWARE]
    groups = [hardware[first::machines] for first in range(min(machines, len(hardware)))]
    groups += [[name] for name in names if name in SERVICE]
    with ThreadPoolExecutor(machines) as pool:
        runs = [pool.submit(play, group, parts) for group in groups]
    return [line for run in runs for line in run.result()]


def main():
    suite, names, machines = read_arguments()
    with claimed():
        parts = build.prepare(suite)
        shutil.rmtree(RESULTS, ignore_errors=True)
        said = play_all(names, parts, machines)
    if rows := sorted(line for line in said if line.startswith("|")):
        print(HEADING, *rows, sep="\n")
    print(f"\nThe decoded pictures, the journal and the console are in {RESULTS}.")
    failures = [line for line in said if line.startswith("FAIL")]
    print("\n".join(failures) or f"All {sum(line.startswith('PASS') for line in said)} passed.")
    return bool(failures)


if __name__ == "__main__":
    raise SystemExit(main())
