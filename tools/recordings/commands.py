"""Records a release's commands, flags and config keys, and finds those that no longer work."""

import argparse
import json
import tomllib
from contextlib import suppress
from functools import reduce
from unittest.mock import patch

from device.cli.main import main
from device.config.load import parse_config
from device.config.report import as_toml
from device.input_errors import ConfigError

# Between them these set every key, to each of its choices and to both ends of its range.
CONFIGS = [
    'game = "hedbanz"',
    'GAME = "Hilarium"',
    'hedbanz.players = ["purple", "orange"]',
    'hedbanz.players = ["red", "blue", "green", "yellow", "orange", "purple"]',
    'hedbanz.players = ["red", "blue", "green"]\n'
    'hedbanz.second_colors = ["purple", "yellow", "orange"]',
    "hedbanz = {seconds = 5, tokens = 1, grace_seconds = 0, hidden_tokens = false}",
    "hedbanz = {seconds = 120, tokens = 50, grace_seconds = 2, hidden_tokens = true}",
    "hedbanz = {seconds = 33, grace_seconds = 0.75, auto_start = true}",
    'hedbanz.names = {red = "Zoë", blue = "Jo Ann", green = "李", yellow = "4", orange = "O\'Neil",'
    ' purple = "Abcdefghijklmnopqrstuvwx"}',
    "hilarium = {players = 3, rounds = 1, deck_cards = 16, elimination = false}",
    "hilarium = {players = 8, rounds = 20, deck_cards = 330, elimination = true}",
    'hilarium = {players = ["Ada", "Bo", "Łukasz"], faces = ["purple", "red"]}',
    "buttons = {roll = 0, correct = 27, swap = 5, back = 6}",
    'buzzer = {pin = 4, type = "passive", active_high = false}',
    'buzzer = {pin = 13, type = "active", active_high = true}',
    'display = {panel = "ssd1306", bus = "i2c", port = 0, address = 0x03, rotate = 0}',
    'display = {panel = "sh1106", port = 99, address = 0x77, rotate = 180}',
    'display = {panel = "ssd1309", bus = "spi", port = 0, dc = 1, reset = 26}',
    'display.panel = "ssd1331"',
    'display.panel = "ssd1351"',
    'gpio = {backend = "auto", chip = 99}',
    'gpio = {backend = "lgpio", chip = 0}',
    'gpio.backend = "rpigpio"',
    'gpio.backend = "mock"',
    'gpio.backend = "gpiod"',
    *(f'language = "{code}"' for code in ("en", "DE", "es", "fr", "it", "pl")),
    "power_off_minutes = 0",
    "power_off_minutes = 1440",
    'hedbanz = {cards = "paper", deck = "all"}',
    'hedbanz = {cards = "screen", deck = "pictures"}',
    'hedbanz = {deck = "own", words = "lists/words.csv", words_column = "Word"}',
    'hedbanz = {words = "/home/words.txt", words_column = 1000}',
    'hedbanz.font = "fonts/own.ttf"',
    'hedbanz = {cards = "phones", teams = true, together = false}',
    'hedbanz = {easy = ["red"], easy_names = ["Leo"]}',
    'hedbanz.packs = ["animals", "sayings"]',
    'hilarium.cards = "pen"',
    'hilarium.cards = "phones"',
    'hilarium.tally = "full"',
    'hilarium.tally = "quick"',
    'display = {panel = "ssd1351", bgr = false, spi_hz = 500000}',
    'display = {panel = "ssd1306", bus = "spi", bgr = true, spi_hz = 52000000}',
    'display = {bus = "i2c", reset = 4}',
]


def parser_of(*command):
    """The parser whose help `pantobox COMMAND --help` prints, or None if there is none."""
    spy = patch.object(argparse.ArgumentParser, "print_help", autospec=True)
    with spy as print_help, suppress(SystemExit):
        main([*command, "--help"])
    return print_help.call_args.args[0] if print_help.called else None


def arguments(parser):
    """What each flag takes. A positional argument goes by its place, from 1."""
    places = (action for action in parser._actions if not action.option_strings)
    named = {str(place): action for place, action in enumerate(places, 1)}
    named |= {flag: action for action in parser._actions for flag in action.option_strings}
    return {
        name: {"values": each.nargs, "choices": [*(each.choices or ())], "required": each.required}
        for name, each in named.items()
    }


def record_commands():
    """Each command, and each `COMMAND ARGUMENT` with what it takes."""
    found = {}
    for command in arguments(parser_of())["1"]["choices"]:
        taken = arguments(parser_of(command))
        found |= {f"{command} {name}": facts for name, facts in taken.items()}
    return found


def command_breaks(released, now):
    """A sentence for each released command line that would now be refused."""
    commands = {name.split()[0] for name in released}
    for name, old in released.items():
        if not (new := now.get(name)):
            yield f"{name} is gone"
        elif new["values"] not in (old["values"], "?" if old["values"] is None else old["values"]):
            yield f"{name} takes another number of values"
        elif new["choices"] and not (old["choices"] and {*old["choices"]} <= {*new["choices"]}):
            yield f"{name} now takes only {new['choices']}"
    for name, new in now.items():
        was_required = released.get(name, {}).get("required")
        if name.split()[0] in commands and new["required"] and not was_required:
            yield f"{name} is now required"


def dotted(document):
    """The keys of a config, as `section.key`."""
    for name, value in document.items():
        keys = [f"{name}.{key}" for key in value] if isinstance(value, dict) else [name]
        yield from map(str.lower, keys)


def in_force(text):
    """What `check-config` would print for each key that this config sets."""
    document = tomllib.loads(text)
    printed = tomllib.loads(as_toml(parse_config(document)))
    return {
        key: reduce(lambda table, name: table.get(name), key.split("."), printed)
        for key in dotted(document)
    }


def record_configs():
    configs = {text: in_force(text) for text in CONFIGS}
    every_key = {*dotted(tomllib.loads(as_toml(parse_config({}))))}
    if missing := every_key.difference(*configs.values()):
        raise SystemExit(f"Add an example to CONFIGS in {__file__} for {sorted(missing)}")
    return configs


def config_breaks(released):
    """A sentence for each released config that is now refused, or means something else."""
    for text, values in released.items():
        try:
            if (now := in_force(text)) != values:
                yield f"{text} now means {json.dumps(now)}"
        except ConfigError as error:
            yield f"{text} is refused: {error}"
