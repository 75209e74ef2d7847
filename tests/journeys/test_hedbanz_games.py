"""Whole games: in through chattering contacts, out through luma and back to pixels."""

import random
from collections import Counter

import pytest

from rules.colors import COLORS
from tools.player.player import Player


class Family:
    """Keeps its own count of the tokens, by the rulebook."""

    def __init__(self, table, players, seed):
        self.table, self.players, self.dice = table, players, random.Random(seed)
        self.tokens = dict.fromkeys(players, 12)
        self.owner = {color: color for color in players}
        if len(players) == 3:
            self.owner |= zip([c for c in COLORS if c not in players], players, strict=True)

    def slap(self, button):
        for down in (True, False):
            for level in [down, not down] * self.dice.randrange(4) + [down]:
                self.table.push(button, level)
                self.table.wait(self.dice.uniform(0.0002, 0.004))
            self.table.wait(0.05)
        rig = self.table.rig
        assert rig.board.oled.pixels().tobytes() == rig.shown.frame.image.tobytes()

    def play_turn(self, guesser):
        table = self.table
        assert (table.screen, table.guesser) == ("ready", guesser)
        assert table.text[-len(self.players) :] == [str(n) for n in self.tokens.values()]
        self.slap("roll")
        table.wait(1)
        die_matters = table.die in self.owner and len(self.players) > 2
        assert (f"die: {table.die.upper()}" in table.text) == die_matters
        actor = self.owner.get(table.die, guesser)
        scorers = self.players if actor == guesser else [guesser, actor]
        self.slap("roll")
        for button in self.dice.choices(["correct", "swap"], [4, 1], k=self.dice.randrange(5)):
            table.wait(self.dice.uniform(1.6, 3))
            for _ in range(self.dice.choice([1, 1, 2])):
                self.slap(button)
            for player in scorers if button == "correct" else [guesser]:
                self.tokens[player] += -1 if button == "correct" else 1
            assert table.tokens == self.tokens
            if 0 in self.tokens.values():
                return
        table.finish_turn()


@pytest.mark.parametrize("panel", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("count", range(2, 7))
def test_a_whole_game(new_table, count, panel):
    players = random.Random(count).sample(COLORS, count)
    table = new_table(
        f"hedbanz.players = {players}\ndisplay.panel = '{panel}'\nhedbanz.together = false",
        seed=count,
    )
    family = Family(table, players, seed=panel)
    family.slap("roll")
    table.wait(1)
    for turn in range(200):
        family.play_turn(players[turn % count])
        if 0 in family.tokens.values():
            break
    winners = [player for player in players if family.tokens[player] == 0]
    assert (table.screen, table.winners, table.listen()[-1]) == ("win", winners, "win")
    assert all(winner in table.words.lower() for winner in winners)


def test_a_game_and_a_rematch_with_only_roll_and_correct(new_table):
    table = new_table("hedbanz.tokens = 2")
    table.start_turn()
    table.score()
    table.restart()
    table.roll(2)
    table.score()
    table.wait(3)
    table.roll()
    assert (table.screen, table.tokens["red"]) == ("ready", 2)


def test_the_die_is_fair_and_a_seed_repeats_it():
    def rolls(count):
        table = Player(config="hedbanz.seconds = 5", seed=5)
        table.roll()
        for _ in range(count):
            table.roll(2)
            yield table.die
            table.wait(7)

    thrown = list(rolls(180))
    assert thrown[:10] == list(rolls(10))
    assert all(15 <= Counter(thrown)[color] <= 45 for color in COLORS)
