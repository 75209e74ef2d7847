"""Plays games with clean presses on virtual time, and writes down what the real gadget must do."""

import json
import random
import tempfile
from itertools import pairwise
from pathlib import Path

from device.fonts.font import LARGE, TEXT, TINY, stencil
from device.sim.script import parse, perform
from device.ui.phone import Network
from tools.player.player import Player
from tools.vm.guest.board import PINS
from tools.vm.guest.config import DOORBELL, MISSPELLED_KEY, SEED, as_toml

_STEP = 0.01
# The real panel may be this far behind: a frame has to be drawn, and to cross the bus.
_LAG = 0.25
# Waits are stretched a little, so that no press falls exactly on a deadline.
_STRETCH = 1.0137
_GUESSES = 30
_MOST_SCREENS = 200
_GO_ON = "wait 1.7, tap roll"
# What is done on each screen of a game. On any other screen, the players just go on.
_HEDBANZ = {
    "clock": "wait 1.7, tap correct, wait 1.7, tap swap, wait 1.7, tap correct, wait 4.5",
    "time_up": "wait 0.5",
}
_HILARIUM = {
    "acting": "wait 1, tap correct, wait 2.5, tap roll",
    "pot": "wait 1.7, choose Ada",
    "gotcha": "wait 0.5, choose Bo",
    "left": "wait 0.5, tap swap, wait 0.4, tap roll",
    "matched": "wait 0.5, tap correct, wait 0.4, tap roll",
    "confirm": "wait 1, choose yes",
}


class Recorder:
    """Stands between a player and its gadget, and notes each edge, picture and tone."""

    def __init__(self, rig):
        self._rig = rig
        self.status = rig.status
        self.close = rig.close
        self.wait(2)
        self._began = rig.clock.now
        self._edges = []
        self._looks = []
        self._tones = [(0, None)]
        rig.board.buzzer_pin.listener = lambda: self._tones.append((self._now, rig.board.tone))

    @property
    def _now(self):
        return self._rig.clock.now - self._began

    @property
    def screen(self):
        return self._rig.screen

    def press(self, button):
        perform(parse(f"tap {button}"), self)

    def push(self, button, down):
        if down and self._edges:
            self._look()
        self._edges.append((self._now, button, down))
        self._rig.push(button, down)

    def wait(self, seconds):
        """Keep the pictures of the last moments, since something in them may be moving."""
        seconds *= _STRETCH
        steps = int(min(seconds, _LAG) / _STEP)
        self._rig.wait(seconds - steps * _STEP)
        self._recent = {self._picture()}
        for _ in range(steps):
            self._rig.wait(_STEP)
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
        return {"seconds": self._now, "edges": self._edges, "looks": self._looks, "notes": notes}

    def _picture(self):
        return self._rig.board.oled.pixels().tobytes().hex()

    def _look(self):
        screen = self.screen.name
        self._looks.append({"at": self._now, "screen": screen, "pictures": sorted(self._recent)})


class _NoServer:
    """Stands for the server of a gadget that was installed without the extra `phones`."""

    def __init__(self, events):
        self._events = events

    def serve(self, code):
        if code:
            self._events.network_changed(Network(problem="no_extra"))

    def publish(self, views):
        pass

    def close(self):
        pass


# The service asks whatever the config leaves open at its first start, so a rehearsal must too.
_AS_THE_SERVICE = {"first_start_in": "en", "phones": _NoServer}


def rehearse_all():
    hedbanz = {"hedbanz.seconds": 8, "hedbanz.tokens": 5}
    hilarium = {"game": "hilarium", "hilarium.rounds": 1}
    words = (str(PINS["swap"]), DOORBELL, MISSPELLED_KEY)
    return {
        "hedbanz": _rehearse(hedbanz, _play_game, _HEDBANZ, "win"),
        "hilarium": _rehearse(hilarium, _play_game, _HILARIUM, "final"),
        "guessing": _rehearse({"hedbanz.seconds": 120}, _guess_and_undo),
        "start": _rehearse({}, _start_turn),
        "phones": _rehearse({"game": "hilarium"}, _choose_phones),
        "words": {word: _in_every_font(word) for word in words},
    }


def _rehearse(settings, play, *arguments):
    with (
        tempfile.TemporaryDirectory() as folder,
        Player(Path(folder), as_toml(settings), SEED, **_AS_THE_SERVICE) as player,
    ):
        recorder = Recorder(player.rig)
        player.rig = recorder
        play(player, *arguments)
        return {"settings": settings, **recorder.finish()}


def _play_game(player, steps, last_screen):
    # Nothing else uses BACK, so open the menu with it and close it again.
    player.do("hold back 1.5", "wait 1", "tap back", "wait 1")
    _play_until(player, last_screen, steps)
    player.do("wait 9")


def _play_until(player, last_screen, steps):
    for _ in range(_MOST_SCREENS):
        if player.screen == last_screen:
            return
        player.do(*steps.get(player.screen, _GO_ON).split(", "))
    raise SystemExit(f"The rehearsal is stuck on {player.screen}, short of {last_screen}.")


def _start_turn(player):
    """The way from power-on to the running clock of Hedbanz."""
    _play_until(player, "clock", {})


def _choose_phones(player):
    """The way from power-on to the screen on which phones join, in unhurried presses."""
    player.do("roll", "roll", "swap", "=cards", "=phones", "wait 2")
    if player.screen != "phones":
        raise SystemExit(f"The rehearsal of choosing phones ends on {player.screen}.")


def _guess_and_undo(player):
    """Guess and undo while the clock is drawn, leaving time for each cue to end."""
    dice = random.Random(1)
    _start_turn(player)
    player.do("wait 1")
    for _ in range(_GUESSES):
        player.do("tap correct", f"wait {dice.uniform(0.25, 0.35)}")
        player.do("tap back", f"wait {dice.uniform(0.25, 0.35)}")


def _in_every_font(word):
    """The size and the pixels of a word in each font, so that a scene can find it on the panel."""
    images = [stencil(font, word).convert("L") for font in (TEXT, TINY, LARGE)]
    return [(image.size, image.tobytes().hex()) for image in images]


if __name__ == "__main__":
    print(json.dumps(rehearse_all()))
