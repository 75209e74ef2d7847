"""Who is who: whose phone is whose, who gets easy cards, and who has won what."""

from collections import Counter
from dataclasses import dataclass, field, replace

from tests.journeys.together.oracle.expect import expect


@dataclass(eq=False)
class Person:
    """Somebody is `called` by their name, or until they give one by their color or number.

    `wins` has the numbers of the games that they won, and `seen` the cards shown to them.
    `knows` has the guests' cards that they have written, or paged through.
    """

    called: str
    phone: str | None = None
    easy: bool = False
    wins: tuple[int, ...] = ()
    seen: frozenset[str] = field(default_factory=frozenset)
    knows: frozenset[str] = field(default_factory=frozenset)

    def __repr__(self):
        return self.called

    @property
    def has_name(self):
        return self.called[0].isupper()

    @property
    def label(self):
        """What screens and phones call them."""
        return f"Seat {self.called}" if self.called.isdecimal() else self.called.capitalize()


class Family:
    """Everybody who has been at the table.

    `shared` has the phones that are passed round, and `wrong_names` those that were corrected.
    `typed_on` has the phones on which their owners typed their names.
    """

    def __init__(self):
        self.people = []
        self.shared = set()
        self.typed_on = set()
        self.wrong_names = set()
        self._times_moved = Counter()

    def person(self, called):
        """Whoever goes by this, who may be somebody new."""
        if all(person.called != called for person in self.people):
            self.people.append(Person(called))
        return next(person for person in self.people if person.called == called)

    def usable(self, names):
        """A name that was corrected could mean its person or a newcomer, so it is left out."""
        return [name for name in names if name not in self.wrong_names]

    def owner_of(self, phone):
        return next((person for person in self.people if person.phone == phone), None)

    @property
    def guests(self):
        return [person for person in self.people if person.phone in self.typed_on]

    def guests_without_a_seat(self, table):
        return [person for person in self.guests if person not in table.seated]

    def take_phone_away(self, phone):
        self._times_moved[phone] += 1
        self.shared.discard(phone)
        self.typed_on.discard(phone)
        if owner := self.owner_of(phone):
            owner.phone = None

    def give_phone(self, phone, person):
        if person.phone:
            self.take_phone_away(person.phone)
        self.take_phone_away(phone)
        person.phone = phone

    def pass_phone_round(self, phone):
        self.take_phone_away(phone)
        self.shared.add(phone)

    def name(self, unnamed, person, connected):
        """An unnamed player turns out to be this person. Returns what takes that back."""
        unnamed_before = replace(unnamed)
        person_before = replace(person)
        person.wins += unnamed.wins
        person.easy |= unnamed.easy
        person.seen |= unnamed.seen
        person.knows |= unnamed.knows
        if unnamed.phone and person.phone not in connected:
            person.phone = unnamed.phone
        vars(unnamed).update(vars(Person(unnamed.called)))
        kept_phone = person.phone
        times_moved = self._times_moved.copy()

        def has_stayed(phone):
            return self._times_moved[phone] == times_moved[phone]

        def take_back():
            """What a tap has done to a phone since then is not undone."""
            present_phone = person.phone
            for each, before in ((unnamed, unnamed_before), (person, person_before)):
                vars(each).update(vars(before))
                if not (has_stayed(each.phone) and has_stayed(kept_phone)):
                    each.phone = None
            if not (kept_phone and has_stayed(kept_phone)):
                person.phone = present_phone

        return take_back

    def correct_name(self, person, name):
        """Returns what takes that back."""
        wrong_name = person.called
        person.called = name
        self.wrong_names.add(wrong_name)

        def take_back():
            person.called = wrong_name
            self.wrong_names.discard(wrong_name)

        return take_back

    def record_result(self, game_number, winners):
        """With no winners, this takes the result of that game back."""
        for person in self.people:
            others = tuple(number for number in person.wins if number != game_number)
            person.wins = others + (game_number,) * winners.count(person)

    def check_scoreboard(self, scoreboard):
        wins = {person.called: len(person.wins) for person in self.people if person.wins}
        expect("the scoreboard", scoreboard, wins)
