"""gpiozero's own lgpio and RPi.GPIO factories, with the mends that a gadget needs.

The pin classes are made inside functions, because their parents cannot be imported without
the library under them.
"""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from gpiozero import Factory

from drivers.pins.errors import NoChip, NoPermission
from drivers.pins.gpiochip import naming_edge_errors, naming_pin_holder


def open_lgpio(chip: int | None) -> Factory:
    """The pins of a chip, through lgpio. With no `chip`, gpiozero guesses its number."""
    with _in_private_folder():
        from gpiozero.pins.lgpio import LGPIOFactory, lgpio
    try:
        factory = LGPIOFactory(chip)
    except lgpio.error as error:
        raise NoChip(chip) from error
    factory.pin_class = _with_clear_faults(_without_glitches(factory.pin_class, lgpio), "lgpio")
    return factory


def open_rpigpio() -> Factory:
    """The pins of the header, through RPi.GPIO."""
    # On Raspberry Pi OS, this module is a layer over lgpio.
    with _in_private_folder():
        from gpiozero.pins.rpigpio import RPiGPIOFactory
    factory = RPiGPIOFactory()
    factory.pin_class = _with_clear_faults(factory.pin_class, "rpigpio")
    return factory


@contextmanager
def _in_private_folder() -> Iterator[None]:
    """Run the block in a temporary working folder.

    Importing lgpio makes a pipe in the working folder, which can be deleted as soon as lgpio has
    opened it.
    """
    home = Path("/")
    with suppress(OSError):
        home = Path.cwd()
    with tempfile.TemporaryDirectory(prefix="pantobox-") as folder:
        os.chdir(folder)
        try:
            yield
        finally:
            # After sudo -u, we may have been started in a folder that we cannot enter.
            os.chdir(home if os.access(home, os.X_OK) else "/")


def _with_clear_faults(stock: Any, backend: str) -> Any:
    """A pin class like `stock` whose errors are PinFaults, which say what to do."""

    class Pin(stock):  # type: ignore[misc]
        def __init__(self, factory: Factory, info: Any) -> None:
            number = int(info.name.removeprefix("GPIO"))
            try:
                with naming_pin_holder(number, getattr(factory, "chip", None)):
                    super().__init__(factory, info)
            except RuntimeError as error:
                if "No access" not in str(error):
                    raise
                raise NoPermission("/dev/gpiomem") from error

        def _enable_event_detect(self) -> None:
            with naming_edge_errors(self._number, backend):
                super()._enable_event_detect()

    return Pin


def _without_glitches(stock: Any, lgpio: Any) -> Any:
    """A pin class like `stock` that keeps a buzzer silent when it should be.

    The stock pin goes low when it is claimed and when PWM starts, and floats once it is closed.
    """

    class Pin(stock):  # type: ignore[misc]
        _resting_pull: int | None = None

        def output_with_state(self, state: bool) -> None:
            self._resting_pull = lgpio.SET_PULL_UP if state else lgpio.SET_PULL_DOWN
            # lgpio changes the pull of an input only after it has been freed.
            lgpio.gpio_free(self.factory._handle, self._number)
            lgpio.gpio_claim_input(self.factory._handle, self._number, self._resting_pull)
            lgpio.gpio_claim_output(self.factory._handle, self._number, int(state))

        def _set_frequency(self, value: float | None) -> None:
            if value and not self.frequency:
                self._pwm = (value, 100 * self.state)
            super()._set_frequency(value)

        def close(self) -> None:
            if self._resting_pull is None:
                super().close()
            elif self.factory._handle is not None:
                lgpio.gpio_claim_input(self.factory._handle, self._number, self._resting_pull)

    return Pin
