"""`python -m tools.bots ROUNDS`: seeded rounds of dealt Hilarium, by bots that slip and leave.

It checks each round as it goes, and prints how often the rare things happened.
"""

import random
import sys
from collections import Counter
from dataclasses import replace
from itertools import combinations

from device.games.hilarium.dealer import leaving, shuffled_deck
from rules.hilarium import Ante, Settle, Table, new_game
from rules.hilarium_acting import Acting, Show, TryPair, TryPot
from rules.hilarium_dealer import GOTCHA, Exchange, deal, require_possible
from rules.miscount import find_miscounts

_MOST_STEPS = 500


def table_of(players):
    """The bank of a game with this many in the round."""
    names = tuple(str(seat + 1) for seat in range(players))
    return Ante().apply(new_game(Table(names, cards="phones")))


def good_tries(dealt, now, minds_the_pot):
    """Each way to get rid of a card, as the taps that it takes."""
    places = [(seat, card) for seat in dealt.playing for card in dealt.cards_of(seat)]
    tries = []
    for (one, card), (other, other_card) in combinations(places, 2):
        if card == other_card and one == other:
            tries.append([TryPair(one, card, card, now)])
        elif card == other_card:
            tries.append([Show(one, card, other, now), Show(other, card, one, now)])
    if minds_the_pot or not (tries or dealt.pile):
        tries += [[TryPot(seat, card, now)] for seat, card in places if card == dealt.ante]
    return tries


def blind_try(dealt, now, dice):
    hands = {seat: [c for c in dealt.cards_of(seat) if c != GOTCHA] for seat in dealt.playing}
    seats = [seat for seat, cards in hands.items() if cards]
    if len(seats) < 2:
        return []
    one, other = dice.sample(seats, 2)
    return [
        Show(one, dice.choice(hands[one]), other, now),
        Show(other, dice.choice(hands[other]), one, now),
    ]


def play_round(seed, counts):
    """Yield the acting and the time after each step. `counts` is told what happens."""
    dice = random.Random(seed)
    players = 2 + seed % 7
    state = table_of(players)
    acting = Acting(deal(shuffled_deck(dice, players), len(state.seats), state.playing))
    minds_the_pot = dice.random() < 0.7
    for step in range(_MOST_STEPS):
        dealt, now = acting.dealt, 10.0 * step
        require_possible(dealt)
        if dealt.stopped:
            break
        tries = good_tries(dealt, now, minds_the_pot)
        if len(dealt.playing) > 2 and dice.random() < 0.02:
            counts["phones dropped out"] += 1
            acting = replace(
                acting, dealt=leaving(dealt, dice.choice(dealt.playing), dice).apply(dealt)
            )
        elif not tries:
            counts["exchanges"] += 1
            acting = replace(acting, dealt=Exchange().apply(dealt))
        else:
            for move in blind_try(dealt, now, dice) if dice.random() < 0.2 else dice.choice(tries):
                acting = move.apply(acting)
                yield acting, now
    assert acting.dealt.stopped, f"round {seed} does not end"
    tally = acting.dealt.tally()
    assert find_miscounts(state, tally) == (), f"the tally of round {seed} draws a warning"
    settled = Settle(tally).apply(state)
    assert sum(settled.bucks) + settled.pot + settled.bank == 100 * len(state.seats)
    counts["rounds"] += 1


def play_rounds(seeds):
    counts = Counter()
    for seed in seeds:
        for _step in play_round(seed, counts):
            counts["taps"] += 1
    return counts


if __name__ == "__main__":
    for what, count in play_rounds(range(int(sys.argv[1]))).items():
        print(f"{count:,} {what}")
