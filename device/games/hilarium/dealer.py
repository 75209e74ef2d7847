"""A round that the gadget deals to phones: its countdown, its sounds, and help when it is stuck."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from device.ui.cues import Cue
from device.ui.response import SILENCE, Response
from device.ui.timers import Timers
from drivers.clock import NEVER, later
from rules.hilarium_acting import NEWS_SECONDS, Acting, Show, TryPair, TryPot, Withdraw
from rules.hilarium_dealer import DECK, Exchange, Leave, Round, can_deal

COUNTDOWN = 3
# The Dealer knows at once that nobody can match, but the players need a moment to feel it.
_SECONDS_STUCK = 4
_SECONDS_TO_FIND_THE_POT = 10

Try = Show | TryPair | TryPot
Play = Try | Withdraw | Exchange


def shuffled_deck(shuffler: Random, players: int) -> tuple[int, ...]:
    while True:
        deck = shuffler.sample(DECK, len(DECK))
        if can_deal(deck, players):
            return tuple(deck)


def leaving(dealt: Round, seat: int, shuffler: Random) -> Leave:
    cards = [*dealt.pile, *dealt.cards_of(seat)]
    return Leave(seat, tuple(shuffler.sample(cards, len(cards))))


class Dealer:
    """The acting in one round, from `starts_at` on.

    `last_move` is the latest move that changed the cards, and `changed_at` is its time.
    """

    def __init__(self, dealt: Round, starts_at: float) -> None:
        self.acting = Acting(dealt)
        self.starts_at = starts_at
        self.changed_at = starts_at
        self.last_move: Play | None = None
        self._last_tries: dict[int, Try] = {}

    @property
    def dealt(self) -> Round:
        return self.acting.dealt

    def points_to_pot(self, now: float) -> bool:
        """Whether only the ante card's twin has been playable for a while."""
        if now < later(self.changed_at, _SECONDS_STUCK):
            return False
        return self.dealt.pot_can_be_taken and not self.dealt.has_a_match

    def result_time(self, move: Try) -> float | None:
        """If this is its player's latest try over again, when that became a match or a miss."""
        last = self._last_tries.get(move.seat)
        news = self.acting.news_of(move.seat)
        if last and news and news.at >= last.at and replace(move, at=last.at) == last:
            return news.at
        return None

    def play(self, move: Play, now: float) -> Response | None:
        """Make a move, and return its sound. This may raise IllegalMove."""
        if now < self.starts_at:
            return None
        before = self.dealt
        if isinstance(move, Exchange):
            self.acting = replace(self.acting, dealt=move.apply(before))
        elif isinstance(move, Withdraw):
            self.acting = move.apply(self.acting)
        else:
            move = replace(move, at=now)
            self.acting = move.apply(self.acting)
            self._last_tries[move.seat] = move
        if self.dealt is before:
            return SILENCE
        self.last_move = move
        self.changed_at = now
        cues: dict[type, Cue] = {TryPot: "pot", Exchange: "swap"}
        return Response(cues.get(type(move), "correct"))

    def let_leave(self, seat: int, shuffler: Random, now: float) -> None:
        """Shuffle this hand back into the pile, even during the countdown."""
        dealt = leaving(self.dealt, seat, shuffler).apply(self.dealt)
        self.acting = replace(self.acting, dealt=dealt)
        self.last_move = None
        self.changed_at = max(now, self.starts_at)

    def set_timers(
        self, timers: Timers, submit: Callable[[Exchange, float], Response | None], now: float
    ) -> None:
        """Replace the timers with those for the cards as they now are."""
        timers.cancel()
        if self.changed_at == -NEVER:
            self.changed_at = now
        cues: list[tuple[float, Cue]] = [(self.starts_at, "start")]
        cues += [(later(self.starts_at, -second), "count") for second in range(1, COUNTDOWN + 1)]
        stuck_at = later(self.changed_at, _SECONDS_STUCK)
        if not self.dealt.has_a_match and self.dealt.pot_can_be_taken:
            cues.append((stuck_at, "tick"))
            stuck_at = later(stuck_at, _SECONDS_TO_FIND_THE_POT)
        if not self.dealt.has_a_match and self.dealt.pile:
            timers.call_at(max(now, stuck_at), partial(submit, Exchange()))
        for at, cue in cues:
            if at > now:
                timers.play_at(at, cue)
        # These do nothing but wake the loop, which then sends the phones their new views.
        for at in (*self.acting.changes_at, later(self.changed_at, NEWS_SECONDS)):
            if at > now:
                timers.call_at(at, lambda at: None)
