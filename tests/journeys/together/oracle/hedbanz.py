"""A game of Hedbanz, counted beside the gadget: the tokens, and who wins."""

from collections import Counter
from itertools import product
from math import ceil
from typing import NamedTuple

from tests.journeys.together.oracle.expect import expect
from tests.journeys.together.oracle.table import Table, Undoable


class Turn(NamedTuple):
    """A turn as `status` gives it, with the numbers of the seats and the card that is up."""

    number: int
    guesser: int
    actors: tuple[int, ...]
    card: str | None

    @classmethod
    def of(cls, game):
        seat_of = game["players"].index
        actors = tuple(map(seat_of, game["actors"]))
        return cls(game["turns"], seat_of(game["guesser"]), actors, game["card"])


class HedbanzTable(Table):
    """`missed_press` is the latest turn in which CORRECT came too late to count."""

    name = "hedbanz"
    between = "ready"
    result = "win"
    most_seats = 6

    def __init__(self, number, seated, place, tokens, teams):
        super().__init__(number, seated, place)
        self.tokens = [tokens] * len(seated)
        self.teams = teams
        self.finished_early = False
        self.missed_press = None
        self._guesser_by_turn = {}
        self._never_away = set(range(len(seated)))

    @property
    def kind(self):
        if self.teams:
            return "teams"
        return "a couple" if len(self.seated) == 2 else "alone"

    @property
    def has_room(self):
        return super().has_room and (self.kind != "a couple" or all(self.tokens))

    def count(self, kind, turn, also):
        """Count a "correct" or a "swap". Its undo will `also` do this."""
        before = list(self.tokens)
        if kind == "swap":
            self.tokens[turn.guesser] += 1
        else:
            for seat in {turn.guesser, *turn.actors}:
                self.tokens[seat] = max(0, self.tokens[seat] - 1)

        def take_back():
            self.tokens = before
            also()

        self.history.append(Undoable(kind, take_back))

    def add_seat(self, person):
        self.remember("join", lambda: self.tokens.pop())
        in_play = [self.tokens[seat] for seat in self.seats_in_play]
        self.tokens.append(ceil(sum(in_play) / len(in_play)))
        self.seated.append(person)

    def finish(self):
        was_finished = self.finished_early
        self.remember("finish", lambda: setattr(self, "finished_early", was_finished))
        self.finished_early = True

    def check(self, game, screen, views, family):
        players = game["players"]
        expect("the tokens", list(game["tokens"]), self.tokens)
        expect("who sits out", set(map(players.index, game["away"])), self.away)
        winners = [players.index(color) for color in game["winners"]]
        turn = Turn.of(game)
        if winners or not self.teams:
            expect("the winners", winners, self._winners)
        if self.teams:
            self._check_turns(turn, winners)
        for phone, view in views.items():
            if any(button.kind == "swap" for button in view.buttons):
                with_swap = [self.seated[seat].phone for seat in (turn.guesser, *turn.actors)]
                assert phone in (*with_swap, *family.shared), f"{phone} has SWAP"

    def _check_turns(self, turn, winners):
        """No team wins by having had more turns, and a game that is decided ends with its round."""
        self._never_away -= self.away
        if turn.actors:
            self._guesser_by_turn[turn.number] = turn.guesser
        turns = Counter(self._guesser_by_turn.values())
        for winner, rival in product(winners, self._never_away):
            assert turns[winner] <= turns[rival], f"a team won with an extra turn: {turns}"
        is_unchanged = len(self._never_away) == len(self.seated)
        if is_unchanged and not turn.actors and turn.guesser == 0:
            expect("the winners after a full round", winners, self._winners)

    @property
    def _winners(self):
        seats = self.seats_in_play
        if self.kind == "a couple":
            return seats if self.finished_early or not any(self.tokens) else []
        fewest = min(self.tokens[seat] for seat in seats) if self.finished_early else 0
        return [seat for seat in seats if self.tokens[seat] == fewest]
