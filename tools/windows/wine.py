"""Windows Python under wine, on a virtual screen, with this checkout installed from a wheel."""

import configparser
import fcntl
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PureWindowsPath

import platformdirs
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
CACHE = platformdirs.user_cache_path("pantobox") / "windows"
PYTHON_VERSION = "3.13"

_PYTHON = CACHE / "python"
_LIBRARIES = _PYTHON / "Lib/site-packages"
_EXTRAS = ("pc", "dev")
_WINDOWS = {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt"}
# Our libraries need these on Windows only, which pip on Linux does not notice.
_WINDOWS_ONLY = ["ansicon", "colorama", "tzdata"]
# For another system, pip takes only wheels. These are published without one, but are pure Python.
_WITHOUT_WHEELS = ["font-roboto"]
# Later releases are built with a Rust that needs a call which wine 8 lacks.
_OLD_ENOUGH_FOR_WINE = ["cbor2<6", "cryptography<42"]
# Python does without CopyFile2 if it is not there, but wine 8 has one that only crashes.
_WINE_PATCH = "import _winapi; del _winapi.CopyFile2\n"


def windows_path(path: Path) -> str:
    """A path of this machine as a program under wine spells it."""
    return str(PureWindowsPath("Z:", path))


class Wine:
    """Runs Windows programs. `source` is a copy of the checkout, and `home` an empty folder."""

    def __init__(self, scratch: Path, display: str) -> None:
        self.source = scratch / "source"
        self.home = scratch / "Zoë and Łukasz"
        self.home.mkdir()
        self.python = ["wine", str(_PYTHON / "python.exe")]
        self.pantobox = ["wine", str(_PYTHON / "Scripts/pantobox.exe")]
        self.env = os.environ | {
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            # Without its compiled files, each start of Python under wine takes many seconds.
            "PYTHONDONTWRITEBYTECODE": "",
            "SDL_AUDIODRIVER": "dummy",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d",
            "WINEPREFIX": str(CACHE / "prefix"),
        }

    def start(self, *command: str, cwd: Path | None = None) -> subprocess.Popen[str]:
        """Start a program. Its output is a pipe, since Python under wine cannot take a file."""
        return subprocess.Popen(
            command,
            cwd=cwd or self.home,
            env=self.env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def output(self, *command: str, status: int = 0) -> str:
        """What a program prints. It must end with this status."""
        with self.start(*command) as process:
            printed = process.communicate()[0]
        if process.returncode != status:
            sys.exit(f"{' '.join(command)} ended with {process.returncode}:\n{printed}")
        return printed


@contextmanager
def ready_wine() -> Iterator[Wine]:
    """Set everything up, and stop it afterwards. What is slow to make is kept in CACHE."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with ExitStack() as opened:
        # Runs share the cache and wine's server, so they take turns.
        fcntl.flock(opened.enter_context((CACHE / "lock").open("w")), fcntl.LOCK_EX)
        scratch = Path(opened.enter_context(tempfile.TemporaryDirectory(prefix="pantobox-")))
        wine = Wine(scratch, opened.enter_context(_virtual_screen()))
        _install_python()
        _install_libraries()
        opened.callback(subprocess.run, ["wineserver", "--kill"], env=wine.env)
        _boot(wine)
        _install_pantobox(wine, scratch / "wheel")
        yield wine


@contextmanager
def _virtual_screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def _install_python() -> None:
    if not (_PYTHON / "python.exe").exists():
        print(f"Fetching Python {PYTHON_VERSION} for Windows, once.", flush=True)
        create = ["micromamba", "create", "--yes", "--quiet", "--platform", "win-64"]
        places = ["--root-prefix", CACHE / "mamba", "--prefix", _PYTHON]
        channel = ["--override-channels", "--channel", "conda-forge"]
        subprocess.run([*create, *places, *channel, f"python={PYTHON_VERSION}", "pip"], check=True)
    # This module makes a call that wine 8 lacks, and Python does without it.
    (_PYTHON / "DLLs/_wmi.pyd").unlink(missing_ok=True)
    (_LIBRARIES / "wine.pth").write_text(_WINE_PATCH)


def _requirements() -> list[str]:
    """What setup.cfg asks for on Windows, without the markers that pip would judge by Linux."""
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg", "utf-8")
    extras = [setup["options.extras_require"].get(extra, "") for extra in _EXTRAS]
    lines = "\n".join([setup["options"]["install_requires"], *extras]).splitlines()
    return [
        str(requirement).partition(";")[0]
        for requirement in map(Requirement, filter(None, lines))
        if not requirement.marker or requirement.marker.evaluate(_WINDOWS)
    ]


def _install_libraries() -> None:
    """Unpack the libraries with Linux's pip, which is far quicker than pip under wine."""
    wanted = [*_requirements(), *_WINDOWS_ONLY, *_OLD_ENOUGH_FOR_WINE]
    folder = _PYTHON / "libraries"
    stamp = folder / "requirements.txt"
    if stamp.exists() and stamp.read_text().splitlines() == wanted:
        return
    print("Fetching the libraries for Windows, once.", flush=True)
    shutil.rmtree(folder, ignore_errors=True)
    wheels = CACHE / "wheels"
    _pip("wheel", "--no-deps", "--wheel-dir", wheels, *_WITHOUT_WHEELS)
    places = ["--find-links", wheels, "--target", folder]
    target = ["--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary=:all:"]
    _pip("install", "--no-compile", "--no-warn-conflicts", *places, *target, *wanted)
    (_LIBRARIES / "libraries.pth").write_text(windows_path(folder), "utf-8")
    stamp.write_text("\n".join(wanted))


def _pip(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)


def _boot(wine: Wine) -> None:
    """Start wine's own programs first. They would otherwise keep the first pipe open for ever."""
    silent = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": wine.env}
    print("Starting wine.", flush=True)
    Path(wine.env["WINEPREFIX"]).mkdir(exist_ok=True)
    subprocess.run(["wineserver", "--persistent"], check=True, **silent)
    subprocess.run(["wine", "wineboot", "--init"], check=True, **silent)
    subprocess.run(["wine", "winecfg", "-v", "win10"], check=True, **silent)


def _install_pantobox(wine: Wine, wheels: Path) -> None:
    """Build a wheel of the files as they are now. Windows' pip checks that it has all it needs."""
    print("Installing a wheel of this checkout.", flush=True)
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (wine.source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, wine.source / name)
    _pip("wheel", "--no-deps", "--wheel-dir", wheels, wine.source)
    [wheel] = wheels.iterdir()
    pip = [*wine.python, "-m", "pip", "--isolated"]
    wine.output(*pip, "uninstall", "--yes", "pantobox")
    wine.output(*pip, "install", "--no-index", "--no-compile", f"{windows_path(wheel)}[pc]")
