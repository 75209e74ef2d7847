"""Where the settings in force come from, and `pantobox check-config`."""

import os
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from device.config.file import as_toml, config_path, load_config
from device.games import GAMES
from device.saves import FORMAT, SaveFormat
from drivers.storage import Unreadable
from drivers.storage.sqlite_store import SqliteStore


def state_dir(args: Namespace) -> Path:
    if chosen := args.state_dir or os.environ.get("STATE_DIRECTORY", "").split(":")[0]:
        return Path(chosen)
    return Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state") / "pantobox"


def check_config(args: Namespace) -> int:
    from device.config.advice import advice

    config, folder = load_config(args.config), state_dir(args)
    path = config_path(args.config)
    print(f"# {path} is valid." if path else "# There is no config file. These are the defaults.")
    chosen = config.choices
    with suppress(Unreadable):
        if text := SqliteStore(folder, FORMAT).load():
            chosen = SaveFormat(GAMES).decode(text).settings.under(config.choices).chosen
    if chosen != config.choices:
        print(f"# Some of these were chosen on the gadget, and are saved in {folder}.")
    for line in advice(config):
        print(f"# Warning: {line}")
    print(as_toml(config._replace(choices=chosen)))
    return 0
