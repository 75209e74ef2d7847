"""The upgrade steps of CHANGELOG.md, done to a recorded script as its author would do them."""

import json
import tomllib

from device.config.load import parse_config
from tools.recordings.recorder import Recorder

BEFORE_2_0 = ("1.0.0", "format-2", "c3c3cae")
BEFORE_3_0 = (*BEFORE_2_0, "format-3", "2.0.0")
_QUESTIONS = ("pot", "gotcha", "left", "matched", "net")
_MOVES_THE_CHOICE = ("tap correct", "tap swap")


def upgrades_since(release):
    """The versions whose upgrade steps a script of this release needs."""
    versions = {"2.0": BEFORE_2_0, "3.0": BEFORE_3_0}
    return [version for version, earlier in versions.items() if release in earlier]


def with_the_old_rules(config):
    """A guess after the buzzer now counts, and two play together, unless the config says not."""
    settings = tomllib.loads(config)
    hedbanz = settings.setdefault("hedbanz", {})
    hedbanz.setdefault("grace_seconds", 0)
    hedbanz["together"] = False
    return parse_config(settings)


def take_upgraded(player, step, before, after, upgrades):
    """Take one recorded step, which led from the values `before` to those `after`."""
    screen = before.get("screen")
    is_old = "2.0" in upgrades
    if (screen == "menu" or (is_old and screen in _QUESTIONS)) and step in _MOVES_THE_CHOICE:
        # Questions start at other values and the menu has another order, so it walks by name.
        player.walk_to(after["choice"])
        player.look()
    elif is_old and screen in _QUESTIONS and step == "tap roll" and after["screen"] != "pot":
        player.take(f"choose {before['choice']}")
    else:
        if is_old and step == "tap roll" and screen in ("actor", "paused") and player.has_a_card:
            player.take("wait 1.6")
        if screen == "menu" and step == "tap back" and player.menu_group:
            player.take("tap back")
        player.take(step)
    if is_old and screen == "review" and player.seen["screen"] == "confirm":
        player.take("choose yes")
    if screen in ("name", "spell") and player.seen["screen"] == "names" != after["screen"]:
        player.take("tap back")


def play_again(transcript, folder, release):
    """Take a transcript's steps. Raises AssertionError at the first that turns out differently."""
    start, *entries = map(json.loads, transcript.splitlines())
    expected = {}
    upgrades = upgrades_since(release)
    is_old = "2.0" in upgrades
    config = with_the_old_rules(start["config"]) if is_old else start["config"]
    with Recorder(folder, config, start["seed"]) as player:
        for line, (step, changed) in enumerate(entries, 2):
            before = expected
            expected = changed if "game.name" in changed else expected | changed
            if "3.0" in upgrades:
                # The screen `more` has become the menu.
                expected |= {"screen": "menu"} if expected["screen"] == "more" else {}
                take_upgraded(player, step, before, expected, upgrades)
            else:
                player.take(step)
            wrong = [
                f"{key} is {player.seen.get(key)!r}, not {value!r}"
                for key, value in expected.items()
                if key not in player.seen or player.seen[key] != value
                if not (is_old and key == "choice" and expected["screen"] in _QUESTIONS)
            ]
            assert not wrong, f"line {line}, after {step!r}: {'; '.join(wrong)}"
