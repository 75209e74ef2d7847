"""The card of an earlier release, built by that release's own tools from this clone's history."""

import os
import subprocess

from tools.image.downloads import CACHE
from tools.vm.debian import SOURCE, run

FIRST = "c3c3cae9b36f926de9695372e460013f631c9799"
LAST = "bb82e0795d3f466fe8ada71765442c6422297d0e"


def released_image(commit):
    """The compressed image. It is built the first time, and then stays with the downloads."""
    checkout = CACHE / f"release-{commit[:7]}"
    dist = checkout / "dist"
    # The build writes its checksums last.
    if not (dist / "SHA256SUMS").exists():
        print(f"  Building that release's card, once, in {checkout}", flush=True)
        _check_out(commit, checkout)
        quickly = os.environ | {"XZ_OPT": "-0"}
        # Its own `dev` installs the libraries that it needs, which may no longer be ours.
        run(checkout / "dev", "image", cwd=checkout, env=quickly)
    return dist / "pantobox.img.xz"


def _check_out(commit, checkout):
    found = subprocess.run(["git", "cat-file", "-e", commit], cwd=SOURCE, check=False)
    assert found.returncode == 0, "this clone lacks that release. Run: git fetch --unshallow"
    run("git", "init", "--quiet", checkout)
    files = run("git", "archive", commit, cwd=SOURCE, stdout=subprocess.PIPE).stdout
    run("tar", "--extract", input=files, cwd=checkout)
