"""Plays `pantobox run` from a second thread, on mock pins, and prints what it measured as JSON.

Its one argument is the config file.
"""

import json
import random
import resource
import sys
import time
import traceback
from queue import SimpleQueue
from threading import Thread

import smbus2
from gpiozero import Device

from device.cli.main import main
from device.loop.cue_player import CuePlayer
from device.loop.daemon import Daemon
from drivers.wiring import ButtonWiring
from tools.benchmark.peak_memory import peak_memory
from tools.benchmark.slow_bus import SlowBus

TURNS, IDLE_SECONDS = 3, 15
bus, dice, cues, frames = SlowBus(), random.Random(1), [], []
results = {name: [] for name in ("sound", "undo", "queue", "picture", "alarm", "bytes", "cpu")}


def after(owner, name, hook):
    original = getattr(owner, name)
    setattr(owner, name, lambda *args: (original(*args), hook(*args))[0])


def push(button, down):
    pin = Device.pin_factory.pin(ButtonWiring().pins[button])
    at = time.monotonic()
    (pin.drive_low if down else pin.drive_high)()
    time.sleep(dice.uniform(0.05, 0.09))
    return at


def tap(button):
    return push(button, True), push(button, False)


def first_tone(cue, since):
    return next(at for at, played in cues if at >= since and played == cue)


def start_turn():
    tap("roll")
    # With cards on the screen, the clock starts only once there has been time to hide it.
    time.sleep(2)
    cues.clear()
    return bus.bytes_sent, time.process_time(), tap("roll")[0]


def finish_turn(started):
    time.sleep(started + 20.5 - time.monotonic())
    results["alarm"].append(first_tone("time_up", started + 19.5) - started - 20)


def guess_at(moment):
    """Guess, and return how long it takes for the whole of the new picture to be on the panel."""
    time.sleep(moment - time.monotonic())
    pressed, _ = tap("correct")
    time.sleep(0.4)
    return next(at for at, marked in frames if at > pressed and marked) - pressed


def ordinary_turn():
    """Four guesses. Bytes and processor time run from the start press to the `time_up` screen."""
    sent, cpu, started = start_turn()
    results["picture"] += [guess_at(started + 4 * guess + dice.random()) for guess in range(1, 5)]
    finish_turn(started)
    results["bytes"].append(bus.bytes_sent - sent)
    results["cpu"].append((time.process_time() - cpu) / 20.5)
    time.sleep(2)


def fast_bus_turn():
    """Eight guesses, with the bus at the 400 kHz that the installer sets."""
    bus.seconds_per_byte /= 4
    *_, started = start_turn()
    results["fast"] = [guess_at(started + 2 * guess + dice.random() / 2) for guess in range(1, 9)]
    finish_turn(started)


def frantic_turn():
    """Guess and undo without a pause, so that presses land while frames are drawn and sent."""
    *_, started = start_turn()
    taps = []
    while time.monotonic() < started + 18.5:
        taps.append((tap("correct")[0], tap("back")[1]))
    finish_turn(started)
    for pressed, released in taps:
        results["sound"].append(first_tone("correct", pressed) - pressed)
        results["undo"].append(first_tone("undo", released) - released)
    time.sleep(2)


def bare_hand_off():
    queue = SimpleQueue()

    def receive():
        for sent in iter(queue.get, None):
            results["queue"].append(time.monotonic() - sent)

    Thread(target=receive).start()
    for _ in range(100):
        time.sleep(dice.uniform(0.05, 0.09))
        queue.put(time.monotonic())
    queue.put(None)


def idle():
    before = resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw
    time.sleep(IDLE_SECONDS)
    results["wakes"] = (
        resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw - before - 1
    ) / IDLE_SECONDS


def shows_a_guess(shown):
    """The clock, whether alone or beside a card, shows a sign for a moment after each guess."""
    body = shown and shown.screen.body
    timer = getattr(body, "timer", body)
    return bool(getattr(timer, "sign", ""))


def note_frames(daemon):
    output = daemon.gadget.output
    after(output, "work", lambda: frames.append((time.monotonic(), shows_a_guess(output.shown))))


def roll_to(screen, daemon):
    time.sleep(1)
    while daemon.gadget.output.shown.screen.name != screen:
        tap("roll")
        time.sleep(2)


def play(daemon):
    note_frames(daemon)
    try:
        roll_to("ready", daemon)
        idle()
        bare_hand_off()
        for _ in range(TURNS):
            ordinary_turn()
            frantic_turn()
        fast_bus_turn()
        results["memory"] = peak_memory()
        print(json.dumps(results))
    except Exception:
        traceback.print_exc()
    daemon.stop()


if __name__ == "__main__":
    smbus2.SMBus = lambda number: bus
    # When `play` returns, the first note has been set on the pin.
    after(CuePlayer, "play", lambda player, cue: cues.append((time.monotonic(), cue)))
    after(Daemon, "__init__", lambda daemon, gadget: Thread(target=play, args=[daemon]).start())
    main(["run", "--config", sys.argv[1]])
