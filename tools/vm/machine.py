"""Boots the virtual machine, which has no network, and passes on what the guest prints."""

import subprocess
from threading import Timer

from tools.vm.guest.gadget import CUT_THE_POWER

# Each instruction takes a nanosecond of the guest's time, and idle time is skipped. The host's
# load then has no part in what is measured.
COUNTED = ("-accel", "tcg", "-icount", "shift=0,sleep=off")
REAL_TIME = ("-accel", "tcg")
_GIVE_UP_SECONDS = 3600
# With nohz=off, skipped time passes a tick at a time, and not in leaps while the disk is read.
_ARGUMENTS = (
    "root=/dev/vda rw console=ttyS0 quiet panic=-1 oops=panic mitigations=off nohz=off "
    "tsc=reliable pantobox.guest systemd.wants=board.service systemd.wants=guest.service "
    "systemd.mask=serial-getty@ttyS0.service systemd.mask=getty.target systemd.mask=timers.target"
)


def boot(root, disk, share, clock, number=1):
    """Yield the guest's lines. It finds `share` at /mnt, with the console of each numbered boot.

    The lines also go to `said.txt` there as they come, for following a long scene.
    """
    [kernel], [initrd] = (root.glob(f"boot/{name}-*") for name in ("vmlinuz", "initrd.img"))
    command = [
        *("qemu-system-x86_64", "-nodefaults", "-nic", "none", "-display", "none", "-no-reboot"),
        # The wheel of lgpio needs SSE4.1, which QEMU's default processor lacks.
        *("-cpu", "Nehalem", *clock, "-m", "1024"),
        *("-serial", f"file:{share}/console-{number}.txt", "-serial", "chardev:said"),
        *("-chardev", f"stdio,id=said,logfile={share}/said.txt,logappend=on"),
        *("-kernel", kernel, "-initrd", initrd, "-append", _ARGUMENTS),
        *("-drive", f"file={disk},if=virtio,cache=unsafe"),
        *("-virtfs", f"local,path={share},mount_tag=share,security_model=none"),
    ]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, errors="replace", **pipes) as machine:
        give_up = Timer(_GIVE_UP_SECONDS, machine.kill)
        give_up.start()
        try:
            for line in map(str.rstrip, machine.stdout):
                if line == CUT_THE_POWER:
                    return
                if line:
                    yield line
        finally:
            give_up.cancel()
            machine.kill()
