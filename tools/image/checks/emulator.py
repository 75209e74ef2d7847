"""Boots a card on QEMU's Raspberry Pi 3, with no network, and plays the parts round it.

QEMU's GPIO block has no inputs or interrupts, its watchdog bites at once, and it has no PWM. So
the device tree moves the registers of these three into spare memory, where this module acts as
the hardware. The card, with its kernel, its drivers and our backend, runs as it was built.

SPI runs without DMA. The firmware is skipped, and there is no Pi 4 that can use I2C, so only
boards.py covers those. The card answers at once, and a cut never tears a sector.
"""

import re
import signal
import socket
import subprocess
import time
from collections import deque
from contextlib import suppress
from threading import Thread

from PIL import Image

from drivers.wiring import ButtonWiring
from tools.image.checks.twin import TAP_SECONDS
from tools.image.downloads import qemu_command, tool
from tools.vm.guest.panel import HEIGHT, WIDTH, Ssd1306

ZERO_2_W = "bcm2837-rpi-zero-2-w"
# Where the device tree sees the peripherals, where the processor does, and the spare memory.
_BUS, _REAL, _SPARE, _WINDOW = 0x7E000000, 0x3F000000, 0x3E000000, 0x1000000
_GPIO, _WATCHDOG, _PWM, _MICROSECONDS = 0x200000, 0x100000, 0x20C000, 0x3004
_MOVED = {"gpio": _GPIO, "watchdog": _WATCHDOG, "pwm": _PWM}
_LEVELS, _EVENTS = _GPIO + 0x34, _GPIO + 0x40
_GPIO_INTERRUPT = "/machine/soc/peripherals/ic gpu-irq 49"
_RESET_CONTROL, _RESET_STATUS, _FULL_RESET, _HALT = _WATCHDOG + 0x1C, _WATCHDOG + 0x20, 0x20, 0x555
_PWM_RANGE, _PWM_DATA, _PWM_HERTZ = _PWM + 0x10, _PWM + 0x14, 10_000_000
_POLL_SECONDS = 0.005
_SHORTEST_TAP = 0.005
_LAST_WORDS = 20
_SECONDS_TO_END = 5
BOOT_SECONDS = 15


class Stopped(Exception):
    """The emulator has ended. The message has its exit status and its last words."""


