"""The steps that make the virtual machine's disk. Each fills a folder of the cache."""

import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from tools.vm.cache import cached
from tools.vm.debian import (
    PIP,
    SOURCE,
    build_wheels,
    copy_source,
    installer_packages,
    run,
    write_files,
)
from tools.vm.guest.config import as_toml
from tools.vm.guest.gadget import CONFIG, INSTALLER
from tools.vm.machine import REAL_TIME, boot

HERE = Path(__file__).parent
_BOOTABLE = "systemd,systemd-sysv,dbus,udev,kmod,passwd,procps,python3,linux-image-amd64"
PYTHON_OF = {"bookworm": "3.11", "trixie": "3.13"}
# The scenes bring their own libraries, since they run before an install and after an uninstall.
GUEST_PYTHON = "PYTHONPATH=/mnt:/srv/libraries python3 -Bu"
FETCH_SOURCE = "tar --extract --file /mnt/source.tar --directory /srv"
# What Raspberry Pi OS has and Debian lacks, and the two units that run the guest's code.
_PI_FILES = {
    "boot/firmware/config.txt": "dtparam=audio=on\n[cm5]\ndtoverlay=dwc2,dr_mode=host\n[all]\n",
    "etc/sysusers.d/pi.conf": "g gpio\ng i2c\ng spi\n",
    "etc/udev/rules.d/99-com.rules": """\
SUBSYSTEM=="i2c-dev", GROUP="i2c", MODE="0660"
SUBSYSTEM=="gpio", GROUP="gpio", MODE="0660"
SUBSYSTEM=="pwm", ACTION!="remove", PROGRAM="/bin/sh -c 'chgrp -R gpio /sys%p; chmod -R g=u /sys%p'"
""",
    "etc/systemd/system/pantobox.service.d/pi.conf": """[Service]
BindReadOnlyPaths=/run/cpuinfo:/proc/cpuinfo
""",
    "etc/systemd/system/board.service": """[Unit]
DefaultDependencies=no
After=sys-kernel-debug.mount systemd-sysusers.service
Before=sysinit.target systemd-udevd.service
[Service]
Type=oneshot
Environment=PYTHONPATH=/mnt
ExecStart=mount -t 9p -o trans=virtio,msize=512000 share /mnt
ExecStart=python3 -B -m tools.vm.guest.firmware
""",
    "etc/systemd/system/guest.service": """[Unit]
After=pantobox.service
[Service]
Type=oneshot
ExecStart=bash -c 'bash /mnt/job.sh; systemctl poweroff --force'
StandardOutput=tty
TTYPath=/dev/ttyS1
""",
}


class Parts(NamedTuple):
    """What a machine is made of. `rehearsals` is JSON, and the paths are in the cache."""

    suite: str
    system: Path
    module: Path
    wheelhouse: Path
    disks: Path
    rehearsals: str


def prepare(suite):
    """Make whatever every machine needs, unless it is in the cache and up to date."""
    packages = installer_packages()
    if suite == "trixie":
        packages.append("python3-libgpiod")
    system = cached(suite, debian, suite, packages)
    module = cached(suite, board_module, system, HERE / "board.c")
    wheelhouse = cached(suite, wheels, suite, SOURCE / "setup.cfg")
    additions = cached(suite, pi_additions, suite, _PI_FILES)
    disks = cached(suite, new_disks, system, additions)
    rehearsals = _rehearse(system / "rehearsal-root", wheelhouse)
    return Parts(suite, system, module, wheelhouse, disks, rehearsals)


def installed_disk(parts):
    """The disk on which the installer has run. Making it takes a machine a minute or two."""
    ingredients = (parts.system, parts.module, parts.wheelhouse, parts.disks)
    return cached(parts.suite, installed, *ingredients, as_toml({}), _shipped()) / "disk"


def fill_share(share, module, job):
    """Give the guest its code, its module, and the shell command that it is to run."""
    for folder in ("tools/vm/guest", "tools/player"):
        shutil.copytree(SOURCE / folder, share / folder, ignore=shutil.ignore_patterns("*.pyc"))
    shutil.copy(module / "board.ko", share)
    (share / "job.sh").write_text(job)


def share_source(folder, wheelhouse):
    """Give the guest what the installer needs. `FETCH_SOURCE` takes it from there."""
    # The guest reads one large file from the host far faster than hundreds of small ones.
    with tempfile.TemporaryDirectory() as clone, tarfile.open(folder / "source.tar", "w") as tar:
        _clone_as_on_windows(Path(clone))
        tar.add(clone, "pantobox")
        tar.add(wheelhouse, "wheels")


def overlay(disk, on):
    """Make a disk that starts as a copy of another, and leaves that one as it is."""
    run("qemu-img", "create", "-q", "-f", "qcow2", "-F", "qcow2", "-b", on, disk)


def debian(folder, suite, packages):
    """Debian, with its kernel and that kernel's headers."""
    small_initrd = {
        "etc/initramfs-tools/conf.d/small": "MODULES=list\n",
        "usr/share/initramfs-tools/modules.d/small": "virtio_pci\nvirtio_blk\next4\n",
    }
    write_files(folder / "small-initrd", small_initrd)
    install = ("apt-get", "install", "-qq", "--no-install-recommends", *packages)
    run(
        *("mmdebstrap", "--quiet", "--variant=apt"),
        f"--include={_BOOTABLE},linux-headers-amd64,make",
        f"--essential-hook=sync-in {folder / 'small-initrd'} /",
        # The installer gets to install its packages itself, out of apt's cache.
        "--skip=cleanup/apt",
        f'--customize-hook=chroot "$1" {" ".join(install)} --download-only',
        *(suite, folder / "root"),
    )
    # The rehearsals need those packages before any machine has booted, so they get a copy.
    run("cp", "--archive", folder / "root", folder / "rehearsal-root")
    run("chroot", folder / "rehearsal-root", *install, capture_output=True)


