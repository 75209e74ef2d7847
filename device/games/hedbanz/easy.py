"""Who gets picture cards: the entry under a seat's names, and the mark for the next game."""

from collections.abc import Callable

from device.games.hedbanz.options import OPTIONS
from device.games.hedbanz.packs import lacks_pictures
from device.games.household import Household
from device.languages.marking import _
from device.ui.labels import on_or_off
from device.ui.page import Action
from device.ui.questions import Option
from device.ui.response import Response, refusal
from rules.hedbanz import Table
from rules.seats import Seat


def easy_entry(
    table: Callable[[], Table], seat: int, household: Household, mark: Callable[[bool], Response]
) -> list[Option[Action]]:
    """With paper cards there is no such entry, since the gadget does not pick them."""

    def is_on() -> bool:
        return table().gets_easy_cards(seat)

    def toggle() -> Response:
        if lacks_pictures(table(), household.shelf) and not is_on():
            return refusal(_("Our list has no pictures"))
        return mark(not is_on())

    if table().cards == "paper":
        return []
    return [Option("easy cards", toggle, _("easy cards"), detail=lambda: on_or_off(is_on()))]


def keep_easy_mark(household: Household, seat: Seat, table: Table) -> None:
    """Let the next game mark this person for easy cards, or not, as this table does."""
    next_table = household.table(OPTIONS)
    name = household.people.spelling_at(next_table.seats, seat.name)
    marked = next_table.marked_easy(seat._replace(name=name), table.is_marked_easy(seat))
    household.settings.change(OPTIONS, {"easy": marked.easy, "easy_names": marked.easy_names})


def follow_easy_mark(household: Household, before: Table, after: Table) -> None:
    """A renaming, or its undoing, may have moved the mark to what its person is now called."""
    if (before.easy, before.easy_names) != (after.easy, after.easy_names):
        old = [seat for seat in before.seats if seat not in after.seats]
        new = [seat for seat in after.seats if seat not in before.seats]
        # Names come first, since marking a name takes the mark off its color.
        for seat in sorted([*old, *new], key=lambda seat: not seat.name):
            keep_easy_mark(household, seat, after)
