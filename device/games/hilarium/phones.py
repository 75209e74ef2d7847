"""Hilarium on phones: each one is its player's hand."""

import math
from collections.abc import Sequence

from device.games.ending import RESULT_LOCK
from device.games.hilarium.dealer import COUNTDOWN, Dealer, Try
from device.games.hilarium.game import HilariumGame
from device.games.hilarium.moves import HilariumMove
from device.games.hilarium.payouts import Payouts
from device.games.naming import name_of
from device.games.phones.side import NEXT_GAME, PhoneSide
from device.languages.marking import _, joined, ngettext
from device.ui.phone import HandView, PhoneButton, PhoneView, Place, Tap
from device.ui.screen import Row
from device.ui.timers import has_passed
from rules.hilarium import PLAYER_COUNTS, Ante, Fine, Join, Rename, State
from rules.hilarium_acting import (
    NEWS_SECONDS,
    Outcome,
    SeatView,
    Show,
    TryPair,
    TryPot,
    Withdraw,
    view_of,
)
from rules.hilarium_dealer import GOTCHA, Exchange
from rules.seats import NameChange

# Nobody reads a result and makes the same try again as quickly as this.
_DOUBLE_TAP = 0.7
_DEAL = _("Press ROLL on the gadget to deal.")
_HOW_TO_PLAY = _(
    "Act out your cards, and watch for the same action. "
    "Then both tap that card, and each other's name."
)
_THE_REST = _(
    "If you hold a pair, tap both cards. If you hold the pot's card, tap it and then the pot. "
    "The round stops when the pile and a hand are empty. Cards left and the Gotcha cost you."
)
_OUTCOMES: dict[Outcome, str] = {
    "match": _("A match!"),
    "gave_gotcha": _("Shout “Gotcha!”"),
    "got_gotcha": _("A match, but you got the Gotcha!"),
    "pot": _("The pot is yours!"),
    "miss": _("No match"),
}


