import gc
import socket
import sqlite3
import sys
from functools import cache

import pytest
from gpiozero.pins.pi import PiBoardInfo
from hypothesis import HealthCheck, settings

from device.cli.main import main
from tools.player.player import Player

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("repeatable")
# Without bytecode, each worker would spend seconds on compiling the tests.
sys.dont_write_bytecode = False
# Each of thousands of fake boards would describe the same Pi anew.
PiBoardInfo.from_revision = cache(PiBoardInfo.from_revision)


@pytest.hookimpl(optionalhook=True, wrapper=True)
def pytest_xdist_auto_num_workers():
    """There is one more worker than cores, for the group "waiting": windows and browsers."""
    return (yield) + 1


def pytest_collection_finish():
    """Have the garbage collector run less often, and leave alone what has been imported."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def away_from_home(monkeypatch, tmp_path):
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path / "home-state"))
    monkeypatch.setenv("LANG", "en_GB.UTF-8")
    for name in ("LC_ALL", "LC_MESSAGES", "LC_PAPER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("device.config.load.SYSTEM_CONFIG", tmp_path / "no-system-config")
    monkeypatch.setattr("device.config.load.CARD_CONFIG", tmp_path / "no-card-config")
    for name in ("GPIOZERO_PIN_FACTORY", "NOTIFY_SOCKET", "WATCHDOG_USEC"):
        monkeypatch.delenv(name, raising=False)
    # Without bytecode, each gadget that a test starts would spend a second on compiling.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)


class Unsynced(sqlite3.Connection):
    def execute(self, sql, *args):
        return super().execute(sql.replace("synchronous=FULL", "synchronous=OFF"), *args)


@pytest.fixture
def unsynced(monkeypatch):
    """Saves are real but not synced: these tests cut no power, and syncs would be slow."""
    connect = sqlite3.connect
    monkeypatch.setattr("sqlite3.connect", lambda *a, **k: connect(*a, **k, factory=Unsynced))
    monkeypatch.setattr("os.fsync", lambda file: None)


@pytest.fixture
def new_table(unsynced, tmp_path):
    tables = []

    def new_table(config="", seed=1, folder=None, lazy=True, **around):
        table = Player(
            folder or tmp_path / f"state-{len(tables)}", config, seed, lazy=lazy, **around
        )
        tables.append(table)
        if folder:
            table.rig.watch_the_disk()
        return table

    yield new_table
    for table in tables:
        table.rig.throw_away()


@pytest.fixture
def table(new_table):
    return new_table()


@pytest.fixture
def hilarium(new_table):
    table = new_table('game = "hilarium"')
    table.roll()
    return table


@pytest.fixture
def pantobox(capsys, monkeypatch, tmp_path):
    """Runs the command in an empty folder, and returns its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    return lambda *arguments: (main(arguments), *capsys.readouterr())


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """The machine seems to be on no network, and nothing can listen on any address but loopback."""
    bind = socket.socket.bind

    def bind_to_loopback(self, address):
        if self.family in (socket.AF_INET, socket.AF_INET6):
            assert address[0] in ("127.0.0.1", "::1"), f"a test may not listen on {address}"
        bind(self, address)

    monkeypatch.setattr(socket.socket, "bind", bind_to_loopback)
    monkeypatch.setattr("ifaddr.get_adapters", list)
