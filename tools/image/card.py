"""An SD card as a file: its two partitions, and the files on the one that any computer opens."""

import hashlib
import mmap
import os
import re
import struct
from typing import NamedTuple

from tools.image.downloads import tool
from tools.image.root import USER_ID

MIB = 1024 * 1024


class Partition(NamedTuple):
    start: int
    size: int


# Both fit on a card that is sold as 512 MB, which holds less than 512 MiB.
FAT = Partition(4 * MIB, 420 * MIB)
SAVES = Partition(424 * MIB, 32 * MIB)
CLUSTER = 2048
_SECTOR = 512
# This is where the partition table keeps the first sector and the length of the second partition.
_SAVES_ENTRY = 470


class Card:
    def __init__(self, path):
        self.path = path
        self._fat = f"{path}@@{FAT.start}"

    def format(self):
        """Make an empty card, with both its file systems."""
        self.path.write_bytes(b"")
        os.truncate(self.path, SAVES.start + SAVES.size)
        fat, saves = (f"{start // _SECTOR},{size // _SECTOR}" for start, size in (FAT, SAVES))
        tool("sfdisk", "-q", self.path, input=f"label: dos\n{fat},c,*\n{saves},83\n", text=True)
        # mkfs.fat fills the file to its end.
        os.truncate(self.path, FAT.start + FAT.size)
        place = ("--offset", FAT.start // _SECTOR, "-h", FAT.start // _SECTOR)
        tool("mkfs.fat", "-F32", f"-s{CLUSTER // _SECTOR}", "-nPANTOBOX", *place, self.path)
        os.truncate(self.path, SAVES.start + SAVES.size)
        # Small blocks give even this partition spare superblocks, where e2fsck looks for them.
        # Nothing is left for the first boot to finish.
        extras = f"-Eoffset={SAVES.start},root_owner={USER_ID}:{USER_ID}"
        extras += ",lazy_itable_init=0,lazy_journal_init=0,nodiscard"
        shape = ("-text4", "-b1024", "-N256", "-m0", "-Lsaves")
        tool("mke2fs", "-qF", *shape, extras, self.path, f"{SAVES.size // 1024}k")

    def copy_in(self, *files):
        """Copy files and whole folders onto the drive, over any that have their names."""
        tool("mcopy", "-s", "-o", "-i", self._fat, *files, "::")

    def free_bytes(self):
        listing = tool("mdir", "-i", self._fat, "::", text=True)
        return int(re.search(r"([\d ]+) bytes free", listing)[1].replace(" ", ""))

    def read_saves(self):
        """The whole saves partition, which cards of the first release have in another place."""
        first, count = struct.unpack("<II", self.read(Partition(_SAVES_ENTRY, 8)))
        return self.read(Partition(first * _SECTOR, count * _SECTOR))

    def read_file(self, name):
        return tool("mcopy", "-i", self._fat, f"::{name}", "-")

    def write_file(self, name, content):
        tool("mcopy", "-o", "-i", self._fat, "-", f"::{name}", input=content)

    def overwrite(self, start, content):
        with self.path.open("r+b") as file:
            file.seek(start)
            file.write(content)

    def read(self, partition):
        with self.path.open("rb") as file:
            file.seek(partition.start)
            return file.read(partition.size)

    def fingerprint(self, partition):
        start, size = partition
        with (
            self.path.open("rb") as file,
            mmap.mmap(file.fileno(), size, offset=start, access=mmap.ACCESS_READ) as content,
        ):
            return hashlib.sha256(content).hexdigest()
