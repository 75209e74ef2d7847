"""What the gadget offers when somebody's phone has been missing from a round for a while."""

from functools import partial

from device.games.hilarium.game import HilariumGame
from device.games.hilarium.screens import name_of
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


def lost_seat(game: HilariumGame, waiting_since: float, now: float) -> int | None:
    """A seat in the round whose phone has been missing all the time that we have waited for it."""
    if game.dealer is None or not has_passed(_PATIENCE, waiting_since, now):
        return None
    seats = game.state.table.seats
    for seat in game.dealer.dealt.playing:
        if has_passed(_PATIENCE, game.household.phones.missing_since(seats[seat]), now):
            return seat
    return None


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
