"""A round of Hilarium as its Dealer sees it: where every card is.

A card is the number of its action, from 0, or else GOTCHA. Seats are numbered from 0.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from rules.hilarium import HAND, PAIRS, Tally
from rules.moves import require, with_item
from rules.seats import FEWEST_PLAYING

GOTCHA = PAIRS
DECK = (*range(PAIRS), *range(PAIRS), GOTCHA)
_CARDS_TO_EXCHANGE = 2

# Five places, which keep their order. An empty one is None.
Hand = tuple[int | None, ...]
_EMPTY_HAND: Hand = (None,) * HAND


@dataclass(frozen=True)
class Round:
    """Each seat's hand and number of `matched` cards, the draw pile from its top, and the pot.

    `playing` are the seats that are still in the round, and `gone` those that have left it.
    """

    hands: tuple[Hand, ...]
    matched: tuple[int, ...]
    pile: tuple[int, ...]
    ante: int
    playing: tuple[int, ...]
    gone: tuple[int, ...] = ()
    pot_taker: int | None = None

    def cards_of(self, seat: int) -> list[int]:
        return [card for card in self.hands[seat] if card is not None]

    @property
    def cards_in_hands(self) -> list[int]:
        return [card for seat in self.playing for card in self.cards_of(seat)]

    @property
    def has_a_match(self) -> bool:
        """Whether both cards of some action are in hands, whether in one or in two."""
        return 2 in Counter(self.cards_in_hands).values()

    @property
    def pot_can_be_taken(self) -> bool:
        return self.ante in self.cards_in_hands

    @property
    def stopped(self) -> bool:
        """Whether the pile is gone and a hand is empty, which ends the round."""
        return not self.pile and any(not self.cards_of(seat) for seat in self.playing)

    def tally(self) -> Tally:
        """The cards as they stand. If the round is ended early, nobody may have the Gotcha."""
        seats = range(len(self.hands))
        holder = next((seat for seat in seats if GOTCHA in self.hands[seat]), None)
        left = tuple(len(self.cards_of(seat)) - (seat == holder) for seat in seats)
        return Tally(self.pot_taker, holder, left, self.matched)


def can_deal(shuffled: Sequence[int], players: int) -> bool:
    """A deck must be shuffled again if the Gotcha would be turned up as the ante card."""
    return shuffled[players * HAND] != GOTCHA


def deal(shuffled: Sequence[int], seats: int, playing: Sequence[int]) -> Round:
    """Five cards to each of those who are playing, and the next one onto the pot."""
    require(sorted(shuffled) == sorted(DECK), "that is not a whole deck")
    require(can_deal(shuffled, len(playing)), "the Gotcha cannot be the ante card")
    hands = [_EMPTY_HAND] * seats
    for number, seat in enumerate(playing):
        hands[seat] = tuple(shuffled[number * HAND : (number + 1) * HAND])
    ante, *pile = shuffled[len(playing) * HAND :]
    return Round(tuple(hands), (0,) * seats, tuple(pile), ante, tuple(playing))


def require_possible(dealt: Round) -> None:
    """Raise IllegalMove unless every card is accounted for."""
    seats = range(len(dealt.hands))
    require(len(dealt.matched) == len(seats) and min(dealt.matched) >= 0, "every seat is counted")
    require(len(set(dealt.playing) & set(seats)) == len(dealt.playing) >= 2, "two must play")
    require(set(dealt.gone) <= set(seats) - set(dealt.playing), "there is no such seat")
    require(dealt.pot_taker in (None, *dealt.playing, *dealt.gone), "there is no such seat")
    for seat in seats:
        require(len(dealt.hands[seat]) == HAND, "a hand has five places")
        require(seat in dealt.playing or not dealt.cards_of(seat), "only players hold cards")
    on_the_pot = [dealt.ante] if dealt.pot_taker is None else [dealt.ante] * 2
    in_play = Counter([*dealt.cards_in_hands, *dealt.pile, *on_the_pot])
    laid_down = Counter(DECK) - in_play
    require(in_play <= Counter(DECK), "a card is there too often")
    require(set(laid_down.values()) <= {2}, "a card is lost")
    require(laid_down.total() == sum(dealt.matched), "the matches do not add up")


def gotcha_pass(dealt: Round, one: int, other: int) -> tuple[int, int] | None:
    """Who would give the Gotcha to whom if these two matched, if either of them has it."""
    if GOTCHA in dealt.hands[one]:
        return one, other
    return (other, one) if GOTCHA in dealt.hands[other] else None


@dataclass(frozen=True)
class Match:
    """Two players have shown each other this card. The one who showed `first` draws first.

    Whichever of them holds the Gotcha passes it on, in place of the other's draw.
    """

    card: int
    first: int
    second: int

    def apply(self, dealt: Round) -> Round:
        require(self.first != self.second, "a match takes two players")
        pair = (self.first, self.second)
        for seat in pair:
            dealt = _scored(_laid_down(dealt, seat, self.card), seat, 1)
        if passing := gotcha_pass(dealt, *pair):
            giver, taker = passing
            dealt = _given(_taken(dealt, giver, GOTCHA), taker, GOTCHA)
        return _after_drawing(dealt, pair)


@dataclass(frozen=True)
class OwnPair:
    """A player holds both cards of an action. That does not pass the Gotcha."""

    card: int
    seat: int

    def apply(self, dealt: Round) -> Round:
        dealt = _laid_down(_laid_down(dealt, self.seat, self.card), self.seat, self.card)
        return _after_drawing(_scored(dealt, self.seat, 2), [self.seat])


@dataclass(frozen=True)
class TakePot:
    """A player plays the twin of the ante card. Neither card scores."""

    seat: int

    def apply(self, dealt: Round) -> Round:
        dealt = replace(_laid_down(dealt, self.seat, dealt.ante), pot_taker=self.seat)
        return _after_drawing(dealt, [self.seat])


@dataclass(frozen=True)
class Exchange:
    """Nobody can match, so everyone puts two cards under the pile and draws two.

    The Dealer sees to it that there is a match afterwards, so that one exchange is enough.
    """

    def apply(self, dealt: Round) -> Round:
        require(dealt.pile and not dealt.has_a_match, "there is no need to exchange")
        for seat in dealt.playing:
            spare = [card for card in dealt.cards_of(seat) if card not in (GOTCHA, dealt.ante)]
            for card in spare[:_CARDS_TO_EXCHANGE]:
                dealt = replace(_taken(dealt, seat, card), pile=(*dealt.pile, card))
        return _drawn(dealt, dealt.playing, steer=True)


@dataclass(frozen=True)
class Leave:
    """A player leaves in mid-round, and keeps what they have matched.

    Their cards are shuffled back. The move holds the new `pile`, since that comes by chance.
    """

    seat: int
    pile: tuple[int, ...]

    def apply(self, dealt: Round) -> Round:
        require(self.seat in dealt.playing, "that seat is not playing")
        require(len(dealt.playing) > FEWEST_PLAYING, "two must remain")
        cards = [*dealt.pile, *dealt.cards_of(self.seat)]
        require(sorted(self.pile) == sorted(cards), "the pile must get that hand, and no more")
        dealt = replace(
            dealt,
            hands=with_item(dealt.hands, self.seat, _EMPTY_HAND),
            pile=self.pile,
            playing=tuple(seat for seat in dealt.playing if seat != self.seat),
            gone=(*dealt.gone, self.seat),
        )
        return _after_drawing(dealt, dealt.playing)


def _laid_down(dealt: Round, seat: int, card: int) -> Round:
    require(card != GOTCHA, "the Gotcha matches nothing")
    require(seat in dealt.playing and card in dealt.hands[seat], "that card is not in that hand")
    return _taken(dealt, seat, card)


def _scored(dealt: Round, seat: int, cards: int) -> Round:
    return replace(dealt, matched=with_item(dealt.matched, seat, dealt.matched[seat] + cards))


def _taken(dealt: Round, seat: int, card: int) -> Round:
    return _with_place(dealt, seat, dealt.hands[seat].index(card), None)


def _given(dealt: Round, seat: int, card: int) -> Round:
    return _with_place(dealt, seat, dealt.hands[seat].index(None), card)


def _with_place(dealt: Round, seat: int, place: int, card: int | None) -> Round:
    hand = with_item(dealt.hands[seat], place, card)
    return replace(dealt, hands=with_item(dealt.hands, seat, hand))


def _after_drawing(dealt: Round, seats: Collection[int]) -> Round:
    """Two players would be stuck after most draws, so theirs are steered."""
    return _drawn(dealt, seats, steer=len(dealt.playing) == FEWEST_PLAYING)


def _drawn(dealt: Round, seats: Collection[int], *, steer: bool) -> Round:
    """These seats draw back up to five, in this order, for as long as the pile lasts.

    With `steer`, the last card drawn is one that makes a match, if there would be none without it.
    """
    draws = [seat for seat in seats for card in dealt.hands[seat] if card is None]
    draws = draws[: len(dealt.pile)]
    for number, seat in enumerate(draws, 1):
        place = 0
        if steer and number == len(draws) and not dealt.has_a_match:
            twins = (at for at, card in enumerate(dealt.pile) if card in dealt.cards_in_hands)
            place = next(twins, 0)
        rest = dealt.pile[:place] + dealt.pile[place + 1 :]
        dealt = replace(_given(dealt, seat, dealt.pile[place]), pile=rest)
    return dealt
