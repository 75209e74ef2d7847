"""What the virtual machines and the SD image share: the source, its wheels and its packages."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCE = Path(__file__).parents[2]
PIP = (sys.executable, "-m", "pip", "-qq", "--disable-pip-version-check")


def run(*command, **options):
    return subprocess.run([str(word) for word in command], check=True, **options)


def installer_packages():
    """The names of what the installer takes from apt on every system, with phones."""
    script = (SOURCE / "systemd/install.sh").read_text()
    lists = re.findall(r"^PACKAGES\w*=\((.*?)\)", script, re.MULTILINE | re.DOTALL)
    return " ".join(lists).split()


def copy_source(folder):
    """Copy the checkout as it is now, without what git ignores."""
    listed = run("git", "ls-files", "-co", "--exclude-standard", cwd=SOURCE, capture_output=True)
    for name in listed.stdout.decode().splitlines():
        if (SOURCE / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(SOURCE / name, folder / name)


def build_wheels(folder, extras=""):
    """Collect only pure wheels. Whatever is compiled has to come from apt, as it does on a Pi."""
    with tempfile.TemporaryDirectory() as source:
        copy_source(Path(source))
        run(*PIP, "wheel", "-w", folder, source + extras, "setuptools", "wheel")
    for wheel in list(folder.iterdir()):
        if not wheel.name.endswith("-none-any.whl"):
            wheel.unlink()
            pure = ("--no-deps", "--platform=any", "--only-binary=:all:", wheel.name.split("-")[0])
            subprocess.run([*PIP, "download", "-d", folder, *pure], capture_output=True)


def write_files(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(content)
