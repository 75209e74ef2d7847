"""What every command that runs a gadget needs from the process around it."""

import logging
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from device.cli.exits import Failure
from device.input_errors import BadInput
from drivers.pins.backends import NoBackend
from drivers.pins.errors import PinFault
from drivers.storage import InUse


@contextmanager
def running() -> Iterator[None]:
    """Log to standard error, unwind on a signal, and put the drivers' refusals into words."""
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    logging.getLogger("pantobox").setLevel(logging.INFO)
    on_stop_signal(_unwind)
    try:
        yield
    except NoBackend as error:
        raise BadInput(error) from error
    except PinFault as error:
        raise Failure(error) from error
    except InUse as error:
        stop = "If it is the service, which also holds the pins: sudo systemctl stop pantobox"
        raise Failure(f"{error}. {stop}") from error


def on_stop_signal(stop: Callable[[], None]) -> None:
    """Call `stop` on Ctrl-C, a kill that can be caught, or the loss of the terminal."""
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: stop())


def _unwind() -> None:
    raise KeyboardInterrupt
