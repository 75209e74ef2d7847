"""Hilarium, as its Banker sees it. Seats are numbered from 0."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from rules.colors import COLORS, Color
from rules.moves import require, with_item
from rules.seats import Renaming, Seat, Seating, present

PLAYER_COUNTS = range(2, 9)
HAND = 5
STARTING_BUCKS = 100
ANTE = 10
CARD_VALUE = 10
GOTCHA_COST = 30
FINE = 10
PAIRS = 27
DECK_CARDS = 2 * PAIRS + 1
# Somebody who has never played comes after everybody else.
_NO_RANK = (-1, 0, 0)

CardKind = Literal["paper", "pen", "phones"]


def smallest_deck(players: int) -> int:
    """How many cards it takes to deal full hands and the ante card."""
    return players * HAND + 1


@dataclass(frozen=True)
class Table:
    """Who plays, in seat order, and with which options."""

    players: tuple[str, ...] = ("1", "2", "3", "4")
    faces: tuple[Color, ...] = ("blue", "green")
    rounds: int = 4
    deck_cards: int = DECK_CARDS
    elimination: bool = True
    tally: Literal["full", "quick"] = "full"
    cards: CardKind = "paper"

    def __post_init__(self) -> None:
        count = len(self.players)
        require(count in PLAYER_COUNTS, "players must be 2 to 8")
        require(len(set(self.players)) == count, "players must have different names")
        require(
            len(set(self.faces) & set(COLORS)) == len(self.faces) == 2,
            f"faces must be two different colors out of {', '.join(COLORS)}",
        )
        require(self.rounds > 0, "rounds must be at least 1")
        require(
            self.deck_size >= smallest_deck(count),
            f"deck_cards must be at least {smallest_deck(count)} to deal to {count} players",
        )

    @property
    def deck_size(self) -> int:
        """A deck of paper may have lost cards, but the gadget's own has not."""
        return DECK_CARDS if self.cards == "phones" else self.deck_cards

    @property
    def seats(self) -> tuple[Seat, ...]:
        return _seats_of(self.players)

    def renamed(self, renaming: Renaming) -> "Table":
        """A seat that loses its name gets a number."""
        players = list(self.players)
        for seat, name in renaming.names_for(self.seats).items():
            players[seat] = name or free_number(players, seat)
        return replace(self, players=tuple(players))


def free_number(players: Sequence[str], seat: int) -> str:
    """A number for a seat with no name: its own, unless another seat goes by that."""
    return next(key for key in map(str, itertools.count(seat + 1)) if key not in players)


@lru_cache(maxsize=4)
def _seats_of(players: tuple[str, ...]) -> tuple[Seat, ...]:
    """A player who has no name goes by a number."""
    return tuple(
        Seat(key, "" if key.isdecimal() else key, number=number)
        for number, key in enumerate(players, 1)
    )


@dataclass(frozen=True)
class Tally:
    """The cards at Stop. `left` leaves out the Gotcha. A seat that is out has 0 of both.

    Only a round that the gadget deals can end with the Gotcha still in the pile, and so with None.
    """

    pot_taker: int | None
    gotcha: int | None
    left: tuple[int, ...]
    matched: tuple[int, ...]


@dataclass(frozen=True)
class Bust:
    """A player went out in this round, with this balance before it became 0."""

    seat: int
    round: int
    balance: int


@dataclass(frozen=True)
class State:
    """A game at one moment. `bank` is what the bank has gained, so all the money adds up the same.

    `top_ups` has each seat that could not pay this round's ante, with what the bank put in.
    `leaving` have walked out of this round, and `played` have been in one that was settled.
    """

    table: Table
    bucks: tuple[int, ...]
    offenses: tuple[int, ...]
    pot: int = 0
    bank: int = 0
    round: int = 0
    settled: bool = True
    busts: tuple[Bust, ...] = ()
    away: tuple[int, ...] = ()
    finished_early: bool = False
    top_ups: tuple[tuple[int, int], ...] = ()
    leaving: tuple[int, ...] = ()
    played: tuple[int, ...] = ()

    @property
    def seats(self) -> range:
        return range(len(self.bucks))

    @property
    def out(self) -> tuple[int, ...]:
        """The seats that have run out of cash."""
        return tuple(sorted(bust.seat for bust in self.busts))

    @property
    def just_out(self) -> tuple[int, ...]:
        """The seats that this round's settlement put out."""
        return tuple(bust.seat for bust in self.busts if bust.round == self.round)

    @property
    def seating(self) -> Seating:
        return Seating(self.table.seats, self.away, self.out)

    @property
    def next_seating(self) -> Seating:
        """The seating once those who are leaving have been paid."""
        return self.seating._replace(away=tuple(sorted((*self.away, *self.leaving))))

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that are neither out nor sitting out."""
        return present(len(self.bucks), (*self.away, *self.out))

    @property
    def face(self) -> Color:
        """The side of the cards that is played in this round. Only printed ones have two."""
        if self.table.cards != "paper":
            return self.table.faces[0]
        return self.table.faces[(self.round - 1) % 2]

    @property
    def over(self) -> bool:
        last = self.finished_early or self.round == self.table.rounds or len(self.playing) < 2
        return self.settled and last

    @property
    def contenders(self) -> tuple[int, ...]:
        """Who can win: those who have played a round, or before any, those at the table."""
        return self.played or self.playing

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place, from 1. Of those who are out, the later and less indebted lead."""
        fallen = {bust.seat: (0, bust.round, bust.balance) for bust in self.busts}
        standing = {seat: (1, 0, self.bucks[seat]) for seat in self.contenders}
        ranks = [(standing | fallen).get(seat, _NO_RANK) for seat in self.seats]
        return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if self.over and self.places[seat] == 1)


