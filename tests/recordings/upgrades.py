"""The upgrade steps of CHANGELOG.md, done to a recorded script as its author would do them."""

import json
import tomllib

from device.config.load import parse_config
from tools.recordings.recorder import Recorder

_QUESTIONS = ("pot", "gotcha", "left", "matched", "net")
_MOVES_THE_CHOICE = ("tap correct", "tap swap")


def with_no_grace(config):
    """A guess after the buzzer now counts, so a script that must not have it says so."""
    settings = tomllib.loads(config)
    settings.setdefault("hedbanz", {}).setdefault("grace_seconds", 0)
    return parse_config(settings)


def take_upgraded(player, step, before, after):
    """Take one recorded step, which led from the values `before` to those `after`."""
    screen = before.get("screen")
    if screen in _QUESTIONS and step in _MOVES_THE_CHOICE:
        # Questions start at other values, so the script walks to its answer by name.
        player.walk_to(after["choice"])
        player.look()
    elif screen in _QUESTIONS and step == "tap roll" and after["screen"] != "pot":
        player.take(f"choose {before['choice']}")
    else:
        if step == "tap roll" and screen in ("actor", "paused") and player.has_a_card:
            player.take("wait 1.6")
        player.take(step)
    if screen == "review" and player.seen["screen"] == "confirm":
        player.take("choose yes")


def play_again(transcript, folder):
    """Take a transcript's steps. Raises AssertionError at the first that turns out differently."""
    start, *entries = map(json.loads, transcript.splitlines())
    expected = {}
    with Recorder(folder, with_no_grace(start["config"]), start["seed"]) as player:
        for line, (step, changed) in enumerate(entries, 2):
            before = expected
            expected = changed if "game.name" in changed else expected | changed
            take_upgraded(player, step, before, expected)
            wrong = [
                f"{key} is {player.seen.get(key)!r}, not {value!r}"
                for key, value in expected.items()
                if key not in player.seen or player.seen[key] != value
                if not (key == "choice" and expected["screen"] in _QUESTIONS)
            ]
            assert not wrong, f"line {line}, after {step!r}: {'; '.join(wrong)}"
