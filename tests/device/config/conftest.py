import threading
from contextlib import ExitStack, contextmanager

import pytest

from device.config.load import read_config_file
from device.loop.assembly import Chance, Surroundings
from device.loop.recovery import play_on
from drivers.pins.backends import NoBackend
from drivers.pins.errors import PinBusy
from tools.player.lazy_gadget import LazyGadget
from tools.player.player import Player


class Card(Player):
    """A gadget that starts as the image does. GPIO8 is the kernel's, and there is no lgpio."""

    def __init__(self, folder):
        self.file, self._folder = folder / "pantobox.toml", folder / "state"
        self._folder.mkdir()
        self.presses = 0
        self._running = ExitStack()

    def boot(self, text):
        """Start with this text in the config, or with no config if it is None."""
        self.close()
        self.heard = []
        if text is None:
            self.file.unlink()
        else:
            self.file.write_bytes(text if isinstance(text, bytes) else text.encode())
        self.rig = self._running.enter_context(
            play_on.playing_on(read_config_file(self.file), self._folder, self._start)
        )
        self.wait(0)

    def close(self):
        self._running.close()
        for thread in threading.enumerate():
            if thread.name == "note":
                thread.join()

    @contextmanager
    def _start(self, config):
        if config.wiring.gpio.backend == "lgpio":
            raise NoBackend("no lgpio")
        if 8 in config.wiring.buttons:
            raise PinBusy(8, "spi0 CS0")
        self.config = config
        with LazyGadget(config, self._folder, Chance.seeded(1), Surroundings()) as rig:
            rig.watch_the_disk()
            yield rig

    def start_turn(self):
        while self.screen != "clock":
            self.roll()

    def alarms(self):
        self.wait(30)
        return self.listen().count("warning")


@pytest.fixture
def card(tmp_path, monkeypatch, new_table):
    monkeypatch.setattr(play_on, "scan_i2c", lambda display: [0x3C])
    monkeypatch.setattr("drivers.wiring.DisplayWiring.node", __file__)
    card = Card(tmp_path)
    yield card
    card.close()
