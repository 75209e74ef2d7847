"""The simulator on a card's own settings. Its frames say what the emulated Pi has to show."""

import shutil
import tempfile
from pathlib import Path
from random import Random

from device.config.load import load_config
from tools.player.player import Player

TAP_SECONDS = 0.05
# Longer than any guard on a button, and than the roll of the die.
PACE_SECONDS = 3


class Twin:
    """Starts players on the card's settings and words as they are now, all on the same `saves`."""

    def __init__(self, card, lists=("words.txt",)):
        self._folder = Path(tempfile.mkdtemp(prefix="twin-", dir=card.path.parent))
        self._lists = [self._folder / name for name in lists]
        (self._folder / "words").mkdir()
        for name in ("pantobox.toml", *lists):
            (self._folder / name).write_bytes(card.read_file(name))
        self.config = load_config(self._folder / "pantobox.toml")
        self.saves = self._folder / "saves"

    def start(self):
        return self._player(self.saves, seed=0)

    def start_afresh(self, seed):
        """Start with no saves, and with other rolls of the die and another order of cards."""
        # One seed would otherwise tie each first roll to one first card.
        contents = [path.read_bytes() for path in self._lists]
        Random(f"words {seed}").shuffle(contents)
        for path, content in zip(self._lists, contents, strict=True):
            path.write_bytes(content)
        shutil.rmtree(self.saves, ignore_errors=True)
        return self._player(self.saves, seed)

    def start_on_a_copy(self, torn=False):
        """What a restart would find now, while the first player plays on.

        With `torn`, the power went while the next save was only partly in the log.
        """
        copy = tempfile.mkdtemp(dir=self._folder)
        shutil.copytree(self.saves, copy, dirs_exist_ok=True)
        if torn:
            Path(copy, "pantobox.db-wal").write_bytes(bytes(100))
        return self._player(Path(copy), seed=1)

    def _player(self, saves, seed):
        """Like the card, it offers no phones and asks its first questions in English."""
        return Player(saves, self.config, seed, first_start_in="en")


def frame_of(player):
    return player.rig.shown.frame.image.convert("1").tobytes()


def press(player, button):
    """Tap a button, and return every frame from then until the next press is due."""
    end, frames = player.rig.clock.now + PACE_SECONDS, []
    player.push(button, True)
    frames.append(frame_of(player))
    player.wait(TAP_SECONDS)
    player.push(button, False)
    frames.append(frame_of(player))
    while player.rig.gadget.due < end:
        player.wait(max(player.rig.gadget.due - player.rig.clock.now, 0.001))
        frames.append(frame_of(player))
    player.wait(end - player.rig.clock.now)
    return frames
