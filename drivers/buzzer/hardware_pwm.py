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

_UDEV_TRIES, _UDEV_PAUSE = 60, 0.05
_NANOSECONDS = 10**9
_FIRST_HERTZ = 4000
# Every note lies between these. A servo, a fan or a dimmer on the other channel is unlikely to.
_NOTES = range(1001, 10_000)


class _Block(NamedTuple):
    """A kind of PWM hardware. `channels` and `functions` are in the order of PWM_PINS."""

    name_ends: str
    channels: tuple[int, ...]
    registers: str
    functions: tuple[int, ...]


_UP_TO_PI_4 = _Block("20c000.pwm", (0, 1, 0, 1), "gpiomem", (4, 4, 2, 2))
_PI_5 = _Block("1f00098000.pwm", (0, 1, 2, 3), "gpiomem0", (0, 0, 3, 3))


class Channel(NamedTuple):
    """One PWM output, which the kernel has at /sys/class/pwm/pwmchip`chip`/pwm`number`."""

    chip: int
    number: int


def find_channel(pin: int) -> Channel | None:
    """The channel that is connected to this pin right now, if there is one."""
    if pin in PWM_PINS:
        for chip, block in _chips():
            if _overlay_has(chip, pin) and _still_connected(block, pin):
                return Channel(_number(chip), block.channels[PWM_PINS.index(pin)])
    return None


def stop_tones() -> None:
    """Silence a note that a killed process left playing, whichever pin it was on."""
    for chip, block in _chips():
        for number in set(block.channels):
            if (chip / f"pwm{number}").exists():
                with suppress(OSError, ZeroDivisionError):
                    pwm = _exported(Channel(_number(chip), number))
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
            self._pwm.period_ns = self._period = period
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
    from periphery import PWM

    class LastingPwm(PWM):
        def close(self) -> None:
            """Stay exported: that keeps the pin at rest, and spares the next start udev's delay."""

    return LastingPwm(*channel)


def _chips() -> Iterator[tuple[Path, _Block]]:
    """Chip numbers vary, and a fan has a chip too, so go by the name of the hardware."""
    for chip in CHIPS.glob("pwmchip*"):
        name = (chip / "device").resolve().name
        yield from ((chip, kind) for kind in (_UP_TO_PI_4, _PI_5) if name.endswith(kind.name_ends))


def _number(chip: Path) -> int:
    return int(chip.name.removeprefix("pwmchip"))


def _overlay_has(chip: Path, pin: int) -> bool:
    """Whether the device tree gave the pin to this chip at boot. With no tree, assume so."""
    node = chip / "device/of_node"
    if not node.exists():
        return True
    wanted = _cells(node / "pinctrl-0")
    return any(
        pin in _cells(group / "brcm,pins") or f"gpio{pin}\0".encode() in _bytes(group / "pins")
        for group in node.resolve().parent.glob("gpio@*/*")
        if set(_cells(group / "phandle")) & set(wanted)
    )


def _still_connected(block: _Block, pin: int) -> bool:
    """Any use of the pin as a GPIO disconnects it until the next boot. Only a register tells."""
    from periphery import MMIO

    try:
        with closing(MMIO(0, 0x100, str(DEVICES / block.registers))) as registers:
            if block is _PI_5:
                function = registers.read32(8 * pin + 4) & 0x1F
            else:
                function = registers.read32(4 * (pin // 10)) >> 3 * (pin % 10) & 0x07
    except OSError:
        return True  # Only Raspberry Pi's own kernels have that device.
    return bool(function == block.functions[PWM_PINS.index(pin)])


def _cells(path: Path) -> list[int]:
    return [cell for (cell,) in struct.iter_unpack(">I", _bytes(path))]


def _bytes(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""
