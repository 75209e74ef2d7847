"""The gadget's pages with no pins, disk or panel, so that thousands of games take a second."""

import tomllib
from functools import cache
from random import Random

from device.config.load import parse_config
from device.games import GAMES
from device.saves.record import Saved
from device.selftest.page import SelfTest
from device.session.session import Session
from device.session.shell import Shell

# This is longer than any guard against a double slap.
_BETWEEN_PRESSES = 1.6


@cache
def _config(text, panel):
    return parse_config(tomllib.loads(text) | {"display": {"panel": panel}})


class Stage:
    """Takes steps. Each is a button, a `choice` to pick as in "=fix a score", or one of:

    menu      hold BACK for the menu
    count     hold BACK on, towards switching off
    restart   cut the power, and start again
    NUMBER    wait that many seconds
    """

    def __init__(self, config, panel, steps=(), saved=None):
        self.now = 0.0
        self._config = _config(config, panel)
        self._start(saved or Saved())
        for step in steps:
            self.take(step)

    @property
    def screen(self):
        return self.shell.screen(self.now)

    def take(self, step):
        if not isinstance(step, str):
            return self._wait(step)
        self._wait(_BETWEEN_PRESSES)
        self.shell.wake(self.now)
        self.shell.release("correct")
        if step == "menu":
            self.shell.open_menu(self.now)
        elif step == "count":
            self.shell.count_down(3)
        elif step == "restart":
            self._start(self.shell.session.saved())
        elif step.startswith("="):
            self._walk_to(step[1:])
            self.shell.press("roll", self.now)
        else:
            self.shell.press(step, self.now)
        return self._wait(0.3)

    def choices(self):
        """Every choice of the list that is on show, which this walks once round."""
        found = []
        while self.screen.choice not in found:
            found.append(self.screen.choice)
            self.shell.press("correct", self.now)
        return [choice for choice in found if choice is not None]

    def _walk_to(self, wanted):
        for _ in range(600):
            choice = self.screen.choice
            if str(choice) == wanted:
                return
            lower = isinstance(choice, int | float) and float(wanted) < choice
            self.shell.press("swap" if lower else "correct", self.now)
        raise AssertionError(f"{self.screen.name} does not offer {wanted!r}")

    def _wait(self, seconds):
        self.now = round(self.now + seconds, 6)
        while self.shell.due <= self.now:
            self.shell.expire(self.shell.due)

    def _start(self, saved):
        config, results = self._config, []

        def in_background(work, then):
            results.append((work(), then))

        def self_test():
            return SelfTest(config.wiring, _NoParts(), list, lambda work, then: then(work()), None)

        session = Session(
            saved, config.settings, GAMES, Random(1), Random(1), in_background, offers_phones=True
        )
        for result, then in results:
            then(result)
        self.shell = Shell(session, self_test, "", 0, self.now)


class _NoParts:
    """Drivers that have nothing to report, and buttons that are never stuck."""

    def __init__(self):
        self.buttons = self.raw = self

    def drivers(self, wiring):
        return []

    noise = drivers

    def is_down(self, button):
        return False
