"""Plays a turn on `pantobox run`, and prints its sounds' delays and its peak memory as JSON.

Its one argument is the config file.
"""

import json
import sys
import time
from threading import Thread

import smbus2

from device.cli.main import main
from device.loop.cue_player import CuePlayer
from device.loop.daemon import Daemon
from tools.benchmark.peak_memory import peak_memory
from tools.benchmark.real_time import after, cues, first_tone, tap
from tools.benchmark.slow_bus import SlowBus

GUESSES = 20


def time_to_sound():
    pressed, _released = tap("correct")
    # A guess that came any sooner would be taken for a double slap.
    time.sleep(1.6)
    return first_tone("correct", pressed) - pressed


def play(daemon):
    try:
        while daemon.gadget.shell.session.household.shelf.is_reading_lists:
            time.sleep(0.1)
        while daemon.gadget.output.shown.screen.name != "clock":
            tap("roll")
            time.sleep(2)
        sound = [time_to_sound() for _ in range(GUESSES)]
        print(json.dumps({"sound": sound, "memory": peak_memory()}))
    finally:
        daemon.stop()


if __name__ == "__main__":
    smbus2.SMBus = lambda number: SlowBus()
    after(CuePlayer, "play", lambda player, cue: cues.append((time.monotonic(), cue)))
    after(Daemon, "__init__", lambda daemon, gadget: Thread(target=play, args=[daemon]).start())
    main(["run", "--config", sys.argv[1]])
