"""Plays a gadget, with words for what people do to it and what they see.

A step, as `do` takes it, is a line of a replay script or one of these:

    NUMBER        wait that many seconds
    choose NAME   walk a list or a number to that `choice`, wait a second, and tap ROLL;
                  in the menu, first open the group that has it
    restart       shut down cleanly, and start again
    unbox         begin anew, with the pages of a gadget that has never been used
    drop FILE     drop a word list on the window
    phones ...    see pretend_phones.py

These steps first wait until every guard against a double slap is over:

    BUTTON        press it
    =NAME         pick that `choice`, as in "=fix a score"
    menu          hold BACK for the menu
    count         hold BACK on, towards switching off
"""

import json
import tempfile
import tomllib
from contextlib import contextmanager
from functools import cache, partial
from itertools import chain, cycle
from pathlib import Path
from random import Random

from device.config.load import parse_config
from device.loop.assembly import Chance, Surroundings
from device.saves.record import Saved
from device.sim.script import parse, perform
from drivers.wiring import BUTTONS
from tools.player.gadgets import PagesOnly, WholeGadget
from tools.player.lazy_gadget import LazyGadget
from tools.player.pretend_phones import take_phone_step

_LONGER_THAN_ANY_GUARD = 1.6
_TIME_TO_LOOK = 0.3
_ROLL_GUARD = 0.7
_LONGEST_LIST = 600
_MOST_ROLLS = 200
MENU_GROUPS = {
    "this game": (
        *("fix a score", "seconds", "skip turn", "no-counting fine", "undo a fine"),
        *("finish now", "end game"),
    ),
    "people": ("names", "sit out", "join", "scoreboard", "move a seat"),
    "the cards": ("cards", "deck", "phones", "missed cards", "guests' cards"),
    "the gadget": ("language", "sound", "volume", "self-test", "power off"),
}


class LoadedDice(Random):
    """Fair, until it is given the faces to show."""

    faces = None

    def choice(self, choices):
        return next(self.faces) if self.faces else super().choice(choices)


