"""Opens a gpiozero pin factory by name, since gpiozero's own fallback can pick a broken one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from gpiozero import BadPinFactory, Device, Factory, PinUnknownPi
from gpiozero.pins.local import LocalPiFactory, get_pi_revision

from drivers.pins.errors import NoChip, PinFault
from drivers.pins.gpiochip import find_chip
from drivers.wiring import GpioWiring


class NoBackend(Exception):
    """This machine has no pins that we can drive, and trying again will not change that."""


@contextmanager
def claiming_pins() -> Iterator[None]:
    """Turn any error from using the pins into a PinFault.

    Every exception is caught, because a backend's own error classes cannot be imported unless it is
    installed.
    """
    try:
        yield
    except (NoBackend, PinFault):
        raise
    except Exception as error:
        raise PinFault(
            f"cannot use the GPIO pins: {error}. Check the pins in the config, "
            "or choose another backend in [gpio]"
        ) from error


@claiming_pins()
def open_pins(gpio: GpioWiring) -> Factory:
    """The pins of this machine. Raises NoBackend or PinFault."""
    backend = _asked_for(gpio)
    if backend in ("auto", "gpiod", "lgpio", "rpigpio"):
        _require_pi()
    if backend == "auto":
        backend = _best_installed()
    try:
        pins = _open(backend, gpio.chip)
    except (ImportError, RuntimeError, BadPinFactory, PinUnknownPi) as error:
        # RPi.GPIO raises RuntimeError on a Pi that it does not know.
        if not isinstance(error, BadPinFactory):
            _require_pi()
        raise NoBackend(
            f"cannot use the {backend} pin backend: {error}. Run the installer again, "
            "which brings gpiod or python3-lgpio, or choose another with backend in [gpio]."
        ) from error
    pins.backend_name = backend
    return pins


def backend_of(pins: Factory) -> str:
    """The backend that `open_pins` chose for these pins, as the config spells it.

    The pins of a fake board do not come from `open_pins`, and count as mock ones.
    """
    return getattr(pins, "backend_name", "mock")


def is_real(pins: Factory) -> bool:
    """Whether these are this machine's own pins, and not mock or remote ones."""
    return isinstance(pins, LocalPiFactory)


def is_mock(gpio: GpioWiring) -> bool:
    """Whether `open_pins` would give mock pins."""
    return _asked_for(gpio) == "mock"


def is_pi() -> bool:
    """Whether this machine says that it is a Raspberry Pi."""
    try:
        get_pi_revision()
    except (PinUnknownPi, OSError):
        return False
    return True


def _asked_for(gpio: GpioWiring) -> str:
    return os.environ.get("GPIOZERO_PIN_FACTORY", "").lower() or gpio.backend


def _best_installed() -> str:
    if _has_gpiod_2():
        return "gpiod"
    if find_spec("lgpio"):
        return "lgpio"
    return "rpigpio"


def _has_gpiod_2() -> bool:
    """Whether version 2 of the gpiod module is installed.

    Version 1, which Bookworm has, goes by the same name but has none of the same calls.
    """
    try:
        import gpiod
    except ImportError:
        return False
    return hasattr(gpiod, "request_lines")


def _open(backend: str, chip: int | None) -> Factory:
    if backend == "gpiod":
        return _open_gpiod(chip)
    if backend == "lgpio":
        from drivers.pins.stock_factories import open_lgpio

        return open_lgpio(find_chip(chip))
    if backend == "rpigpio":
        from drivers.pins.stock_factories import open_rpigpio

        return open_rpigpio()
    if backend == "mock":
        return _shared_mock()
    Device.ensure_pin_factory()
    return Device.pin_factory


def _open_gpiod(chosen: int | None) -> Factory:
    if not _has_gpiod_2():
        raise ImportError("version 2 of the gpiod module is not installed")
    from drivers.pins.gpiod_factory import GpiodFactory

    chip = find_chip(chosen)
    if chip is None:
        raise NoChip(None)
    try:
        return GpiodFactory(chip)
    except FileNotFoundError as error:
        raise NoChip(chip) from error


def _shared_mock() -> Factory:
    """Mock pins, kept as gpiozero's default so that a program around us can drive them."""
    from gpiozero.pins.mock import MockFactory, MockPWMPin

    if not isinstance(Device.pin_factory, MockFactory):
        Device.pin_factory = MockFactory()
    if not issubclass(Device.pin_factory.pin_class, MockPWMPin):
        Device.pin_factory.pin_class = MockPWMPin
    return Device.pin_factory


def _require_pi() -> None:
    if not is_pi():
        raise NoBackend("this is not a Raspberry Pi. To play on this computer, run: pantobox sim")
