"""Builds the same gadget for the Pi, the simulators and replay, on the pins and clock of each."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

from gpiozero import Factory

from device.config.file import Config
from device.flow.evening import Evening
from device.flow.page import Nav, Page
from device.flow.shell import Shell
from device.games import GAMES
from device.loop.gadget import Gadget
from device.loop.output import Output
from device.loop.saver import BackgroundSaver, Saver
from device.saves import FORMAT
from device.selftest.about import LastFault
from device.sounds import Player
from drivers.backends import claiming_pins
from drivers.bus import open_bus
from drivers.buttons import GpioButtons
from drivers.buzzer import open_buzzer
from drivers.clock import Clock, VirtualClock
from drivers.contacts import Contacts
from drivers.panel import OledPanel
from drivers.storage.sqlite_store import SqliteStore
from drivers.wiring import DisplayWiring

if TYPE_CHECKING:
    from device.selftest.page import Listener


class Platform(NamedTuple):
    """What a gadget runs on. A `port` stands in for the kernel's I2C or SPI device."""

    pins: Factory
    clock: Clock
    port: object = None

    def panel(self, wiring: DisplayWiring) -> OledPanel:
        # A model of a panel needs no time to reset.
        sleep = (lambda seconds: None) if self.port else time.sleep
        return OledPanel(wiring, partial(open_bus, wiring, self.pins, self.port, sleep), self.clock)


@contextmanager
def assemble(
    config: Config,
    state_dir: Path,
    platform: Platform,
    seed: int | None = None,
    listener: "Listener | None" = None,
) -> Iterator[Gadget]:
    """A gadget that is ready to step. Whoever works its output must also call `finish` on it.

    A `listener` is told how any self-test goes.
    """
    wiring, (pins, clock, _) = config.wiring, platform
    # Virtual time stands still while the disk works, and threads would make a replay vary.
    threads = not isinstance(clock, VirtualClock)
    with ExitStack() as parts:
        last_fault = parts.enter_context(LastFault().listening())
        store = parts.enter_context(closing(SqliteStore(state_dir, FORMAT)))
        store.claim()
        with claiming_pins():
            # The buttons come first: they keep a second gadget away from the first one's PWM.
            buttons = parts.enter_context(closing(GpioButtons(wiring.buttons, pins, clock)))
            buzzer = parts.enter_context(closing(open_buzzer(wiring.buzzer, pins)))
        saver = (BackgroundSaver if threads else Saver)(store, config.choices, clock, GAMES)
        output = Output(saver, platform.panel(wiring.display), wiring.display.model)
        contacts = Contacts(buttons)
        nav = Nav()
        nav.now = clock()

        def in_background(errand: Callable[[], None]) -> None:
            output.ask(Thread(target=errand, daemon=True).start if threads else errand)

        def self_test() -> Page:
            from device.selftest.checks import inspect
            from device.selftest.page import SelfTest
            from device.selftest.pins import Parts

            checks = partial(inspect, wiring.display, platform.port, state_dir, last_fault)
            drivers = Parts(pins, buzzer, contacts)
            return SelfTest(nav, wiring, buttons.is_down, checks, in_background, drivers, listener)

        # The cards have dice of their own, so that using them changes no roll of a seeded game.
        evening = Evening(nav, saver.loaded, Random(seed), GAMES, shuffler=Random(seed))

        def read_files() -> None:
            for name, game in GAMES.items():
                game.read_files(
                    config.choices.tables[name], config.origin.folder, evening.household
                )
            buttons.wake()

        in_background(read_files)
        shell = Shell(evening, self_test, saver.warning, config.power_off_minutes)
        yield Gadget(shell, buttons, Player(buzzer, clock), output, clock, contacts)