class HilariumPhones(PhoneSide[HilariumMove]):
    """A hand's view is made from the rules' view for that seat, and from nothing else secret."""

    def __init__(self, game: HilariumGame) -> None:
        self._game = game
        self._payouts = Payouts(game)

    @property
    def has_secrets_out(self) -> bool:
        return self._game.stage == "on_phones"

    def view(self, phone: str, seat: int | None, now: float) -> PhoneView:
        game = self._game
        assert seat is not None
        dealer = game.dealer
        if game.stage == "on_phones" and dealer and seat in dealer.dealt.playing:
            return self._hand(dealer, seat, now)
        view = self._without_a_hand(seat, now)
        if game.stage == "on_phones":
            return view
        return view._replace(rows=view.rows + self._payouts.lines_for(seat))

    def renaming(self, seat: int, name: str, change: NameChange) -> HilariumMove:
        return Rename(seat, name, change, by_phone=True)

    @property
    def seats_to_add(self) -> int:
        return PLAYER_COUNTS[-1] - len(self._game.state.seats)

    @property
    def when_newcomers_play(self) -> str:
        is_closed = self._game.state.over or self._is_last_round
        return NEXT_GAME if is_closed else _("You play from the next round.")

    def moves_to_seat(self, name: str, empty_seat: int | None) -> list[HilariumMove]:
        """A hand that was dealt to an empty seat can be taken up at once."""
        if empty_seat is not None and not self._game.state.settled:
            return [self.renaming(empty_seat, name, "reseating")]
        is_open = self._game.stage == "deal" and self.seats_to_add
        return [Join(name, by_phone=True)] if is_open else []

    def is_in_use(self, seat: int) -> bool:
        """Whoever has walked out, or has played a round on paper, has a seat but no phone."""
        state = self._game.state
        return seat in state.leaving or (seat in state.played and not self._payouts.lines_for(seat))

    def move_for(self, tap: Tap, phone: str, seat: int | None, now: float) -> HilariumMove | None:
        dealer = self._game.dealer
        if seat is None or dealer is None:
            return None
        present = self._moment(dealer, seat)
        moment = tap.moment or present
        if not moment.startswith(self._round_mark):
            return None
        if tap.kind == "withdraw":
            return Withdraw(seat)
        move = self._try_for(tap, seat, now)
        result_at = dealer.result_time(move) if move else None
        if result_at is None:
            return move
        # The same try again is a double tap, unless its player has seen what came of the first.
        return move if moment == present and has_passed(_DOUBLE_TAP, result_at, now) else None

    @property
    def _is_last_round(self) -> bool:
        return self._game.state.round == self._game.state.table.rounds

    def _without_a_hand(self, seat: int, now: float) -> PhoneView:
        game = self._game
        # The panel reveals the places one by one, and a phone must not give the winner away.
        if game.finished and has_passed(RESULT_LOCK, game.stage_began_at, now):
            return _result(game.state, seat)
        if game.stage in ("out", "final"):
            return PhoneView("waiting", headline=_("Look at the gadget!"))
        if game.stage == "paid":
            return PhoneView("waiting", headline=_("STOP!"), message=_("Press ROLL on the gadget."))
        if seat in game.state.out:
            return PhoneView("waiting", headline=_("Out of cash"))
        if game.stage == "on_phones" or seat in game.state.away:
            return PhoneView("waiting", headline=_("You are sitting out"))
        total = game.state.table.rounds
        rules = [] if seat in game.state.played else [_HOW_TO_PLAY, _THE_REST]
        view = PhoneView(
            "waiting",
            corner=_("Last round!") if self._is_last_round else "",
            headline=_("Round {number}/{total}", number=game.state.round, total=total),
            message=joined(" ", [_DEAL, *rules]),
        )
        fine = self._fine(seat)
        return view._replace(message=joined(" ", [fine, _DEAL]), mood="bad") if fine else view

    def _fine(self, seat: int) -> str:
        """What to tell this player if this round's latest fine was theirs."""
        history = self._game.history
        latest = history.moves[history.latest(Fine, Ante) or 0]
        if not (isinstance(latest, Fine) and latest.offender == seat):
            return ""
        if history.state.offenses[seat] == 1:
            return _("A warning: never count your Bucks!")
        return _("You are fined for counting your Bucks!")

    @property
    def _round_mark(self) -> str:
        return f"{self._game.number}/{self._game.state.round}/"

    def _moment(self, dealer: Dealer, seat: int) -> str:
        """The mark that a tap hands back: the round, and the latest result that its phone shows."""
        news = dealer.acting.news_of(seat)
        return f"{self._round_mark}{news.at if news else ''}"

    def _try_for(self, tap: Tap, seat: int, now: float) -> Try | None:
        actions = self._game.actions[:GOTCHA]
        if not all(text in actions for text in tap.cards):
            return None
        match tap.kind, [actions.index(text) for text in tap.cards]:
            case "show", [card] if tap.seat is not None:
                return Show(seat, card, tap.seat, now)
            case "pair", [card, other_card]:
                return TryPair(seat, card, other_card, now)
            case "pot", [card]:
                return TryPot(seat, card, now)
        return None

    def _hand(self, dealer: Dealer, seat: int, now: float) -> PhoneView:
        state = self._game.state
        known = view_of(dealer.acting, seat, now)
        actions = self._game.actions
        partners = [
            PhoneButton(name_of(state.table, other), "show", other, enabled=other in known.others)
            for other in state.playing
            if other != seat
        ]
        hand = HandView(
            places=tuple(_place(card, actions) for card in known.hand),
            partners=tuple(partners),
            pot_label=_("The pot is taken") if known.pot_is_taken else _("The pot"),
            ante=actions[known.ante],
            pot_is_open=not known.pot_is_taken,
            points_to_pot=dealer.points_to_pot(now),
            offered=actions[known.offer.card] if known.offer else "",
            offered_to=known.offer.partner if known.offer else None,
            enabled=now >= dealer.starts_at and not known.is_locked,
            moment=self._moment(dealer, seat),
        )
        pile = ngettext("{count} card to draw", "{count} cards to draw", known.cards_in_pile)
        return self._with_words(PhoneView("hand", corner=pile, hand=hand), dealer, seat, known, now)

    def _with_words(
        self, view: PhoneView, dealer: Dealer, seat: int, known: SeatView, now: float
    ) -> PhoneView:
        """The one thing that this player most needs to be told."""
        table = self._game.state.table
        if now < self._game.fine_is_news_until and (fine := self._fine(seat)):
            return view._replace(message=fine, mood="bad")
        if now < dealer.starts_at:
            seconds = min(COUNTDOWN, math.ceil(dealer.starts_at - now))
            return view._replace(message=_("Get ready: {seconds}", seconds=seconds))
        if known.is_locked:
            return view._replace(message=_("No match. Wait a moment."), mood="bad")
        if known.offer:
            name = name_of(table, known.offer.partner)
            return view._replace(
                message=_("Now {name} must tap that card and your name", name=name)
            )
        if lapsed := dealer.acting.lapsed_offer_of(seat, now):
            name = name_of(table, lapsed.partner)
            return view._replace(message=_("No answer from {name}. Try again.", name=name))
        if known.outcome:
            is_bad = known.outcome in ("miss", "got_gotcha")
            return view._replace(message=_OUTCOMES[known.outcome], mood="bad" if is_bad else "good")
        if dealer.points_to_pot(now):
            return view._replace(message=_("Who can take the pot?"), mood="urgent")
        is_news = not has_passed(NEWS_SECONDS, dealer.changed_at, now)
        if is_news and isinstance(dealer.last_move, Exchange):
            return view._replace(message=_("Nobody could match. New cards!"), mood="urgent")
        return view._replace(message=_("Tap your card, then the name of whoever does the same"))


def _result(state: State, seat: int) -> PhoneView:
    names = [name_of(state.table, winner) for winner in state.winners]
    message = _("WINS!") if len(names) == 1 else _("WINNERS!")
    view = PhoneView("waiting", headline=joined(", ", names), message=message, mood="good")
    if seat not in state.contenders:
        return view
    place = Row(_("Your place"), str(state.places[seat]))
    return view._replace(rows=(place, Row(_("Your Bucks"), str(state.bucks[seat]))))


def _place(card: int | None, actions: Sequence[str]) -> Place:
    return Place() if card is None else Place(actions[card], card == GOTCHA)