def board_module(folder, system, source):
    """The kernel module with the pins and the bus."""
    root = system / "root"
    [headers] = root.glob("usr/src/linux-headers-*-amd64")
    with tempfile.TemporaryDirectory(dir=root / "tmp") as scratch:
        write_files(Path(scratch), {"board.c": source.read_text(), "Kbuild": "obj-m := board.o\n"})
        inside, kernel = (Path("/", Path(path).relative_to(root)) for path in (scratch, headers))
        make = ("make", "-s", "-C", kernel, f"M={inside}", "CONFIG_DEBUG_INFO_BTF_MODULES=")
        run("chroot", root, *make, "modules")
        shutil.copy(Path(scratch, "board.ko"), folder)


def wheels(folder, suite, setup_cfg):
    """The wheels that the installer would fetch."""
    build_wheels(folder, extras="[phones]")
    # The installer builds ours from the source.
    next(folder.glob("pantobox-*")).unlink()
    run(*PIP, "download", "-d", folder, *_wheels_for(suite), "gpiod")


def pi_additions(folder, suite, files):
    """What makes Debian pass for Raspberry Pi OS, and the libraries of the scenes."""
    write_files(folder, files)
    install = (*PIP, "install", *_wheels_for(suite), "--root-user-action=ignore", "--target")
    run(*install, folder / "srv/libraries", "gpiod", "pillow")
    if suite == "bookworm":
        # This stands in for python3-lgpio, which only Raspberry Pi's own archive has.
        run(*install, folder / "usr/lib/python3/dist-packages", "lgpio")


def new_disks(folder, system, additions):
    """Two disks that have never seen Pantobox, without its apt packages and with them."""
    root = folder / "root"
    raw = folder / "raw"
    for name, debian_root in (("bare", "root"), ("with-packages", "rehearsal-root")):
        run("cp", "--archive", "--link", system / debian_root, root)
        shutil.rmtree(root / "usr/src")
        shutil.copytree(additions, root, dirs_exist_ok=True)
        run("mke2fs", "-q", "-t", "ext4", "-d", root, raw, "3G", capture_output=True)
        run("qemu-img", "convert", "-O", "qcow2", raw, folder / name)
        shutil.rmtree(root)
        raw.unlink()


def installed(folder, system, module, wheelhouse, disks, config, shipped):
    """The installer's run, from a clone as Windows makes it."""
    share = folder / "share"
    job = f"""{FETCH_SOURCE} && cp /mnt/pantobox.toml {CONFIG} && {INSTALLER} &&
        systemctl stop pantobox && sync && echo INSTALLED || journalctl -u pantobox | cat"""
    fill_share(share, module, job)
    share_source(share, wheelhouse)
    (share / "pantobox.toml").write_text(config)
    # An emulated apt takes minutes, so only the scene `install` starts from the bare disk.
    overlay(folder / "disk", on=disks / "with-packages")
    said = list(boot(system / "root", folder / "disk", share, REAL_TIME))
    if "INSTALLED" not in said:
        raise SystemExit("\n".join(["", *said, f"FAIL the installer. The console is in {share}."]))


def _wheels_for(suite):
    return ("--no-deps", "--only-binary=:all:", f"--python-version={PYTHON_OF[suite]}")


def _shipped():
    """The name and the contents of each file that makes a difference to an install."""
    files = [SOURCE / "setup.cfg"]
    for folder in ("device", "drivers", "rules", "systemd"):
        files += sorted(path for path in (SOURCE / folder).rglob("*") if path.suffix != ".pyc")
    return {str(path.relative_to(SOURCE)): path.read_bytes() for path in files if path.is_file()}


def _rehearse(root, wheelhouse):
    """Rehearse with the guest's own Python and Pillow, as versions of Pillow draw differently."""
    with tempfile.TemporaryDirectory(dir=root / "tmp") as scratch:
        for wheel in wheelhouse.glob("*.whl"):
            shutil.unpack_archive(wheel, Path(scratch, "libraries"), "zip")
        copy_source(Path(scratch, "source"))
        inside = Path("/", Path(scratch).relative_to(root))
        # As in the installer, a library from apt is preferred to its wheel.
        path = f"PYTHONPATH={inside}/source:/usr/lib/python3/dist-packages:{inside}/libraries"
        python = ("env", "-i", path, "/usr/bin/python3", "-Bm", "tools.vm.rehearsal")
        return run("chroot", root, *python, stdout=subprocess.PIPE, text=True).stdout


def _clone_as_on_windows(clone):
    """Every line ends in CR LF, even where .gitattributes forbids it, and no file may be run."""
    copy_source(clone)
    for file in filter(Path.is_file, clone.rglob("*")):
        if b"\0" not in (content := file.read_bytes()):
            file.write_bytes(re.sub(rb"\r?\n", b"\r\n", content))
        file.chmod(0o644)
