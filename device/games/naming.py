"""Choosing a name for a seat, and saying whether that is the same person or somebody else."""

from collections.abc import Callable, Sequence
from functools import partial

from device.games.household import Household
from device.games.household.people import Register
from device.games.table_options import GameTable
from device.languages import catalog
from device.languages.marking import _, translated
from device.ui.page import Action, Page
from device.ui.people import NOBODY, label_of, seat_options, shown_name
from device.ui.questions import Heading, ListPage, Menu, Option, opener
from device.ui.response import CLOSE, Response, refusal
from device.ui.spell import SpellPage
from rules.seats import NameChange, Renaming, Seat, Seating

# Gives a game's own entries for the list of one seat's names.
Extras = Callable[[int], Sequence[Option[Action]]]


def no_extras(seat: int) -> Sequence[Option[Action]]:
    return ()


def name_of(table: GameTable, seat: int) -> str:
    return label_of(table.seats[seat])


def is_taken(name: str, seats: Sequence[Seat], people: Register) -> bool:
    """Whether a list would show this name like one of these seats, or like "nobody"."""
    taken = [NOBODY, "nobody"]
    for seat in seats:
        taken += [seat.key, seat.name, label_of(seat)]
    return name.isdecimal() or any(people.look_alike(name, text) for text in taken)


def seats_to_name(
    household: Household,
    seats: Sequence[Seat],
    rename: Callable[[Renaming], Response],
    first: int,
    extras: Extras,
) -> Page:
    """Ask for a seat and then for its name. `rename` says where to go next."""

    def accept(seat: int) -> Response:
        naming = _Naming(household, seats, seat, rename, extras(seat))
        return Response(open=naming.known_names())

    options = seat_options(Seating(tuple(seats)), range(len(seats)))
    return ListPage(Heading("names", _("Who gets a name?")), options, accept, first)


class _Naming:
    """The pages that find a name for one seat."""

    def __init__(
        self,
        household: Household,
        seats: Sequence[Seat],
        seat: int,
        rename: Callable[[Renaming], Response],
        extras: Sequence[Option[Action]],
    ) -> None:
        self._language = household.language
        self._people = household.people
        self._number = seat
        self._seat = seats[seat]
        self._others = [*seats[:seat], *seats[seat + 1 :]]
        self._rename = rename
        self._extras = extras

    def known_names(self) -> Menu:
        """Those who have no seat come first. Choosing somebody who has one trades the two seats."""
        change: NameChange = "reseating" if self._seat.name else "naming"
        options = [
            self._name_entry(name, change)
            for name in self._people.on_offer
            if not self._people.look_alike(name, self._seat.name) and not self._is_taken(name)
        ]
        options += [self._name_entry(seat.name, "trading") for seat in self._others if seat.name]
        if self._seat.name:
            spell_anew = partial(self._spelling, "correcting")
            options.append(Option("no name", partial(self._give, "", change), _("no name")))
            options.append(opener("correct the name", _("correct the name"), spell_anew))
        if self._people.on_offer:
            options.append(opener("remove a name", _("remove a name"), self._names_to_remove))
        options += self._extras
        options.append(opener("new name", _("new name"), partial(self._spelling, change)))
        return Menu(self._heading("name"), options)

    def _name_entry(self, name: str, change: NameChange) -> Option[Action]:
        color = next((seat.color for seat in self._others if seat.name == name), None)
        return Option(name, partial(self._give, name, change), shown_name(name), color)

    def _heading(self, screen: str) -> Heading:
        return Heading(screen, label_of(self._seat), self._seat.color, seat=self._seat.key)

    def _spelling(self, change: NameChange) -> Page:
        so_far = translated(shown_name(self._seat.name), catalog(self._language))
        start = so_far if change == "correcting" else ""
        accept = partial(self._take_spelling, change)
        return SpellPage(self._heading("spell"), self._language, accept, start)

    def _take_spelling(self, change: NameChange, name: str) -> Response:
        if not name:
            return refusal(_("Add a letter first"))
        if self._is_taken(name):
            return refusal(_("That name is taken"))
        # Somebody who spells a known name out is that same person.
        alike = (each for each in self._people.on_offer if self._people.look_alike(each, name))
        known = next(alike, name)
        if known != self._seat.name:
            return self._give(known, change)
        only_capitals_differ = name != known and name.casefold() == known.casefold()
        return self._give(name, "correcting") if only_capitals_differ else CLOSE

    def _give(self, name: str, change: NameChange) -> Response:
        if name:
            self._people.offer_first(name)
        return self._rename(Renaming(self._number, name, change))

    def _is_taken(self, name: str) -> bool:
        return is_taken(name, self._others, self._people)

    def _names_to_remove(self) -> Page:
        def remove(name: str) -> Response:
            self._people.stop_offering(name)
            notice = _("Removed: {name}", name=shown_name(name))
            return Response(notice=notice, close=2, open=self.known_names())

        options = [Option(name, name, shown_name(name)) for name in self._people.on_offer]
        return ListPage(Heading("remove_name", _("Remove which?")), options, remove)
