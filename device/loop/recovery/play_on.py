"""`pantobox run --play-on`, for the SD image: no error in the config keeps it from playing."""

import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path

from device.config.hardware import pin_taken, pins_by_key
from device.config.load import Config, ConfigFile, parse_file
from device.config.salvage import panel_may_be_dark, salvaged, stand_ins
from device.input_errors import ConfigError
from device.languages.marking import _
from device.loop.daemon import Daemon
from device.loop.recovery.kept_files import keep_last_good, keeping_faults, read_last_good
from device.session.bad_config import BadConfigPage
from drivers.bus import BUS_ERRORS, scan_i2c
from drivers.pins.backends import NoBackend, is_mock, is_pi
from drivers.pins.errors import EdgesRefused, NoChip, PinBusy, PinFault
from drivers.wiring import DisplayWiring

Start = Callable[[Config], AbstractContextManager[Daemon]]

_log = logging.getLogger("pantobox")


class _NoPanel(Exception):
    """The settings are valid, but no panel is where they say."""


_CANNOT_START = (NoBackend, PinFault, _NoPanel)


@contextmanager
def playing_on(file: ConfigFile, state_dir: Path, start: Start) -> Iterator[Daemon]:
    """A daemon on the file's settings, or else on a stand-in with the error on its panel."""
    last_good = read_last_good(state_dir)
    contents = file.text.encode()
    is_new = contents != last_good
    with keeping_faults(state_dir), ExitStack() as opened:
        try:
            config = file.config()
            if is_new:
                _check_parts(config)
            daemon = opened.enter_context(start(config))
        except (ConfigError, *_CANNOT_START) as fault:
            _log.warning("%s", fault.summary if isinstance(fault, ConfigError) else fault)
            configs = stand_ins(file, parse_file(last_good, file.path).sections)
            config, daemon = _start_first(configs, start, opened)
            error = file.located(_as_config_error(fault, file))
            alarm = isinstance(fault, _NoPanel) or panel_may_be_dark(file, config)
            daemon.gadget.open(BadConfigPage(error, alarm=alarm))
        else:
            # A file that sets nothing is more likely lost than meant, so it replaces no good one.
            if is_new and config.settings.values:
                keep_last_good(state_dir, contents)
        yield daemon


def _check_parts(config: Config) -> None:
    """Refuse valid settings with which the gadget would start, but seem dead."""
    if config.wiring.gpio.backend == "mock" and is_pi():
        raise NoBackend("the mock backend does not read the buttons")
    display = config.wiring.display
    # A panel that is missing from its default place is a matter of wires, not of settings.
    if display == DisplayWiring() or is_mock(config.wiring.gpio):
        return
    if not _is_there(display):
        raise _NoPanel(f"no panel answers on {display.node} with the settings in [display]")


def _is_there(display: DisplayWiring) -> bool:
    # Only an I2C panel answers, and one with a reset pin may not do so before its reset.
    if display.bus == "spi" or display.reset is not None:
        return Path(display.node).exists()
    with suppress(*BUS_ERRORS):
        return display.address in scan_i2c(display)
    return False


def _start_first(
    configs: Iterator[Config], start: Start, opened: ExitStack
) -> tuple[Config, Daemon]:
    """Start on the first config that works.

    The last has the default wiring. If even that fails, the config is not to blame, and the fault
    is raised.
    """
    *earlier, last = configs
    for config in earlier:
        with suppress(*_CANNOT_START):
            _check_parts(config)
            return config, opened.enter_context(start(config))
    return last, opened.enter_context(start(last))


def _as_config_error(fault: Exception, file: ConfigFile) -> ConfigError:
    """Blame the setting that kept the gadget from starting."""
    match fault:
        case ConfigError():
            return fault
        case _NoPanel():
            cure = _("No panel answers. Check its wires and these settings.")
            return ConfigError(("display",), str(fault), cure)
        case NoChip():
            return ConfigError(("gpio", "chip"), str(fault), _("No such chip. Take this line out."))
        case PinBusy() | EdgesRefused():
            wiring = salvaged(file).wiring
            for key, pin in pins_by_key(wiring).items():
                if pin == fault.pin:
                    return pin_taken(wiring, key, "the system")
    return ConfigError(("gpio", "backend"), str(fault), _('It does not work here. Use "auto".'))
