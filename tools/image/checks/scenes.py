"""What a family does to the card, played on the emulated Pi. Each scene gets a new card."""

import random
from subprocess import DEVNULL

from device.config.load import parse_file
from device.session.bad_config import BadConfigPage
from device.ui.cues import CUES
from tools.image.boot import BOARDS
from tools.image.card import FAT, SAVES, Card, Partition
from tools.image.checks.emulator import BOOT_SECONDS, Pi
from tools.image.checks.steps import (
    copy_of_saves,
    edit,
    expect,
    follow,
    last_fault,
    offer_hilarium,
    switch_off,
)
from tools.image.checks.twin import PACE_SECONDS, Twin, frame_of, press
from tools.image.downloads import tool
from tools.vm.debian import run

_WORDS = {"words.txt": "Omas Kätzchen", "words/garden.txt": "Rasenmäher"}
_MOST_SEEDS = 1000
_SLOWEST_START = 1.2
_DAEMON_ALONE = (
    "init=/opt/pantobox/venv/bin/pantobox STATE_DIRECTORY=/var/lib/pantobox"
    " -- run --play-on --no-phones"
)
_WHOLE_CARD = Partition(0, SAVES.start + SAVES.size)


def game(card):
    """A first start in German, a game with the family's own cards, and then power-off.

    A new card asks for its players. Hedbanz is played to the win, with one card from words.txt, one
    from the folder `words`, and sound through PWM. Afterwards the FAT partition is unchanged, and
    the saves are closed.
    """
    edit(card, language="de")
    edit(card, "hedbanz", cards="screen", deck="own", tokens=2, seconds=120)
    for name, word in _WORDS.items():
        card.write_file(name, f"{word}\r\n".encode("utf-8-sig"))
    twin, before = Twin(card, lists=_WORDS), card.fingerprint(FAT)
    with twin.start() as player:
        assert player.screen == "players"
        buttons = [*_rolls_to(player, "clock"), "correct", "correct"]
    with Pi(card) as pi:
        pi.wait_for("a lit panel", lambda: pi.frames, BOOT_SECONDS)
        seen = _play(pi, buttons)
        assert pi.watchdog_is_armed
        assert _heard(pi, "win"), f"the PWM played {pi.tones}"
        switch_off(pi)
        assert (pi.lit, pi.tones[-1]) == (False, 0)
    # Nothing tells the Pi's dice what to roll, so look for a simulator that rolled the same.
    games = (_replay(twin, seed, buttons, seen) for seed in range(_MOST_SEEDS))
    statuses = next(filter(None, games), None)
    assert statuses, "no simulated game looks like the one on the Pi"
    cards = [status["game"]["card"] for status in statuses if status["screen"] == "clock"]
    assert set(cards) == set(_WORDS.values())
    assert statuses[-1]["screen"] == "win"
    assert card.fingerprint(FAT) == before, "the boot files or the root changed"
    state = tool("dumpe2fs", "-h", copy_of_saves(card), text=True, stderr=DEVNULL)
    assert "needs_recovery" not in state, "the saves were not closed"
    edit(card, language="en")
    assert _first_frame(Twin(card)) not in seen[0], "the panel is in English"


def bad_config(card):
    """A curly quote is named in the last good language, and a bad panel is heard."""
    edit(card, language="fr")
    # Blue goes first, as the Pi's Pillow and a newer one differ in a pixel of Red's large circle.
    edit(card, "hedbanz", players=["blue", "red"], cards="paper", tokens=7)
    twin = Twin(card)
    with Pi(card) as pi:
        expect(pi, _first_frame(twin))
        pi.wait_until(pi.now + 1)
    good = card.read_file("pantobox.toml")
    card.write_file("pantobox.toml", good.replace(b'"fr"', "“it”".encode()))
    [error] = parse_file(card.read_file("pantobox.toml"), None).errors
    with Pi(card) as pi, twin.start() as player:
        player.rig.gadget.open(BadConfigPage(error, alarm=False))
        player.wait(0)
        follow(pi, player, "roll", "roll", "roll")
        assert (player.status()["game"]["tokens"][0], _heard(pi, "warning")) == (7, 0)
    card.write_file("pantobox.toml", good)
    edit(card, "display", panel="ssd9999")
    with Pi(card) as pi:
        pi.wait_for("the buzzer's signal", lambda: _heard(pi, "warning") >= 6, BOOT_SECONDS)


