"""A presentation clicker plays Hedbanz, on virtual time."""

import pytest

from device.sim.screen_keys import Clicker

FRAME = 0.1


class Actor:
    """Somebody with a clicker, at a table whose screen a simulator is watching."""

    def __init__(self, table):
        self.table = table
        self._clicker = Clicker()
        table.load_die("blue")

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.table.wait(FRAME)
            self._clicker.watch(self.table.rig.shown.screen, self.table.rig.clock.now)

    def click(self, click, after):
        self.wait(after)
        if button := self._clicker.button(click, self.table.rig.clock.now):
            self.table.do(f"down {button}", "wait 0.04", f"up {button}")
        self.wait(FRAME)

    def start_turn(self):
        while self.table.screen != "clock":
            self.click("forward", after=1)


@pytest.fixture
def actor(new_table):
    actor = Actor(new_table("hedbanz.seconds = 10"))
    actor.start_turn()
    return actor


@pytest.mark.parametrize("cards", ["paper", "screen"])
def test_forward_alone_plays_from_home_to_the_win(new_table, cards):
    actor = Actor(new_table(f'hedbanz.tokens = 3\nhedbanz.cards = "{cards}"'))
    actor.start_turn()
    for _ in range(3):
        actor.click("forward", after=1.6)
    actor.click("forward", after=0.2)
    assert (actor.table.screen, actor.table.winners) == ("win", ["red", "blue"])


def test_back_swaps_on_the_clock_and_undoes_after_it(actor):
    actor.click("back", after=2)
    assert actor.table.tokens["red"] == 13
    actor.click("back", after=12)
    assert actor.table.tokens["red"] == 12


def test_a_doubled_start_scores_nothing_and_a_doubled_undo_takes_back_one_guess(actor):
    actor.click("forward", after=0.2)
    assert actor.table.tokens["red"] == 12
    actor.click("forward", after=2)
    actor.click("forward", after=2)
    actor.click("back", after=10)
    actor.click("back", after=0.2)
    assert actor.table.tokens["red"] == 11


@pytest.mark.parametrize(("late", "tokens"), [(0.2, 11), (0.8, 11), (1.5, 12), (2.2, 12), (3, 12)])
def test_a_late_click_may_still_be_the_guess_and_never_rolls(actor, late, tokens):
    actor.click("forward", after=actor.table.seconds_left + late)
    actor.wait(2)
    assert (actor.table.screen, actor.table.tokens["red"]) == ("ready", tokens)
