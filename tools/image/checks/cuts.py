"""Pulls the plug again and again in one long game of Hilarium, in which every press is saved."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from tools.image.card import FAT
from tools.image.checks.emulator import BOOT_SECONDS, Pi
from tools.image.checks.scenes import edit, last_fault
from tools.image.checks.twin import PACE_SECONDS, Twin, frame_of, press

_IN_FIRST_BOOT, _IN_BOOT, _IN_PLAY = (1, 5, 15, 40), 8, 18
# A boot writes about this many sectors, as it checks and mounts the saves and starts the game.
_SECTORS_IN_A_BOOT = 120


class Step(NamedTuple):
    """The button that ends one step of the game, and the frames that tell it from earlier ones."""

    button: str
    played: set
    at_start: bytes
    resumed: set


def power_cuts(card):
    """Thirty power cuts. The card always boots, and nothing that was shown is lost."""
    edit(card, game="hilarium")
    steps, before, chance = _simulate(Twin(card)), card.fingerprint(FAT), Random(0)
    # A number is the sector at which a boot is cut, and None is a cut in play.
    later = [*chance.sample(range(1, _SECTORS_IN_A_BOOT), _IN_BOOT), *[None] * (_IN_PLAY - 1)]
    chance.shuffle(later)
    # The game must come back at the last step that was shown, or at one that was pressed since.
    possible = [0]
    for number, sector in enumerate([*_IN_FIRST_BOOT, None, *later], 1):
        if sector:
            what = _cut_in_boot(card, sector)
        else:
            possible, what = _cut_in_play(card, steps, possible, chance)
        print(f"  cut {number}: {what}", flush=True)
    with Pi(card) as pi:
        print(f"  The game came back at step {_resume(pi, steps, possible)}.")
    assert card.fingerprint(FAT) == before, "the boot files or the root changed"
    assert not last_fault(card), f"a cut left a fault: {last_fault(card)}"


def _simulate(twin):
    steps = []
    with twin.start() as player:
        played = [frame_of(player)]
        for _ in range(2 * _IN_PLAY + 1):
            with twin.start_on_a_copy() as restarted:
                at_start, resumed = frame_of(restarted), set(press(restarted, "roll"))
            # The first step is the home screen, from which ROLL starts the game.
            resumed = resumed if steps else set()
            recent = [frame for step in steps[-3:] for frame in step.played | step.resumed]
            button = _next_button(player)
            step = Step(
                button, set(played).difference(recent), at_start, resumed.difference(recent)
            )
            assert not steps or (step.played and step.resumed), "two steps look alike"
            steps.append(step)
            played = press(player, button)
    return steps


def _next_button(player):
    """ROLL leads into the tally, where + names a person and then counts cards up for ever."""
    is_unanswered = player.screen in ("pot", "gotcha") and player.choice is None
    return "correct" if is_unanswered or player.screen == "matched" else "roll"


def _cut_in_boot(card, sector):
    """Only a cut in the midst of writing can do harm, so wait for that."""
    with suppress(ConnectionError), Pi(card, cut_at=sector) as pi:
        pi.wait_for("a lit panel", lambda: pi.frames, BOOT_SECONDS)
    assert pi.frames or pi.sectors_written >= sector, "the Pi stopped by itself"
    return f"in a boot, {'as the panel lit' if pi.frames else f'at written sector {sector}'}"


def _cut_in_play(card, steps, possible, chance):
    with Pi(card) as pi:
        found = _resume(pi, steps, possible)
        pressed, since = _push(pi, steps[found].button)
        _wait_for_any(pi, steps[found + 1].played, since)
        # Most cuts fall between the press and its picture, and the rest just after.
        delay = chance.uniform(0, 1.5 * (pi.now - pressed))
        pi.push(steps[found].button, False)
        pressed, since = _push(pi, steps[found + 1].button)
        pi.wait_until(pressed + delay)
    shown = steps[found + 2].played.intersection(pi.frames[since:])
    what = f"{1000 * delay:.0f} ms after a press that was {'shown' if shown else 'not yet shown'}"
    return [found + 2] if shown else [found + 1, found + 2], f"back at step {found}; {what}"


def _resume(pi, steps, possible):
    """Continue the game, and return the step at which the Pi has it."""
    _wait_for_any(pi, {steps[number].at_start for number in possible}, 0)
    if possible == [0]:
        return 0
    _push(pi, "roll")
    pi.wait_until(pi.now + 0.5)
    pi.push("roll", False)
    found = [number for number in possible if pi.frames[-1] in steps[number].resumed]
    assert found, f"the game did not come back at any of the steps {possible}"
    return found[0]


def _push(pi, button):
    """Push a button, clear of every guard. Return the time and the number of frames before it."""
    pi.wait_until(pi.now + PACE_SECONDS)
    moment = pi.now, len(pi.frames)
    pi.push(button, True)
    return moment


def _wait_for_any(pi, frames, since):
    pi.wait_for("a frame of the game", lambda: frames.intersection(pi.frames[since:]), BOOT_SECONDS)
