"""What the scenes share: editing a card, reading its saves, and playing the Pi beside its twin."""

import re
from subprocess import DEVNULL

from tools.image.checks.emulator import BOOT_SECONDS
from tools.image.checks.twin import frame_of, press
from tools.image.downloads import tool


def edit(card, section=None, **values):
    """Set these keys in the card's pantobox.toml, at its top or else under this heading."""
    text = card.read_file("pantobox.toml").decode()
    start = re.search(rf"(?m)^\[{section}\].*\n", text).end() if section else 0
    own_lines, bracket, rest = text[start:].partition("\n[")
    for key, value in values.items():
        line = f"{key} = {value!r}".replace("'", '"')
        own_lines, found = re.subn(rf"(?m)^#?{key} = .*", line, own_lines)
        if not found:
            own_lines = f"{line}\n{own_lines}"
    card.write_file("pantobox.toml", (text[:start] + own_lines + bracket + rest).encode())


def offer_hilarium(card):
    """Answer the first questions in the settings, so that two ROLLs start a game with no die."""
    edit(card, game="hilarium", language="en")
    edit(card, "hilarium", players=4, cards="paper")


def copy_of_saves(card):
    """The saves partition, as a file beside the card."""
    copy = card.path.with_name("saves.img")
    copy.write_bytes(card.read_saves())
    return copy


def last_fault(card):
    """What the self-test would show."""
    saves = _with_journal_played(card)
    return tool("debugfs", "-Rcat last-fault.txt", saves, text=True, stderr=DEVNULL).strip()


def copy_saves_out(card, folder):
    """Put the files of the saves partition into a new folder."""
    folder.mkdir()
    tool("debugfs", "-Rrdump / .", _with_journal_played(card), cwd=folder, stderr=DEVNULL)


def expect(pi, frame, since=0):
    pi.wait_for("the simulator's frame", lambda: frame in pi.frames[since:], BOOT_SECONDS)


def follow(pi, player, *buttons):
    """Press the same buttons on both, and see that the Pi keeps showing what the simulator does."""
    expect(pi, frame_of(player))
    for button in buttons:
        pi.wait_until(pi.now + 1)
        since = len(pi.frames)
        pi.tap(button)
        expect(pi, press(player, button)[-1], since)


def switch_off(pi):
    pi.push("back", True)
    pi.wait_for("power-off", lambda: pi.is_off, 15)


def _with_journal_played(card):
    saves = copy_of_saves(card)
    tool("e2fsck", "-p", "-Ejournal_only", saves)
    return saves
