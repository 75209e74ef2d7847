"""Checks that an update fits on the cards that people have, and that new cards have room to grow.

Some computers copy a new file before they delete the old one, so an update has to fit beside
everything that is already on the drive.
"""

from tools.image.card import CLUSTER

# This many bytes are free on a card that was flashed with the first release.
FREE_ON_FIRST_CARDS = 116_200_000
# The last fifth of the free space is left for the owner's own files.
_USABLE_SHARE = 0.8


def room_taken(sizes):
    """The bytes that files of these sizes take on the drive, where each fills whole clusters."""
    return sum(size + -size % CLUSTER for size in sizes)


def check_room(update, free):
    """Stop the build unless both hold. `update` is its room, and `free` is a new card's."""
    most = _USABLE_SHARE * FREE_ON_FIRST_CARDS
    if update > most:
        raise SystemExit(
            f"The update takes {update / 1e6:.1f} MB, but a card of the first release has room "
            f"for {most / 1e6:.1f} MB with a fifth to spare. Make the update smaller."
        )
    free_once_doubled = free - update
    if 2 * update > _USABLE_SHARE * free_once_doubled:
        raise SystemExit(
            f"With {free / 1e6:.1f} MB free, a new card could not be updated once its files have "
            "doubled in size. Make them smaller, or enlarge FAT in tools/image/card.py."
        )
