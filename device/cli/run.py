"""`pantobox run`."""

import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from pathlib import Path

from device.cli.exits import POWER_OFF
from device.cli.phones import phones_in_real_time
from device.cli.process import on_stop_signal, running, state_dir
from device.config.load import Config, read_config_file
from device.config.salvage import salvaged
from device.loop.assembly import Chance, Platform, Surroundings, assemble
from device.loop.daemon import Daemon
from device.loop.phones.link import MakePhoneServer
from device.loop.recovery.notices import show_config_error, show_pin_fault
from device.loop.recovery.play_on import playing_on
from device.selftest.page import Listener
from drivers.pins.backends import NoBackend, open_pins
from drivers.pins.errors import PinFault


@running()
def run(args: Namespace) -> int:
    """Play until stopped or switched off. If the gadget cannot start, say why on the panel too."""
    file = read_config_file(args.config)
    folder = state_dir(args)
    phones = None if args.no_phones else phones_in_real_time(args.listen)
    starting: AbstractContextManager[Daemon]
    if args.play_on:
        starting = playing_on(file, folder, partial(open_daemon, folder=folder, phones=phones))
    elif file.errors:
        show_config_error(file)
        raise file.errors[0]
    else:
        starting = open_daemon(file.config(), folder, phones=phones)
    try:
        with starting as daemon:
            daemon.run()
    except (NoBackend, PinFault) as fault:
        show_pin_fault(salvaged(file), fault)
        raise
    return POWER_OFF if daemon.gadget.shell.is_off else 0


@contextmanager
def open_daemon(
    config: Config,
    folder: Path,
    listener: Listener | None = None,
    phones: MakePhoneServer | None = None,
) -> Iterator[Daemon]:
    """A gadget on this machine's pins, which a signal stops. A `listener` follows its self-test."""
    with closing(open_pins(config.wiring.gpio)) as pins:
        platform = Platform(pins, time.monotonic)
        around = Surroundings(likely_language="en", phones=phones)
        with assemble(config, folder, platform, Chance.seeded(None), around, listener) as gadget:
            daemon = Daemon(gadget)
            on_stop_signal(daemon.stop)
            yield daemon
