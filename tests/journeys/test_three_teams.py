"""A whole game of three teams, with slips, against a ledger of what everybody has seen."""

import pytest

from tests.support.hedbanz_table import THREE, Phone, hedbanz


class Game:
    """Acts on the phones where there are any, and else on the gadget."""

    def __init__(self, cards):
        self.table = hedbanz("teams = true", "tokens = 4", THREE, f"cards = '{cards}'")
        self.on_phones = cards == "phones"
        self.tokens = {"red": 4, "blue": 4, "green": 4}
        self.seen = []

    def begin(self, team):
        assert self.table.guesser == team
        self.team = team
        self.table.start_turn()
        if self.on_phones:
            assert self.table.card not in Phone(self.table, team).texts
            Phone(self.table, team).tap("reveal")
        self._see_a_fresh_card()

    def press(self, kind):
        self.table.wait(2)
        if self.on_phones:
            Phone(self.table, self.team).tap(kind)
        else:
            self.table.tap(kind)
        self._count(self.team, 1 if kind == "swap" else -1)
        if self.table.screen == "clock":
            self._see_a_fresh_card()

    def run_out_of_time(self):
        self.table.finish_turn()
        if self.on_phones:
            assert Phone(self.table, self.team).recap[-1] == (self.seen[-1], "✗")
        elif self.table.screen == "ready":
            assert self.seen[-1] in self._recap()

    def count_a_late_guess(self):
        self.table.menu("late guess")
        self._count(self.team, -1)

    def _recap(self):
        """The words on its first three pages. A long card has a page of its own."""
        pages = []
        for _ in range(3):
            pages.append(self.table.words)
            self.table.wait(4)
        return " ".join(pages)

    def _count(self, team, change):
        self.tokens[team] += change
        assert self.table.tokens == self.tokens

    def _see_a_fresh_card(self):
        card = self.table.card
        assert card not in self.seen
        assert (card in self.table.words) != self.on_phones
        self.seen.append(card)


@pytest.mark.parametrize("cards", ["screen", "phones"])
def test_three_teams_get_fresh_cards_equal_turns_and_every_guess_once(cards):
    game = Game(cards)
    table = game.table
    for team, presses in (("red", ["correct"]), ("blue", ["swap", "correct"]), ("green", [])):
        game.begin(team)
        for kind in presses:
            game.press(kind)
        game.run_out_of_time()
    game.count_a_late_guess()

    table.restart()
    table.roll()
    if game.on_phones:
        table.do("phones join")
    game.begin("red")
    for _ in range(3):
        game.press("correct")
    table.roll()

    for team in ("blue", "green"):
        assert table.scoreboard == {}
        game.begin(team)
        for _ in range(2):
            game.press("correct")
        game.run_out_of_time()
    assert table.winners == ["red"]
    game.count_a_late_guess()
    assert table.scoreboard == {"red": 1, "green": 1}
    assert table.turns == 6