def spi_panel(card):
    """One line in pantobox.toml moves the panel to SPI, on each board that can be emulated."""
    edit(card, "display", bus="spi")
    with Twin(card).start() as player:
        image = player.rig.shown.frame.image.convert("1")
    # The chip takes rows that are 8 pixels high, with a byte for each column.
    rows = [
        bytes(sum(1 << y for y in range(8) if image.getpixel((x, top + y))) for x in range(128))
        for top in range(0, 64, 8)
    ]
    for board in (name for name in BOARDS if name.startswith("bcm2837")):
        with Pi(card, board=board) as pi:
            pi.wait_for(
                f"the picture on SPI with {board}",
                lambda: all(row in pi.spi_bytes for row in rows),
                BOOT_SECONDS,
            )
            assert not pi.frames


def damaged_saves(card):
    """A saves partition that has lost its superblock is repaired, and the game goes on."""
    twin = _leave_a_game(card)
    card.overwrite(SAVES.start, bytes(4096))
    _resume(card, twin)
    assert last_fault(card) == "the saves partition was repaired"


def ruined_saves(card):
    """With noise for a saves partition it plays, shows NOT SAVED, and formats nothing."""
    offer_hilarium(card)
    card.overwrite(SAVES.start, random.Random(0).randbytes(SAVES.size))
    twin, before = Twin(card), card.fingerprint(_WHOLE_CARD)
    twin.saves.write_text("This file is in the way of the folder.")
    with Pi(card) as pi, twin.start() as player:
        follow(pi, player, "roll", "roll", "roll")
        assert player.status()["warning"] == "not saved"
        switch_off(pi)
    assert card.fingerprint(_WHOLE_CARD) == before, "something was written to the card"


def no_card(card):
    """A Pi that finds no partitions on its card says so, and restarts."""
    card.overwrite(0, bytes(512))
    with Pi(card, skip_idle=True) as pi:
        # The kernel restarts a Pi by setting its watchdog to bite at once.
        pi.wait_for("a restart", lambda: pi.watchdog_is_armed, 60)
    assert "the card does not answer" in pi.console
    assert "Restarting system" in pi.console


def start_time(card):
    """From the kernel's start to a lit panel, beside the same card with the daemon alone.

    Both are first boots on one core that does an instruction a nanosecond, and are exact to within
    4 ms. Neither includes the firmware, which has to load and unpack the kernel first.
    """
    other = Card(card.path.with_name("other.img"))
    run("cp", card.path, other.path)
    first_frame = _first_frame(Twin(card))
    seconds = []
    for flashed, kernel_words in ((card, ""), (other, _DAEMON_ALONE)):
        with Pi(flashed, kernel_words, skip_idle=True) as pi:
            expect(pi, first_frame)
            pi.wait_until(pi.now + 1)
            # Only systemd arms it, so this tells that the second boot went without.
            assert pi.watchdog_is_armed != bool(kernel_words)
        seconds.append(pi.lit_at)
    ours, alone = seconds
    print(f"  {ours:.2f} s under systemd and {alone:.2f} s alone: {ours / alone:.2f} times")
    assert ours <= _SLOWEST_START * alone


def _leave_a_game(card):
    offer_hilarium(card)
    twin = Twin(card)
    with Pi(card) as pi, twin.start() as player:
        follow(pi, player, "roll", "roll", "roll")
        switch_off(pi)
    return twin


def _resume(card, twin):
    with Pi(card) as pi, twin.start() as player:
        assert player.status()["screen"] == "resume"
        follow(pi, player, "roll", "roll")


def _first_frame(twin):
    with twin.start() as player:
        return frame_of(player)


def _rolls_to(player, screen):
    for presses in range(20):
        if player.status()["screen"] == screen:
            return ["roll"] * presses
        press(player, "roll")
    raise AssertionError(f"ROLL does not lead to {screen}")


def _play(pi, buttons):
    """Press these at an even pace. For the start and each press, return the frames from then on."""
    marks, started = [0], pi.now + 1
    for number, button in enumerate(buttons):
        pi.wait_until(started + number * PACE_SECONDS)
        marks.append(len(pi.frames))
        pi.tap(button)
    pi.wait_until(pi.now + 2 * PACE_SECONDS)
    return [pi.frames[mark:] for mark in marks]


def _replay(twin, seed, buttons, seen):
    """The status after each press, or None if this seed's frames are not those that were seen."""
    statuses = []
    with twin.start_afresh(seed) as player:
        assert frame_of(player) in seen[0], "the first screen is not the simulator's"
        for button, frames in zip(buttons, seen[1:], strict=True):
            if press(player, button)[-1] not in frames:
                return None
            statuses.append(player.status())
    return statuses


def _heard(pi, cue):
    """How often the PWM played the pitch of a cue's longest note. A short one may be overlooked."""
    pitch, _, _ = max(CUES[cue], key=lambda note: note[1])
    return pi.tones.count(pitch)
