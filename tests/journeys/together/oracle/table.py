"""What both games have: who sits where, who is away, and what BACK would take back."""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from tests.journeys.together.oracle.expect import expect


class Undoable(NamedTuple):
    """Something that was done, and how to take it back in the oracle."""

    what: str
    take_back: Callable[[], None]


class Table:
    """One game. `seated` has the person at each seat, and `away` the seats that sit out.

    `place` is where the cards are: "paper", "screen" or "phones". `newcomers` are the phones that
    have asked for a seat in this game, and have none yet.
    """

    name: str
    # This is the screen between turns or rounds, and the one with the result.
    between: str
    result: str
    most_seats: int

    def __init__(self, number, seated, place):
        self.number = number
        self.seated = seated
        self.away = set()
        self.place = place
        self.history = []
        self.newcomers = []
        self.config_was_edited = False

    @property
    def seats_in_play(self):
        return [seat for seat in range(len(self.seated)) if seat not in self.away]

    @property
    def playing(self):
        return [self.seated[seat] for seat in self.seats_in_play]

    def remember(self, what, also=lambda: None):
        """Call this before a change of seats that BACK can undo. It will `also` do this."""
        seated = list(self.seated)
        away = set(self.away)

        def take_back():
            self.seated = seated
            self.away = away
            also()

        self.history.append(Undoable(what, take_back))

    def keep_only_guesses_undoable(self):
        """BACK takes back no change of seats that a guest has built on."""
        latest_first = takewhile(lambda done: done.what in ("correct", "swap"), self.history[::-1])
        self.history = list(latest_first)[::-1]

    def follow_guests(self, names, family, connected):
        """The gadget picks their seats: one that has no name and no phone, or else a new one."""
        guests = {person.called: person for person in family.guests_without_a_seat(self)}
        arrivals = {seat: guests[name] for seat, name in enumerate(names) if name in guests}
        for seat, guest in arrivals.items():
            if seat == len(self.seated):
                self.add_seat(guest)
            else:
                before = self.seated[seat]
                assert not before.has_name, f"{guest} took the seat of {before}"
                assert before.phone not in connected, f"{guest} took the seat of {before.phone}"
                self.seated[seat] = guest
            self.history.clear()
        waiting = [person.phone for person in family.guests_without_a_seat(self)]
        self.newcomers = [phone for phone in self.newcomers if phone in waiting]
        return bool(arrivals)

    def check_newcomers(self, screen, views):
        """Nobody is kept waiting between turns, if there is room."""
        is_open = screen.name == self.between and self.place == "phones" and self.has_room
        kept_waiting = [phone for phone in self.newcomers if phone in views]
        assert not (is_open and kept_waiting), f"{kept_waiting} got no seat"

    @property
    def has_room(self):
        return len(self.seated) < self.most_seats

    def check_phones(self, views, family):
        """Each phone is its own person, or is asked who it is."""
        for phone, view in views.items():
            owner = family.owner_of(phone)
            if self.place != "phones":
                wanted = "nobody"
            elif owner in self.seated:
                wanted = owner.label
            elif phone in family.shared and self.name == "hedbanz":
                wanted = "Shared phone"
            else:
                wanted = "asked"
            found = "asked" if view.name == "seats" else view.title or "nobody"
            if phone in family.typed_on and owner and found == owner.label:
                continue
            expect(f"who {phone} is", found, wanted)
