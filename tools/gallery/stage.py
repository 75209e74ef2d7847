"""The gadget's pages with no pins, disk or panel, so that thousands of games take a second."""

import tomllib
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from device.config.load import parse_config
from device.games import GAMES
from device.saves.preferences import Settings
from device.saves.record import Saved
from device.selftest.page import SelfTest
from device.session.session import Evening
from device.session.shell import Shell
from device.ui.page import Nav
from device.ui.questions import Question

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
        choices = self._config.choices
        saved = saved or Saved(Settings(choices, choices))
        self._start(replace(saved, settings=saved.settings.under(choices)))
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
            self.shell.countdown = 3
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
        page = self.shell.session.nav.top
        for _ in range(600):
            choice = self.screen.choice
            if str(choice) == wanted:
                return
            lower = isinstance(choice, int | float) and float(wanted) < choice
            (page if isinstance(page, Question) else self.shell.session.playing).press(
                "swap" if lower else "correct"
            )
        raise AssertionError(f"{self.screen.name} does not offer {wanted!r}")

    def _wait(self, seconds):
        self.now = round(self.now + seconds, 6)
        while self.shell.due <= self.now:
            self.shell.expire(self.shell.due)

    def _start(self, saved):
        nav, config = Nav(), self._config
        nav.now = self.now
        evening = Evening(nav, saved, Random(1), GAMES, Random(1))
        for name, game in GAMES.items():
            game.read_files(config.choices.tables[name], Path(), evening.household)

        def self_test():

            return SelfTest(nav, config.wiring, lambda button: False, list, lambda work: work())

        self.shell = Shell(evening, self_test, "")
