"""Installs the wheel on 32-bit ARM Bookworm, with apt's Pillow 9.4, and plays and tests it there.

Needs root, mmdebstrap and qemu-user-static. The guest has no network.

Both demos play, and the tests of the rules, the panels, the screens and both games run. It leaves
out the reference pictures, because Pillow's versions round corners differently.
"""

import shutil
import tempfile
from pathlib import Path

from tools.vm.debian import build_wheels, copy_source, run

PACKAGES = (
    "python3,python3-venv,python3-pip,python3-pil,python3-cbor2,"
    "python3-pytest,python3-hypothesis,python3-babel"
)
PYTHON = "/opt/venv/bin/python"
STEPS = [
    ("/usr/bin/python3", "-m", "venv", "--system-site-packages", "--without-pip", "/opt/venv"),
    (PYTHON, "-m", "pip", "install", "--no-index", "--find-links=/srv/wheels", "pantobox"),
    (PYTHON, "-c", "import PIL, platform; print(platform.machine(), 'Pillow', PIL.__version__)"),
    (PYTHON, "/opt/venv/bin/pantobox", "sim", "--demo", "hedbanz"),
    (PYTHON, "/opt/venv/bin/pantobox", "sim", "--demo", "hilarium"),
    (
        *(PYTHON, "-m", "pytest", "-q", "--tb=short"),
        *(f"/srv/pantobox/tests/{name}" for name in ("rules", "drivers/test_panel.py")),
        *(
            f"/srv/pantobox/tests/device/{name}.py"
            for name in ("drawing/test_screens", "games/test_hedbanz", "games/test_hilarium")
        ),
        # Pillow's versions round the corners of shapes differently.
        *("-k", "not matches_its_picture"),
    ),
]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch) / "root"
        root.parent.chmod(0o755)
        options = ("--quiet", "--variant=extract", "--arch=armhf", f"--include={PACKAGES}")
        run("mmdebstrap", *options, "bookworm", root)
        copy_source(root / "srv/pantobox")
        build_wheels(root / "srv/wheels")
        shutil.copy(shutil.which("qemu-arm-static"), root)
        (root / "tmp").mkdir(exist_ok=True)
        for step in STEPS:
            run("unshare", "--net", "chroot", root, "/qemu-arm-static", *step)
    print("All passed.")
