"""Plays the gadget as a program would through `pantobox replay -`, and keeps a transcript.

A step is a line of a replay script, or one of these:

    choose NAME   walk a list or a number to that `choice`, wait a second, and tap ROLL
    restart       shut down cleanly, and start again

A transcript is JSON lines. The first has the config and the seed. Each of the others has a step,
and the values that had changed when `status` was asked after it; with another game, all are new.
"""

import io
import json
import tomllib
from contextlib import ExitStack

from device.config.load import parse_config
from device.loop.assembly import Chance
from device.sim.replay import run_script
from device.sim.virtual_time import VirtualTimeGadget

LONGEST_LIST = 120
MOST_STEPS = 3000


class Player:
    """A gadget on a state folder. `seen` is its last status, with keys such as `game.tokens`."""

    def __init__(self, folder, config="", seed=1):
        self.seen, self.text = {}, ""
        self._start = lambda: VirtualTimeGadget(
            parse_config(tomllib.loads(config)), folder, Chance.seeded(seed)
        )
        self._entries = [{"config": config, "seed": seed}]
        self._running = ExitStack()

    def __enter__(self):
        self._rig = self._running.enter_context(self._start())
        return self

    def __exit__(self, *error):
        self._running.close()

    @property
    def screen(self):
        return self.seen["screen"]

    @property
    def transcript(self):
        lines = (json.dumps(entry, ensure_ascii=False) + "\n" for entry in self._entries)
        return "".join(lines).encode()

    def do(self, *steps):
        """Take steps, of which one string may hold several, with commas between them."""
        for step in ", ".join(steps).split(", "):
            assert len(self._entries) < MOST_STEPS, f"the script is stuck on {self.screen}"
            before = self.seen
            self.take(step)
            if self.seen.get("game.name") != before.get("game.name"):
                before = {}
            changed = {k: v for k, v in self.seen.items() if k not in before or before[k] != v}
            self._entries.append([step, changed])

    def take(self, step):
        """Nothing is asked after `down` or `up`, so that a script decides what follows an edge."""
        verb, _, name = step.partition(" ")
        if verb == "choose":
            self.walk_to(name)
            self._send("wait 1\ntap roll")
        elif verb == "restart":
            self.__exit__()
            self.__enter__()
        elif verb != "status":
            self._send(step)
        if verb not in ("down", "up"):
            self._look()

    def _send(self, lines):
        answers = io.StringIO()
        run_script(self._rig, io.BytesIO(lines.encode()), "the script", answers)
        return answers.getvalue()

    def _look(self):
        status = json.loads(self._send("status"))
        game = status["game"] or {"name": None}
        self.seen = {key: status[key] for key in ("screen", "choice", "seat")}
        # Which card a seed draws changes with the lists, and that is no break.
        self.seen |= {f"game.{key}": value for key, value in game.items() if key != "card"}
        self.has_a_card = bool(game.get("card"))
        self.text = " ".join(status["text"])

    def walk_to(self, name):
        for _ in range(LONGEST_LIST):
            choice = self.seen["choice"]
            is_number = isinstance(choice, int | float)
            if choice == (float(name) if is_number else name):
                return
            self._send("tap swap" if is_number and choice > float(name) else "tap correct")
            self._look()
        raise AssertionError(f"{self.screen} does not offer {name!r}")
