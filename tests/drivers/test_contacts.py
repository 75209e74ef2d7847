import random
from types import SimpleNamespace

import pytest

from drivers.buttons import Edge
from drivers.buttons.filter import ButtonFilter, ButtonFilters
from drivers.clock import NEVER


def filtered(*milliseconds):
    """From the times at which a line flips, starting open, to the contact and what it reports."""
    contact, clean = ButtonFilter("roll", False), []
    for number, at in enumerate(milliseconds):
        contact.add(Edge("roll", number % 2 == 0, round(at / 1000, 6)))
    while contact.due != NEVER:
        if edge := contact.expire():
            clean.append(("down" if edge.down else "up", round(edge.at * 1000, 3)))
    return contact, clean


@pytest.mark.parametrize(
    ("flips", "reported"),
    [
        ((0, 0.01), []),
        ((0, 0.49, 2, 2.49, 4, 4.49, 4.6, 5.09, 9, 9.49), []),
        ((0, 5), [("down", 0), ("up", 5)]),
        ((0, 0.1, 0.4, 0.6, 1, 5), [("down", 0), ("up", 5)]),
        ((0, 0.1, 20, 100), [("down", 20), ("up", 100)]),
        ((0, 50, 51, 100, 139, 140), [("down", 0), ("up", 140)]),
        ((0, 100, 135, 135.6, 170, 172), [("down", 0), ("up", 172)]),
        ((0, 60, 100, 160), [("down", 0), ("up", 60), ("down", 100), ("up", 160)]),
        ((0, 50, 75, 75.4, 100, 150), [("down", 0), ("up", 50), ("down", 100), ("up", 150)]),
        ((0, 50, 89.9, 150), [("down", 0), ("up", 150)]),
    ],
)
def test_what_a_wave_means(flips, reported):
    assert filtered(*flips)[1] == reported


def test_a_long_burst_of_noise_does_not_backdate_the_press_that_ends_it():
    noise = [at + width for at in range(100) for width in (0, 0.1)]
    [(_, pressed), _] = filtered(*noise, 100, 200)[1]
    assert 90 <= pressed <= 100


@pytest.mark.parametrize(
    ("flips", "spikes", "chatters"),
    [
        ((0, 0.1, 0.4, 0.6, 1, 3, 4, 80, 81, 82, 83, 83.2), 0, 0),
        ((0, 0.1, 50, 50.1, 100, 200), 2, 0),
        ((0, 100, 135, 136), 0, 1),
        ((0, 100, 101, 200), 0, 1),
    ],
    ids=["healthy bounce", "noise", "late bounce", "break in a hold"],
)
def test_faults_are_counted_and_healthy_bounce_is_not(flips, spikes, chatters):
    contact, _ = filtered(*flips)
    assert (contact.spikes, contact.chatters) == (spikes, chatters)


@pytest.mark.parametrize("seed", range(50))
def test_bouncy_taps_each_count_once(seed):
    dice, now, flips, presses = random.Random(seed), 0, [], []
    for _ in range(10):
        presses.append(now)
        for length in (dice.randint(25, 200), dice.randint(65, 200)):
            bounces = dice.sample(range(1, 20), 2 * dice.randrange(4))
            flips += [now, *sorted(now + bounce for bounce in bounces)]
            now += length
    assert [at for what, at in filtered(*flips)[1] if what == "down"] == presses


def test_a_spike_too_short_for_the_kernel_to_see_closed_is_counted_and_no_press():
    contact = ButtonFilter("correct", down=False)
    for second in range(3):
        contact.add(Edge("correct", False, second))
        assert contact.expire() is None
    assert (contact.spikes, contact.idle) == (3, True)


def test_a_button_that_is_held_at_the_start_is_not_pressed_by_the_chatter_of_its_release():
    edges = [Edge("roll", False, 1), Edge("roll", True, 1.005), Edge("roll", False, 1.025)]
    buttons = SimpleNamespace(is_down=lambda button: button == "roll", edges=lambda: edges)
    filters = ButtonFilters(buttons)
    buttons.is_down = lambda button: False
    filters.collect(2)
    reported = []
    while filters.due != NEVER:
        reported += filters.expire()
    assert [edge.down for edge in reported] == [False]
