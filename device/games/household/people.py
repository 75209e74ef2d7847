"""Knows who is who. Each person gets one key, where their name or their seat first comes in."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from device.games.household.settings import Settings
from device.saves.people import People, Person
from device.ui.people import SUGGESTED_NAMES, look_alike
from rules.colors import COLORS
from rules.moves import with_item, without_item
from rules.seats import Seat


class Register:
    """Names are compared by their look only as they come in. After that, only keys are compared."""

    def __init__(self, saved: People, settings: Settings) -> None:
        self._settings = settings
        self._keep(saved.with_suggestions(SUGGESTED_NAMES))

    def key_of(self, seat: Seat) -> int | None:
        """Who sits here. It is None only for a seat that has not been met."""
        return self._keys_by_name.get(seat.name) if seat.name else self._keys_by_seat.get(seat.key)

    def key_at(self, seat: Seat) -> int:
        """The same for a seat of a game, which has been met."""
        return self._keys_by_name[seat.name] if seat.name else self._keys_by_seat[seat.key]

    def first_key_of(self, seat: Seat) -> int | None:
        """The key that this person had before any correction of their name, which no undo takes."""
        key = self.key_of(seat)
        named = (each for each, person in enumerate(self.saved.everybody) if person.names)
        return next((each for each in named if self.saved.true_key(each) == key), key)

    def seat_for(self, key: int) -> Seat:
        """This person as the scoreboard shows them: by their name, or else by a color or number."""
        person = self.saved.everybody[self.saved.true_key(key)]
        if person.seat:
            return Seat(person.seat, "", next((c for c in COLORS if c == person.seat), None))
        name = next(name for name in (*self.saved.names, *person.names) if name in person.names)
        return Seat(name, name)

    def known_as(self, name: str) -> Seat | None:
        """The person who goes by this name, or by one that looks like it."""
        for key, person in enumerate(self.saved.everybody):
            if person.same_as is None and any(self.look_alike(name, each) for each in person.names):
                return self.seat_for(key)
        return None

    def spelling_at(self, seats: Sequence[Seat], name: str) -> str:
        """How this person's name is spelled at these seats, or would be if they sat down."""
        key = self._keys_by_name.get(name)
        if key is None:
            return name
        seated = (seat for seat in seats if self.key_of(seat) == key)
        return next(seated, self.seat_for(key)).name

    # The names on offer

    @property
    def on_offer(self) -> list[str]:
        """One name for each person, the latest used first."""
        names: list[str] = []
        for name in self.saved.names:
            if not any(self.look_alike(name, other) for other in names):
                names.append(name)
        return names

    def look_alike(self, name: str, other: str) -> bool:
        return look_alike(name, other, self._settings.language)

    def offer(self, names: Iterable[str]) -> None:
        self._keep(replace(self.saved, names=(*self.saved.unknown(names), *self.saved.names)))

    def offer_first(self, name: str) -> None:
        names = (name, *_without(self.saved.names, name))
        self._keep(replace(self.saved, names=names, removed=_without(self.saved.removed, name)))

    def stop_offering(self, name: str) -> None:
        for each in self.saved.names:
            if self.look_alike(each, name):
                names = _without(self.saved.names, each)
                removed = (*_without(self.saved.removed, each), each)
                self._keep(replace(self.saved, names=names, removed=removed))

    # Giving keys

    def meet(self, seats: Sequence[Seat]) -> None:
        """See that each of these seats has a key. Those at one table are all different people."""
        names = [seat.name for seat in seats]
        for seat in seats:
            if seat.name and self._is_a_second_spelling(seat.name, names):
                self._separate(seat.name)
            elif seat.name and self.key_of(seat) is None:
                self.meet_name(seat.name, apart_from=names)
            elif self.key_of(seat) is None:
                self._add(Person(seat=seat.key))

    def meet_name(self, name: str, apart_from: Collection[str] = ()) -> None:
        """A name that looks like a known person's is theirs. Any other is a new person's."""
        if any(name in person.names and person.same_as is None for person in self.saved.everybody):
            return
        others = set(apart_from) - {name}
        for key, person in enumerate(self.saved.everybody):
            is_free = person.same_as is None and others.isdisjoint(person.names)
            if is_free and any(self.look_alike(name, each) for each in person.names):
                self._change(key, Person((*person.names, name)))
                return
        unused = (each for each in self.saved.names if each not in (*self._keys_by_name, *others))
        spellings = [each for each in unused if each != name and self.look_alike(name, each)]
        self._add(Person((name, *spellings)))

    def link(self, old: Seat, new: Seat) -> None:
        """Whoever sat here has turned out to be this person, who gets all that was theirs."""
        key = self.key_of(old)
        if key is not None and key != self.key_of(new):
            self._change(key, self.saved.everybody[key]._replace(same_as=self.key_of(new)))

    def unlink(self, old: Seat, new: Seat) -> None:
        """Take the latest such link back. There is none if a seat has only kept its number."""
        if not (old.name or new.name) and old.key == new.key:
            return
        for key, person in reversed(list(enumerate(self.saved.everybody))):
            sat_here = old.name in person.names if old.name else person.seat == old.key
            is_linked = person.same_as is not None and self.saved.true_key(key) == self.key_of(new)
            if sat_here and is_linked:
                self._change(key, person._replace(same_as=None))
                return

    def _is_a_second_spelling(self, name: str, names: Sequence[str]) -> bool:
        """Whether another of these names means the same person, and has meant them for longer."""
        key = self._keys_by_name.get(name)
        if key is None or [self._keys_by_name.get(each) for each in names].count(key) == 1:
            return False
        return name != self.saved.everybody[key].names[0]

    def _separate(self, name: str) -> None:
        key = self._keys_by_name[name]
        self._change(key, Person(without_item(self.saved.everybody[key].names, name)))
        self._add(Person((name,)))

    def _add(self, person: Person) -> None:
        self._keep(replace(self.saved, everybody=(*self.saved.everybody, person)))

    def _change(self, key: int, person: Person) -> None:
        self._keep(replace(self.saved, everybody=with_item(self.saved.everybody, key, person)))

    def _keep(self, saved: People) -> None:
        self.saved = saved
        # A name that was corrected still leads to its person, until somebody else gets it.
        self._keys_by_name = {
            name: saved.true_key(key)
            for key, person in enumerate(saved.everybody)
            for name in person.names
        }
        self._keys_by_seat: dict[str, int] = {}
        for key, person in reversed(list(enumerate(saved.everybody))):
            if person.same_as is None:
                self._keys_by_name |= dict.fromkeys(person.names, key)
                self._keys_by_seat[person.seat] = key


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(each for each in names if each.casefold() != name.casefold())
