"""A game of Hilarium, followed beside the gadget: the hands, the payouts, and who wins."""

from collections import Counter

from tests.journeys.together.oracle.expect import expect
from tests.journeys.together.oracle.table import Table

GOTCHA = "Gotcha"


def cards_in(view):
    places = view.hand.places if view.hand else ()
    return sorted(place.text for place in places if place.text)


class Round:
    """A round on phones, from its deal. `matched` counts the cards that each seat has won."""

    def __init__(self, game):
        self.bucks = game["bucks"]
        self.pot = game["pot"]
        self.matched = Counter()
        self.pot_taker = None

    def bucks_after(self, seat, hand):
        cost = sum(30 if card == GOTCHA else 10 for card in hand)
        pot = self.pot if seat == self.pot_taker else 0
        return max(0, self.bucks[seat] + 10 * self.matched[seat] + pot - cost)


class HilariumTable(Table):
    """`round` is the present one, if it is played on phones."""

    name = "hilarium"
    between = "deal"
    result = "final"
    most_seats = 8

    def __init__(self, number, seated, place):
        super().__init__(number, seated, place)
        self.round = None
        self._have_played = set()
        self._in_their_first_round = set()
        self._may_have_played = set()

    def deal(self, game):
        """Nothing from before a deal is undone."""
        self.history.clear()
        self._in_their_first_round = set(self.seats_in_play) - self._have_played
        self._have_played |= set(self.seats_in_play)
        if self.place == "phones":
            self.round = Round(game)

    def sit_out_in_mid_round(self, seat):
        """A round in which they have won nothing does not count. On paper, the tally decides."""
        self.away.add(seat)
        has_won = self.round and (self.round.matched[seat] or self.round.pot_taker == seat)
        if seat in self._in_their_first_round and not has_won:
            self._have_played.remove(seat)
            if not self.round:
                self._may_have_played.add(seat)

    def add_seat(self, person):
        self.remember("join")
        self.seated.append(person)

    def finish(self):
        self.remember("finish")

    def check(self, game, screen, views, family):
        players = list(game["players"])
        expect("the seats", players, [person.called for person in self.seated])
        out = set(map(players.index, game["out"]))
        if screen.name == "final":
            self._check_winners(game, out)
        else:
            expect("who sits out", set(map(players.index, game["away"])) - out, self.away - out)
        if self.round and screen.name == "review":
            paid = [self.round.bucks_after(*each) for each in enumerate(game["hands"])]
            expect("the Bucks", list(game["bucks"]), paid)
        elif self.round:
            self._check_hands(game, views, family)

    def _check_hands(self, game, views, family):
        hands = dict(zip(self.seated, game["hands"], strict=True))
        for phone, view in views.items():
            hand = hands.get(family.owner_of(phone), ())
            expect(f"the hand on {phone}", cards_in(view), sorted(hand))

    def _check_winners(self, game, out):
        """The richest win, of those who have played a round. If none has, all at the table do."""
        winners = set(map(list(game["players"]).index, game["winners"]))
        seats = self._have_played | (self._may_have_played & winners) or set(self.seats_in_play)
        cash = {seat: game["bucks"][seat] for seat in sorted(seats - out)}
        if cash:
            richest = [
                self.seated[seat].called for seat in cash if cash[seat] == max(cash.values())
            ]
            expect("the winners", list(game["winners"]), richest)
