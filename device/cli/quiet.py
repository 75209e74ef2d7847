"""`pantobox quiet`."""

import os
import time
from argparse import Namespace
from contextlib import closing

from device.cli.exits import BAD_INPUT, FAILED
from device.cli.process import running
from device.config.load import ConfigFile, read_config_file
from device.config.salvage import is_in_doubt, salvaged
from device.loop.assembly import Platform
from device.loop.output import blank
from drivers.buzzer.hardware_pwm import stop_tones
from drivers.buzzer.kinds import open_buzzer
from drivers.pins.backends import claiming_pins, is_mock, open_pins


@running()
def quiet(args: Namespace) -> int:
    """Silence the buzzer and blank the panel, which a killed daemon cannot do for itself.

    The unit runs this after every stop, with the daemon's exit status in EXIT_STATUS.
    """
    status = os.environ.get("EXIT_STATUS")
    if status == str(BAD_INPUT):
        return 0  # The daemon made no sound, and left a message on the panel.
    file = read_config_file(args.config)
    wiring = salvaged(file).wiring
    if not is_mock(wiring.gpio):
        # This comes first because it needs no pins, and opening those may fail.
        stop_tones()
    with closing(open_pins(wiring.gpio)) as pins:
        try:
            if _is_known(file, "buzzer"):
                with claiming_pins():
                    open_buzzer(wiring.buzzer, pins).close()
        finally:
            # A daemon that failed by itself has blanked the panel, or left a pin fault on it.
            if status != str(FAILED) and _is_known(file, "display"):
                panel = Platform(pins, time.monotonic).panel(wiring.display)
                blank(panel, wiring.display.model)
    return 0


def _is_known(file: ConfigFile, section: str) -> bool:
    """Whether we know how this part is wired. A guess might drive a pin that has another job."""
    nothing_was_read = bool(file.errors) and not file.text
    return not nothing_was_read and not is_in_doubt(file, section)
