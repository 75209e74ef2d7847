"""What the commands need from the process around them: signals, logging and a state folder."""

import logging
import os
import signal
import tempfile
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from device.cli.exits import Failure
from device.input_errors import BadInput
from drivers.pins.backends import NoBackend, is_pi
from drivers.pins.errors import PinFault
from drivers.storage import InUse
from drivers.system import STOP_SIGNALS, state_folder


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
        stop = "Close that one first"
        if is_pi():
            stop = "If it is the service, which also holds the pins: sudo systemctl stop pantobox"
        raise Failure(f"{error}. {stop}") from error


def on_stop_signal(stop: Callable[[], None]) -> None:
    """Call `stop` on Ctrl-C, a kill that can be caught, or the loss of the terminal."""
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: stop())


def state_dir(args: Namespace) -> Path:
    """The folder for the saves: the one given, or else systemd's, or else the user's own."""
    if args.state_dir:
        return Path(args.state_dir)
    if from_systemd := os.environ.get("STATE_DIRECTORY", "").split(os.pathsep)[0]:
        return Path(from_systemd)
    return state_folder("pantobox")


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A state folder that is thrown away afterwards."""
    with tempfile.TemporaryDirectory(prefix="pantobox-") as folder:
        yield Path(folder)


def _unwind() -> None:
    raise KeyboardInterrupt
