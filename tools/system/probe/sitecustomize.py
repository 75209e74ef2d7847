"""Loaded into the service inside the guest, to press its mock pins and say what it saves and shows.

It listens only to the drivers and to drawing, and so knows nothing of how the loop is built.
"""

import os
import sys
import time
import zlib
from pathlib import Path
from threading import Thread

import smbus2
from gpiozero import Device

import device.drawing.draw
from device.sim.script import parse, perform
from drivers.buttons.gpio import GpioButtons
from drivers.fake.oled import glass_for
from drivers.fake.ports import FakeSMBus
from drivers.panel.oled import OledPanel
from drivers.storage.sqlite_store import SqliteStore
from drivers.systemd import ServiceManager
from drivers.wiring import ButtonWiring

INBOX = Path("/run/pantobox/buttons")
CUTS = "pantobox.test=cuts" in Path("/proc/cmdline").read_text()
seen = {"screen": "", "said": None}
port = FakeSMBus(glass_for("ssd1306"), 0x3C)
smbus2.SMBus = lambda number: port


class ButtonPresser:
    wait = staticmethod(time.sleep)

    @staticmethod
    def push(button, down):
        pin = Device.pin_factory.pin(ButtonWiring().pins[button])
        (pin.drive_low if down else pin.drive_high)()


def after(owner, name):
    """Call the decorated function after each call of another, with its result and arguments."""

    def install(hook):
        original = getattr(owner, name)

        def hooked(*args, **options):
            result = original(*args, **options)
            hook(result, *args)
            return result

        setattr(owner, name, hooked)

    return install


def say(line):
    if line != seen["said"]:
        seen["said"] = line
        os.write(sys.stdout.fileno(), f"{line} .\n".encode())


@after(SqliteStore, "load")
def say_what_was_found(text, *_):
    say(f"FOUND {zlib.crc32((text or '').encode())}")


@after(SqliteStore, "save")
def say_what_was_saved(_, store, text, *more):
    say(f"SAVED {zlib.crc32(text.encode())}")


@after(device.drawing.draw, "draw")
def note_the_screen(_, screen, *more):
    seen["screen"] = screen.name


@after(OledPanel, "show")
def say_what_is_shown(_, panel, image, light):
    say(f"SHOWN {sys.argv[1]} light={light} screen={seen['screen']}")


@after(ServiceManager, "ready")
def start_pressing(*_):
    Thread(target=swap_and_undo if CUTS else obey, daemon=True).start()


def obey():
    """Do what guest.sh writes into the inbox: lines of a button script, or "hang"."""
    INBOX.unlink(missing_ok=True)
    os.mkfifo(INBOX)
    while True:
        for line in INBOX.read_text().splitlines():
            if line == "hang":
                GpioButtons.wait = lambda *_: time.sleep(3600)
            else:
                perform(parse(line), ButtonPresser)


def swap_and_undo():
    """Keep a game going in which every press makes a new save."""
    while True:
        for line in ("tap swap", "tap back") if seen["screen"] == "clock" else ("tap roll",):
            perform(parse(line), ButtonPresser)
