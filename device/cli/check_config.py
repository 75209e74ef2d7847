"""`pantobox check-config`."""

import sys
from argparse import Namespace

from device.cli.exits import BAD_INPUT
from device.cli.next_start import household_at_next_start
from device.cli.process import state_dir
from device.config.load import read_config_file
from device.config.report import as_toml, notes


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
    household = household_at_next_start(config, folder)
    household.shelf.open(config.settings)
    in_force = household.settings.in_force
    chosen = [key for key, value in in_force.items() if value != in_file.get(key)]
    if chosen:
        print(f"# These were chosen on the gadget, and are saved in {folder}: {', '.join(chosen)}")
    config = config.with_settings(in_force)
    for note in notes(config, in_file, household.shelf):
        print(f"# {note}")
    print(as_toml(config))
    return 0
