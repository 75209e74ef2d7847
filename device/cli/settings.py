"""Where the settings in force come from, and `pantobox check-config`."""

import os
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from device.config.load import as_toml, config_path, load_config
from device.games import SAVE_TAGS
from device.saves.codec import SaveCodec
from device.saves.migrations import FORMAT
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
    in_force = config.settings.values
    with suppress(Unreadable):
        if text := SqliteStore(folder, FORMAT).load():
            preferences = SaveCodec(SAVE_TAGS).decode(text).preferences
            in_force = preferences.after_config_change(in_force).in_force(in_force)
    if in_force != config.settings.values:
        print(f"# Some of these were chosen on the gadget, and are saved in {folder}.")
    config = config.with_settings(in_force)
    for line in advice(config):
        print(f"# Warning: {line}")
    print(as_toml(config))
    return 0
