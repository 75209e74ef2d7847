"""Starts `pantobox run`, and prints when its first frame began to go out and when it was lit.

Its one argument is the config file.
"""

import os
import sys
import time
from threading import Thread

import smbus2

from device.cli.main import main
from tools.benchmark.slow_bus import SlowBus

bus = SlowBus()


def report():
    while not bus.lit_at:
        time.sleep(0.2)
    print(bus.first_pixels_at, bus.lit_at, flush=True)
    os._exit(0)


if __name__ == "__main__":
    smbus2.SMBus = lambda number: bus
    Thread(target=report).start()
    main(["run", "--config", sys.argv[1]])
