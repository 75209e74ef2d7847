"""What the gadget will know at its next start, for the commands that need it beforehand."""

from contextlib import suppress
from pathlib import Path
from random import Random

from device.config.load import Config
from device.games import GAMES, SAVE_TAGS
from device.games.household import Household
from device.saves.codec import SaveCodec
from device.saves.migrations import FORMAT
from device.saves.record import Saved
from drivers.storage import Unreadable
from drivers.storage.sqlite_store import SqliteStore


def household_at_next_start(config: Config, folder: Path) -> Household:
    """The config and the save in `folder`, put together as the gadget does. No file is changed."""
    saved = Saved()
    with suppress(Unreadable):
        if text := SqliteStore(folder, FORMAT).load():
            saved = SaveCodec(SAVE_TAGS).decode(text)
    games = [game.options for game in GAMES.values()]
    household = Household(saved, games, Random(), offers_phones=True)
    household.use_config(config.settings)
    return household
