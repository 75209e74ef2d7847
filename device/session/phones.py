"""Between the phones and the game: who may take which seat, and what each phone is shown."""

from collections import deque
from typing import Any, NamedTuple

from device.games.phones.side import PhoneSide
from device.games.running import AnyGame
from device.languages.marking import _
from device.session.session import Session
from device.ui.people import label_of
from device.ui.phone import PhoneButton, PhoneView, PhoneViews, Tap
from device.ui.response import CLICK, SILENCE, Response
from rules.seats import Seat

_TAPS_TO_REMEMBER = 512
_NO_GAME = PhoneView("waiting", headline=_("Start a game on the gadget"))
_STAND_UP = PhoneButton(_("Change my seat"), "stand_up")


class _Play(NamedTuple):
    """A game that is being played with phones, and its side for them."""

    game: AnyGame
    side: PhoneSide[Any]

    @property
    def seats(self) -> tuple[Seat, ...]:
        seats: tuple[Seat, ...] = self.game.state.seating.seats
        return seats


class PhoneDesk:
    """Every view that goes to a phone is made here, and every tap comes in here.

    `_asked` has the phones that are asked to confirm, each with the key of the person it would be.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._room = session.household.phones
        self._people = session.household.people
        self._asked: dict[str, int | None] = {}
        self._taps_seen: deque[tuple[str, str]] = deque(maxlen=_TAPS_TO_REMEMBER)

    def views(self, now: float) -> PhoneViews:
        play = self._play
        seat_list = _NO_GAME if play is None else self._seat_list(play)
        by_phone = dict.fromkeys(self._room.connected, seat_list)
        self._asked = {phone: key for phone, key in self._asked.items() if phone in by_phone}
        for phone in {claim.phone for claim in self._room.saved.claims} & self._room.connected:
            if play and self._has_a_place(play, phone):
                by_phone[phone] = self._players_view(play, phone, now)
        for phone in self._asked:
            if play and (question := self._question(play, phone)):
                by_phone[phone] = question
        return PhoneViews(by_phone, self._session.household.language, self._room.address)

    def take(self, phone: str, tap: Tap, now: float) -> Response | None:
        """What comes of a tap: a seat, or a move to send. None means nothing at all."""
        play = self._play
        if play is None or (phone, tap.id) in self._taps_seen:
            return None
        self._taps_seen.append((phone, tap.id))
        seats = play.seats
        if not self._has_a_place(play, phone):
            return self._take_a_place(play, phone, tap)
        if tap.kind == "stand_up" and not play.side.has_secrets_out:
            self._room.stand_up(phone)
            return CLICK
        move = play.side.move_for(tap, phone, self._room.seat_of(phone, seats), now)
        return Response(move=play.game.making(move)) if move else None

    @property
    def _play(self) -> _Play | None:
        game, side = self._session.game, self._session.phone_side
        return _Play(game, side) if game and side and game.uses_phones else None

    def _has_a_place(self, play: _Play, phone: str) -> bool:
        if self._room.seat_of(phone, play.seats) is not None:
            return True
        return play.side.can_be_passed_round and self._room.is_passed_round(phone)

    def _is_free(self, seat: Seat) -> bool:
        return not self._room.holder_of(seat) or self._room.changing == self._people.key_of(seat)

    def _can_be_taken(self, play: _Play, seat: Seat) -> bool:
        """While cards are out, a phone that is asleep or out of reach keeps its seat."""
        is_left = not self._room.is_here(seat) and not play.side.has_secrets_out
        return self._is_free(seat) or is_left

    def _take_a_place(self, play: _Play, phone: str, tap: Tap) -> Response | None:
        if tap.kind == "share" and play.side.can_be_passed_round:
            self._asked.pop(phone, None)
            self._room.pass_round(phone)
            return CLICK
        if tap.kind == "stand_up" and phone in self._asked:
            del self._asked[phone]
            return SILENCE
        seats = play.seats
        if tap.kind not in ("sit", "take_over") or tap.seat is None or tap.seat >= len(seats):
            return None
        seat = seats[tap.seat]
        key = self._people.key_of(seat)
        # Somebody else may have been given that seat while the tap was on its way.
        if tap.moment not in ("", str(key)) or not self._can_be_taken(play, seat):
            return None
        is_confirmed = tap.kind == "take_over" and self._asked.get(phone) == key
        if not (is_confirmed or self._is_free(seat)):
            self._asked[phone] = key
            return SILENCE
        self._asked.pop(phone, None)
        has_seen_cards = self._room.has_had_a_place(phone)
        self._room.sit(phone, seat)
        move = play.side.move_for_new_holder(tap.seat) if has_seen_cards else None
        return Response(move=play.game.making(move)) if move else CLICK

    def _question(self, play: _Play, phone: str) -> PhoneView | None:
        """Asks before a phone takes another phone's seat, for as long as it could."""
        for number, seat in enumerate(play.seats):
            key = self._people.key_of(seat)
            is_open = self._can_be_taken(play, seat) and not self._has_a_place(play, phone)
            if key == self._asked[phone] and is_open:
                yes = PhoneButton(_("Yes, play here"), "take_over", number, moment=str(key))
                return PhoneView(
                    "seats",
                    headline=_("Are you {name}?", name=label_of(seat)),
                    message=_("Another phone had this seat. It is not connected now."),
                    buttons=(PhoneButton(_("No, go back"), "stand_up"), yes),
                )
        return None

    def _seat_list(self, play: _Play) -> PhoneView:
        buttons = [
            PhoneButton(
                label_of(seat),
                "sit",
                number,
                seat.color,
                enabled=self._can_be_taken(play, seat),
                moment=str(self._people.key_of(seat)),
            )
            for number, seat in enumerate(play.seats)
        ]
        message = ""
        if not all(button.enabled for button in buttons):
            message = _("Is yours taken? On the gadget: menu, “people”, “change phone”.")
        if play.side.can_be_passed_round:
            buttons.append(PhoneButton(_("We pass this phone round"), "share"))
        return PhoneView(
            "seats", headline=_("Who are you?"), message=message, buttons=tuple(buttons)
        )

    def _players_view(self, play: _Play, phone: str, now: float) -> PhoneView:
        seats = play.seats
        seat = self._room.seat_of(phone, seats)
        view = play.side.view(phone, seat, now)
        if not play.side.has_secrets_out:
            view = view._replace(buttons=(*view.buttons, _STAND_UP))
        if seat is None:
            return view._replace(title=_("shared phone").capitalize())
        return view._replace(title=label_of(seats[seat]), color=seats[seat].color)
