"""A gadget on the table, with words for what people do to it and what they see."""

import json
import tempfile
import tomllib
from contextlib import closing, contextmanager
from itertools import chain, cycle
from pathlib import Path
from random import Random

from device.config.load import parse_config
from device.loop.assembly import Chance
from device.sim.script import parse, perform
from device.sim.virtual_time import VirtualTimeGadget


class LoadedDice(Random):
    """Fair, until it is given the faces to show."""

    faces = None

    def choice(self, choices):
        return next(self.faces) if self.faces else super().choice(choices)


class Table:
    """Everything goes in through mock pins. `status` is what `pantobox replay` would print."""

    def __init__(self, folder, config="", seed=1, first_start_in=None, phones=None):
        self.phones = phones
        self.first_start_in = first_start_in
        self.folder, self.seed = folder, seed
        self.config = parse_config(tomllib.loads(config))
        self.heard = []
        self.presses = 0
        self._switch_on()

    def __getattr__(self, key):
        status = self.status()
        return (status if key in status else status["game"])[key]

    def status(self):
        status = json.loads(json.dumps(self.rig.status()))
        self.heard += status["sounds"]
        return status

    def close(self):
        self.rig.__exit__()

    def restart(self, config=None):
        self.close()
        if config is not None:
            self.config = parse_config(tomllib.loads(config))
        self._switch_on()

    def _switch_on(self):
        self.dice = LoadedDice(self.seed)
        self.rig = VirtualTimeGadget(
            self.config,
            self.folder,
            Chance(self.dice, Random(self.seed)),
            self.first_start_in,
            self.phones,
        )

    @property
    def words(self):
        return " ".join(self.text)

    @property
    def tokens(self):
        return dict(zip(self.players, self.game["tokens"], strict=True))

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def listen(self):
        """The cues since the last listen."""
        self.status()
        heard, self.heard = self.heard, []
        return heard

    def do(self, *lines):
        for line in lines:
            perform(parse(line), self)

    def push(self, button, down):
        self.presses += down
        self.rig.push(button, down)

    def wait(self, seconds):
        self.rig.wait(seconds)

    def tap(self, *buttons):
        self.do(*(f"tap {button}" for button in buttons))

    def roll(self, times=1):
        """A deliberate ROLL, clear of the guard on the last one."""
        for _ in range(times):
            self.do("wait 0.6", "tap roll")

    def choose(self, choice):
        for _ in range(200):
            if self.choice == choice:
                return self.roll()
            lower = isinstance(choice, int | float) and choice < self.choice
            self.tap("swap" if lower else "correct")
        raise AssertionError(f"{self.screen} does not offer {choice!r}")

    def menu(self, *choices):
        self.do("hold back 1.1")
        for choice in choices:
            self.choose(choice)

    def more(self, *choices):
        self.do("wait 1.5", "tap swap")
        for choice in choices:
            self.choose(choice)

    def choices(self):
        """Every choice of the list that is on show, from the selected one on, at no press."""
        found, presses = [], self.presses
        if self.choice is None:
            self.tap("correct")
        while self.choice not in found:
            found.append(self.choice)
            self.tap("correct")
        self.presses = presses
        return found

    def choose_the_short_way(self, choice, ring=None):
        """`ring` gives the choices in their order, for a list that starts with none chosen."""
        choices = ring or self.choices()
        ahead = choices.index(choice) + (ring is not None and ring[0] != "nobody")
        behind = len(choices) - choices.index(choice)
        self.tap(*(["correct"] * ahead if ahead <= behind else ["swap"] * behind))
        self.choose(choice)

    def load_die(self, *faces):
        self.dice.faces = cycle(faces)

    def start_turn(self, die="blue"):
        """Leaves the clock 0.2 s into the turn."""
        self.load_die(die)
        while self.screen != "clock":
            self.roll()

    def score(self, times=1):
        for _ in range(times):
            self.do("wait 1.5", "tap correct")

    def finish_turn(self):
        self.wait(self.seconds_left + 2.1)

    def stop_round(self):
        while self.screen != "pot":
            self.roll()

    def tally(self, left, matched, pot="1", gotcha="2"):
        """From anywhere in a round to its review."""
        self.stop_round()
        for choice in (pot, gotcha, *chain(*zip(left, matched, strict=True))):
            self.choose(choice)


@contextmanager
def scratch_table(config=""):
    """For the gallery and the benchmark, which have no fixtures."""
    with tempfile.TemporaryDirectory() as folder, closing(Table(Path(folder), config)) as table:
        yield table
