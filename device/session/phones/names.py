"""What a name means that is typed on a phone: a newcomer, somebody known, or a correction."""

from collections import Counter

from device.games.household import Household
from device.games.naming import is_taken
from device.languages.marking import _, joined
from device.session.phones.newcomers import HOW_TO_MAKE_ROOM, TABLE_IS_FULL, has_room_for
from device.session.phones.play import Play
from device.session.phones.typed_text import Refused
from device.ui.response import CLICK, SILENCE, Response
from rules.seats import Seat

# These count from the gadget's start.
MOST_NAMES_EACH = 10
MOST_NAMES = 100
_TAKEN = _("That name is taken")


class TypedNames:
    """Its methods raise Refused if this phone cannot have that name."""

    def __init__(self, household: Household) -> None:
        self._room = household.phones
        self._people = household.people
        self._wins = household.wins
        self._names_given: Counter[str] = Counter()

    def whom_to_confirm(self, play: Play | None, phone: str, name: str) -> Seat | None:
        """Somebody whose wins or place the phone would get, and whom it must first say it is."""
        own = self._own_seat(play, phone)
        known = self._check(play, phone, name)
        has_own_wins = bool(own and own.name and self._wins.has_any(own))
        if known is None:
            return own if has_own_wins else None
        if self._room.holder_of(known) == phone:
            return None
        # Two people who each have a past are made one only on the gadget, where BACK undoes it.
        if has_own_wins:
            raise Refused(_TAKEN)
        has_a_past = self._wins.has_any(known) or self._room.holder_of(known)
        return known if has_a_past or (own and own.name) else None

    def give(self, play: Play | None, phone: str, typed: str, now: float) -> Response:
        """Know the phone by this name from now on."""
        known = self._check(play, phone, typed)
        own = self._own_seat(play, phone)
        name = self._spelling(typed, known, own)
        self._names_given[phone] += 1
        self._people.offer_first(name)
        response: Response | None = None
        if play is None or (seat := play.seat_of(phone)) is None:
            response = self._arrive(play, phone, name)
        elif own and name != own.name:
            move = play.side.renaming(seat, name, "correcting" if own.name else "naming")
            response = play.game.submit(move, now)
        self._room.note_own_name(phone)
        return response or CLICK

    def _arrive(self, play: Play | None, phone: str, name: str) -> Response:
        self._people.meet_name(name)
        person = Seat(name, name)
        if play and (seat := self._seat_with(play, person)) is not None:
            return play.sit(phone, seat)
        self._room.sit(phone, person)
        self._room.start_waiting(phone)
        return SILENCE

    def _check(self, play: Play | None, phone: str, name: str) -> Seat | None:
        """Returns the person whom the gadget already knows by this name, if there is one."""
        if self._names_given[phone] >= MOST_NAMES_EACH or self._names_given.total() >= MOST_NAMES:
            raise Refused(_("That is enough names from phones. Give it on the gadget."))
        own = self._own_seat(play, phone)
        seats = play.seats if play else ()
        at_table = (seat for seat in seats if self._people.look_alike(seat.name, name))
        known = next(at_table, None) or self._people.known_as(name)
        if known and self._room.is_here(known) and self._room.holder_of(known) != phone:
            raise Refused(_TAKEN)
        if play and known and self._seat_with(play, known) not in (None, play.seat_of(phone)):
            if own or not play.can_be_taken(known):
                raise Refused(_TAKEN)
        elif is_taken(name, [seat for seat in seats if seat != own], self._people):
            raise Refused(_TAKEN)
        elif play and own is None and not has_room_for(play, phone):
            raise Refused(joined(" ", [TABLE_IS_FULL, HOW_TO_MAKE_ROOM]))
        return known

    def _spelling(self, typed: str, known: Seat | None, own: Seat | None) -> str:
        """A name keeps the spelling that it has on the gadget, unless its owner changes that."""
        if own and typed.casefold() == own.name.casefold():
            return typed
        alike = (name for name in self._people.saved.names if self._people.look_alike(name, typed))
        return known.name if known else next(alike, typed)

    def _own_seat(self, play: Play | None, phone: str) -> Seat | None:
        seat = play.seat_of(phone) if play else None
        return play.seats[seat] if play and seat is not None else None

    def _seat_with(self, play: Play, person: Seat) -> int | None:
        keys = [self._people.key_of(seat) for seat in play.seats]
        key = self._people.key_of(person)
        return keys.index(key) if key in keys else None
