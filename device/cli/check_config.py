"""`pantobox check-config`."""

import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from random import Random

from device.cli.exits import BAD_INPUT
from device.cli.process import state_dir
from device.config.load import read_config_file
from device.config.report import as_toml, notes
from device.games import GAMES, SAVE_TAGS
from device.games.household import Household
from device.options import Values
from device.saves.codec import SaveCodec
from device.saves.migrations import FORMAT
from device.saves.record import Saved
from drivers.storage import Unreadable
from drivers.storage.sqlite_store import SqliteStore


def check_config(args: Namespace) -> int:
    """Print each error in the config, or else the settings that the next start will have."""
    file = read_config_file(args.config)
    if file.errors:
        for error in file.errors:
            print(f"pantobox: {error}", file=sys.stderr)
        return BAD_INPUT
    if file.path:
        print(f"# {file.path} is valid.")
    else:
        print("# There is no config file. These are the defaults.")
    config = file.config()
    folder = state_dir(args)
    in_file = config.settings.values
    in_force = _with_choices(in_file, folder)
    chosen = [key for key, value in in_force.items() if value != in_file.get(key)]
    if chosen:
        print(f"# These were chosen on the gadget, and are saved in {folder}: {', '.join(chosen)}")
    config = config.with_settings(in_force)
    for note in notes(config, in_file):
        print(f"# {note}")
    print(as_toml(config))
    return 0


def _with_choices(in_file: Values, folder: Path) -> Values:
    """The settings in force, worked out as the gadget does at its start. This changes no file."""
    saved = Saved()
    with suppress(Unreadable):
        if text := SqliteStore(folder, FORMAT).load():
            saved = SaveCodec(SAVE_TAGS).decode(text)
    household = Household(saved, Random(), offers_phones=True)
    household.use_config(in_file, [game.options for game in GAMES.values()], trusted=True)
    return household.settings