def require_possible(state: State) -> None:
    """Raise IllegalMove unless playing could have led to this state."""
    absent = (*state.out, *state.away)
    require(len(state.bucks) == len(state.offenses) == len(state.table.players), "a seat is lost")
    require(len(state.playing) + len(absent) == len(state.seats), "there is no such seat")
    require(set(state.leaving) <= set(state.playing), "only a player can be leaving")
    require(set(state.played) <= set(state.seats), "there is no such seat")
    require(min(*state.bucks, *state.offenses, state.pot) >= 0, "no count is below 0")
    require(0 <= state.round <= state.table.rounds, "there is no such round")


def new_game(table: Table) -> State:
    count = len(table.players)
    return State(table, (STARTING_BUCKS,) * count, (0,) * count)


def payout(state: State, tally: Tally, seat: int) -> int:
    """What this seat gains in the round. Less than 0 is what it pays, at most all that it has."""
    return max(_due(state, tally, seat), -state.bucks[seat])


def _due(state: State, tally: Tally, seat: int) -> int:
    """What this seat's cards come to, pot included."""
    cards = (tally.matched[seat] - tally.left[seat]) * CARD_VALUE
    pot = state.pot if seat == tally.pot_taker else 0
    return cards + pot - (GOTCHA_COST if seat == tally.gotcha else 0)


@dataclass(frozen=True)
class Ante:
    """Opens the next round. The bank tops up a player who is still in but cannot pay."""

    def apply(self, state: State) -> State:
        require(not state.over, "the game is over")
        require(state.settled, "the antes are already in")
        paid = replace(state, round=state.round + 1, settled=False, top_ups=())
        for seat in state.playing:
            paid = _ante_paid(paid, seat)
        return paid


@dataclass(frozen=True)
class Settle:
    """Pays out the round. Nobody pays more than they have."""

    tally: Tally

    def apply(self, state: State) -> State:
        require(not state.settled, "the round is already settled")
        _require_possible_tally(state, self.tally)
        owed = [state.bucks[seat] + _due(state, self.tally, seat) for seat in state.seats]
        broke = [seat for seat in state.playing if owed[seat] <= 0 and state.table.elimination]
        taker = self.tally.pot_taker
        pot = state.pot if taker is None else 0
        # A seat that is sat out before it has done anything may have been empty all along.
        idle = {seat for seat in state.leaving if not self.tally.matched[seat]} - {taker}
        return replace(
            _pay(state, tuple(max(0, balance) for balance in owed), pot),
            settled=True,
            busts=state.busts + tuple(Bust(seat, state.round, owed[seat]) for seat in broke),
            away=tuple(seat for seat in state.next_seating.away if seat not in broke),
            leaving=(),
            played=tuple(sorted({*state.played, *(set(state.playing) - idle)})),
        )


@dataclass(frozen=True)
class Fine:
    """Somebody was caught counting their cash."""

    offender: int
    catcher: int

    def apply(self, state: State) -> State:
        _require_playing(state, self.offender, self.catcher)
        require(self.offender != self.catcher, "nobody catches themselves")
        before = state.offenses[self.offender]
        amount = min(FINE, state.bucks[self.offender]) if before else 0
        bucks = with_item(state.bucks, self.offender, state.bucks[self.offender] - amount)
        return replace(
            state,
            bucks=with_item(bucks, self.catcher, bucks[self.catcher] + amount),
            offenses=with_item(state.offenses, self.offender, before + 1),
        )


@dataclass(frozen=True)
class Fix:
    """The table corrects a balance, through the bank. It stops at 0 and puts nobody out."""

    seat: int
    change: int

    def apply(self, state: State) -> State:
        _require_playing(state, self.seat)
        balance = max(0, state.bucks[self.seat] + self.change)
        return _pay(state, with_item(state.bucks, self.seat, balance), state.pot)


