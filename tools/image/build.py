"""Builds the image, the update, the list of what is in them and their checksums, into dist/."""

import hashlib
import re
import shutil
import time
from contextlib import contextmanager

from tools.image.boot import add_boot_files
from tools.image.card import Card
from tools.image.compress import compress_card, compress_update
from tools.image.contents import contents
from tools.image.downloads import build_tools, pi_packages
from tools.image.kits import add_kits
from tools.image.room import check_room, room_taken
from tools.image.root import OURS, make_root, pack_root
from tools.vm.debian import SOURCE, build_wheels, run

DIST = SOURCE / "dist"
IMAGE, UPDATE = DIST / "pantobox.img.xz", DIST / "pantobox-update.zip"
CONTENTS, CHECKSUMS = DIST / "pantobox-contents.txt", DIST / "SHA256SUMS"
LARGEST_IMAGE = 100_000_000

# An update leaves out what the owner may have edited.
OWNERS_FILES = ("pantobox.toml", "words.txt", "extraconfig.txt")
_MADE_FROM = ("device/**/*", "drivers/**/*", "rules/**/*", "systemd/**/*", "tools/image/*", "*.cfg")


def build(scratch):
    """`scratch` is an empty folder to work in."""
    root, fat, wheels = scratch / "root", scratch / "fat", scratch / "wheels"
    DIST.mkdir(exist_ok=True)
    CHECKSUMS.unlink(missing_ok=True)
    source = _source_line()
    with _step(1, "Fetching the build tools and the Pi's packages"):
        build_tools()
        pi_packages()
    with _step(2, "Building our wheel"):
        build_wheels(wheels)
    with _step(3, "Making the root"):
        shutil.copytree(OURS / "boot", fat)
        make_root(root, wheels)
        pack_root(root, fat / "root.erofs")
    with _step(4, "Drawing the kits"):
        (fat / "pantobox.toml").write_text(card_settings(), "utf-8")
        (fat / "words").mkdir()
        add_kits(fat)
    with _step(5, "Making the card"):
        add_boot_files(fat, root, scratch)
        (fat / "contents.txt").write_text(f"{contents(root)}\n{source}\n", "utf-8")
        card = Card(scratch / "pantobox.img")
        card.format()
        card.copy_in(*sorted(fat.iterdir()))
        update = update_files(fat)
        room = room_taken(file.stat().st_size for file in update)
        check_room(room, card.free_bytes())
    with _step(6, "Compressing the image"):
        compress_card(card, IMAGE)
    with _step(7, "Compressing the update"):
        compress_update(update, fat, UPDATE)
    _publish(fat)
    print(f"The update takes {room / 1e6:.1f} MB on a card.", end=" ")
    print(f"A new card has {card.free_bytes() / 1e6:.1f} MB free.")


def is_up_to_date():
    """Whether dist/ has a finished image that was built from the checkout as it is now."""
    finished = all(file.exists() for file in (IMAGE, UPDATE, CONTENTS, CHECKSUMS))
    return finished and _source_line() in CONTENTS.read_text("utf-8")


def card_settings():
    """The installer's commented config, less its advice that needs a shell, plus words.txt."""
    text = (SOURCE / "systemd/pantobox.toml").read_text("utf-8")
    text = re.sub(r"(?m)^# Then run:.*", "# Save it as plain text, and eject the card.", text)
    text = re.sub(r" *# after a change.*run the installer again", "", text)
    text = re.sub(r"(?m)^\[gpio\]\n(#.*\n)*", "", text)
    text = re.sub(r"# 12, 13, 18 and 19 have", "# on this card, only 18 has", text)
    words = '"own"\nwords = "words.txt"         # the cards of the deck "own"'
    return text.replace('"own" with  words = "words.txt"', words).rstrip() + "\n"


def update_files(fat):
    """Every file in the folder `fat`, except those that belong to the card's owner."""
    files = sorted(path for path in fat.rglob("*") if path.is_file())
    return [file for file in files if file.name not in OWNERS_FILES]


def _publish(fat):
    if IMAGE.stat().st_size > LARGEST_IMAGE:
        raise SystemExit(f"{IMAGE} has grown past {LARGEST_IMAGE // 10**6} MB")
    shutil.copy(fat / "contents.txt", CONTENTS)
    names = (IMAGE.name, UPDATE.name, CONTENTS.name)
    CHECKSUMS.write_bytes(run("sha256sum", *names, cwd=DIST, capture_output=True).stdout)
    for file in (IMAGE, UPDATE, CONTENTS, CHECKSUMS):
        print(f"{file.stat().st_size / 1e6:6.1f} MB  {file.relative_to(SOURCE)}")


def _source_line():
    digest = hashlib.sha256()
    for file in sorted(file for pattern in _MADE_FROM for file in SOURCE.glob(pattern)):
        if file.is_file() and file.suffix != ".pyc":
            digest.update(bytes(file.relative_to(SOURCE)) + file.read_bytes())
    return f"Built from source with the fingerprint {digest.hexdigest()[:12]}."


@contextmanager
def _step(number, name):
    print(f"{number}/7 {name}", end=" ", flush=True)
    started = time.monotonic()
    yield
    print(f"({time.monotonic() - started:.0f} s)", flush=True)
