"""Collects what the Pi's firmware loads: itself, the kernel, the initrd and the device trees."""

import gzip
import lzma
import shutil
from functools import cache
from pathlib import Path

from tools.image.downloads import pi_packages, tool
from tools.image.root import OURS

# Each board's device tree, and the revision code by which gpiozero knows the board. The firmware
# writes the exact code over this one.
BOARDS = {
    "bcm2837-rpi-zero-2-w": "902120",
    "bcm2837-rpi-3-a-plus": "9020e0",
    "bcm2837-rpi-3-b": "a02082",
    "bcm2837-rpi-3-b-plus": "a020d3",
    "bcm2711-rpi-4-b": "b03111",
    "bcm2711-rpi-400": "c03130",
}
# They load in this order, so that the card wakes up while the others load.
DRIVERS = (
    *("fixed", "gpio-regulator"),  # A Pi 4 powers its card through these.
    *("bcm2835", "sdhci-iproc"),  # The card's controller on a Pi 3, and on a Pi 4.
    *("cpufreq-dt", "raspberrypi-cpufreq"),  # The processor stays at its lowest speed otherwise.
    *("bcm2835-rng", "iproc-rng200"),  # Python waits until the kernel has random numbers.
    *("vfat", "nls_cp437", "nls_ascii", "loop", "crc32c_generic", "erofs", "ext4"),
    *("i2c-bcm2835", "i2c-dev", "spi-bcm2835", "pwm-bcm2835", "bcm2835_wdt", "leds-gpio"),
)
FIRMWARE = ("bootcode.bin", "start.elf", "fixup.dat", "start4.elf", "fixup4.dat")


def add_boot_files(fat, root, scratch):
    """Copy them into the folder `fat`. The initrd takes its shell and its users from `root`."""
    files = pi_packages() / "files"
    for name in FIRMWARE:
        shutil.copy(files / "usr/lib/raspi-firmware" / name, fat)
    # The firmware's license asks to be passed on with it.
    shutil.copy(files / "usr/share/doc/raspi-firmware/copyright", fat / "firmware-license.txt")
    # The firmware knows a gzipped kernel by its first bytes, and unpacks it.
    kernel = (files / f"boot/vmlinuz-{_kernel_version()}").read_bytes()
    (fat / "vmlinuz").write_bytes(gzip.compress(kernel, compresslevel=6, mtime=0))
    _add_device_trees(fat, scratch / "pantobox.dtbo")
    (fat / "initrd").write_bytes(_initrd(scratch / "initrd", root))


def modules_for(*names):
    """The files of these drivers, or of those for these aliases, each after what it needs."""
    where = ("-d", _indexed_modules(), "-S", _kernel_version(), "-C", "/dev/null")
    steps = tool("modprobe", *where, "--show-depends", "--all", *names, text=True).splitlines()
    return list(dict.fromkeys(Path(step.split()[1]) for step in steps if step.startswith("insmod")))


def _kernel_version():
    [modules] = (pi_packages() / "files/usr/lib/modules").iterdir()
    return modules.name


@cache
def _indexed_modules():
    usr = pi_packages() / "files/usr"
    if not (usr / "lib/modules" / _kernel_version() / "modules.dep.bin").exists():
        tool("depmod", "-b", usr, _kernel_version())
    return usr


def _add_device_trees(fat, overlay):
    tool("dtc", "-q", "-@", "-o", overlay, OURS / "pantobox.dtso")
    for board, revision in BOARDS.items():
        stock = next((pi_packages() / "files/usr/lib").glob(f"**/broadcom/{board}.dtb"))
        tool("fdtoverlay", "-i", stock, "-o", fat / stock.name, overlay)
        tool("fdtput", "-p", "-tx", fat / stock.name, "/system", "linux,revision", revision)
    # This board's tree keeps the SPI pins from the SPI driver. An overlay cannot delete that.
    zero = fat / "bcm2837-rpi-zero-2-w.dtb"
    tool("fdtput", "--delete", zero, "/soc/gpio@7e200000", "pinctrl-names", "pinctrl-0")
    # The firmware knows it by two names.
    shutil.copy(zero, fat / "bcm2837-rpi-zero-2.dtb")


def _initrd(folder, root):
    for name in ("bin", "card", "dev", "etc", "modules", "proc", "root", "sys"):
        (folder / name).mkdir(parents=True)
    shutil.copyfile(OURS / "init", folder / "init").chmod(0o755)
    shutil.copy(root / "usr/bin/busybox", folder / "bin")
    for name in ("passwd", "group"):
        shutil.copy(root / "etc" / name, folder / "etc")
    for number, module in enumerate(modules_for(*DRIVERS)):
        unpacked = folder / f"modules/{number:02}-{module.stem}"
        unpacked.write_bytes(_unsigned(lzma.decompress(module.read_bytes())))
    names = "\n".join(str(path.relative_to(folder)) for path in sorted(folder.rglob("*")))
    return tool("cpio", "-o", "-Hnewc", "-R0:0", "--quiet", input=names.encode(), cwd=folder)


def _unsigned(module):
    """A Pi loads a driver whatever its signature says, and checking them takes a quarter of the
    start. The signature's length stands between it and a closing line."""
    body = module.removesuffix(b"~Module signature appended~\n")
    return module if body == module else body[: -12 - int.from_bytes(body[-4:])]
