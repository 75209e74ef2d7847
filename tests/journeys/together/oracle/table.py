"""What both games have: who sits where, who is away, and what BACK would take back."""

from collections.abc import Callable
from typing import NamedTuple

from tests.journeys.together.oracle.expect import expect


class Undoable(NamedTuple):
    """Something that was done, and how to take it back in the oracle."""

    what: str
    take_back: Callable[[], None]


class Table:
    """One game. `seated` has the person at each seat, and `away` the seats that sit out.

    `place` is where the cards are: "paper", "screen" or "phones".
    """

    name: str
    # This is the screen between turns or rounds, and the one with the result.
    between: str
    result: str

    def __init__(self, number, seated, place):
        self.number = number
        self.seated = seated
        self.away = set()
        self.place = place
        self.history = []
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
            expect(f"who {phone} is", found, wanted)
