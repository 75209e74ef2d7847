"""A player that keeps a transcript, as a program would through `pantobox replay -`.

A transcript is JSON lines. The first has the config and the seed. Each of the others has a step,
and the values that had changed when `status` was asked after it; with another game, all are new.
"""

import json

from tools.player.player import Player

MOST_STEPS = 3000
# Which card a seed draws changes with the lists, and that is no break.
_PROMPTS = ("card", "hands", "ante")


class Recorder(Player):
    """`seen` is the last status, with keys such as `game.tokens`."""

    def __init__(self, folder, config="", seed=1):
        super().__init__(folder, config, seed, lazy=True)
        self.seen = {}
        self.has_a_card = False
        self._entries = [{"config": config, "seed": seed}]

    @property
    def transcript(self):
        lines = (json.dumps(entry, ensure_ascii=False) + "\n" for entry in self._entries)
        return "".join(lines).encode()

    def do(self, *steps):
        """Take and record steps. One string may hold several, with commas between them."""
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
        super().take(step)
        if not step.startswith(("down ", "up ")):
            self.look()

    def look(self):
        status = self.status_without_text()
        game = status["game"] or {"name": None}
        self.seen = {key: status[key] for key in ("screen", "choice", "seat")}
        self.seen |= {f"game.{key}": value for key, value in game.items() if key not in _PROMPTS}
        self.has_a_card = bool(game.get("card"))
