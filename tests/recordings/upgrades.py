"""The upgrade steps of CHANGELOG.md, done to a recorded script as its author would do them."""

import json
import tomllib

from tools.recordings.player import Player

_QUESTIONS = ("pot", "gotcha", "left", "matched", "net")
_MOVES_THE_CHOICE = ("tap correct", "tap swap")


def with_no_grace(config):
    """A guess after the buzzer now counts, so a script that must not have it says so."""
    if "grace_seconds" in config:
        return config
    hedbanz = tomllib.loads(config).get("hedbanz")
    if hedbanz is None or "hedbanz." in config.replace("[hedbanz.", ""):
        return "hedbanz.grace_seconds = 0\n" + config
    with_key = config.replace("hedbanz = {", "hedbanz = {grace_seconds = 0, ")
    return with_key.replace("[hedbanz]\n", "[hedbanz]\ngrace_seconds = 0\n")


def take_upgraded(player, step, before, after):
    """Take one recorded step, which led from the values `before` to those `after`."""
    screen = before.get("screen")
    if screen in _QUESTIONS and step in _MOVES_THE_CHOICE:
        # Questions start at other values, so the script walks to its answer by name.
        player.walk_to(after["choice"])
    elif screen in _QUESTIONS and step == "tap roll" and after["screen"] != "pot":
        player.take(f"choose {before['choice']}")
    else:
        if step == "tap roll" and screen in ("actor", "paused") and player.has_a_card:
            player.take("wait 1.6")
        player.take(step)
    if screen == "review" and player.screen == "confirm":
        player.take("choose yes")


def play_again(transcript, folder):
    """Take a transcript's steps. Raises AssertionError at the first that turns out differently."""
    start, *entries = map(json.loads, transcript.splitlines())
    expected = {}
    with Player(folder, with_no_grace(start["config"]), start["seed"]) as player:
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
