"""Opens the I2C or SPI bus that leads to the panel, through luma's serial interfaces."""

import logging
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache
from typing import Protocol

from gpiozero import Factory, OutputDevice
from luma.core.error import Error as LumaError
from luma.core.interface.serial import i2c, spi

from drivers.pins.backends import claiming_pins
from drivers.pins.errors import PinFault
from drivers.wiring import DisplayWiring

# These are the errors that a faulty bus can raise. luma wraps some faults in its own errors and
# lets others through. It imports spidev only as it opens the bus, which can raise ImportError.
BUS_ERRORS = (LumaError, OSError, PinFault, ImportError)
NO_OPERATION = 0xE3
_PANEL_ADDRESSES = (0x3C, 0x3D)
# How long each half of a reset pulse lasts. The panel's controller needs only microseconds, but
# cheap modules have a slow capacitor on RES.
_RESET_SECONDS = 0.1


class Bus(Protocol):
    """Carries commands and pixel data to a panel. Any call may raise one of BUS_ERRORS."""

    def command(self, *values: int) -> None: ...

    def data(self, values: list[int]) -> None: ...

    def cleanup(self) -> None: ...


def open_bus(
    wiring: DisplayWiring,
    pins: Factory,
    port: object = None,
    sleep: Callable[[float], None] = time.sleep,
) -> Bus:
    """Open the panel's bus, and reset the panel if it has a pin for that.

    `port` stands in for the kernel's device: an SMBus or a SpiDev.
    """
    with ExitStack() as opened:
        outputs = _Outputs(pins, opened)
        if wiring.bus == "spi":
            serial = spi(
                spi=port,
                gpio=outputs,
                port=wiring.port,
                bus_speed_hz=wiring.spi_hz,
                gpio_DC=wiring.dc,
                gpio_RST=None,
            )
        else:
            serial = i2c(bus=port, port=wiring.port, address=wiring.address)
        opened.callback(serial.cleanup)
        try:
            if wiring.reset is not None:
                outputs.pulse_low(wiring.reset, sleep)
        except PinFault as fault:
            if wiring.bus == "spi":
                raise
            _warn_once(f"display.reset: {fault}. Trying the panel without a reset")
        return _OpenBus(serial, opened.pop_all())


class _Outputs:
    """Drives the panel's DC and RES pins.

    luma expects an object like RPi.GPIO for this, so the methods have that library's names.
    """

    LOW = 0
    HIGH = 1
    OUT = 0

    def __init__(self, pins: Factory, owner: ExitStack) -> None:
        self._pins = pins
        self._owner = owner
        self._outputs: dict[int, OutputDevice] = {}

    @claiming_pins()
    def setup(self, pin: int, direction: int, initial: int = LOW) -> None:
        output = OutputDevice(pin, initial_value=initial, pin_factory=self._pins)
        self._outputs[pin] = self._owner.enter_context(output)

    def output(self, pin: int, level: int) -> None:
        self._outputs[pin].value = level

    def pulse_low(self, pin: int, sleep: Callable[[float], None]) -> None:
        # A pin that starts high is left pulled up, so a message stays on the panel after we exit.
        self.setup(pin, self.OUT, self.HIGH)
        for level in (self.LOW, self.HIGH):
            self.output(pin, level)
            sleep(_RESET_SECONDS)


class _OpenBus:
    """An open bus that frees its pins when it is cleaned up, which luma alone would not do."""

    def __init__(self, serial: Bus, opened: ExitStack) -> None:
        self._serial = serial
        self._opened = opened

    def command(self, *values: int) -> None:
        self._serial.command(*values)

    def data(self, values: list[int]) -> None:
        self._serial.data(values)

    def cleanup(self) -> None:
        self._opened.close()


@cache
def _warn_once(message: str) -> None:
    logging.getLogger("pantobox").warning(message)


def scan_i2c(wiring: DisplayWiring, port: object = None) -> list[int]:
    """List the addresses at which a panel answers.

    Only the addresses that panels use are tried, since a write could upset some other device.
    """
    found = []
    for address in sorted({wiring.address, *_PANEL_ADDRESSES}):
        bus = i2c(bus=port, port=wiring.port, address=address)
        with suppress(LumaError, OSError):
            bus.command(NO_OPERATION)
            found.append(address)
        bus.cleanup()
    return found
