"""For the tests that look at a state folder while a gadget is using it."""

import shutil
from pathlib import Path

# Windows lets nobody else read these while they are locked. Neither holds any of a save.
_LOCKED = ("*-shm", "*.lock")


def copy_as_after_a_cut(folder, copy):
    """Copy a state folder as a power cut would leave it."""
    ignore = shutil.ignore_patterns(*_LOCKED)
    return Path(shutil.copytree(folder, copy, ignore=ignore, dirs_exist_ok=True))
