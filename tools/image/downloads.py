"""Fetches Debian's packages, and runs the programs among them without installing anything."""

import datetime
import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

from tools.vm.debian import run

SUITE = "trixie"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "pantobox-image"

_FOR_THE_CARD = (
    *("base-files", "base-passwd", "busybox-static", "e2fsprogs", "mount", "systemd"),
    *("python3", "python3-cbor2", "python3-libgpiod", "python3-pil", "python3-spidev"),
)
_FOR_BUILDING = (
    *("cpio", "device-tree-compiler", "dosfstools", "e2fsprogs", "erofs-utils", "fdisk", "kmod"),
    *("mtools", "python3", "qemu-system-arm"),
)
# Others depend on these only for their install scripts, which are never run.
_FOR_INSTALLING = ("debconf", "dpkg", "libdebconfclient0", "mawk", "tar")
# Asking mmdebstrap for these two would bring a whole system for making an initrd with them.
_FETCH_KERNEL = (
    'cd "$1/var/cache/apt/archives" && export APT_CONFIG="$MMDEBSTRAP_APT_CONFIG" && '
    "kernel=$(apt-cache depends linux-image-arm64 | awk '/Depends/ { print $2; exit }') && "
    'apt-get -qq -o APT::Sandbox::User=root download raspi-firmware "$kernel"'
)


@cache
def pi_packages():
    """A folder with the Pi's packages in `debs`, and all their files in `files`."""
    options = ("--arch=arm64", "--components=main,non-free-firmware")
    return _fetch("pi", _FOR_THE_CARD, *options, f"--extract-hook={_FETCH_KERNEL}")


@cache
def build_tools():
    """The programs that make and boot the card, from the same release as the card itself."""
    return _fetch("tools", _FOR_BUILDING) / "files/usr"


def command(program, *arguments):
    """The command line that runs one of the build tools, with the libraries that came with it."""
    usr = build_tools()
    loader = _loader()
    [path] = usr.glob(f"*bin/{program}")
    libraries = loader.parent
    settings = (
        f"GCONV_PATH={libraries}/gconv",
        f"MKE2FS_CONFIG={usr.parent}/etc/mke2fs.conf",
        f"PYTHONHOME={usr}",
        f"QEMU_MODULE_DIR={libraries}/qemu",
    )
    loading = (loader, "--library-path", libraries, "--argv0", program)
    return [str(word) for word in ("env", *settings, *loading, path, *arguments)]


def qemu_command(*arguments):
    """The command line of the QEMU among the build tools, which uses no file of this PC's own QEMU.

    QEMU would look for a missing module in /usr/lib, and abort on one from another build. A folder
    `qemu-bundle` beside the running program, which here is the loader, takes the place of / for it.
    """
    bundle = _loader().with_name("qemu-bundle")
    if not bundle.exists():
        bundle.symlink_to("../../..")
    return command("qemu-system-aarch64", *arguments)


def tool(program, *arguments, **options):
    """Run one of the build tools, and return what it printed."""
    return run(*command(program, *arguments), stdout=subprocess.PIPE, **options).stdout


def _loader():
    [loader] = build_tools().glob("lib/*-linux-gnu/ld-linux-*.so.*")
    return loader


def _fetch(name, packages, *options):
    """What was fetched today is used again, so a later build gets Debian's later fixes."""
    folder, wanted = CACHE / name, f"{datetime.date.today()} {SUITE} {packages} {options}"
    stamp, debs = folder / "fetched", folder / "debs"
    if stamp.exists() and stamp.read_text() == wanted:
        return folder
    shutil.rmtree(folder, ignore_errors=True)
    debs.mkdir(parents=True)
    keep = "--extract-hook=sync-out /var/cache/apt/archives debs"
    choice = ("--variant=extract", f"--include={','.join(packages)}", *options)
    # Unpacking needs no privileges, but mmdebstrap keeps the mode for that away from root.
    mode = "--mode=chrootless" if os.geteuid() else "--mode=root"
    run("mmdebstrap", "--quiet", mode, *choice, keep, SUITE, os.devnull, cwd=folder)
    for deb in sorted(debs.glob("*.deb")):
        if deb.name.split("_")[0] in _FOR_INSTALLING:
            deb.unlink()
        else:
            run("dpkg-deb", "--extract", deb, folder / "files")
    stamp.write_text(wanted)
    return folder
