"""`pantobox run --play-on`, for the SD image: no mistake in the config keeps it from playing.

The image has no journal either, so this also keeps the last fault where the self-test finds it.
"""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Lock, Thread

from device.config.fallback import fallbacks, panel_is_in_doubt
from device.config.load import LIMIT_KIB, Config, config_path, load_config
from device.config.mistakes import Mistake, bad_value, find_mistake, line_of, pin_in_use
from device.input_errors import BadInput
from device.languages.marking import _
from device.loop.daemon import Daemon
from device.loop.gadget import Gadget
from device.selftest.about import FAULT_FILE, LastFault
from device.session.bad_config import BadConfigPage
from drivers.bus import BUS_ERRORS, scan_i2c
from drivers.pins.backends import NoBackend, is_mock, is_pi
from drivers.pins.errors import EdgesRefused, NoChip, PinBusy, PinFault
from drivers.wiring import DisplayWiring

LAST_GOOD = "last-good.toml"

Start = Callable[[Config], AbstractContextManager[Daemon]]

_log = logging.getLogger("pantobox")
_writing = Lock()


@contextmanager
def playing_on(path: Path | None, state_dir: Path, start: Start) -> Iterator[Daemon]:
    """A daemon on the file's settings, or else on earlier ones with the mistake on its panel."""
    path = config_path(path)
    text, last_good = _read(path), _read(state_dir / LAST_GOOD)
    with ExitStack() as opened:
        opened.enter_context(_keeping_faults(state_dir / FAULT_FILE))
        try:
            config = load_config(path)
            if text != last_good:
                _check_parts(config)
            daemon = opened.enter_context(start(config))
        except (BadInput, NoBackend, PinFault, _NoPanel) as error:
            _log.warning("%s", message := str(error).removeprefix(f"{path}: "))
            config, daemon = _start_first(fallbacks(path, text, last_good), start, opened)
            alarm = isinstance(error, _NoPanel) or panel_is_in_doubt(text, config)
            show_mistake(daemon.gadget, _mistake(text, error, message), alarm)
        else:
            if text != last_good and config.settings.values:
                _write_soon(state_dir / LAST_GOOD, text)
        yield daemon


def show_mistake(gadget: Gadget, mistake: Mistake, alarm: bool) -> None:
    """Open its page over whatever the gadget starts on. `alarm` sounds the buzzer as well."""
    gadget.open(BadConfigPage(*mistake, alarm=alarm))


class _NoPanel(Exception):
    """The settings are valid, but no panel is where they say."""


def _check_parts(config: Config) -> None:
    """Refuse valid settings with which the gadget would start, but seem dead."""
    if config.wiring.gpio.backend == "mock" and is_pi():
        raise NoBackend("the mock backend does not read the buttons")
    # A panel that is missing from its default place is a matter of wires, not of settings.
    display = config.wiring.display
    if display != DisplayWiring() and not is_mock(config.wiring.gpio) and not _is_there(display):
        raise _NoPanel(f"no panel answers on {display.node} with the settings in [display]")


def _is_there(display: DisplayWiring) -> bool:
    # Only an I2C panel answers, and one with a reset pin may not do so before its reset.
    if display.bus == "spi" or display.reset_pin is not None:
        return Path(display.node).exists()
    with suppress(*BUS_ERRORS):
        return display.address in scan_i2c(display)
    return False


def _start_first(
    configs: Iterator[Config], start: Start, opened: ExitStack
) -> tuple[Config, Daemon]:
    """If even the defaults fail, the config is not to blame, and that fault is raised."""
    *earlier, defaults = configs
    for config in earlier:
        with suppress(NoBackend, PinFault, _NoPanel):
            _check_parts(config)
            return config, opened.enter_context(start(config))
    return defaults, opened.enter_context(start(defaults))


def _mistake(text: str, error: Exception, message: str) -> Mistake:
    match error:
        case BadInput():
            return find_mistake(text, message)
        case _NoPanel():
            return Mistake(line_of(text, "display", "address"), _("No panel answers like this."))
        case PinBusy() | EdgesRefused():
            return pin_in_use(text, error.pin)
    return bad_value(text, "gpio", "chip" if isinstance(error, NoChip) else "backend")


class _KeptFault(LastFault):
    def __init__(self, file: Path) -> None:
        super().__init__()
        self._file = file

    def emit(self, record: logging.LogRecord) -> None:
        super().emit(record)
        _write_soon(self._file, self.text)


@contextmanager
def _keeping_faults(file: Path) -> Iterator[None]:
    with _KeptFault(file).listening():
        try:
            yield
        except Exception as error:
            _write(file, f"stopped by {error!r}")
            raise


def _read(path: Path | None) -> str:
    """As much of a file as can be made out, whatever is wrong with it."""
    if path:
        with suppress(OSError), path.open("rb") as file:
            return file.read(LIMIT_KIB * 1024).decode("utf-8-sig", errors="replace")
    return ""


def _write_soon(file: Path, text: str) -> None:
    """Write on a thread of its own, because neither the start nor the loop may wait for a disk."""
    Thread(target=_write, args=(file, text), name="note", daemon=True).start()


def _write(file: Path, text: str) -> None:
    """Replace a file so that it outlasts a power cut. Saving the game reports a bad disk."""
    draft = file.with_suffix(".new")
    with _writing, suppress(OSError):
        with draft.open("wb") as new:
            new.write(text.encode(errors="replace"))
            new.flush()
            os.fsync(new.fileno())
        draft.replace(file)
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
