"""What the gadget offers when a round is held up by a phone that has been missing for a while."""

from collections import defaultdict
from functools import partial

from device.games.hilarium.dealer import Dealer
from device.games.hilarium.game import HilariumGame
from device.games.naming import name_of
from device.games.phones.page import move_seat
from device.languages.marking import _
from device.ui.page import Action
from device.ui.questions import Heading, Menu, Option, entry
from device.ui.response import CLOSE, Response
from device.ui.timers import has_passed
from drivers.clock import later
from rules.hilarium import LeaveRound

LOOK_EVERY = 1
_PATIENCE = 30
_SECONDS_TO_SEE_THE_POT = 60


def lost_seat(game: HilariumGame, waiting_since: float, now: float) -> int | None:
    """A seat that holds the round up, and whose phone has been missing for all of our patience."""
    if game.dealer is None or not has_passed(_PATIENCE, waiting_since, now):
        return None
    seats = game.state.table.seats
    room = game.household.phones
    ways_on = _ways_on(game.dealer, now)
    if any(all(room.is_here(seats[seat]) for seat in needed) for needed in ways_on):
        return None
    for seat in sorted({seat for needed in ways_on for seat in needed}):
        if has_passed(_PATIENCE, room.missing_since(seats[seat]), now):
            return seat
    return None


def _ways_on(dealer: Dealer, now: float) -> list[list[int]]:
    """The seats that are needed for each thing that can happen next."""
    dealt = dealer.dealt
    holders: defaultdict[int, list[int]] = defaultdict(list)
    for seat in dealt.playing:
        for card in dealt.cards_of(seat):
            holders[card].append(seat)
    ways = [seats for seats in holders.values() if len(seats) == 2]
    if dealt.pile and not ways:
        # The Dealer is about to exchange cards, which needs nobody.
        return [[]]
    is_overlooked = ways and has_passed(_SECONDS_TO_SEE_THE_POT, dealer.changed_at, now)
    if dealt.pot_can_be_taken and not is_overlooked:
        ways.append(holders[dealt.ante])
    return ways


class LostPhonePage(Menu):
    """The round goes on behind it. It closes by itself if the phone comes back."""

    def __init__(self, game: HilariumGame, seat: int) -> None:
        options: list[Option[Action]] = [
            entry("wait", _("wait"), CLOSE),
            Option("move it", partial(move_seat, game, seat), _("use another phone")),
        ]
        if game.state.next_seating.has_one_to_spare:
            options.append(entry("sit out", _("sit out"), game.sending(LeaveRound(seat))))
        title = _("{name} has no phone", name=name_of(game.state.table, seat))
        super().__init__(Heading("lost_phone", title, seat=game.state.table.players[seat]), options)
        self._game = game
        self._seat = seat

    def shown(self, now: float) -> None:
        self.timers.cancel()
        self._look(now)

    def _look(self, now: float) -> Response | None:
        game = self._game
        is_back = game.household.phones.is_here(game.state.table.seats[self._seat])
        self.timers.call_at(later(now, LOOK_EVERY), self._look)
        return CLOSE._replace(cue=None) if is_back or game.stage != "on_phones" else None
