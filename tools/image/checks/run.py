"""Runs scenes, each on a card that is freshly flashed from the built image."""

import shutil
import time
import traceback

from tools.image.build import DIST, IMAGE
from tools.image.card import Card
from tools.image.checks import boards, cuts, scenes
from tools.vm.debian import run

SCENES = {
    "boards": boards.check_boards,
    "game": scenes.game,
    "bad-config": scenes.bad_config,
    "spi": scenes.spi_panel,
    "damaged-saves": scenes.damaged_saves,
    "ruined-saves": scenes.ruined_saves,
    "update": scenes.update,
    "start": scenes.start_time,
    "cuts": cuts.power_cuts,
}


def run_scenes(names):
    """Return the exit status. A scene that fails leaves its card, console and panel to look at."""
    failures = 0
    for name in names:
        folder, started = DIST / "test" / name, time.monotonic()
        print(f"{name}: {SCENES[name].__doc__.splitlines()[0]}", flush=True)
        try:
            SCENES[name](_flash(folder))
        except (AssertionError, ConnectionError):
            failures += 1
            traceback.print_exc()
            print(f"  FAILED. See {folder}", flush=True)
        else:
            shutil.rmtree(folder)
            print(f"  passed in {time.monotonic() - started:.0f} s", flush=True)
    print(f"{failures} of {len(names)} scenes failed." if failures else "Passed.")
    return 1 if failures else 0


def _flash(folder):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    with (folder / "card.img").open("wb") as card:
        run("xz", "--decompress", "--stdout", IMAGE, stdout=card)
    return Card(folder / "card.img")
