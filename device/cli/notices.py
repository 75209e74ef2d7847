"""Says on the panel why the gadget cannot start, for a maker who has no shell at hand."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from device.config.hardware import SECTIONS, without_clashing_reset
from device.config.load import config_path, wiring_despite_errors
from device.drawing.draw import draw
from device.languages.marking import _
from device.loop.assembly import Platform
from device.ui.screen import Prose, Screen
from drivers.panel import Panel
from drivers.pins.backends import NoBackend, is_pi, open_pins
from drivers.pins.errors import OUR_NAME, PinBusy, PinFault
from drivers.wiring import Wiring


def show_config_error(path: Path | None, error: Exception) -> None:
    """Show what is wrong with the config, if its [display] section can still be read."""
    if wiring_despite_errors(path, "display"):
        message = str(error).removeprefix(f"{config_path(path)}: ")
        screen = Screen("bad_config", Prose(message), title=_("Bad config file"))
        _show(screen, readable_wiring(path))


def show_pin_fault(wiring: Wiring, fault: Exception, language: str = "en") -> None:
    """Show why the pins cannot be used, unless a game is being played on them."""
    from device.selftest.checks import service_is_running
    from device.selftest.pins import in_brief

    if not (isinstance(fault, PinBusy) and (fault.holder == OUR_NAME or service_is_running())):
        body = Prose(in_brief(fault))
        _show(Screen("pin_fault", body, title=_("Pin fault"), language=language), wiring)


def readable_wiring(path: Path | None) -> Wiring:
    """The hardware sections of a config that may be bad. A bad section gets its defaults."""
    read = {name: wiring_despite_errors(path, name) or Wiring() for name in SECTIONS}
    return without_clashing_reset(Wiring(**{name: getattr(read[name], name) for name in read}))


def _show(screen: Screen, wiring: Wiring) -> None:
    with suppress(NoBackend, PinFault), _panel(wiring) as panel:
        # The message is dim, because it stays until somebody comes to mend things.
        panel.show(draw(screen, wiring.display.model).image, "dim")


@contextmanager
def _panel(wiring: Wiring) -> Iterator[Panel]:
    display, pins = wiring.display, None
    with ExitStack() as opened:
        try:
            pins = opened.enter_context(closing(open_pins(wiring.gpio)))
        except (NoBackend, PinFault):
            # An I2C panel needs no pins. On a PC, though, that bus belongs to other chips.
            if display.bus == "spi" or not is_pi():
                raise
            display = display._replace(reset=None)
        yield opened.enter_context(closing(Platform(pins, time.monotonic).panel(display)))
