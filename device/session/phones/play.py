"""The game that phones are playing, and the places that they have in it."""

from typing import Any, NamedTuple

from device.games.phones.side import PhoneSide
from device.games.running import AnyGame
from device.ui.response import CLICK, Response
from rules.seats import Seat


class Play(NamedTuple):
    """A game that is being played with phones, and its side for them."""

    game: AnyGame
    side: PhoneSide[Any]

    @property
    def seats(self) -> tuple[Seat, ...]:
        seats: tuple[Seat, ...] = self.game.state.seating.seats
        return seats

    def seat_of(self, phone: str) -> int | None:
        return self.game.household.phones.seat_of(phone, self.seats)

    def has_a_place(self, phone: str) -> bool:
        if self.seat_of(phone) is not None:
            return True
        return self.side.can_be_passed_round and self.game.household.phones.is_passed_round(phone)

    def is_free(self, seat: Seat) -> bool:
        household = self.game.household
        room = household.phones
        return not room.holder_of(seat) or room.changing == household.people.key_of(seat)

    def can_be_taken(self, seat: Seat) -> bool:
        """While cards are out, a phone that is asleep or out of reach keeps its seat."""
        is_left = not self.game.household.phones.is_here(seat) and not self.side.has_secrets_out
        return self.is_free(seat) or is_left

    def sit(self, phone: str, seat: int) -> Response:
        room = self.game.household.phones
        has_seen_cards = room.has_had_a_place(phone)
        room.sit(phone, self.seats[seat])
        move = self.side.move_for_new_holder(seat) if has_seen_cards else None
        return Response(move=self.game.making(move)) if move else CLICK
