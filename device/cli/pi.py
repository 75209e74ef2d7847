"""The commands that use real pins: `run`, `selftest` and `quiet`."""

import os
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from device.cli.exits import BAD_INPUT, FAILED, POWER_OFF, Failure
from device.cli.notices import readable_wiring, show_config_error, show_pin_fault
from device.cli.running import on_stop_signal, running
from device.cli.settings import state_dir
from device.config.load import Config, load_config, wiring_despite_errors
from device.input_errors import BadInput
from device.loop.assembly import Chance, Platform, assemble
from device.loop.daemon import Daemon
from device.loop.output import blank
from drivers.buzzer.hardware_pwm import stop_tones
from drivers.buzzer.kinds import open_buzzer
from drivers.pins.backends import NoBackend, claiming_pins, is_mock, open_pins
from drivers.pins.errors import PinFault
from drivers.wiring import GpioWiring

if TYPE_CHECKING:
    from device.selftest.page import Listener


@running()
def run(args: Namespace) -> int:
    """Play until stopped or switched off. If it cannot start, say why on the panel too."""
    if args.play_on:
        return _play_on(args.config, state_dir(args))
    try:
        config = load_config(args.config)
    except BadInput as error:
        show_config_error(args.config, error)
        raise
    try:
        with _daemon(config, state_dir(args)) as daemon:
            daemon.run()
    except (NoBackend, PinFault) as fault:
        show_pin_fault(config.wiring, fault, config.language)
        raise
    return POWER_OFF if daemon.gadget.shell.is_off else 0


@running()
def selftest(args: Namespace) -> int:
    """Run the menu's self-test, and print each instruction and finding as it comes."""
    from device.selftest.checks import service_is_running
    from device.selftest.page import Listener, SelfTest

    config = load_config(args.config)
    if service_is_running():
        raise Failure(
            "the pantobox service is holding the pins. Choose self-test in the gadget's menu, "
            "or first run: sudo systemctl stop pantobox"
        )

    def finish() -> None:
        daemon.stop()

    with _daemon(config, state_dir(args), Listener(partial(print, flush=True), finish)) as daemon:
        test = daemon.gadget.shell.self_test()
        assert isinstance(test, SelfTest)
        daemon.gadget.open(test)
        daemon.run()
    failures = sum(not finding.ok for finding in test.findings)
    print(f"{failures} to fix." if failures else "Passed." if test.complete else "Not finished.")
    return FAILED if failures or not test.complete else 0


@running()
def quiet(args: Namespace) -> int:
    """Silence the buzzer and blank the panel, which a killed daemon cannot do for itself.

    The unit runs this after every stop, with the daemon's exit status in EXIT_STATUS.
    """
    status = os.environ.get("EXIT_STATUS")
    if status == str(BAD_INPUT):
        return 0  # The daemon made no sound, and left a message on the panel.
    wiring = readable_wiring(args.config)
    if not is_mock(wiring.gpio):
        # This comes first because it needs no pins, and opening those may fail.
        stop_tones()
    with _platform(wiring.gpio) as platform:
        try:
            if wiring_despite_errors(args.config, "buzzer"):
                with claiming_pins():
                    open_buzzer(wiring.buzzer, platform.pins).close()
        finally:
            # A daemon that failed by itself has blanked the panel, or left a pin fault on it.
            if status != str(FAILED) and wiring_despite_errors(args.config, "display"):
                blank(platform.panel(wiring.display), wiring.display.model)
    return 0


def _play_on(path: Path | None, folder: Path) -> int:
    from device.cli.play_on import playing_on

    try:
        with playing_on(path, folder, lambda config: _daemon(config, folder)) as daemon:
            daemon.run()
    except (NoBackend, PinFault) as fault:
        show_pin_fault(readable_wiring(path), fault)
        raise
    return POWER_OFF if daemon.gadget.shell.is_off else 0


@contextmanager
def _platform(gpio: GpioWiring) -> Iterator[Platform]:
    with closing(open_pins(gpio)) as pins:
        yield Platform(pins, time.monotonic)


@contextmanager
def _daemon(config: Config, folder: Path, listener: "Listener | None" = None) -> Iterator[Daemon]:
    with (
        _platform(config.wiring.gpio) as platform,
        assemble(config, folder, platform, Chance.seeded(None), listener) as gadget,
    ):
        daemon = Daemon(gadget)
        on_stop_signal(daemon.stop)
        yield daemon
