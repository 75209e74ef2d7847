"""A game through bad switches and long leads ends exactly as the clean one does."""

import random

import pytest

from drivers.wiring import BUTTONS

PRESSES = ["roll"] * 8 + ["correct"] * 6 + ["swap"] * 2 + ["back"] * 2
MS = 1000


def clean_presses(dice):
    """Each button with its start and end, in microseconds."""
    now = 0
    for _ in range(120):
        now += dice.choice([150, 400, 800, 1600]) * MS + dice.randrange(MS)
        length = dice.choice([5, 30, 80, 80, 80, 300, 1200]) * MS
        yield dice.choice(PRESSES), now, now + length
        now += length


def with_chatter(dice, button, start, end):
    """The same press as several pulses: bounce at its start, breaks within it, bounce after it."""
    flips = [start, start + dice.randint(20, 300), start + dice.randint(400, 900)]
    if end - start > 60 * MS:
        opens = dice.randrange(start + 5 * MS, end - 45 * MS)
        flips += [opens, opens + dice.randint(10, 39 * MS)]
    if end - start > 20 * MS and flips[-1] < end - 10 * MS:
        flips += [end - 4 * MS, end - 700]
    flips += [end, *(end + 30 * MS + n for n in (0, dice.randint(10, 490)))]
    return [(button, *pair) for pair in zip(flips[::2], flips[1::2], strict=True)]


def spikes(dice, presses):
    for _ in range(200):
        button, at = dice.choice(BUTTONS), dice.randrange(presses[-1][2])
        if not any(b == button and s - 20 * MS < at < e + 35 * MS for b, s, e in presses):
            for number in range(dice.randint(1, 3)):
                yield button, at + number * 2 * MS, at + number * 2 * MS + dice.randint(5, 490)


def play(table, pulses, ends):
    edges = sorted((at, b, at == start) for b, start, end in pulses for at in (start, end))
    now = 0
    table.rig.watch_the_disk()
    for at, button, down in edges:
        table.wait((at - now) / 1e6)
        table.rig.board.push(button, down)
        now = at
    table.wait((ends - now) / 1e6)
    status = table.status()
    if status["screen"] == "selftest":
        # It is the one screen that is meant to tell of noise.
        del status["text"]
    return status, table.rig.gadget.shell.session.saved()


@pytest.mark.parametrize("seed", range(8))
def test_spikes_and_chatter_change_nothing(new_table, seed):
    dice = random.Random(seed)
    config = "game = 'hilarium'" if seed % 2 else "hedbanz = {seconds = 8, tokens = 6}"
    presses = list(clean_presses(dice))
    noisy = [pulse for press in presses for pulse in with_chatter(dice, *press)]
    ends = presses[-1][2] + 1000 * MS
    clean = play(new_table(config, seed), presses, ends)
    assert len(clean[0]["sounds"]) > 30
    assert play(new_table(config, seed), [*noisy, *spikes(dice, presses)], ends) == clean
