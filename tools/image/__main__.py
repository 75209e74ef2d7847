"""`./dev image` builds the SD image, and `./dev image --test` boots it on an emulated Pi."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.image.build import build, is_up_to_date
from tools.image.checks.run import SCENES, run_scenes
from tools.image.downloads import CACHE
from tools.vm.debian import SOURCE

_NEEDS = {"mmdebstrap": "mmdebstrap", "dpkg-deb": "dpkg", "xz": "xz-utils", "git": "git"}


def main():
    parser = argparse.ArgumentParser(prog="./dev image", description=__doc__)
    parser.add_argument(
        "--test",
        nargs="*",
        metavar="SCENE",
        help=f"build if need be, then run every scene, or some of: {', '.join(SCENES)}",
    )
    scenes = parser.parse_args().test
    if unknown := [name for name in scenes or () if name not in SCENES]:
        parser.error(f"there is no scene {unknown[0]!r}. Choose from: {', '.join(SCENES)}")
    if missing := [package for program, package in _NEEDS.items() if not shutil.which(program)]:
        parser.error(f"this needs Debian 12 or later, and: sudo apt install {' '.join(missing)}")
    if not (SOURCE / ".git").exists():
        parser.error("this needs a clone made with git, not a downloaded ZIP file")
    if scenes is None or not is_up_to_date():
        print(f"This needs Debian's archive, PyPI and 2 GB of disk. Downloads stay in {CACHE}.")
        # The gadget's user must be able to read every file that is made here.
        os.umask(0o022)
        with tempfile.TemporaryDirectory() as scratch:
            build(Path(scratch))
    return 0 if scenes is None else run_scenes(scenes or SCENES)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except subprocess.CalledProcessError as error:
        sys.exit(f"\nThis step failed with status {error.returncode}: {' '.join(error.cmd)}")
