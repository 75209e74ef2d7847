"""Plays games with clean presses on virtual time, and writes down what the real gadget must do."""

import json
import random
import tempfile
import tomllib
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from device.config.load import parse_config
from device.games import GAMES
from device.sim import demo
from device.sim.script import parse, perform
from device.sim.virtual_time import VirtualTimeGadget

SEED = 7
_STEP = 0.01
# The real panel may be this far behind: a frame has to be drawn, and to cross the bus.
_LAG = 0.25
# Waits are stretched a little, so that no press falls exactly on a deadline.
_STRETCH = 1.0137
_GUESSES = 30


class Rehearsal:
    """Hands for a script. Before each press they look at the panel, and they always listen."""

    def __init__(self, rig, config):
        self.rig = rig
        self.wait(2)
        self._began, self._config = rig.clock.now, config
        self._edges, self._looks, self._tones = [], [], [(0, None)]
        rig.board.buzzer_pin.listener = lambda: self._tones.append((self._now, rig.board.tone))

    @property
    def _now(self):
        return self.rig.clock.now - self._began

    def do(self, *lines):
        for line in lines:
            perform(parse(line), self)

    def start_turn(self):
        while self.rig.shown.screen.name != "clock":
            self.do("wait 1.5", "tap roll")

    def push(self, button, down):
        if down and self._edges:
            self._look()
        self._edges.append((self._now, button, down))
        self.rig.push(button, down)

    def wait(self, seconds):
        """Keep the pictures of the last moments, since something in them may be moving."""
        seconds *= _STRETCH
        steps = int(min(seconds, _LAG) / _STEP)
        self.rig.wait(seconds - steps * _STEP)
        self._recent = {self._picture()}
        for _ in range(steps):
            self.rig.wait(_STEP)
            self._recent.add(self._picture())

    def finish(self):
        """All that was done, seen and heard, with times in seconds from the beginning."""
        self._look()
        # Several writes to the pin at one moment make one change.
        tones = dict(self._tones)
        changes = [
            now for before, now in pairwise([(0, None), *tones.items()]) if now[1] != before[1]
        ]
        notes = [(start, end, hertz) for (start, hertz), (end, _) in pairwise(changes) if hertz]
        played = {"edges": self._edges, "looks": self._looks, "notes": notes}
        return {"config": self._config, "seconds": self._now, **played}

    def _picture(self):
        return self.rig.shown.frame.image.convert("1").tobytes().hex()

    def _look(self):
        screen = self.rig.shown.screen.name
        self._looks.append({"at": self._now, "screen": screen, "pictures": sorted(self._recent)})


def rehearse_all():
    return {
        "hedbanz": _game("hedbanz", "hedbanz.seconds = 8\nhedbanz.tokens = 5"),
        "hilarium": _game("hilarium", 'hilarium = {players = ["Ada", "Bo", "Zoë"], rounds = 1}'),
        "guessing": _guessing(),
        "start": _start(),
    }


@contextmanager
def _rehearsal(config):
    with (
        tempfile.TemporaryDirectory() as folder,
        VirtualTimeGadget(parse_config(tomllib.loads(config)), Path(folder), SEED) as rig,
    ):
        yield Rehearsal(rig, config)


def _game(name, table):
    """A game's own demo decides the presses, so they follow any change to its screens."""
    with _rehearsal(f'game = "{name}"\n{table}') as hands:
        # No demo uses BACK, so open the menu with it and close it again.
        hands.do("hold back 1.5", "wait 1", "tap back", "wait 1")
        for command in demo.commands(GAMES[name], lambda: hands.rig.shown.screen.name):
            perform(command, hands)
        hands.do("wait 3")
        return hands.finish()


def _start():
    """The way from power-on to the running clock of Hedbanz."""
    with _rehearsal("") as hands:
        hands.start_turn()
        return hands.finish()


def _guessing():
    """Guess and undo while the clock is drawn, leaving time for each cue to end."""
    dice = random.Random(1)
    with _rehearsal("hedbanz.seconds = 120") as hands:
        hands.start_turn()
        hands.do("wait 1")
        for _ in range(_GUESSES):
            hands.do("tap correct", f"wait {dice.uniform(0.25, 0.35)}")
            hands.do("tap back", f"wait {dice.uniform(0.25, 0.35)}")
        return hands.finish()


if __name__ == "__main__":
    print(json.dumps(rehearse_all()))
