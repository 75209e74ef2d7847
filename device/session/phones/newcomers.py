"""Finding a seat for each guest who has typed their name and has none."""

from device.languages.marking import _
from device.session.phones.play import Play
from device.ui.response import Response
from drivers.clock import NEVER

TABLE_IS_FULL = _("Sorry, the table is full.")
HOW_TO_MAKE_ROOM = _("To take somebody's place, choose “people” in the gadget's menu.")


def seat_newcomers(play: Play, now: float) -> Response | None:
    """Seat those who wait, if the game can take them now. Returns the last one's greeting."""
    room = play.game.household.phones
    greeting = None
    for phone in room.waiting:
        person = room.person_on(phone)
        if not (person and person.name) or play.seat_of(phone) is not None or play.side.has_teams:
            room.stop_waiting(phone)
            continue
        empty_seat = next(iter(_empty_seats(play, phone)), None)
        for move in play.side.moves_to_seat(person.name, empty_seat):
            greeting = play.game.submit(move, now)
            room.stop_waiting(phone)
    return greeting


def has_room_for(play: Play, phone: str) -> bool:
    """Whether a seat is left for this phone, after those who have waited longer."""
    waiting = [*play.game.household.phones.waiting, phone]
    seats_short = waiting.index(phone) + 1 - play.side.seats_to_add
    return seats_short <= 0 or seats_short <= len(_empty_seats(play, phone))


def _empty_seats(play: Play, phone: str) -> list[int]:
    """The seats that have no name, and that nobody is playing, with a phone or without."""
    game = play.game
    room = game.household.phones
    is_shared = play.side.can_be_passed_round and any(map(room.is_passed_round, room.connected))
    if is_shared and not game.untouched:
        return []
    # Whoever was waiting before a restart may only have come back sooner than the others.
    is_a_new_evening = game.untouched and phone not in room.waited_before_the_start

    def has_a_phone(number: int) -> bool:
        seat = play.seats[number]
        # Before a game, a phone that has not been seen since the start is of another evening.
        is_long_gone = is_a_new_evening and room.missing_since(seat) == -NEVER
        return bool(room.holder_of(seat)) and not is_long_gone

    unnamed = [number for number in game.state.seating.playing if not play.seats[number].name]
    return [seat for seat in unnamed if not (has_a_phone(seat) or play.side.is_in_use(seat))]
