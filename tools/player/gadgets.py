"""The two gadgets that a player can play: the whole one, and one that has only its pages."""

from device.languages import catalog
from device.languages.marking import translated
from device.loop.assembly import build_shell
from device.loop.output import Shown
from device.selftest.page import SelfTest
from device.sim.script import parse, perform
from device.sim.virtual_time import VirtualTimeGadget
from drivers.clock import VirtualClock
from tools.player.inkless import LazyFrame


class WholeGadget(VirtualTimeGadget):
    """Everything goes in through mock pins, is saved in a folder, and is drawn on a fake panel."""

    def __init__(self, config, folder, chance, around):
        super().__init__(config, folder, chance, around)
        self._folder = folder

    @property
    def shell(self):
        return self.gadget.shell

    @property
    def screen(self):
        return self.shown.screen

    def status_without_text(self):
        status = self.status()
        del status["text"]
        return status

    def press(self, button):
        perform(parse(f"tap {button}"), self)

    def open_menu(self):
        perform(parse("hold back 1.1"), self)

    def count_down(self):
        self.push("back", True)
        while self.screen.name != "powering_off":
            self.wait(0.5)

    def watch_the_disk(self):
        """This gadget saves every change, whether anybody looks or not."""

    def close(self):
        self.throw_away()

    def throw_away(self):
        """Stop, when nobody will look at the folder. A lazy gadget then spares its last save."""
        self.__exit__()

    def restarted(self, config, chance, around):
        self.close()
        return type(self)(config, self._folder, chance, around)


class PagesOnly:
    """The pages with no pins, buzzer, disk or panel, so that thousands of games take a second.

    A button acts as it goes down, and holding it neither repeats it nor opens the menu.
    """

    def __init__(self, config, saved, chance, around):
        self.clock = VirtualClock()
        self._model = config.wiring.display.model
        results = []

        def in_background(work, then):
            results.append((work(), then))

        def self_test():
            return SelfTest(config.wiring, _NoParts(), list, lambda work, then: then(work()), None)

        self.shell = build_shell(
            config, saved, chance, around, in_background, self_test, "", self.clock()
        )
        # Only a change of language or of the shelf reads anything later on.
        self._results = results
        self.wait(0)

    @property
    def screen(self):
        return self.shell.screen(self.clock.now)

    @property
    def shown(self):
        light, _until = self.shell.light(self.clock.now)
        return Shown(self.screen, LazyFrame(self.screen, self._model), light)

    def push(self, button, down):
        if not down:
            self.shell.release(button)
        elif self.shell.wake(self.clock.now):
            self.shell.press(button, self.clock.now)

    def press(self, button):
        """This takes no time. The button stays down until the next press, to show a peek."""
        self._wake()
        self.shell.press(button, self.clock.now)

    def open_menu(self):
        self._wake()
        self.shell.open_menu(self.clock.now)

    def count_down(self):
        self._wake()
        self.shell.count_down(3)

    def wait(self, seconds):
        while self._results:
            result, then = self._results.pop(0)
            then(result)
        self.clock.now = round(self.clock.now + seconds, 6)
        while self.shell.due <= self.clock.now:
            self.shell.expire(self.shell.due)

    def status(self):
        """The part of the whole gadget's status that needs no drawing and no buzzer."""
        session = self.shell.session
        screen = self.screen
        return {
            "sounds": [],
            "warning": translated(screen.warning, catalog(screen.language)) or None,
            "game": session.game and session.game.status(self.clock.now),
            "scoreboard": session.household.wins.by_name,
        }

    status_without_text = status

    def close(self):
        """There is nothing to let go of."""

    def restarted(self, config, chance, around):
        return PagesOnly(config, self.shell.session.saved(), chance, around)

    def _wake(self):
        self.shell.wake(self.clock.now)
        self.shell.release("correct")


class _NoParts:
    """Drivers that have nothing to report, and buttons that are never stuck."""

    def __init__(self):
        self.buttons = self.raw = self

    def drivers(self, wiring):
        return []

    noise = drivers

    def is_down(self, button):
        return False
