"""Seeded evenings with people coming and going, undos and restarts, checked against a ledger."""

import random
from collections import Counter
from math import ceil

import pytest

from tests.journeys.test_random_play import assert_secret

CARDS = [f"Card{number:02}" for number in range(17)]
ON_SHOW = ("players", "tokens", "bucks", "away", "pot", "round")


def facts(table):
    return {key: value for key, value in table.game.items() if key in ON_SHOW}


def pick_any(table, dice, entry):
    """Take this entry of `more` and any of its choices. None if it is not offered."""
    table.more()
    if entry not in table.menu_choices():
        table.tap("back")
        return None
    table.choose(entry)
    table.choose(choice := dice.choice(table.choices()))
    return choice


def restart(table):
    before = table.game
    table.restart()
    table.roll()
    assert table.game == before


class Ledger:
    """What the tokens should be, worked out apart from the rules."""

    def __init__(self, table):
        self.past = [(table.tokens, frozenset())]

    def note(self, changes=(), away=None):
        tokens, was_away = self.past[-1]
        changed = {color: tokens.get(color, 0) + change for color, change in dict(changes).items()}
        self.past.append((tokens | changed, was_away if away is None else away))

    def join(self, color):
        tokens, away = self.past[-1]
        in_play = [count for each, count in tokens.items() if each not in away]
        new = {} if color in tokens else {color: ceil(sum(in_play) / len(in_play))}
        self.note(new, away - {color})


@pytest.mark.parametrize("seed", range(4))
def test_hedbanz_keeps_its_tokens_secrets_cards_and_scoreboard(new_table, tmp_path, seed):
    (tmp_path / "words.txt").write_text("\n".join(CARDS))
    options = "tokens = 4, seconds = 8, hidden_tokens = true, cards = 'screen', deck = 'own'"
    options += ", together = false"
    table = new_table(f"hedbanz = {{{options}, words = '{tmp_path}/words.txt'}}", seed)
    dice, wins = random.Random(seed), Counter()
    table.roll()
    ledger, shown_so_far = Ledger(table), []

    def look(preview=False):
        tokens, away = ledger.past[-1]
        assert (table.tokens, set(table.away)) == (tokens, away)
        assert table.scoreboard == wins + Counter(table.winners)
        shown = [card for card in CARDS if card in table.words]
        if table.screen == "ready":
            assert not set(shown) & {card.text for card in table.session.game.state.held}
        else:
            assert shown == [table.card] * (table.screen == "clock" or preview)
        assert_secret(table, "tokens")
        shown_so_far.extend(shown)

    def undo():
        table.tap("back")
        ledger.past[1:] = ledger.past[1:-1]

    for _ in range(45):
        action = dice.choice(["turn"] * 4 + ["sit out", "join", "undo", "restart"])
        if table.screen == "win" and action == "undo":
            undo()
        elif table.screen == "win":
            wins.update(table.winners)
            playing = [color for color in table.players if color not in table.away]
            table.wait(3)
            table.roll()
            ledger = Ledger(table)
            assert table.players == playing
        elif table.screen == "paused" or action == "turn":
            if table.screen == "ready":
                table.roll()
                table.do("wait 1", "down correct", "wait 0.6")
                look(preview=True)
                table.do("wait 0.1", "up correct")
            table.wait(0.5)
            table.roll()
            while table.screen == "clock" and table.seconds_left > 2:
                look()
                button = dice.choice(["correct", "correct", "swap"])
                table.do("wait 1.5", f"tap {button}")
                scorers = dict.fromkeys([table.guesser, *table.actors], -1)
                ledger.note(scorers if button == "correct" else {table.guesser: +1})
                if table.screen == "clock" and dice.random() < 0.2:
                    look()
                    undo()
            look()
            table.wait(table.seconds_left + 1)
            look()
            table.wait(1.5)
        elif action == "undo":
            undo()
        elif action == "restart":
            restart(table)
        elif color := pick_any(table, dice, action):
            ledger.join(color) if action == "join" else ledger.note(
                away=ledger.past[-1][1] | {color}
            )
        look()
    assert set(shown_so_far) == set(CARDS)


@pytest.mark.parametrize("seed", range(4))
def test_hilarium_accounts_for_every_buck_undoes_exactly_and_keeps_its_secrets(new_table, seed):
    table = new_table(
        f"game = 'hilarium'\nhilarium = {{rounds = 3, tally = '{('full', 'quick')[seed % 2]}'}}"
    )
    dice, wins, changes = random.Random(seed), Counter(), []
    table.roll()
    for _ in range(40):
        before = facts(table)
        action = dice.choice(["round", "sit out", "join", "undo", "restart", "finish now"])
        if table.screen == "final" and changes and action == "undo":
            table.tap("back")
            assert facts(table) == changes.pop()
        elif table.screen == "final":
            wins.update(table.winners)
            table.wait(3)
            table.roll()
            changes = []
        elif action == "round":
            table.roll(3)
            while table.screen not in ("deal", "final"):
                table.tap(
                    *dice.choices(
                        ["correct", "swap"], k=dice.randrange(3) * (table.screen != "review")
                    )
                )
                assert_secret(table, "bucks")
                table.roll()
            away = [table.players.index(name) for name in table.away]
            assert [table.bucks[seat] for seat in away] == [before["bucks"][seat] for seat in away]
            changes = []
        elif action == "undo" and changes:
            table.tap("back")
            assert facts(table) == changes.pop()
        elif action == "restart":
            restart(table)
        elif action == "finish now":
            table.more("finish now", "yes")
            changes.append(before)
        elif action != "undo" and pick_any(table, dice, action):
            changes.append(before)
        state = table.rig.gadget.shell.session.game.state
        assert sum(state.bucks) + state.pot + state.bank == 100 * len(state.bucks)
        assert table.scoreboard == wins + Counter(table.winners)
        assert_secret(table, "bucks")