@dataclass(frozen=True)
class SitOut:
    """A player leaves the table before the deal. They keep their cash, and get their ante back."""

    seat: int

    def apply(self, state: State) -> State:
        _require_free_to_leave(state, self.seat)
        away = state.seating.after_leaving(self.seat).away
        return replace(_ante_returned(state, self.seat), away=away)


@dataclass(frozen=True)
class LeaveRound:
    """A player leaves after the deal. They are paid when the round is settled, and then sit out."""

    seat: int

    def apply(self, state: State) -> State:
        _require_free_to_leave(state, self.seat)
        return replace(state, leaving=(*state.leaving, self.seat))


@dataclass(frozen=True)
class Join:
    """This player comes back, or else sits last with the usual cash. They pay this round's ante."""

    name: str
    by_phone: bool = False

    def apply(self, state: State) -> State:
        _require_open_round(state)
        players = state.table.players
        if self.name in players:
            seat = players.index(self.name)
            away = state.seating.after_returning(seat).away
            return _ante_paid(replace(state, away=away), seat)
        seated = replace(
            state,
            table=replace(state.table, players=(*players, self.name)),
            bucks=(*state.bucks, STARTING_BUCKS),
            offenses=(*state.offenses, 0),
        )
        return _ante_paid(seated, len(players))


@dataclass(frozen=True)
class Rename(Renaming):
    """A seat gets another name."""

    def apply(self, state: State) -> State:
        return replace(state, table=state.table.renamed(self))


@dataclass(frozen=True)
class UseCards:
    """The table changes to another kind of cards."""

    cards: CardKind

    def apply(self, state: State) -> State:
        return replace(state, table=with_cards(state.table, self.cards))


def with_cards(table: Table, cards: CardKind) -> Table:
    """A deck that has just been written is a whole one."""
    if cards == "pen" and table.cards != "pen":
        return replace(table, cards=cards, deck_cards=DECK_CARDS)
    deck_cards = max(table.deck_cards, smallest_deck(len(table.players)))
    return replace(table, cards=cards, deck_cards=deck_cards)


@dataclass(frozen=True)
class FinishNow:
    """Ends the game before the deal, with this round's antes given back."""

    def apply(self, state: State) -> State:
        _require_open_round(state)
        for seat in state.playing:
            state = _ante_returned(state, seat)
        return replace(state, settled=True, finished_early=True)


def _ante_paid(state: State, seat: int) -> State:
    paid = min(ANTE, state.bucks[seat])
    state = _pay(state, with_item(state.bucks, seat, state.bucks[seat] - paid), state.pot + ANTE)
    return replace(state, top_ups=(*state.top_ups, (seat, ANTE - paid))) if paid < ANTE else state


def _ante_returned(state: State, seat: int) -> State:
    top_ups = dict(state.top_ups)
    paid = ANTE - top_ups.pop(seat, 0)
    state = _pay(state, with_item(state.bucks, seat, state.bucks[seat] + paid), state.pot - ANTE)
    return replace(state, top_ups=tuple(top_ups.items()))


def _require_open_round(state: State) -> None:
    require(not state.settled, "the antes are not in")


def _require_free_to_leave(state: State, seat: int) -> None:
    _require_open_round(state)
    require(seat in state.next_seating.playing, "that seat is not playing")
    require(state.next_seating.has_one_to_spare, "two must remain")


def _pay(state: State, bucks: tuple[int, ...], pot: int) -> State:
    from_bank = sum(bucks) + pot - sum(state.bucks) - state.pot
    return replace(state, bucks=bucks, pot=pot, bank=state.bank - from_bank)


def _require_playing(state: State, *seats: int) -> None:
    require(not state.over, "the game is over")
    require(set(seats) <= set(state.playing), "that seat is not in the game")


def _require_possible_tally(state: State, tally: Tally) -> None:
    is_in_pile = tally.gotcha is None and state.table.cards == "phones"
    require(is_in_pile or tally.gotcha in state.playing, "the Gotcha is held by a player who is in")
    require(tally.pot_taker in (None, *state.playing), "the pot goes to a player who is in")
    require(len(tally.left) == len(tally.matched) == len(state.bucks), "every seat is counted")
    for seat, (left, matched) in enumerate(zip(tally.left, tally.matched, strict=True)):
        require(0 <= left <= HAND, "a hand has 0 to 5 cards")
        require(0 <= matched <= state.table.deck_size, "the deck has not that many cards")
        require(seat in state.playing or left == matched == 0, "a seat that is out has no cards")
