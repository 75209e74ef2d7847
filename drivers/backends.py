"""Opens a gpiozero pin factory by name, since gpiozero's own fallback can pick a broken one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from gpiozero import BadPinFactory, Device, Factory, PinUnknownPi
from gpiozero.pins.local import get_pi_revision

from drivers.wiring import GpioWiring


class NoBackend(Exception):
    """This machine has no pins that we can drive, and trying again will not change that."""


class PinFault(Exception):
    """The pins are there, but we could not have them this time."""


@contextmanager
def claiming_pins() -> Iterator[None]:
    """Each backend has errors of its own, which cannot be imported without the backend."""
    try:
        yield
    except NoBackend:
        raise
    except Exception as error:
        raise PinFault(
            f"cannot use the GPIO pins: {error}. If the service is holding them, run: "
            "sudo systemctl stop pantobox. If permission is denied, run: sudo adduser $USER gpio"
        ) from error


@claiming_pins()
def open_pins(gpio: GpioWiring) -> Factory:
    named = os.environ.get("GPIOZERO_PIN_FACTORY", "").lower()
    backend = named or gpio.backend
    if backend == "auto":
        _require_pi()
        backend = "lgpio" if find_spec("lgpio") else "rpigpio"
    try:
        return _open(backend, gpio.chip)
    except (ImportError, RuntimeError, BadPinFactory, PinUnknownPi) as error:
        # RPi.GPIO raises RuntimeError when it is imported off a Pi.
        if not named or not isinstance(error, BadPinFactory):
            _require_pi()
        raise NoBackend(
            f"cannot use the {backend} pin backend: {error}. "
            "Install python3-lgpio, or choose another with backend in [gpio]."
        ) from error


def _open(backend: str, chip: int | None) -> Factory:
    if backend == "lgpio":
        from gpiozero.pins.lgpio import LGPIOFactory

        return LGPIOFactory(chip)
    if backend == "rpigpio":
        from gpiozero.pins.rpigpio import RPiGPIOFactory

        return RPiGPIOFactory()
    if backend == "mock":
        return _shared_mock()
    Device.ensure_pin_factory()
    return Device.pin_factory


def _shared_mock() -> Factory:
    """Mock pins go where gpiozero keeps them, so that a program around us can drive them."""
    from gpiozero.pins.mock import MockFactory, MockPWMPin

    if not isinstance(Device.pin_factory, MockFactory):
        Device.pin_factory = MockFactory()
    if not issubclass(Device.pin_factory.pin_class, MockPWMPin):
        Device.pin_factory.pin_class = MockPWMPin
    return Device.pin_factory


def _require_pi() -> None:
    try:
        get_pi_revision()
    except (PinUnknownPi, OSError) as error:
        raise NoBackend(
            "this is not a Raspberry Pi. To play on this computer, run: pantobox sim"
        ) from error
