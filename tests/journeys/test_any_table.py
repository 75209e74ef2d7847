"""Seeded evenings of teams, couples and easy cards, with undo, restarts and changes of seats.

A ledger of our own says what the tokens, the turns and the scoreboard should be.
"""

import random
from collections import Counter
from math import ceil

import pytest

HARD = [f"Hard{number:02}" for number in range(24)]
EASY = [f"Easy{number:02}" for number in range(24)]
TABLES = {
    "teams": "teams = true, players = ['red', 'blue', 'green']",
    "couple": "players = ['red', 'blue']",
    "easy": "players = ['red', 'blue', 'green', 'yellow']",
}


class Evening:
    def __init__(self, table, kind, seed):
        self.table, self.kind, self.dice = table, kind, random.Random(seed)
        self.wins, self.seen, self.secret = Counter(), [], {}
        self.new_game()

    def new_game(self):
        self.table.wait(3)
        self.table.roll()
        self.past, self.secret = [self.table.tokens], {}

    def check(self):
        table = self.table
        assert table.tokens == self.past[-1]
        assert table.scoreboard == self.wins + Counter(table.winners)
        on_show = {card for card in HARD + EASY if card in table.words}
        if table.screen == "clock":
            assert on_show == {table.card}
        else:
            assert not on_show & {card for cards in self.secret.values() for card in cards}

    def see_card(self):
        table, card = self.table, self.table.card
        if "blue" in (table.guesser, *(table.actors if len(table.actors) == 1 else ())):
            assert card in EASY
        hand = self.secret.setdefault(table.guesser, set())
        if card not in hand:
            used_up = set(EASY) <= set(self.seen) | set().union(*self.secret.values())
            assert used_up or card not in self.seen
            assert not any(card in cards for cards in self.secret.values())
            self.seen.append(card)
            hand.add(card)

    def guess(self, button):
        table, tokens = self.table, dict(self.past[-1])
        card = table.card
        for color in {table.guesser, *table.actors} if button == "correct" else ():
            tokens[color] = max(0, tokens[color] - 1)
        tokens[table.guesser] += button == "swap"
        table.do("wait 1.5", f"tap {button}")
        self.past.append(tokens)
        if table.screen == "clock":
            self.see_card()
        if table.screen == "clock" and self.dice.random() < 0.2:
            self.undo()
            assert table.card == card
        else:
            self.secret[table.guesser].remove(card)

    def undo(self):
        self.table.tap("back")
        self.past[1:] = self.past[1:-1]

    def turn(self):
        table = self.table
        while table.screen not in ("clock", "win"):
            table.wait(1)
            table.roll()
        while table.screen == "clock" and table.seconds_left > 2:
            self.see_card()
            self.check()
            self.guess(self.dice.choice(["correct", "correct", "swap"]))
        if table.screen == "paused":
            table.roll()
        elif table.screen == "clock":
            table.finish_turn()
        if self.kind == "teams":
            self.secret.clear()

    def change_seats(self, entry):
        table, tokens = self.table, self.past[-1]
        playing = [count for color, count in tokens.items() if color not in table.away]
        table.more()
        if entry not in table.menu_choices():
            return table.tap("back")
        table.choose(entry)
        table.choose(color := self.dice.choice(table.choices()))
        return self.past.append(
            {**tokens, color: tokens.get(color, ceil(sum(playing) / len(playing)))}
        )

    def check_the_win(self):
        table = self.table
        at_zero = [c for c, count in table.tokens.items() if not count and c not in table.away]
        assert table.winners == at_zero
        if self.kind == "couple" and len(table.players) == 2:
            assert len(at_zero) == 2

    def step(self):
        table = self.table
        action = self.dice.choice(["turn"] * 6 + ["sit out", "join", "undo", "restart"])
        if table.screen == "win":
            self.check_the_win()
            self.wins.update(table.winners)
            self.new_game()
        elif action == "turn":
            self.turn()
        elif action == "undo":
            self.undo()
        elif action == "restart":
            table.restart()
            table.roll()
        else:
            self.change_seats(action)
        self.check()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", TABLES)
def test_tokens_add_up_no_card_leaks_or_repeats_early_and_the_wins_stand(
    new_table, tmp_path, kind, seed
):
    words = tmp_path / "words.txt"
    words.write_text("\n".join([*HARD, *(f"{card} | cat" for card in EASY)]))
    options = f"tokens = 3, seconds = 6, cards = 'screen', deck = 'own', words = '{words}'"
    table = new_table(f"hedbanz = {{{TABLES[kind]}, easy = ['blue'], {options}}}", seed)
    evening = Evening(table, kind, seed)
    for _ in range(22):
        evening.step()
    assert evening.wins
