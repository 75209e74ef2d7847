"""A family plays on a card of an earlier release, and then copies today's update onto it."""

import os
from zipfile import ZipFile

from tools.image.build import OWNERS_FILES, UPDATE
from tools.image.checks.emulator import BOOT_SECONDS, Pi
from tools.image.checks.steps import copy_saves_out, edit, follow, last_fault, switch_off
from tools.image.checks.twin import Twin
from tools.image.kits import kit_names
from tools.image.room import room_taken

# These are presses for earlier releases. A number is a wait, in seconds, for a guard to pass.
_TO_NAMES_IN_THE_FIRST = ("roll", 1, "swap", "correct", "correct", "correct", "roll")
_ENGLISH_AND_PAPER = ("roll", 1, "swap", "roll", 1)
_TO_NAMES_IN_THE_LAST = (*_ENGLISH_AND_PAPER, "roll", 1, "swap", "correct", "correct", "roll")
_NAME_RED_AB = ("roll", "swap", "roll", "roll", "correct", "roll", "swap", "swap", "roll")
_ONE_GUESS = (1, "roll", 2.5, "roll", 1, "correct")
_WIN = (1.5, "correct", 3.5)
_EVENING = (*_NAME_RED_AB, *_ONE_GUESS, *_WIN, "roll", *_ONE_GUESS)
_SECONDS_BETWEEN_PRESSES = 0.4
# A whole card has lit its panel long before this.
_SECONDS_ON_HALF_A_CARD = 4


def from_the_last_release(card):
    """A card of the last release keeps its names, wins and game, even if a copy is cut short.

    A name is spelled, a game is won and the next is begun. Half of the update is copied, and the Pi
    is started on that. Then all of it is copied, and the game goes on to its win, with the owner's
    files intact.
    """
    _play_the_first_evening(card, _TO_NAMES_IN_THE_LAST)
    _check_the_update(card)


def from_the_first_release(card):
    """So does a card of the first release, which has had no update since, and has least room."""
    _play_the_first_evening(card, _TO_NAMES_IN_THE_FIRST)
    _check_the_update(card)


def _check_the_update(card):
    card.write_file("words.txt", b"Feeding the ducks\n")
    card.write_file("extraconfig.txt", b"gpio=18=op,dh\n")
    owners = {name: card.read_file(name) for name in OWNERS_FILES}
    twin = _twin_on_the_saves_of(card)

    folder = card.path.with_name("update")
    files = _unpack(folder)
    room = room_taken(map(len, files.values()))
    print(f"  The update takes {room / 1e6:.1f} of {card.free_bytes() / 1e6:.1f} MB that are free.")
    assert room <= card.free_bytes(), "the update does not fit beside the old files"
    _copy_in_part(card, folder)
    _try_to_start(card)
    _unpack(folder)
    card.copy_in(*folder.iterdir())

    assert {"config.txt", *kit_names()} <= set(files)
    for name, content in (files | owners).items():
        assert card.read_file(name) == content, f"{name} is not what it should be"
    with Pi(card) as pi, twin.start() as player:
        assert player.screen == "resume"
        assert player.scoreboard == {"Ab": 1, "Zoë": 1}
        assert player.game["tokens"] == [1, 1]
        # The game is resumed, its clock is started, and the next guess wins it.
        follow(pi, player, "roll")
        _press(pi, (1, "roll", 1, "correct", 1))
        switch_off(pi)
    with _twin_on_the_saves_of(card).start() as player:
        assert player.scoreboard == {"Ab": 2, "Zoë": 2}
        assert {"Ab", "Zoë"} <= set(player.session.saved().people.names)
    assert not last_fault(card), f"the update left a fault: {last_fault(card)}"


def _play_the_first_evening(card, way_to_names):
    """One name is spelled on the gadget. Both players win a game, and are halfway into the next."""
    edit(card, "hedbanz", players=["red", "blue"], tokens=2, seconds=120)
    edit(card, "hedbanz.names", blue="Zoë")
    with Pi(card) as pi:
        pi.wait_for("a lit panel", lambda: pi.frames, BOOT_SECONDS)
        _press(pi, (1, *way_to_names, *_EVENING, 1))


def _press(pi, steps):
    for step in steps:
        if isinstance(step, str):
            pi.tap(step)
            pi.wait_until(pi.now + _SECONDS_BETWEEN_PRESSES)
        else:
            pi.wait_until(pi.now + step)


def _twin_on_the_saves_of(card):
    twin = Twin(card)
    copy_saves_out(card, twin.saves)
    return twin


def _unpack(folder):
    with ZipFile(UPDATE) as packed:
        packed.extractall(folder)
        return {name: packed.read(name) for name in packed.namelist()}


def _copy_in_part(card, folder):
    """The files are copied in the order of their names, and it stops halfway through the root."""
    root = folder / "root.erofs"
    os.truncate(root, root.stat().st_size // 2)
    card.copy_in(*(path for path in folder.iterdir() if path.name <= root.name))


def _try_to_start(card):
    """However far the Pi gets, somebody ends it by pulling the plug."""
    with Pi(card, skip_idle=True) as pi:
        pi.wait_for("the end of the attempt", lambda: _is_over(pi), BOOT_SECONDS)


def _is_over(pi):
    """The emulator takes minutes over the seconds that a kernel spins for before it restarts."""
    is_restarting = "Rebooting in" in pi.console or "Restarting system" in pi.console
    return is_restarting or pi.now > _SECONDS_ON_HALF_A_CARD
