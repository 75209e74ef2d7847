"""Hilarium, as its Banker sees it. Seats are numbered from 0."""

from dataclasses import dataclass, replace

from rules.colors import COLORS, Color
from rules.moves import require, with_item

PLAYER_COUNTS = range(3, 9)
HAND = 5
STARTING_BUCKS = 100
ANTE = 10
CARD_VALUE = 10
GOTCHA_COST = 30
FINE = 10


def smallest_deck(players: int) -> int:
    """Full hands and the ante card."""
    return players * HAND + 1


@dataclass(frozen=True)
class Table:
    """Who plays, in seat order, and with which options."""

    players: tuple[str, ...] = ("1", "2", "3", "4")
    faces: tuple[Color, ...] = ("blue", "green")
    rounds: int = 4
    deck_cards: int = 55
    elimination: bool = True

    def __post_init__(self) -> None:
        count = len(self.players)
        require(count in PLAYER_COUNTS, "players must be 3 to 8")
        require(len(set(self.players)) == count, "players must have different names")
        require(
            len(set(self.faces) & set(COLORS)) == len(self.faces) == 2,
            f"faces must be two different colors out of {', '.join(COLORS)}",
        )
        require(self.rounds > 0, "rounds must be at least 1")
        require(
            self.deck_cards >= smallest_deck(count),
            f"deck_cards must be at least {smallest_deck(count)} to deal to {count} players",
        )


@dataclass(frozen=True)
class Tally:
    """The cards at Stop. `left` leaves out the Gotcha. A seat that is out has 0 of both."""

    pot_taker: int | None
    gotcha: int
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
    """`bank` is what the bank has gained, so bucks, pot and bank always add up the same."""

    table: Table
    bucks: tuple[int, ...]
    offenses: tuple[int, ...]
    pot: int = 0
    bank: int = 0
    round: int = 0
    settled: bool = True
    busts: tuple[Bust, ...] = ()

    @property
    def seats(self) -> range:
        return range(len(self.bucks))

    @property
    def out(self) -> tuple[int, ...]:
        return tuple(sorted(bust.seat for bust in self.busts))

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if seat not in self.out)

    @property
    def face(self) -> Color:
        return self.table.faces[(self.round - 1) % 2]

    @property
    def over(self) -> bool:
        return self.settled and (self.round == self.table.rounds or len(self.playing) < 2)

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place, from 1. Of those who are out, the later and less indebted lead."""
        fallen = {bust.seat: (0, bust.round, bust.balance) for bust in self.busts}
        ranks = [fallen.get(seat, (1, 0, self.bucks[seat])) for seat in self.seats]
        return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if self.over and self.places[seat] == 1)


def new_game(table: Table) -> State:
    count = len(table.players)
    return State(table, (STARTING_BUCKS,) * count, (0,) * count)


def payout(state: State, tally: Tally, seat: int) -> int:
    """What this seat gains in the round, pot included. Less than 0 is what it pays."""
    cards = (tally.matched[seat] - tally.left[seat]) * CARD_VALUE
    pot = state.pot if seat == tally.pot_taker else 0
    return cards + pot - (GOTCHA_COST if seat == tally.gotcha else 0)


@dataclass(frozen=True)
class Ante:
    """Opens the next round. The bank tops up a player who is still in but cannot pay."""

    def apply(self, state: State) -> State:
        require(not state.over, "the game is over")
        require(state.settled, "the antes are already in")
        bucks = tuple(max(0, balance - ANTE) for balance in state.bucks)
        paid = _pay(state, bucks, state.pot + ANTE * len(state.playing))
        return replace(paid, round=state.round + 1, settled=False)


@dataclass(frozen=True)
class Settle:
    """Pays out the round. Nobody pays more than they have."""

    tally: Tally

    def apply(self, state: State) -> State:
        require(not state.settled, "the round is already settled")
        _require_possible(state, self.tally)
        owed = [state.bucks[seat] + payout(state, self.tally, seat) for seat in state.seats]
        broke = [seat for seat in state.playing if owed[seat] <= 0 and state.table.elimination]
        pot = state.pot if self.tally.pot_taker is None else 0
        return replace(
            _pay(state, tuple(max(0, balance) for balance in owed), pot),
            settled=True,
            busts=state.busts + tuple(Bust(seat, state.round, owed[seat]) for seat in broke),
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


def _pay(state: State, bucks: tuple[int, ...], pot: int) -> State:
    from_bank = sum(bucks) + pot - sum(state.bucks) - state.pot
    return replace(state, bucks=bucks, pot=pot, bank=state.bank - from_bank)


def _require_playing(state: State, *seats: int) -> None:
    require(not state.over, "the game is over")
    require(set(seats) <= set(state.playing), "that seat is not in the game")


def _require_possible(state: State, tally: Tally) -> None:
    require(tally.gotcha in state.playing, "the Gotcha is held by a player who is in")
    require(tally.pot_taker in (None, *state.playing), "the pot goes to a player who is in")
    require(len(tally.left) == len(tally.matched) == len(state.bucks), "every seat is counted")
    for seat, (left, matched) in enumerate(zip(tally.left, tally.matched, strict=True)):
        require(0 <= left <= HAND, "a hand has 0 to 5 cards")
        require(0 <= matched <= state.table.deck_cards, "the deck has not that many cards")
        require(seat in state.playing or left == matched == 0, "a seat that is out has no cards")
