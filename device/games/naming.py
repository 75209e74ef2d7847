"""Giving a seat a name: one that the gadget knows, or a new one."""

from collections.abc import Callable, Sequence
from functools import partial

from device.games.household import Household
from device.languages.marking import _
from device.ui.page import Action, Page
from device.ui.people import NOBODY, label_of, look_of, seat_options, shown_name
from device.ui.questions import Heading, ListPage, Menu, Option, opener
from device.ui.response import Response, refusal
from device.ui.spell import SpellPage
from rules.seats import Seat, Seating

# Gives a game's own entries for the list of one seat's names.
Extras = Callable[[int], Sequence[Option[Action]]]


def no_extras(seat: int) -> Sequence[Option[Action]]:
    return ()


def seats_to_name(
    household: Household,
    seats: Sequence[Seat],
    rename: Callable[[int, str], Response],
    first: int,
    extras: Extras,
) -> Page:
    """Ask for a seat and then for its name. `rename` gets both, and says where to go next."""

    def accept(seat: int) -> Response:
        naming = _Naming(household, seats, seat, partial(rename, seat), extras(seat))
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
        rename: Callable[[str], Response],
        extras: Sequence[Option[Action]],
    ) -> None:
        self._household = household
        self._seat = seats[seat]
        self._others = [*seats[:seat], *seats[seat + 1 :]]
        self._rename = rename
        self._extras = extras

    def known_names(self) -> Menu:
        known = self._known
        options: list[Option[Action]] = [
            Option(name, partial(self._give, name), shown_name(name))
            for name in known
            if name != self._seat.name and not self._is_taken(name)
        ]
        if self._seat.name:
            options.append(Option("no name", partial(self._rename, ""), _("no name")))
        if known:
            options.append(opener("remove a name", _("remove a name"), self._names_to_remove))
        options += self._extras
        options.append(opener("new name", _("new name"), self._spelling))
        return Menu(self._heading("name"), options)

    @property
    def _known(self) -> list[str]:
        return self._household.people.distinct(self._household.identify)

    def _heading(self, screen: str) -> Heading:
        return Heading(screen, label_of(self._seat), self._seat.color, seat=self._seat.key)

    def _spelling(self) -> Page:
        return SpellPage(self._heading("spell"), self._household.language, self._give)

    def _give(self, name: str) -> Response:
        if not name:
            return refusal(_("Add a letter first"))
        if self._is_taken(name):
            return refusal(_("That name is taken"))
        # Somebody who spells a known name out is that same person.
        name = next((each for each in self._known if self._looks(each) & self._looks(name)), name)
        self._household.remember_name(name)
        return self._rename(name)

    def _is_taken(self, name: str) -> bool:
        taken = [NOBODY, "nobody"]
        for seat in self._others:
            taken += [seat.key, seat.name, label_of(seat)]
        return any(look_of(text, self._household.language) in self._looks(name) for text in taken)

    def _looks(self, name: str) -> set[str]:
        """How a name reads as it is written, and as the panel shows it in this language."""
        return {look_of(text, self._household.language) for text in (name, shown_name(name))}

    def _names_to_remove(self) -> Page:
        def remove(name: str) -> Response:
            self._household.forget_name(name)
            notice = _("Removed: {name}", name=shown_name(name))
            return Response(notice=notice, close=2, open=self.known_names())

        options = [Option(name, name, shown_name(name)) for name in self._known]
        return ListPage(Heading("remove_name", _("Remove which?")), options, remove)
