"""Finds the Pi's PWM channel for a pin, and plays tones on it through python-periphery."""

import struct
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

CHIPS = Path("/sys/class/pwm")
DEVICES = Path("/dev")
PWM_PINS = (12, 13, 18, 19)

_UDEV_TRIES = 60
_UDEV_PAUSE = 0.05
_NANOSECONDS = 10**9
_FIRST_HERTZ = 4000
# Every note of ours has a pitch in this range. That tells our channel from one that drives a
# servo, a fan or a dimmer, which is unlikely to run at such a rate.
_NOTES = range(1001, 10_000)


class _Block(NamedTuple):
    """A kind of PWM hardware, and how it is connected to the pins.

    `name_ends` is the end of its device's name, and `registers` is the device file that shows the
    function of each pin. For each of PWM_PINS in turn, `channels` has the pin's channel, and
    `functions` has the number of the function that connects the pin to it.
    """

    name_ends: str
    channels: tuple[int, ...]
    registers: str
    functions: tuple[int, ...]


_UP_TO_PI_4 = _Block("20c000.pwm", (0, 1, 0, 1), "gpiomem", (4, 4, 2, 2))
_PI_5 = _Block("1f00098000.pwm", (0, 1, 2, 3), "gpiomem0", (0, 0, 3, 3))


class Channel(NamedTuple):
    """One PWM output, which the kernel has at /sys/class/pwm/pwmchip`chip`/pwm`number`."""

    pwm_chip: int
    number: int


def find_channel(pin: int) -> Channel | None:
    """The channel that is connected to this pin right now, if there is one."""
    if pin in PWM_PINS:
        for pwm_chip, block in _pwm_chips():
            if _overlay_has(pwm_chip, pin) and _still_connected(block, pin):
                return Channel(_number(pwm_chip), block.channels[PWM_PINS.index(pin)])
    return None


def stop_tones() -> None:
    """Silence a note that a killed process left playing, whichever pin it was on."""
    for pwm_chip, block in _pwm_chips():
        for number in set(block.channels):
            if (pwm_chip / f"pwm{number}").exists():
                with suppress(OSError, ZeroDivisionError):
                    pwm = _exported(Channel(_number(pwm_chip), number))
                    if _NANOSECONDS // pwm.period_ns in _NOTES:
                        pwm.duty_cycle_ns = 0


class HardwarePwm:
    """One channel, silent until `play`. Raises OSError if it cannot be set up."""

    def __init__(self, channel: Channel, active_high: bool) -> None:
        self._active_high = active_high
        self._period = _NANOSECONDS // _FIRST_HERTZ
        self._playing = False
        # udev hands over the chip, and then each file of the channel, a moment after they appear.
        for _ in range(_UDEV_TRIES):
            with suppress(PermissionError):
                self._set_up(channel)
                return
            time.sleep(_UDEV_PAUSE)
        self._set_up(channel)

    def play(self, hertz: int, duty: float) -> None:
        """`duty` is the share of each cycle in which the buzzer is on."""
        period = round(_NANOSECONDS / hertz)
        if period != self._period:
            # The kernel refuses a period that is shorter than the duty.
            self.stop()
            self._pwm.period_ns = period
            self._period = period
        self._pwm.duty_cycle_ns = round(period * duty)
        self._playing = True

    def stop(self) -> None:
        if self._playing:
            self._pwm.duty_cycle_ns = 0
            self._playing = False

    def close(self) -> None:
        self.stop()
        # A disabled channel may go low, which would switch an active-low buzzer on.
        if self._active_high:
            self._pwm.disable()

    def _set_up(self, channel: Channel) -> None:
        try:
            self._pwm = _exported(channel)
        except OSError as error:
            # periphery's own error class would hide a PermissionError.
            raise OSError(*error.args) from error
        # A new channel has no period, and the kernel refuses every other write until it has.
        if self._pwm.period_ns:
            self._pwm.duty_cycle_ns = 0
        self._pwm.period_ns = self._period
        polarity = "normal" if self._active_high else "inversed"
        if self._pwm.polarity != polarity:
            self._pwm.polarity = polarity
        self._pwm.enable()


def _exported(channel: Channel) -> Any:
    """Open a channel through periphery, which exports it if the kernel has not done so yet."""
    from periphery import PWM

    class LastingPwm(PWM):
        def close(self) -> None:
            """Leave the channel exported.

            That keeps the pin at rest, and the next start need not wait for udev.
            """

    return LastingPwm(*channel)


def _pwm_chips() -> Iterator[tuple[Path, _Block]]:
    """The folder and the kind of each PWM chip that can reach the header.

    They are found by the name of their hardware, because chip numbers vary and a fan has a PWM chip
    too.
    """
    for pwm_chip in CHIPS.glob("pwmchip*"):
        name = (pwm_chip / "device").resolve().name
        for block in (_UP_TO_PI_4, _PI_5):
            if name.endswith(block.name_ends):
                yield pwm_chip, block


def _number(pwm_chip: Path) -> int:
    return int(pwm_chip.name.removeprefix("pwmchip"))


def _overlay_has(pwm_chip: Path, pin: int) -> bool:
    """Whether the device tree gave the pin to this chip at boot. With no tree, assume so."""
    node = pwm_chip / "device/of_node"
    if not node.exists():
        return True
    wanted = _cells(node / "pinctrl-0")
    return any(
        pin in _cells(group / "brcm,pins") or f"gpio{pin}\0".encode() in _bytes(group / "pins")
        for group in node.resolve().parent.glob("gpio@*/*")
        if set(_cells(group / "phandle")) & set(wanted)
    )


def _still_connected(block: _Block, pin: int) -> bool:
    """Whether the pin is still connected to the PWM hardware.

    Any use of the pin as a GPIO disconnects it until the next boot, and only a register shows that.
    """
    from periphery import MMIO

    try:
        with closing(MMIO(0, 0x100, str(DEVICES / block.registers))) as registers:
            if block is _PI_5:
                # Each pin has two registers, and the second starts with five bits of function.
                function = registers.read32(8 * pin + 4) & 0x1F
            else:
                # Each register holds the functions of ten pins, in three bits each.
                register, place = divmod(pin, 10)
                function = (registers.read32(4 * register) >> (3 * place)) & 0x07
    except OSError:
        return True  # Only Raspberry Pi's own kernels have that device.
    return bool(function == block.functions[PWM_PINS.index(pin)])


def _cells(path: Path) -> list[int]:
    """The 32-bit numbers in a property of the device tree."""
    return [cell for (cell,) in struct.iter_unpack(">I", _bytes(path))]


def _bytes(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""
