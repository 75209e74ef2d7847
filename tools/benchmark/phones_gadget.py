"""Runs `pantobox run` on mock pins and loopback, and answers each line of input with one of JSON.

Its arguments are the config file and the state folder. The lines are the keys of `answers`.
"""

import json
import sys
import time
from threading import Thread

import smbus2

from device.cli.main import main
from device.loop.cue_player import CuePlayer
from device.loop.daemon import Daemon
from device.loop.saver import Saver
from tools.benchmark.peak_memory import peak_memory
from tools.benchmark.real_time import after, cues, tap
from tools.benchmark.slow_bus import SlowBus

saves = []


def timed(write):
    def write_and_time(saver, saved):
        started = time.monotonic()
        write(saver, saved)
        saves.append((started, time.monotonic() - started))

    return write_and_time


def press_to_sound(button):
    pressed, _released = tap(button)
    return next((at - pressed for at, _cue in cues if at >= pressed), None)


def answer(daemon):
    shell = daemon.gadget.shell
    room = shell.session.household.phones
    answers = {
        "roll": lambda: press_to_sound("roll"),
        "correct": lambda: press_to_sound("correct"),
        "screen": lambda: daemon.gadget.output.shown.screen.name,
        "join": lambda: room.address and room.address.url,
        "saves": lambda: saves,
        "memory": peak_memory,
    }
    try:
        for line in sys.stdin:
            print(json.dumps(answers[line.strip()]()), flush=True)
    finally:
        daemon.stop()


if __name__ == "__main__":
    smbus2.SMBus = lambda number: SlowBus()
    Saver._write = timed(Saver._write)
    after(CuePlayer, "play", lambda player, cue: cues.append((time.monotonic(), cue)))
    after(Daemon, "__init__", lambda daemon, gadget: Thread(target=answer, args=[daemon]).start())
    main(["run", "--config", sys.argv[1], "--state-dir", sys.argv[2], "--listen", "127.0.0.1:0"])