class Pi:
    """A Pi that has just been plugged in. Leaving the `with` block pulls the plug.

    `board` names the device tree, of any board that has the Pi 3's processor.

    Its clock counts instructions, one a nanosecond, so a busy host cannot trip its watchdogs.
    While it is idle its clock follows the host's, unless `skip_idle` is set. The plug is
    pulled as sector number `cut_at` is written, after which every call raises `Stopped`.
    """

    def __init__(self, card, kernel_words="", skip_idle=False, cut_at=None, board=ZERO_2_W):
        self.frames = []
        self.lit = False
        self.lit_at = None
        self.tones = []
        self.sectors_written = 0
        self.spi_bytes = bytearray()
        self._folder = card.path.parent
        self._cut_at = cut_at
        self._levels = 0xFFFFFFFF
        self._last_words = deque(maxlen=_LAST_WORDS)
        ours, theirs = socket.socketpair()
        with ours, theirs:
            self._qtest = ours.makefile("rw")
            self._qemu = subprocess.Popen(
                _qemu(card, board, kernel_words, skip_idle, theirs.fileno()),
                stdin=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                pass_fds=[theirs.fileno()],
            )
        self._listener = Thread(target=self._listen, daemon=True)
        self._listener.start()
        self._write(_SPARE + _LEVELS, self._levels)
        # Pins 48 to 53 join the card to its controller. QEMU goes by its own GPIO block for that.
        self._write(_REAL + _GPIO + 0x10, 0o44 << 24)
        self._write(_REAL + _GPIO + 0x14, 0o4444)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._pull_the_plug()
        for frame in self.frames[-1:]:
            Image.frombytes("1", (WIDTH, HEIGHT), frame).save(self._folder / "panel.png")

    @property
    def now(self):
        """Seconds since the kernel started."""
        return self._read(_REAL + _MICROSECONDS) / 1e6

    @property
    def console(self):
        """What the kernel has logged on the serial pins so far."""
        return (self._folder / "console.txt").read_text(errors="replace")

    @property
    def watchdog_is_armed(self):
        return bool(self._read(_SPARE + _RESET_CONTROL) & _FULL_RESET)

    @property
    def is_off(self):
        """Whether the kernel has asked the firmware to halt."""
        return self._read(_SPARE + _RESET_STATUS) & _HALT == _HALT

    def wait_for(self, what, happened, seconds):
        """Wait until `happened()`, for at most this many of the Pi's own seconds."""
        deadline = self.now + seconds
        while not happened():
            assert self.now < deadline, f"waited {seconds} s for {what}"
            self._pause()

    def wait_until(self, moment):
        while self.now < moment:
            self._pause()

    def tap(self, button):
        """The host's clock ends the tap.

        An idle Pi's own leaps to its next timer, which may be the one that repeats a held button.
        """
        self.push(button, True)
        self.wait_until(self.now + _SHORTEST_TAP)
        time.sleep(TAP_SECONDS)
        self.push(button, False)

    def push(self, button, down):
        """Move a button's pin, and hold the interrupt until the kernel has acknowledged it."""
        bit = 1 << ButtonWiring().pins[button]
        self._levels = self._levels & ~bit if down else self._levels | bit
        self._write(_SPARE + _LEVELS, self._levels)
        # The kernel answers by writing the pin's bit alone, which wipes that of the unused pin 0.
        self._write(_SPARE + _EVENTS, bit | 1)
        self._ask(f"set_irq_in {_GPIO_INTERRUPT} 1")
        deadline = self.now + 1
        while self._read(_SPARE + _EVENTS) & 1:
            assert self.now < deadline, f"nothing is watching the pin of {button}"
        self._ask(f"set_irq_in {_GPIO_INTERRUPT} 0")

    def _pull_the_plug(self):
        self._qemu.kill()
        self._qemu.wait()
        self._listener.join()
        self._qemu.stderr.close()
        # Closing tries once more to send a line that the emulator did not live to take.
        with suppress(ConnectionError):
            self._qtest.close()

    def _pause(self):
        time.sleep(_POLL_SECONDS)
        period = self._read(_SPARE + _PWM_DATA) and self._read(_SPARE + _PWM_RANGE)
        hertz = period and round(_PWM_HERTZ / period)
        if [hertz] != self.tones[-1:]:
            self.tones.append(hertz)

    def _listen(self):
        """Follow QEMU's trace. `frames` gets what the lit panel shows after each message."""
        panel, message, deadlines = Ssd1306(), bytearray(), []
        for line in self._qemu.stderr:
            if line.startswith(b"i2c_send"):
                message.append(int(line[-3:], 16))
            elif line.startswith(b"i2c_event") and message:
                panel.receive(message)
                message.clear()
                picture = panel.picture()
                self.lit, frame = picture.lit, picture.image().tobytes()
                if self.lit and [frame] != self.frames[-1:]:
                    self.frames.append(frame)
            elif line.startswith(b"sdcard_write_block"):
                self.sectors_written += 1
                if self.sectors_written == self._cut_at:
                    self._qemu.kill()
            elif line.startswith(b"m25p80_transfer"):
                self.spi_bytes.append(int(line.rpartition(b"0x")[2], 16))
            elif line.startswith(b"arm_gt_cval_write") and self.frames and len(deadlines) < 20:
                # The soonest timer that the kernel sets from now on is at most a 4 ms tick away.
                deadlines.append(int(line.rpartition(b"0x")[2], 16))
                self.lit_at = min(deadlines) / 62.5e6
            elif not line.startswith((b"i2c_event", b"arm_gt_cval_write")):
                self._last_words.append(line.decode(errors="replace").rstrip())

    def _ask(self, line):
        answer = ""
        with suppress(ConnectionError):
            print(line, file=self._qtest, flush=True)
            answer = self._qtest.readline()
        if not answer:
            raise Stopped(self._why_it_stopped())
        assert answer.startswith("OK"), f"the emulator answered {answer!r} to {line}"
        return answer

    def _why_it_stopped(self):
        with suppress(subprocess.TimeoutExpired):
            self._qemu.wait(_SECONDS_TO_END)
        self._pull_the_plug()
        status = self._qemu.returncode
        if status == 0:
            how = "the emulated Pi has stopped, or restarted itself"
        elif status < 0:
            how = f"QEMU was ended by signal {-status}: {signal.strsignal(-status)}"
        else:
            how = f"QEMU ended with status {status}"
        return "\n".join([how, *self._last_words])

    def _read(self, address):
        return int(self._ask(f"readl {address:#x}").split()[1], 16)

    def _write(self, address, value):
        self._ask(f"writel {address:#x} {value:#x}")


