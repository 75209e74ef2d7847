"""Every view that goes to a phone is made here, and every tap comes in here."""

from collections import deque
from collections.abc import Callable

from device.games.phones.side import NEXT_GAME
from device.languages.marking import _, joined
from device.session.phones.fields import Fields
from device.session.phones.newcomers import (
    HOW_TO_MAKE_ROOM,
    TABLE_IS_FULL,
    has_room_for,
    seat_newcomers,
)
from device.session.phones.play import Play
from device.session.phones.seats import SeatChoice
from device.session.session import Session
from device.ui.people import label_of
from device.ui.phone import PhoneButton, PhoneView, PhoneViews, Tap
from device.ui.response import CLICK, Response
from rules.seats import Seat

_TAPS_TO_REMEMBER = 512
_NO_GAME = PhoneView("waiting", headline=_("Start a game on the gadget"))
_NO_PHONES = PhoneView("waiting", headline=_("This game is played without phones"))
_STAND_UP = PhoneButton(_("Change my seat"), "stand_up")
_YOU_ARE_IN = _("You are in!")
_AUTO_LOCK = _("Tip: lengthen your phone's auto-lock, so that the screen stays on.")


class PhoneDesk:
    """`_have_played` are the phones that have been in a turn or a round, and need no welcome."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._room = session.household.phones
        self._seat_choice = SeatChoice(session.household)
        self._fields = Fields(session)
        self._have_played: set[str] = set()
        self._had_secrets_out = False
        self._taps_seen: deque[tuple[str, str]] = deque(maxlen=_TAPS_TO_REMEMBER)

    def views(self, now: float, must_stop: Callable[[], bool] = lambda: False) -> PhoneViews | None:
        """Every phone's view, or None if `must_stop`, which is asked between phones, says so."""
        play = self._play
        connected = self._room.connected
        self._seat_choice.forget_lost_phones()
        with_a_past = {claim.phone for claim in self._room.saved.claims}
        with_a_past.update(self._seat_choice.asked, self._fields.phones)
        by_phone = {}
        for phone in connected & with_a_past:
            if must_stop():
                return None
            by_phone[phone] = self._view(play, phone, now)
        # There may be many phones that have done nothing yet, and they all see the same.
        if others := connected - with_a_past:
            by_phone |= dict.fromkeys(others, self._view(play, min(others), now))
        return PhoneViews(by_phone, self._session.household.language, self._room.address)

    def take(self, phone: str, tap: Tap, now: float) -> Response | None:
        """What comes of a tap: a seat, or a move to send. None means nothing at all."""
        if (phone, tap.id) in self._taps_seen:
            return None
        self._taps_seen.append((phone, tap.id))
        play = self._play
        if self._fields.is_meant(phone, tap):
            return self._fields.take(play, phone, tap, now)
        if tap.kind == "stand_up" and self._may_stand_up(play, phone):
            self._room.stand_up(phone)
            return CLICK
        if play is None:
            return None
        if not play.has_a_place(phone):
            return self._seat_choice.take(play, phone, tap)
        move = play.side.move_for(tap, phone, play.seat_of(phone), now)
        return Response(move=play.game.making(move)) if move else None

    def follow_game(self, now: float) -> Response | None:
        """Call this whenever a game may have moved on. Returns the greeting for a newcomer."""
        play = self._play
        has_secrets_out = play is not None and play.side.has_secrets_out
        if has_secrets_out and not self._had_secrets_out:
            self._room.close_seat_that_is_played()
        self._had_secrets_out = has_secrets_out
        return seat_newcomers(play, now) if play else None

    @property
    def _play(self) -> Play | None:
        game, side = self._session.game, self._session.phone_side
        return Play(game, side) if game and side and game.uses_phones else None

    def _may_stand_up(self, play: Play | None, phone: str) -> bool:
        if play and play.has_a_place(phone):
            return not play.side.has_secrets_out
        return phone in self._room.waiting

    def _view(self, play: Play | None, phone: str, now: float) -> PhoneView:
        if play and play.has_a_place(phone):
            view = self._players_view(play, phone, now)
        elif phone in self._room.waiting and (person := self._room.person_on(phone)):
            view = self._newcomers_view(play, phone, person)
        elif play:
            view = self._seat_choice.question(play, phone) or self._seat_choice.seat_list(play)
        else:
            view = _NO_PHONES if self._session.game else _NO_GAME
        if view.name in ("seats", "waiting") and not view.corner:
            view = view._replace(corner=self._session.definition.name.capitalize())
        return self._fields.added_to(view, play, phone)

    def _newcomers_view(self, play: Play | None, phone: str, person: Seat) -> PhoneView:
        view = PhoneView("waiting", label_of(person), buttons=(_STAND_UP,))
        if play and not has_room_for(play, phone):
            return view._replace(headline=TABLE_IS_FULL, message=HOW_TO_MAKE_ROOM, mood="bad")
        when = play.side.when_newcomers_play if play else NEXT_GAME
        return self._with_advice(view._replace(headline=_YOU_ARE_IN, message=when), phone)

    def _players_view(self, play: Play, phone: str, now: float) -> PhoneView:
        seat = play.seat_of(phone)
        view = play.side.view(phone, seat, now)
        if play.side.has_secrets_out:
            self._have_played.add(phone)
        else:
            view = view._replace(buttons=(*view.buttons, _STAND_UP))
        if phone not in self._have_played and not play.game.finished:
            view = view._replace(message=joined(" ", [_YOU_ARE_IN, view.message]))
            view = self._with_advice(view, phone)
        if seat is None:
            return view._replace(title=_("shared phone").capitalize())
        return view._replace(title=label_of(play.seats[seat]), color=play.seats[seat].color)

    def _with_advice(self, view: PhoneView, phone: str) -> PhoneView:
        if phone in self._have_played:
            return view
        return view._replace(message=joined(" ", [view.message, _AUTO_LOCK]))
