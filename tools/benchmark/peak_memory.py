"""Plays a few cards on `pantobox run`, and prints the most memory that it has used, in bytes.

Its one argument is the config file.
"""

import sys
import time
from pathlib import Path
from threading import Thread

import smbus2
from gpiozero import Device

from device.cli.main import main
from device.loop.daemon import Daemon
from drivers.wiring import ButtonWiring
from tools.benchmark.slow_bus import SlowBus

GUESSES = 6


def peak_memory():
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024


def play(daemon):
    session = daemon.gadget.shell.session
    try:
        while session.household.own_list is None:
            time.sleep(0.1)
        for button in ["roll"] * 3 + ["correct"] * GUESSES:
            time.sleep(2)
            pin = Device.pin_factory.pin(ButtonWiring().pins[button])
            pin.drive_low()
            time.sleep(0.08)
            pin.drive_high()
        time.sleep(1)
        assert len(session.game.state.played) == GUESSES
        print(peak_memory())
    finally:
        daemon.stop()


def run():
    build = Daemon.__init__

    def build_and_play(daemon, gadget):
        build(daemon, gadget)
        Thread(target=play, args=[daemon]).start()

    smbus2.SMBus = lambda number: SlowBus()
    Daemon.__init__ = build_and_play
    main(["run", "--config", sys.argv[1]])


if __name__ == "__main__":
    run()
