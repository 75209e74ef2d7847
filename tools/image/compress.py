"""Compresses the card and the update, and says how far it has come."""

import subprocess
from zipfile import ZIP_DEFLATED, ZipFile

from tools.image.card import MIB

# Most of the card is compressed already, so the default preset takes three times as long to save
# a few percent. Small blocks give every core some work, and keep xz from reading far ahead.
_XZ = ("xz", "-0", "--threads=0", "--block-size=8MiB", "--stdout")
_EMPTY = bytes(MIB)


class Progress:
    """Prints every tenth of the way on the current line, which suits a terminal and a log alike."""

    def __init__(self, total):
        self._total = total
        self._done = 0
        self._tenths_said = 0

    def advance(self, amount):
        self._done += amount
        tenths = 10 * self._done // self._total
        if tenths > self._tenths_said:
            self._tenths_said = tenths
            print(f"{10 * tenths}%", end=" ", flush=True)


def compress_card(card, target):
    """Empty stretches of the card take almost no time, so they do not count as progress."""
    progress = Progress(sum(piece != _EMPTY for piece in _pieces(card.path)))
    with target.open("wb") as out, subprocess.Popen(_XZ, stdin=subprocess.PIPE, stdout=out) as xz:
        for piece in _pieces(card.path):
            xz.stdin.write(piece)
            if piece != _EMPTY:
                progress.advance(1)
    if xz.returncode:
        raise subprocess.CalledProcessError(xz.returncode, _XZ)


def compress_update(files, folder, target):
    """Pack these files, under the names that they have within `folder`."""
    progress = Progress(sum(file.stat().st_size for file in files))
    with ZipFile(target, "w", ZIP_DEFLATED) as update:
        for file in files:
            update.write(file, file.relative_to(folder))
            progress.advance(file.stat().st_size)


def _pieces(path):
    with path.open("rb") as file:
        while piece := file.read(MIB):
            yield piece
