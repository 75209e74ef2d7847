"""The wires to the panel, as luma's serial interfaces."""

from contextlib import ExitStack, suppress
from typing import Protocol

from gpiozero import Factory, OutputDevice
from luma.core.error import Error as LumaError
from luma.core.interface.serial import i2c, spi

from drivers.backends import PinFault, claiming_pins
from drivers.wiring import DisplayWiring

# luma reports some faults as its own errors and lets others through. spidev is imported on use.
BUS_ERRORS = (LumaError, OSError, PinFault, ImportError)
NO_OPERATION = 0xE3
_PANEL_ADDRESSES = (0x3C, 0x3D)
_RESET_SECONDS = 0.002


class Bus(Protocol):
    def command(self, *values: int) -> None: ...

    def data(self, values: list[int]) -> None: ...

    def cleanup(self) -> None: ...


def open_bus(wiring: DisplayWiring, pins: Factory, port: object = None) -> Bus:
    """`port` stands in for the kernel's device: an SMBus or a SpiDev."""
    if wiring.bus == "spi":
        return _SpiBus(wiring, pins, port)
    bus: Bus = i2c(bus=port, port=wiring.port, address=wiring.address)
    return bus


class _ControlPins:
    """As much of RPi.GPIO as luma needs for the DC and reset pins, on any gpiozero backend."""

    LOW, HIGH, OUT = 0, 1, 0

    def __init__(self, pins: Factory, owner: ExitStack) -> None:
        self._pins = pins
        self._owner = owner
        self._outputs: dict[int, OutputDevice] = {}

    @claiming_pins()
    def setup(self, pin: int, direction: int) -> None:
        self._outputs[pin] = self._owner.enter_context(OutputDevice(pin, pin_factory=self._pins))

    def output(self, pin: int, level: int) -> None:
        self._outputs[pin].value = level


class _SpiBus:
    """luma never frees pins that it is handed, so this does, also when opening fails."""

    def __init__(self, wiring: DisplayWiring, pins: Factory, port: object) -> None:
        with ExitStack() as opened:
            self._spi = spi(
                spi=port,
                gpio=_ControlPins(pins, opened),
                port=wiring.port,
                gpio_DC=wiring.dc,
                gpio_RST=wiring.reset,
                reset_hold_time=_RESET_SECONDS,
                reset_release_time=_RESET_SECONDS,
            )
            opened.callback(self._spi.cleanup)
            self._opened = opened.pop_all()

    def command(self, *values: int) -> None:
        self._spi.command(*values)

    def data(self, values: list[int]) -> None:
        self._spi.data(values)

    def cleanup(self) -> None:
        self._opened.close()


def scan_i2c(wiring: DisplayWiring, port: object = None) -> list[int]:
    """Where something answers. Writing to any address could harm another chip, so only panels'."""
    found = []
    for address in sorted({wiring.address, *_PANEL_ADDRESSES}):
        bus = i2c(bus=port, port=wiring.port, address=address)
        with suppress(LumaError, OSError):
            bus.command(NO_OPERATION)
            found.append(address)
        bus.cleanup()
    return found
