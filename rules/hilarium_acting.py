"""The acting in a dealt round of Hilarium: who is showing a card to whom, and what each may know.

Times are in seconds, on any clock that the caller likes.
"""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from rules.hilarium_dealer import GOTCHA, Hand, Match, OwnPair, Round, TakePot, gotcha_pass
from rules.moves import require

OFFER_SECONDS = 8
LOCK_SECONDS = 3
NEWS_SECONDS = 3

# "gave_gotcha" and "got_gotcha" are matches too.
Outcome = Literal["match", "gave_gotcha", "got_gotcha", "pot", "miss"]


class Offer(NamedTuple):
    """A player holds a card out to a partner, who is not told."""

    seat: int
    card: int
    partner: int
    until: float


class News(NamedTuple):
    """What has just come of a player's try. After two `misses` running, they have to wait."""

    seat: int
    outcome: Outcome
    at: float
    misses: int = 0


@dataclass(frozen=True)
class Acting:
    """A round, with each player's open offer and latest news."""

    dealt: Round
    offers: tuple[Offer, ...] = ()
    news: tuple[News, ...] = ()

    def offer_of(self, seat: int, now: float) -> Offer | None:
        """An offer lapses with time, and when its card leaves the hand."""
        for offer in self.offers:
            if offer.seat == seat and now < offer.until and offer.card in self.dealt.hands[seat]:
                return offer
        return None

    def lapsed_offer_of(self, seat: int, now: float) -> Offer | None:
        """An offer that has only just run out of time."""
        return None if self.offer_of(seat, now) else self.offer_of(seat, now - NEWS_SECONDS)

    def news_of(self, seat: int) -> News | None:
        return next((news for news in self.news if news.seat == seat), None)

    def is_locked(self, seat: int, now: float) -> bool:
        """Trying cards blindly must not pay, so a second miss running costs a few seconds."""
        news = self.news_of(seat)
        return news is not None and news.misses > 1 and now < news.at + LOCK_SECONDS

    @property
    def changes_at(self) -> list[float]:
        """The times at which somebody's view changes by itself."""
        times = []
        for offer in self.offers:
            times += [offer.until, offer.until + NEWS_SECONDS]
        for news in self.news:
            times += [news.at + NEWS_SECONDS, news.at + LOCK_SECONDS]
        return times


@dataclass(frozen=True)
class Show:
    """A player shows a card to a partner. Once the partner shows one back, the two are compared."""

    seat: int
    card: int
    partner: int
    at: float

    def apply(self, acting: Acting) -> Acting:
        dealt = acting.dealt
        _require_free_to_play(acting, self.seat, self.card, self.at)
        require(self.partner in dealt.playing and self.partner != self.seat, "no such partner")
        theirs = acting.offer_of(self.partner, self.at)
        if theirs is None or theirs.partner != self.seat:
            offer = Offer(self.seat, self.card, self.partner, self.at + OFFER_SECONDS)
            others = Withdraw(self.seat).apply(acting).offers
            return replace(acting, offers=(*others, offer))
        pair = (self.partner, self.seat)
        if theirs.card != self.card:
            return _with_outcomes(acting, dict.fromkeys(pair, "miss"), self.at)
        outcomes: dict[int, Outcome] = dict.fromkeys(pair, "match")
        if passing := gotcha_pass(dealt, *pair):
            giver, taker = passing
            outcomes = {giver: "gave_gotcha", taker: "got_gotcha"}
        matched = replace(acting, dealt=Match(self.card, *pair).apply(dealt))
        return _with_outcomes(matched, outcomes, self.at)


@dataclass(frozen=True)
class Withdraw:
    """A player has chosen another card, and so no longer holds one out."""

    seat: int

    def apply(self, acting: Acting) -> Acting:
        others = tuple(offer for offer in acting.offers if offer.seat != self.seat)
        return replace(acting, offers=others)


@dataclass(frozen=True)
class TryPair:
    """A player lays two cards of their own hand together."""

    seat: int
    card: int
    other_card: int
    at: float

    def apply(self, acting: Acting) -> Acting:
        _require_free_to_play(acting, self.seat, self.card, self.at)
        _require_free_to_play(acting, self.seat, self.other_card, self.at)
        if self.card != self.other_card:
            return _with_outcomes(acting, {self.seat: "miss"}, self.at)
        paired = replace(acting, dealt=OwnPair(self.card, self.seat).apply(acting.dealt))
        return _with_outcomes(paired, {self.seat: "match"}, self.at)


@dataclass(frozen=True)
class TryPot:
    """A player lays a card on the ante card."""

    seat: int
    card: int
    at: float

    def apply(self, acting: Acting) -> Acting:
        _require_free_to_play(acting, self.seat, self.card, self.at)
        if self.card != acting.dealt.ante:
            return _with_outcomes(acting, {self.seat: "miss"}, self.at)
        taken = replace(acting, dealt=TakePot(self.seat).apply(acting.dealt))
        return _with_outcomes(taken, {self.seat: "pot"}, self.at)


class SeatView(NamedTuple):
    """All that one player may know of a round. Nothing else is ever sent to them."""

    hand: Hand
    matched: int
    ante: int
    pot_is_taken: bool
    cards_in_pile: int
    others: tuple[int, ...]
    offer: Offer | None
    outcome: Outcome | None
    is_locked: bool


def view_of(acting: Acting, seat: int, now: float) -> SeatView:
    dealt = acting.dealt
    news = acting.news_of(seat)
    return SeatView(
        hand=dealt.hands[seat],
        matched=dealt.matched[seat],
        ante=dealt.ante,
        pot_is_taken=dealt.pot_taker is not None,
        cards_in_pile=len(dealt.pile),
        others=tuple(other for other in dealt.playing if other != seat),
        offer=acting.offer_of(seat, now),
        outcome=news.outcome if news and now < news.at + NEWS_SECONDS else None,
        is_locked=acting.is_locked(seat, now),
    )


def _require_free_to_play(acting: Acting, seat: int, card: int, now: float) -> None:
    dealt = acting.dealt
    require(not dealt.stopped, "the round is over")
    require(seat in dealt.playing and card in dealt.hands[seat], "that card is not in that hand")
    require(card != GOTCHA, "the Gotcha matches nothing")
    require(not acting.is_locked(seat, now), "that player has to wait")


def _with_outcomes(acting: Acting, outcomes: dict[int, Outcome], now: float) -> Acting:
    """Tell these players what came of their try, which also ends their offers."""
    news = [each for each in acting.news if each.seat not in outcomes]
    for seat, outcome in outcomes.items():
        before = acting.news_of(seat)
        misses = 1 + (before.misses if before else 0) if outcome == "miss" else 0
        news.append(News(seat, outcome, now, misses))
    offers = tuple(offer for offer in acting.offers if offer.seat not in outcomes)
    return replace(acting, offers=offers, news=tuple(news))
