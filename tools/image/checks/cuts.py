"""Pulls the plug again and again in one long game of Hilarium, in which every ROLL is saved."""

from random import Random
from typing import NamedTuple

from tools.image.card import FAT
from tools.image.checks.emulator import BOOT_SECONDS, Pi, Stopped
from tools.image.checks.steps import last_fault, offer_hilarium
from tools.image.checks.twin import Twin, frame_of, press

_IN_FIRST_BOOT, _IN_BOOT, _IN_PLAY = (1, 5, 15, 40), 8, 18
# A boot writes about this many sectors, as it checks and mounts the saves and starts the game.
_SECTORS_IN_A_BOOT = 120
_LONGER_THAN_ANY_GUARD = 1.6


class Step(NamedTuple):
    """The frames that tell one step of the game from those before it.

    `answer` has the presses that must come before the ROLL that leads to the next step. An answer
    may be saved though that ROLL is not, and then the game resumes with a frame of `answered`.
    """

    played: set
    at_start: set
    resumed: set
    answer: tuple
    answered: set


def power_cuts(card):
    """Thirty power cuts. The card always boots, and nothing that was shown is lost.

    Four fall in the first boot and eight in later ones, as the card is being written. The other 18
    come just after a press.
    """
    offer_hilarium(card)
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
                at_start, resumed = {frame_of(restarted)}, set(press(restarted, "roll"))
            # After a cut in the midst of a save, the panel says that the last press may be lost.
            with twin.start_on_a_copy(torn=True) as restarted:
                at_start.add(frame_of(restarted))
            # The first step is the home screen, from which ROLL starts the game.
            resumed = resumed if steps else set()
            recent = [frame for step in steps[-3:] for frame in step.played | step.resumed]
            answer = _answer(player)
            with twin.start_on_a_copy() as restarted:
                answered = set(press(restarted, "roll")) - resumed if answer else set()
            new = set(played) - set(recent)
            step = Step(new, at_start, resumed - set(recent), answer, answered)
            assert not steps or (step.played and step.resumed), "two steps look alike"
            steps.append(step)
            played = press(player, "roll")
    return steps


def _answer(player):
    """Press what must come before the ROLL that is saved, and return those presses."""
    presses = ()
    if player.screen == "home":
        # The first game explains itself, and nothing is saved until that has been read.
        presses = ("roll",)
    elif player.screen == "review":
        # The cards do not add up, so the gadget asks whether to settle anyway.
        presses = ("roll", "correct")
    elif player.screen in ("pot", "gotcha"):
        presses = ("correct",)
    for button in presses:
        press(player, button)
    return presses


def _cut_in_boot(card, sector):
    """Only a cut in the midst of writing can do harm, so wait for that."""
    with Pi(card, cut_at=sector) as pi:
        try:
            pi.wait_for("a lit panel", lambda: pi.frames, BOOT_SECONDS)
        except Stopped:
            if pi.sectors_written < sector:
                raise
    return f"in a boot, {'as the panel lit' if pi.frames else f'at written sector {sector}'}"


def _cut_in_play(card, steps, possible, chance):
    with Pi(card) as pi:
        found = _resume(pi, steps, possible)
        is_answered = pi.frames[-1] in steps[found].answered
        pressed, since = _roll(pi, () if is_answered else steps[found].answer)
        _wait_for_any(pi, steps[found + 1].played, since)
        # Most cuts fall between the press and its picture, and the rest just after.
        delay = chance.uniform(0, 1.5 * (pi.now - pressed))
        pi.push("roll", False)
        pressed, since = _roll(pi, steps[found + 1].answer)
        pi.wait_until(pressed + delay)
    shown = steps[found + 2].played.intersection(pi.frames[since:])
    what = f"{1000 * delay:.0f} ms after a press that was {'shown' if shown else 'not yet shown'}"
    return [found + 2] if shown else [found + 1, found + 2], f"back at step {found}; {what}"


def _resume(pi, steps, possible):
    """Continue the game, and return the step at which the Pi has it."""
    _wait_for_any(pi, {frame for each in possible for frame in steps[each].at_start}, 0)
    if possible == [0]:
        return 0
    _roll(pi)
    pi.wait_until(pi.now + 0.5)
    pi.push("roll", False)
    frame = pi.frames[-1]
    found = [each for each in possible if frame in steps[each].resumed | steps[each].answered]
    assert found, f"the game did not come back at any of the steps {possible}"
    return found[0]


def _roll(pi, answer=()):
    """Give the answer and hold ROLL. Return the time of that, and how many frames came before."""
    for button in answer:
        pi.wait_until(pi.now + _LONGER_THAN_ANY_GUARD)
        pi.tap(button)
    pi.wait_until(pi.now + _LONGER_THAN_ANY_GUARD)
    moment = pi.now, len(pi.frames)
    pi.push("roll", True)
    return moment


def _wait_for_any(pi, frames, since):
    pi.wait_for("a frame of the game", lambda: frames.intersection(pi.frames[since:]), BOOT_SECONDS)
