"""What lasts from one game to the next. It is one small object for each thing that lasts."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from device.games.household.guest_cards import GuestCards
from device.games.household.people import Register
from device.games.household.phones import PhoneRoom
from device.games.household.settings import Settings
from device.games.household.shelf import Shelf
from device.games.household.wins import Wins
from device.games.table_options import T, TableOptions
from device.options import FileSettings
from device.saves.record import Saved
from device.words.deck import Deck
from rules.seats import Renaming, Seat, Seating


class NewName(NamedTuple):
    """The config has given this name to the unnamed seat with this key, in this game."""

    game: str
    key: str
    name: str


class Household:
    """The family's side of the gadget. Its own methods are for changes to several parts."""

    def __init__(
        self,
        saved: Saved,
        games: Sequence[TableOptions[Any]],
        shuffler: Random,
        *,
        offers_phones: bool,
    ) -> None:
        self.settings = Settings(saved.preferences, games, self._prepare_phones)
        self.people = Register(saved.people, self.settings)
        self.wins = Wins(saved.scoreboard, self.people)
        self.phones = PhoneRoom(saved.phones, self.people, offered=offers_phones)
        self.deck = Deck(saved.cards_seen, shuffler)
        self.guest_cards = GuestCards(saved, self.people)
        self.dictation = saved.dictation
        self.shuffler = shuffler
        self.shelf = Shelf(saved, self.settings, self.guest_cards)
        self._games = games
        self._away_at_start = _sitting_out(saved)

    @property
    def language(self) -> str:
        return self.settings.language

    @property
    def wants_phones(self) -> bool:
        """Whether phones are chosen as the cards of any game."""
        settings = self.settings.in_force
        return any(settings.get(f"{game.section}.cards") == "phones" for game in self._games)

    def table(self, options: TableOptions[T]) -> T:
        """The table for the next game, in which each person has only one spelling."""
        table: Any = self.settings.table(options)
        spelling = partial(self.people.spelling_at, table.seats)
        lists = {key: getattr(table, key) for key in options.name_lists}
        spelled = {key: tuple(map(spelling, names)) for key, names in lists.items()}
        respelled: T = table if spelled == lists else replace(table, **spelled)
        return respelled

    def has_a_seat(self, name: str) -> bool:
        """Whether this name is at the table of any game to come."""
        return any(name == seat.name for each in self._games for seat in self._every_seat(each))

    def use_config(self, file: FileSettings) -> list[NewName]:
        """Take the config's settings and names. Returns the names that it gives to unnamed seats.

        Any other new name in the config is somebody else.
        """
        seats_before = [self.settings.table(options).seats for options in self._games]
        self.settings.use_file(file.values, is_stand_in=file.is_stand_in)
        # A color that is not playing can have a name too, which is then on offer.
        self.people.offer(str(name) for key, name in file.values.items() if ".names." in key)
        new_names = []
        for options, before in zip(self._games, seats_before, strict=True):
            self._meet_names(options)
            after = [] if file.is_stand_in else self._every_seat(options)
            away = self._away_at_start.get(options.section, ())
            for unnamed, named in self._newly_named(before, after, away):
                self.people.meet([named])
                self._link(unnamed, named)
                chosen = options.own_part(self.settings.saved.chosen)
                self.settings.change(options, options.naming(self.table(options), chosen, named))
                new_names.append(NewName(options.section, unnamed.key, named.name))
        return new_names

    def follow_renaming(
        self,
        options: TableOptions[Any],
        renaming: Renaming,
        before: Sequence[Seat],
        after: Sequence[Seat],
        *,
        undone: bool = False,
    ) -> None:
        """Let the people and the next game follow a renaming, which made one seating the other."""
        old, new = before[renaming.seat], after[renaming.seat]
        new_seat = renaming.seat_under_new_label(after if undone else before)
        if new_seat is not None and undone:
            self.people.unlink(new, before[new_seat])
        elif new.name and not undone:
            self.people.meet_name(new.name, apart_from=[seat.name for seat in after])
        if renaming.change == "correcting":
            if not undone:
                self.people.stop_offering(old.name)
            self.people.offer_first(new.name)
            if not renaming.merges:
                self._respell(old, new)
        self.people.meet(after)
        if new_seat is not None and not undone:
            self._link(old, after[new_seat])
        numbers = renaming.names_for(after if undone else before)
        seats = {before[number].key: after[number] for number in numbers}
        self.settings.change(options, options.seating(self.settings.table(options), seats))

    def follow_presence(self, options: TableOptions[Any], key: str, seating: Seating) -> None:
        """Let the next game have the seat with this key, or not, as this seating now does."""
        players = [seat.key for seat in self.settings.table(options).seats if seat.key != key]
        here = [seat.key for number, seat in enumerate(seating.seats) if number not in seating.away]
        if key in here:
            players.insert(here.index(key), key)
        self.settings.change(options, {"players": tuple(players)})
        self.people.meet(seating.seats)

    def _every_seat(self, options: TableOptions[Any]) -> list[Seat]:
        table = self.settings.table(options)
        return [*table.seats, *options.spare_seats(table)]

    def _prepare_phones(self) -> None:
        if self.wants_phones:
            self.phones.make_code()

    def _meet_names(self, options: TableOptions[Any]) -> None:
        table = self.settings.table(options)
        for seats in (table.seats, self.settings.table_in_file(options).seats):
            self.people.offer(seat.name for seat in seats if seat.name)
        self.people.meet([seat for seat in table.seats if seat.name])
        for key in options.name_lists:
            for name in getattr(table, key):
                if self.people.key_of(Seat(name, name)) is None:
                    self.people.meet_name(name)

    def _newly_named(
        self, before: Sequence[Seat], after: Sequence[Seat], away: Sequence[Seat]
    ) -> list[tuple[Seat, Seat]]:
        """Each unnamed seat whose place now has a newcomer's name.

        A list with an entry for each seat names them in order. Any other goes by their numbers,
        as does a seat that is `away`, and so is not at the next table.
        """
        in_order = len(before) == len(after)
        unnamed = {seat.key: seat for seat in away if not seat.name} | {
            _place_of(seat) if in_order else seat.key: seat for seat in before if not seat.name
        }
        seated = {self.people.key_of(seat) for seat in before}
        return [
            (unnamed[place], seat)
            for seat in after
            if (place := _place_of(seat)) in unnamed
            if seat.name and self.people.key_of(seat) not in seated
        ]

    def _link(self, old: Seat, new: Seat) -> None:
        self.phones.keep_one_phone(old, new)
        self.people.link(old, new)

    def _respell(self, old: Seat, new: Seat) -> None:
        """Use a corrected name in place of the wrong one, at every game's table."""
        # A color that is not playing can have the name too.
        for key, name in self.settings.in_force.items():
            if ".names." in key and name == old.name:
                self.settings.choose(key, new.name)
        for options in self._games:
            table = self.settings.table(options)
            for seat in table.seats:
                if seat.name == old.name:
                    right = seat._replace(name=new.name)
                    self.settings.change(options, options.seating(table, {seat.key: right}))
            for key in options.name_lists:
                names = (new.name if name == old.name else name for name in getattr(table, key))
                self.settings.change(options, {key: tuple(names)})


def _place_of(seat: Seat) -> str:
    return seat.color or str(seat.number)


def _sitting_out(saved: Saved) -> dict[str, list[Seat]]:
    """The seats that sit out in the latest game of each kind."""
    games = filter(None, (saved.earlier, saved.game))
    seatings = {game.name: game.progress.history.state.seating for game in games}
    return {name: [each.seats[seat] for seat in each.away] for name, each in seatings.items()}
