"""Says on the panel why the gadget cannot start, for a maker who has no shell at hand."""

import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from device.config.load import Config, ConfigFile
from device.config.salvage import is_in_doubt, salvaged
from device.drawing.draw import draw
from device.languages.marking import _
from device.loop.assembly import Platform
from device.selftest.checks import pin_name
from device.session.bad_config import BadConfigPage
from device.ui.screen import Prose, Screen
from drivers.panel import Panel
from drivers.pins.backends import NoBackend, is_pi, open_pins
from drivers.pins.errors import OUR_NAME, EdgesRefused, NoChip, NoPermission, PinBusy, PinFault
from drivers.wiring import Wiring


def show_config_error(file: ConfigFile) -> None:
    """Leave the file's first error on the panel, if the file still says which panel that is."""
    if not is_in_doubt(file, "display"):
        screen = BadConfigPage(file.errors[0], alarm=False).screen(0)
        # The gadget is about to stop, so the screen offers no button.
        _show(screen._replace(hints=()), salvaged(file))


def show_pin_fault(config: Config, fault: Exception) -> None:
    """Show why the pins cannot be used, unless a game is being played on them."""
    if isinstance(fault, PinBusy) and (fault.holder == OUR_NAME or service_is_running()):
        return
    _show(Screen("pin_fault", Prose(_in_brief(fault)), title=_("Pin fault")), config)


def service_is_running() -> bool:
    """Whether the installed service has started, and so holds the pins."""
    if not shutil.which("systemctl"):
        return False
    question = ["systemctl", "is-active", "--quiet", "pantobox.service"]
    return subprocess.run(question, capture_output=True).returncode == 0


def _in_brief(fault: Exception) -> str:
    """Why the pins cannot be used, and the cure, short enough for one screen."""
    match fault:
        case PinBusy(holder=""):
            return _("{pin} is busy. Stop the program that has it.", pin=pin_name(fault.pin))
        case PinBusy():
            return _(
                "{pin} is held by {holder}. Stop that, or use another pin.",
                pin=pin_name(fault.pin),
                holder=fault.holder,
            )
        case NoChip(chip=None):
            return _("No GPIO chip was found. In the config, set chip in [gpio].")
        case NoChip():
            return _("There is no GPIO chip {chip}. Remove chip from [gpio].", chip=fault.chip)
        case NoPermission():
            return _("No permission for {file}. Run the installer again.", file=fault.node)
        case EdgesRefused(backend="rpigpio"):
            return _("RPi.GPIO cannot detect presses here. Run the installer again.")
        case EdgesRefused():
            return _("{pin} cannot detect presses. Use another pin.", pin=pin_name(fault.pin))
    return _("The pins cannot be used. To see why, run: journalctl -u pantobox")


def _show(screen: Screen, config: Config) -> None:
    with suppress(NoBackend, PinFault), _panel(config.wiring) as panel:
        frame = draw(screen._replace(language=config.language), config.wiring.display.model)
        # The message is dim, because it stays until somebody comes to mend things.
        panel.show(frame.image, "dim")


@contextmanager
def _panel(wiring: Wiring) -> Iterator[Panel]:
    display = wiring.display
    pins = None
    with ExitStack() as opened:
        try:
            pins = opened.enter_context(closing(open_pins(wiring.gpio)))
        except (NoBackend, PinFault):
            # An I2C panel needs no pins. On a PC, though, that bus belongs to other chips.
            if display.bus == "spi" or not is_pi():
                raise
            display = display._replace(reset=None)
        yield opened.enter_context(closing(Platform(pins, time.monotonic).panel(display)))
