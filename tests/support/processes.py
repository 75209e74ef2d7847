"""For the tests that run the real command, or real threads."""

import os
import shutil
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "device"]


def eventually(condition):
    give_up = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.02)


def need_linux(reason):
    """Skip the test on any other system, and say what it needs of Linux."""
    if sys.platform != "linux":
        pytest.skip(f"this test needs Linux, for {reason}", allow_module_level=True)


def need_posix(reason):
    """Skip the test on Windows, and say what it needs of Linux or macOS."""
    if sys.platform == "win32":
        pytest.skip(f"this test needs Linux or macOS, for {reason}", allow_module_level=True)


def need_programs(*names):
    """Skip the test if one of these is not installed. Under CI, which must run it, fail instead."""
    missing = [name for name in names if not shutil.which(name)]
    if missing:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"this test needs {', '.join(missing)}, which is not installed")
