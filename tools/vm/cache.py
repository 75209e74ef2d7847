"""Keeps each slow step's result in a folder, until something that it was made from changes."""

import fcntl
import hashlib
import inspect
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

CACHE = Path("/var/cache/pantobox-kernel")


@contextmanager
def claimed():
    """Wait until no other run is using the cache, and keep others out."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def cached(suite, make, *ingredients):
    """The folder that `make(folder, *ingredients)` fills, now or in an earlier run."""
    folder = CACHE / suite / make.__name__
    stamp = folder.with_suffix(".made-from")
    wanted = hashlib.sha256(repr([inspect.getsource(make), *map(_state, ingredients)]).encode())
    if not (stamp.exists() and stamp.read_text() == wanted.hexdigest()):
        print(f"Preparing: {make.__doc__.splitlines()[0]}", flush=True)
        started = time.monotonic()
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        make(folder, *ingredients)
        stamp.write_text(wanted.hexdigest())
        print(f"Prepared {make.__name__} in {time.monotonic() - started:.0f} s.", flush=True)
    return folder


def _state(ingredient):
    """A file stands for its contents, and another step's folder for what that was made from."""
    if not isinstance(ingredient, Path):
        return ingredient
    if ingredient.is_relative_to(CACHE):
        return ingredient.with_suffix(".made-from").read_text()
    return ingredient.read_bytes()
