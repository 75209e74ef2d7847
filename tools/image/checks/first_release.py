"""The card of the first release, built by that release's own tools from this clone's history."""

import os
import subprocess
import sys

from tools.image.downloads import CACHE
from tools.vm.debian import SOURCE, run

_COMMIT = "c3c3cae9b36f926de9695372e460013f631c9799"
_CHECKOUT = CACHE / f"release-{_COMMIT[:7]}"


def first_release_image():
    """The compressed image. It is built the first time, and then stays with the downloads."""
    dist = _CHECKOUT / "dist"
    # The build writes its checksums last.
    if not (dist / "SHA256SUMS").exists():
        print(f"  Building the first release's card, once, in {_CHECKOUT}", flush=True)
        _check_out()
        quickly = os.environ | {"XZ_OPT": "-0"}
        run(sys.executable, "-m", "tools.image", cwd=_CHECKOUT, env=quickly)
    return dist / "pantobox.img.xz"


def _check_out():
    found = subprocess.run(["git", "cat-file", "-e", _COMMIT], cwd=SOURCE, check=False)
    assert found.returncode == 0, "this clone lacks the first release. Run: git fetch --unshallow"
    run("git", "init", "--quiet", _CHECKOUT)
    files = run("git", "archive", _COMMIT, cwd=SOURCE, stdout=subprocess.PIPE).stdout
    run("tar", "--extract", input=files, cwd=_CHECKOUT)