class Player:
    """Plays the whole gadget on a state `folder`, or without a folder only its pages.

    `config` is a Config or the text of one. The pages start from `saved`. Any key of `status`, or
    of the game in it, can be read as an attribute. With a language for `first_start_in`, the gadget
    asks its first questions. `phones` makes the server for phones. A `lazy` gadget describes,
    saves and paints only what is looked at.
    """

    def __init__(
        self,
        folder=None,
        config="",
        seed=1,
        saved=None,
        first_start_in=None,
        phones=None,
        lazy=False,
    ):
        self.around = Surroundings(first_start_in, phones)
        self._folder = folder
        self.seed = seed
        self.config = _parsed(config)
        self.heard = []
        self.presses = 0
        if folder:
            kind = LazyGadget if lazy else WholeGadget
            self.rig = kind(self.config, folder, self._new_chance(), self.around)
        else:
            self.rig = PagesOnly(self.config, saved or Saved(), self._new_chance(), self.around)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        self.rig.close()

    @property
    def folder(self):
        """The state folder. Whoever asks for it finds each change saved there from then on."""
        if self._folder:
            self.rig.watch_the_disk()
        return self._folder

    def restart(self, config=None):
        if config is not None:
            self.config = _parsed(config)
        self.rig = self.rig.restarted(self.config, self._new_chance(), self.around)

    def _new_chance(self):
        self.dice = LoadedDice(self.seed)
        return Chance(self.dice, Random(self.seed))

    # What there is to see and hear

    def __getattr__(self, key):
        status = self.status_without_text()
        return (status if key in status else status["game"])[key]

    def status(self):
        """What `pantobox replay` would print."""
        return self._as_printed(self.rig.status())

    def status_without_text(self):
        """The part of the status that needs nothing drawn."""
        return self._as_printed(self.rig.status_without_text())

    def _as_printed(self, status):
        status = json.loads(json.dumps(status))
        self.heard += status["sounds"]
        return status

    @property
    def session(self):
        return self.rig.shell.session

    @property
    def on_show(self):
        """The Screen, of which `screen` is only the name."""
        return self.rig.screen

    @property
    def screen(self):
        return self.on_show.name

    @property
    def choice(self):
        return self.on_show.choice

    @property
    def seat(self):
        return self.on_show.seat

    @property
    def text(self):
        _screen, frame, light = self.rig.shown
        return [] if light == "off" else [written.text for written in frame.written]

    @property
    def words(self):
        return " ".join(self.text)

    @property
    def tokens(self):
        return dict(zip(self.players, self.game["tokens"], strict=True))

    def files(self):
        """The files of the save. SQLite's index is left out, since Windows keeps it locked."""
        paths = [
            path for path in self.folder.iterdir() if not path.name.endswith(("-shm", ".lock"))
        ]
        return {path.name: path.read_bytes() for path in paths}

    def listen(self):
        """The cues since the last listen."""
        self.status_without_text()
        heard, self.heard = self.heard, []
        return heard

    # Steps

    def do(self, *steps):
        for step in steps:
            self.take(step)

    def take(self, step):
        if not isinstance(step, str):
            self.wait(step)
        elif step == "restart":
            self.restart()
        elif step == "unbox":
            self.around = self.around._replace(likely_language="en")
            self.rig = PagesOnly(self.config, Saved(), self._new_chance(), self.around)
        elif step.startswith("phones "):
            take_phone_step(self, step.removeprefix("phones "))
        elif step.startswith("drop "):
            self.drop(Path(step.removeprefix("drop ")))
        elif step.startswith("choose "):
            self.walk_to(step.removeprefix("choose "))
            self.wait(1)
            perform(parse("tap roll"), self)
        elif step in (*BUTTONS, "menu", "count") or step.startswith("="):
            self._take_unhurried(step)
        elif step != "status":
            perform(parse(step), self)

    def _take_unhurried(self, step):
        self.wait(_LONGER_THAN_ANY_GUARD)
        if step == "menu":
            self.menu()
        elif step == "count":
            self.rig.count_down()
        elif step in BUTTONS:
            self._press(step)
        else:
            self.walk_to(step.removeprefix("="))
            self._press("roll")
        self.wait(_TIME_TO_LOOK)

    def push(self, button, down):
        self.presses += down
        self.rig.push(button, down)

    def wait(self, seconds):
        self.rig.wait(seconds)

    def walk_to(self, wanted):
        """Go to this `choice` with + and −. A number may be given as text."""
        if self.screen == "menu":
            self._open_group_of(wanted)
        for _ in range(_LONGEST_LIST):
            choice = self.choice
            is_number = isinstance(choice, int | float)
            if choice == (float(wanted) if is_number else wanted):
                return
            self._press("swap" if is_number and choice > float(wanted) else "correct")
        raise AssertionError(f"{self.screen} does not offer {wanted!r}")

    @property
    def menu_group(self):
        """The group of the menu that is open, or None at its top."""
        return _group_of(self.choice)

    def _open_group_of(self, wanted):
        group = _group_of(wanted)
        if self.menu_group not in (group, None):
            self._press("back")
        if self.menu_group != group:
            self.walk_to(group)
            self.wait(_ROLL_GUARD)
            self._press("roll")
            self.wait(_TIME_TO_LOOK)

    def _press(self, button):
        self.presses += 1
        self.rig.press(button)

    def _roll_to(self, screen):
        for _ in range(_MOST_ROLLS):
            if self.screen == screen:
                return
            self.roll()
        raise AssertionError(f"ROLL does not lead from {self.screen} to {screen}")

    # What people do at the table

    def tap(self, *buttons):
        self.do(*(f"tap {button}" for button in buttons))

    def roll(self, times=1):
        """A deliberate ROLL, clear of the guard on the last one."""
        for _ in range(times):
            self.do("wait 0.6", "tap roll")

    def choose(self, choice):
        self.walk_to(choice)
        self.roll()

    def menu(self, *choices):
        self.presses += 1
        self.rig.open_menu()
        for choice in choices:
            self.choose(choice)

    def more(self, *choices):
        self.do("wait 1.5", "tap swap")
        for choice in choices:
            self.choose(choice)

    def choices(self):
        """Every choice of the list that is on show, from the selected one on, at no press."""
        found = []
        if self.choice is None:
            self.rig.press("correct")
        while self.choice not in found:
            found.append(self.choice)
            self.rig.press("correct")
        return found

    def menu_choices(self):
        """Every choice of the open menu, with each group's in place of the group."""
        found = []
        for choice in self.choices():
            if choice in MENU_GROUPS:
                self.choose(choice)
                found += self.choices()
                self.tap("back")
            else:
                found.append(choice)
        self.walk_to("resume")
        return found

    def choose_the_short_way(self, choice, ring=None):
        """`ring` gives the choices in their order, for a list that starts with none chosen."""
        choices = ring or self.choices()
        if ring and choice == "nobody":
            # The first + goes to the first player, and "nobody" is just before them.
            self.tap("correct", "swap")
        ahead = choices.index(choice) + (ring is not None and ring[0] != "nobody")
        behind = len(choices) - choices.index(choice)
        self.tap(*(["correct"] * ahead if ahead <= behind else ["swap"] * behind))
        self.choose(choice)

    def drop(self, path):
        shell = self.rig.shell
        play = partial(shell.play_word_list, now=self.rig.clock.now)
        shell.session.household.shelf.try_file(path, play)
        self.do(0.1, 0.1)

    def load_die(self, *faces):
        self.dice.faces = cycle(faces)

    def start_turn(self, die="blue"):
        """Leaves the clock 0.2 s into the turn."""
        self.load_die(die)
        self._roll_to("clock")

    def score(self, times=1):
        for _ in range(times):
            self.do("wait 1.5", "tap correct")

    def finish_turn(self):
        self.wait(self.seconds_left + 2.1)

    def stop_round(self):
        self._roll_to("pot")

    def settle(self):
        """From the review to the payout, even if the cards do not add up."""
        self.roll()
        if self.screen == "confirm":
            self.choose("yes")

    def roll_on_to(self, screen):
        """Go through Hilarium, taking the first person and the usual number in every tally."""
        for _ in range(_MOST_ROLLS):
            if self.screen == screen:
                return
            if self.screen in ("pot", "gotcha") and self.choice is None:
                self.tap("correct")
            self.settle()
        raise AssertionError(f"ROLL does not lead to {screen}")

    def tally(self, left, matched, pot="1", gotcha="2"):
        """From anywhere in a round to its review."""
        self.stop_round()
        for choice in (pot, gotcha, *chain(*zip(left, matched, strict=True))):
            self.choose(choice)


def _group_of(choice):
    return next((group for group, choices in MENU_GROUPS.items() if choice in choices), None)


def _parsed(config):
    return _from_text(config) if isinstance(config, str) else config


@cache
def _from_text(text, panel=None):
    display = {"display": {"panel": panel}} if panel else {}
    return parse_config(tomllib.loads(text) | display)


def on_pages(config, steps=(), panel="ssd1306", saved=None):
    """A player of the pages alone, who has taken these steps. Phones are offered."""
    player = Player(config=_from_text(config, panel), saved=saved, phones=lambda events: None)
    player.do(*steps)
    return player


@contextmanager
def on_scratch_folder(config="", seed=1):
    """A player of the whole gadget, whose state folder is deleted afterwards."""
    with tempfile.TemporaryDirectory() as folder, Player(Path(folder), config, seed) as player:
        yield player
