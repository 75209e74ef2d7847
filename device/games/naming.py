"""Giving a seat a name: one that the gadget knows, or a new one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from device.fonts.glyphs import as_shown
from device.games.household import Household
from device.languages import catalog
from device.languages.marking import _, translated
from device.saves.people import shown_name
from device.ui.cues import Cue
from device.ui.page import Action, Nav
from device.ui.questions import Heading, Menu, Option, Pick
from device.ui.spell import Spell
from rules.colors import Color

NOBODY = _("nobody")


class Seat(NamedTuple):
    """A seat to list. `choice` is its string in `game.players`, and its `name` may be empty."""

    choice: str
    label: str
    name: str
    color: Color | None = None


def seat_options(seats: Sequence[Seat], numbers: Sequence[int]) -> list[Option[int]]:
    """A list's entries for the seats with these numbers."""
    return [Option(seats[n].choice, n, seats[n].label, seats[n].color) for n in numbers]


def ask_for_name(
    nav: Nav,
    household: Household,
    seats: Sequence[Seat],
    rename: Callable[[int, str], Cue | None],
    first: int = 0,
) -> None:
    """Ask for a seat and then for its name. `rename` gets both, and closes the pages."""

    def accept(seat: int) -> None:
        _Naming(nav, household, seats, seat, partial(rename, seat)).offer_names()

    options = seat_options(seats, range(len(seats)))
    nav.open(Pick(nav, Heading("names", _("Who gets a name?")), options, accept, first))


class _Naming:
    def __init__(
        self,
        nav: Nav,
        household: Household,
        seats: Sequence[Seat],
        seat: int,
        rename: Callable[[str], Cue | None],
    ) -> None:
        self._nav = nav
        self._household = household
        self._seat = seats[seat]
        self._others = [*seats[:seat], *seats[seat + 1 :]]
        self._rename = rename

    def offer_names(self) -> None:
        known = self._household.people.names
        options: list[Option[Action]] = [
            Option(name, partial(self._give, name), shown_name(name))
            for name in known
            if name != self._seat.name and not self._objection_to(name)
        ]
        if self._seat.name:
            options.append(Option("no name", partial(self._rename, ""), _("no name")))
        if known:
            options.append(Option("remove a name", self._offer_removal, _("remove a name")))
        options.append(Option("new name", self._spell, _("new name")))
        self._nav.open(Menu(self._nav, self._heading("name"), options))

    def _heading(self, screen: str) -> Heading:
        return Heading(screen, self._seat.label, self._seat.color, seat=self._seat.choice)

    def _spell(self) -> None:
        language = self._household.language
        self._nav.open(Spell(self._nav, self._heading("spell"), language, self._give))

    def _give(self, name: str) -> Cue | None:
        if objection := self._objection_to(name):
            self._nav.notice = objection
            return "nope"
        # Somebody who spells a known name out is that same person on the scoreboard.
        people = self._household.people
        name = next((each for each in people.names if self._spells(name, each)), name)
        self._household.people = people.with_first(name)
        return self._rename(name)

    def _objection_to(self, name: str) -> str:
        if not name:
            return _("Add a letter first")
        taken = [text for seat in self._others for text in (seat.choice, seat.name, seat.label)]
        looks = {self._look_of(text) for text in (*taken, NOBODY, "nobody")}
        if looks & {self._look_of(name), self._look_of(shown_name(name))}:
            return _("That name is taken")
        return ""

    def _spells(self, spelled: str, name: str) -> bool:
        return spelled.casefold() in (name.casefold(), self._said(shown_name(name)).casefold())

    def _look_of(self, text: str) -> str:
        return as_shown(self._said(text)).casefold()

    def _said(self, text: str) -> str:
        return translated(text, catalog(self._household.language))

    def _offer_removal(self) -> None:
        def remove(name: str) -> None:
            self._household.people = self._household.people.without(name)
            self._nav.close()
            self._nav.close()
            self.offer_names()
            self._nav.notice = _("Removed: {name}", name=shown_name(name))

        options = [Option(name, name, shown_name(name)) for name in self._household.people.names]
        self._nav.open(Pick(self._nav, Heading("remove_name", _("Remove which?")), options, remove))
