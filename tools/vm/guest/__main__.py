"""Runs the named scenes inside the virtual machine. The host reads the PASS and FAIL lines."""

import os
import sys
import traceback
from pathlib import Path

from PIL import Image, ImageDraw

from tools.vm.guest import scenes
from tools.vm.guest.config import SEED
from tools.vm.guest.gadget import Gadget, shell
from tools.vm.guest.panel import HEIGHT, WIDTH

_ACROSS, _MARGIN = 8, 14
# The dice are loaded as they were in the rehearsals. Nothing else in the service is changed.
_LOADED_DICE = f"""import random
seed = random.Random.seed
random.Random.seed = lambda self, a=None, version=2: seed(self, {SEED} if a is None else a, version)
"""


def load_dice():
    version = f"{sys.version_info.major}.{sys.version_info.minor}"
    Path(f"/etc/python{version}/sitecustomize.py").write_text(_LOADED_DICE)


def steady_the_timing():
    # The host's disk is not on the guest's clock, so a save would take a different time each run.
    shell("mount -t tmpfs -o mode=755,uid=pantobox,gid=pantobox saves /var/lib/pantobox")
    # A finger waits for nobody, not even for the kernel's thread that reports its last edge.
    os.sched_setscheduler(0, os.SCHED_FIFO | os.SCHED_RESET_ON_FORK, os.sched_param(60))


def save_sheet(pictures, path):
    width, height = WIDTH + _MARGIN, HEIGHT + _MARGIN
    sheet = Image.new("L", (_ACROSS * width, -(-len(pictures) // _ACROSS) * height), 96)
    for index, (label, image) in enumerate(pictures):
        x, y = index % _ACROSS * width, index // _ACROSS * height
        ImageDraw.Draw(sheet).text((x, y + 2), label[:22], 255)
        sheet.paste(image, (x, y + _MARGIN))
    sheet.save(path)


def run(scene, gadget):
    name = scene.__name__
    print(f"== {name}")
    try:
        scene(gadget)
    except Exception:
        print(f"FAIL {name} broke off: {traceback.format_exc()}{gadget.journal()}")
        gadget.keep_picture("FAIL broke off")
    if gadget.pictures:
        save_sheet(gadget.pictures, f"/mnt/{name}.png")
        gadget.pictures.clear()


def main(names):
    # The installer and the service must not find the scenes' own libraries.
    del os.environ["PYTHONPATH"]
    gadget = Gadget()
    known = {each.__name__: each for each in (*scenes.HARDWARE, *scenes.SERVICE, *scenes.SEQUELS)}
    chosen = [known[name] for name in names]
    load_dice()
    if chosen[0] in scenes.HARDWARE:
        steady_the_timing()
    for scene in chosen:
        run(scene, gadget)
    shell("journalctl --output short-monotonic >/mnt/journal.txt")
    print("FINISHED")


if __name__ == "__main__":
    main(sys.argv[1:])
