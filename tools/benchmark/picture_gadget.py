"""Plays picture cards on `pantobox run`, and prints their delays and its peak memory as JSON.

Its one argument is the config file.
"""

import json
import sys
import time
from threading import Thread

import smbus2

from device.cli.main import main
from device.loop.daemon import Daemon
from tools.benchmark.peak_memory import peak_memory
from tools.benchmark.real_time import after, bus, guess_at, note_frames, roll_to

GUESSES = 20
# A guess that came any sooner would be taken for a double slap.
_SECONDS_BETWEEN_GUESSES = 1.6


def play(daemon):
    try:
        note_frames(daemon)
        roll_to("clock", daemon)
        delays = [guess_at(time.monotonic() + _SECONDS_BETWEEN_GUESSES) for _ in range(GUESSES)]
        print(json.dumps({"picture": delays, "memory": peak_memory()}))
    finally:
        daemon.stop()


if __name__ == "__main__":
    # The installer sets the bus to 400 kHz.
    bus.seconds_per_byte /= 4
    smbus2.SMBus = lambda number: bus
    after(Daemon, "__init__", lambda daemon, gadget: Thread(target=play, args=[daemon]).start())
    main(["run", "--config", sys.argv[1]])
