"""Checks what the emulator skips: the firmware's files, and the boards that it cannot boot."""

import re

from tools.image.boot import BOARDS, DRIVERS, FIRMWARE, modules_for
from tools.image.downloads import pi_packages, tool

# The parts that a gadget needs, by the labels that all of Debian's device trees give them.
_PARTS = ("gpio", "i2c1", "spi", "pwm", "pm")
_CARD_CONTROLLER = {"bcm2837": "sdhost", "bcm2711": "emmc2"}


def check_boards(card):
    """The card has what Debian's raspi-firmware would put on it, and each board's drivers.

    config.txt has Debian's lines, the firmware knows the name of each device tree, and each board's
    card, buses, PWM and watchdog have their drivers. Two things rest on reading alone. Raspberry
    Pi's documentation says that the firmware unpacks a gzipped kernel. It does not say what a
    missing included file does, so the `include` is the last line of config.txt.
    """
    files = pi_packages() / "files"
    script = (files / "etc/kernel/postinst.d/z50-raspi-firmware").read_text()
    config = card.read_file("config.txt").decode().splitlines()
    debians = re.findall(r"(?m)^[a-z_0-9]+=\d+$", script)
    assert {"arm_64bit=1", "upstream_kernel=1"} <= set(debians) <= set(config)
    for name in FIRMWARE:
        assert card.read_file(name) == (files / "usr/lib/raspi-firmware" / name).read_bytes()
    for board in BOARDS:
        chip, model = board.split("-rpi-")
        firmware = card.read_file("start4.elf" if chip == "bcm2711" else "start.elf")
        # The firmware puts a tree's name together from these.
        assert b"bcm%d-rpi-%s.dtb\0" in firmware
        assert f"{model}\0".encode() in firmware, f"the firmware does not know {board}"
        tree = card.path.with_name(f"{board}.dtb")
        tree.write_bytes(card.read_file(tree.name))
        _check_tree(tree, (*_PARTS, _CARD_CONTROLLER[chip]))


def _check_tree(tree, labels):
    def get(*words):
        return tool("fdtget", tree, *words, "--default=", text=True).split()

    paths = {label: get("/__symbols__", label)[0] for label in labels}
    assert get("/aliases", "i2c1") + get("/aliases", "spi0") == [paths["i2c1"], paths["spi"]]
    assert get(paths["i2c1"], "clock-frequency") == ["400000"]
    assert not get(paths["gpio"], "pinctrl-0"), f"{tree.name} keeps pins from their drivers"
    regulators = [f"/{name}" for name in get("-l", "/") if name.startswith("regulator")]
    supplies = {
        handle
        for node in paths.values()
        for name in ("vmmc-supply", "vqmmc-supply")
        for handle in get(node, name)
    }
    needed = [*paths.values(), *(node for node in regulators if supplies & {*get(node, "phandle")})]
    for node in needed:
        assert get(node, "status") in ([], ["okay"]), f"{node} is off in {tree.name}"
        kinds = get(node, "compatible")
        assert _has_driver(kinds), f"the initrd has no driver for {node} in {tree.name}"


def _has_driver(kinds):
    """Whether a driver for one of these is in the initrd, or else in the kernel itself."""
    [aliases] = pi_packages().glob("files/usr/lib/modules/*/modules.alias")
    pattern = rf"(?m)^alias of:N\*T\*C(?:{'|'.join(map(re.escape, kinds))}) (\S+)$"
    if modules := re.findall(pattern, aliases.read_text()):
        return bool(set(modules_for(*modules)[-1:]) & set(modules_for(*DRIVERS)))
    [kernel] = pi_packages().glob("files/boot/vmlinuz-*")
    return any(f"{kind}\0".encode() in kernel.read_bytes() for kind in kinds)
