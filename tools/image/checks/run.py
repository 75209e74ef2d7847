"""Runs scenes, each on a card that is freshly flashed.

A scene boots the card on QEMU's Pi 3, moves the buttons' pins, decodes the panel from the I2C bus,
and compares each picture with the simulator's, pixel for pixel. Its docstring says what it asserts.
"""

import os
import shutil
import time
import traceback

from tools.image.build import DIST, IMAGE
from tools.image.card import MIB, Card
from tools.image.checks import boards, cuts, releases, scenes, update
from tools.vm.debian import run

SCENES = {
    "boards": boards.check_boards,
    "game": scenes.game,
    "bad-config": scenes.bad_config,
    "spi": scenes.spi_panel,
    "damaged-saves": scenes.damaged_saves,
    "ruined-saves": scenes.ruined_saves,
    "no-card": scenes.no_card,
    "update": update.from_the_last_release,
    "long-update": update.from_the_first_release,
    "start": scenes.start_time,
    "cuts": cuts.power_cuts,
}
# These scenes begin with the card of an earlier release, and the rest with today's.
_RELEASE_OF = {"update": releases.LAST, "long-update": releases.FIRST}


def run_scenes(names):
    """Run them all, whichever of them fail, and return the exit status."""
    started = time.monotonic()
    failed = [name for name in names if not _passes(name)]
    outcome = f"FAILED: {', '.join(failed)}." if failed else "Every scene passed."
    print(f"{outcome} That took {time.monotonic() - started:.0f} s.")
    return 1 if failed else 0


def _passes(name):
    """A scene that fails leaves its card, console and panel to look at."""
    folder = DIST / "test" / name
    started = time.monotonic()
    print(f"{name}: {SCENES[name].__doc__.splitlines()[0]}", flush=True)
    try:
        image = releases.released_image(_RELEASE_OF[name]) if name in _RELEASE_OF else IMAGE
        SCENES[name](_flash(image, folder))
    except Exception:
        traceback.print_exc()
        print(f"  FAILED after {time.monotonic() - started:.0f} s. See {folder}", flush=True)
        return False
    shutil.rmtree(folder)
    print(f"  passed in {time.monotonic() - started:.0f} s", flush=True)
    return True


def _flash(image, folder):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    card = Card(folder / "card.img")
    with card.path.open("wb") as file:
        run("xz", "--decompress", "--threads=0", "--stdout", image, stdout=file)
    # The emulator takes only a card whose size is a power of two.
    os.truncate(card.path, 512 * MIB)
    return card
