"""Builds the same gadget for the Pi, the simulators and replay, on the pins and clock of each."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from threading import Thread
from typing import NamedTuple, TypeVar

from gpiozero import Factory

from device.config.load import Config
from device.fonts.glyphs import has_glyphs
from device.games import GAMES, SAVE_TAGS
from device.games.household.background import RunInBackground
from device.languages import LANGUAGES, catalog
from device.loop.cue_player import CuePlayer
from device.loop.gadget import Gadget
from device.loop.inbox import Inbox
from device.loop.loading import load
from device.loop.output import Output
from device.loop.phones.link import MakePhoneServer
from device.loop.saver import Saver
from device.saves.codec import SaveCodec
from device.saves.migrations import FORMAT
from device.saves.record import Saved
from device.selftest.about import LastFault
from device.selftest.checks import inspect
from device.selftest.page import Listener, SelfTest
from device.selftest.pins import Parts
from device.session.first_start import first_question
from device.session.session import Session
from device.session.shell import Shell
from device.ui.page import Page
from device.words.built_in import built_in_actions
from drivers.bus import open_bus
from drivers.buttons.filter import ButtonFilters
from drivers.buttons.gpio import GpioButtons
from drivers.buzzer.kinds import open_buzzer
from drivers.clock import Clock
from drivers.panel.oled import OledPanel
from drivers.pins.backends import claiming_pins
from drivers.storage.sqlite_store import SqliteStore
from drivers.wiring import DisplayWiring

Result = TypeVar("Result")


class Platform(NamedTuple):
    """What a gadget runs on.

    A `port` stands in for the kernel's I2C or SPI device. Without `real_time` the clock stands
    still while we work, so nothing sleeps and no thread is started: a replay must not vary.
    """

    pins: Factory
    clock: Clock
    port: object = None
    real_time: bool = True

    def panel(self, wiring: DisplayWiring) -> OledPanel:
        sleep = time.sleep if self.real_time else lambda seconds: None
        return OledPanel(wiring, partial(open_bus, wiring, self.pins, self.port, sleep), self.clock)


class Surroundings(NamedTuple):
    """What a gadget knows of the place where it runs.

    `likely_language` is where the first question, about the language, starts. With None, it asks
    nothing. `phones` makes the server for phones, and without it they are not offered. A
    `chosen_language` counts as if it had been chosen on the gadget. A simulator `is_a_pc`.
    """

    likely_language: str | None = None
    phones: MakePhoneServer | None = None
    chosen_language: str | None = None
    is_a_pc: bool = False


class Chance(NamedTuple):
    """The die and the cards each have their own, so that using cards changes no seeded roll."""

    dice: Random
    shuffler: Random

    @classmethod
    def seeded(cls, seed: int | None) -> "Chance":
        return cls(Random(seed), Random(seed))


@contextmanager
def assemble(
    config: Config,
    state_dir: Path,
    platform: Platform,
    chance: Chance,
    around: Surroundings,
    listener: Listener | None = None,
) -> Iterator[Gadget]:
    """A gadget that is ready to step. Whoever works its output and saver must `finish` them too.

    A `listener` is told how any self-test goes.
    """
    wiring = config.wiring
    clock = platform.clock
    with ExitStack() as opened:
        last_fault = opened.enter_context(LastFault().listening())
        store = opened.enter_context(closing(SqliteStore(state_dir, FORMAT)))
        store.claim()
        with claiming_pins():
            # The buttons come first: they keep a second gadget away from the first one's PWM.
            switches = opened.enter_context(
                closing(GpioButtons(wiring.buttons, platform.pins, clock))
            )
            buzzer = opened.enter_context(closing(open_buzzer(wiring.buzzer, platform.pins)))
        buttons = ButtonFilters(switches)
        codec = SaveCodec(SAVE_TAGS)
        saved, warning = load(store, codec)
        panel = platform.panel(wiring.display)
        output = Output(Saver(store, codec, clock, saved), panel, wiring.display.model, clock)
        inbox = Inbox(switches.wake)

        def in_background(work: Callable[[], Result], then: Callable[[Result], None]) -> None:
            def task() -> None:
                inbox.put(partial(then, work()))

            output.run_later(Thread(target=task, daemon=True).start if platform.real_time else task)

        checks = partial(inspect, wiring.display, platform.port, state_dir, last_fault)
        parts = Parts(platform.pins, buzzer, buttons)
        self_test = partial(SelfTest, wiring, parts, checks, in_background, listener)
        shell = build_shell(
            config, saved, chance, around, in_background, self_test, warning, clock()
        )
        # The loop reads no file. What it needs at once is read now, and the rest after one frame.
        _read_language(shell.session.household.language)
        in_background(_read_all_languages, lambda nothing: None)
        yield Gadget(shell, buttons, CuePlayer(buzzer, clock), output, inbox, clock, around.phones)


def build_shell(
    config: Config,
    saved: Saved,
    chance: Chance,
    around: Surroundings,
    in_background: RunInBackground,
    self_test: Callable[[], Page],
    warning: str,
    now: float,
) -> Shell:
    """The games and their pages, which are all of the gadget that needs no hardware."""
    session = Session(
        saved,
        config.settings,
        GAMES,
        *chance,
        in_background,
        offers_phones=around.phones is not None,
        asks_questions=around.likely_language is not None,
        is_on_a_pc=around.is_a_pc,
    )
    if around.chosen_language:
        session.set_language(around.chosen_language)
    shell = Shell(session, self_test, warning, config.power_off_minutes, now)
    if around.likely_language and (question := first_question(session, around.likely_language)):
        shell.open(question, now)
    return shell


def _read_language(code: str) -> None:
    """Read a language's messages and actions, and which letters the panel can draw."""
    catalog(code)
    built_in_actions(code)
    has_glyphs("Aä")


def _read_all_languages() -> None:
    for code in LANGUAGES:
        _read_language(code)
