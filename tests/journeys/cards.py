"""A round of Hilarium played with real cards. It knows nothing of the gadget's rules."""

from dataclasses import dataclass

GOTCHA = "gotcha"


@dataclass
class Outcome:
    pot_taker: str | None
    gotcha: str
    left: dict[str, int]
    matched: dict[str, int]
    exchanges: int


class Round:
    def __init__(self, players, dice):
        self.dice, self.pot_taker, self.exchanges = dice, None, 0
        self.matched = dict.fromkeys(players, 0)
        self.ante = GOTCHA
        while self.ante == GOTCHA:
            self.pile = [*range(27), *range(27), GOTCHA]
            dice.shuffle(self.pile)
            self.hands = {player: [self.pile.pop() for _ in range(5)] for player in players}
            self.ante = self.pile.pop()

    def play(self):
        while self.pile or all(self.hands.values()):
            if plays := self.plays():
                self.lay_down(*self.dice.choice(plays))
            else:
                self.exchange()
        [gotcha] = [player for player, hand in self.hands.items() if GOTCHA in hand]
        left = {player: len(hand) - (GOTCHA in hand) for player, hand in self.hands.items()}
        return Outcome(self.pot_taker, gotcha, left, self.matched, self.exchanges)

    def plays(self):
        holders = {}
        for player, hand in self.hands.items():
            for card in hand:
                holders.setdefault(card, []).append(player)
        return [(card, who) for card, who in holders.items() if len(who) == 2 or card == self.ante]

    def lay_down(self, card, players):
        for player in players:
            self.hands[player].remove(card)
            if card == self.ante:
                self.pot_taker = player
            else:
                self.matched[player] += 1
        for giver, partner in zip(players, reversed(players), strict=True):
            if giver != partner and GOTCHA in self.hands[giver]:
                self.hands[giver].remove(GOTCHA)
                self.hands[partner].append(GOTCHA)
                break
        for player in self.dice.sample(players, len(players)):
            self.refill(player)

    def refill(self, player):
        while self.pile and len(self.hands[player]) < 5:
            self.hands[player].append(self.pile.pop())

    def exchange(self):
        self.exchanges += 1
        for player, hand in self.hands.items():
            spare = [card for card in hand if card != GOTCHA]
            for card in self.dice.sample(spare, min(2, len(spare))):
                hand.remove(card)
                self.pile.insert(0, card)
            self.refill(player)
