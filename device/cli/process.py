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


def state_dir(args: Namespace) -> Path:
    """The folder for the saves: the one given, or else systemd's, or else the user's own."""
    if args.state_dir:
        return Path(args.state_dir)
    if from_systemd := os.environ.get("STATE_DIRECTORY", "").split(":")[0]:
        return Path(from_systemd)
    state_home = os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state"
    return Path(state_home) / "pantobox"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A state folder that is thrown away afterwards."""
    with tempfile.TemporaryDirectory(prefix="pantobox-") as folder:
        yield Path(folder)


def _unwind() -> None:
    raise KeyboardInterrupt