def _qemu(card, board, kernel_words, skip_idle, qtest):
    """QEMU has no firmware, so load what config.txt names, as the firmware would."""
    config = card.read_file("config.txt").decode()
    names = {
        "-kernel": re.search(r"^kernel=(\S+)", config, re.MULTILINE)[1],
        "-initrd": re.search(r"^initramfs (\S+)", config, re.MULTILINE)[1],
        "-dtb": f"{board}.dtb",
    }
    loaded = []
    for option, name in names.items():
        card.path.with_name(name).write_bytes(card.read_file(name))
        loaded += [option, card.path.with_name(name)]
    _move_registers(card.path.with_name(names["-dtb"]))
    # One core runs. Four would take turns on the one clock, and spend it waiting for each other.
    words = f"{card.read_file('cmdline.txt').decode().strip()} nr_cpus=1 {kernel_words}"
    traces = ("i2c_send", "i2c_event", "m25p80_transfer", "sdcard_write_block")
    traces += ("arm_gt_cval_write",) if skip_idle else ()
    return qemu_command(
        *("-M", "raspi3b", "-nic", "none", "-display", "none", "-monitor", "none", "-no-reboot"),
        *("-global", "bcm2837.enabled-cpus=1"),
        *("-accel", "tcg", "-icount", f"shift=0,sleep={'off' if skip_idle else 'on'}"),
        *(*loaded, "-append", words, "-drive", f"file={card.path},format=raw,if=sd"),
        *("-serial", "null", "-serial", f"file:{card.path.with_name('console.txt')}"),
        # Any chip will do on each bus, so long as it answers and QEMU traces what it is sent.
        *("-device", "ssd0303,bus=i2c-bus.1,address=0x3c", "-device", "m25p80,bus=spi"),
        *(word for name in traces for word in ("-trace", name)),
        *("-chardev", f"socket,id=qtest,fd={qtest}", "-qtest", "chardev:qtest"),
        *("-qtest-log", "none"),
    )


def _move_registers(tree):
    def numbers(node, name):
        return tool("fdtget", "-tx", tree, node, name, text=True).split()

    window = (f"{number:x}" for number in (_BUS - _WINDOW, _SPARE, _WINDOW))
    tool("fdtput", "-tx", tree, "/soc", "ranges", *numbers("/soc", "ranges"), *window)
    for name, offset in _MOVED.items():
        node = f"/soc/{name}@{_BUS + offset:x}"
        moved = f"{_BUS - _WINDOW + offset:x}"
        tool("fdtput", "-tx", tree, node, "reg", moved, *numbers(node, "reg")[1:])
    # QEMU's SPI cannot do DMA.
    tool("fdtput", "-d", tree, "/soc/spi@7e204000", "dmas")
