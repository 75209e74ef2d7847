"""The entry under a seat's names that gives that person picture cards."""

from collections.abc import Callable

from device.games.hedbanz.choosing_cards import lacks_pictures
from device.games.household import Household
from device.languages.marking import _
from device.ui.labels import on_or_off
from device.ui.page import Action
from device.ui.questions import Option
from device.ui.response import Response, refusal
from rules.hedbanz import Table


def easy_entry(
    table: Callable[[], Table], seat: int, household: Household, mark: Callable[[bool], Response]
) -> list[Option[Action]]:
    """With paper cards there is no such entry, since the gadget does not pick them."""

    def is_on() -> bool:
        return table().gets_easy_cards(seat)

    def toggle() -> Response:
        if lacks_pictures(table(), household) and not is_on():
            return refusal(_("Our list has no pictures"))
        return mark(not is_on())

    if table().cards == "paper":
        return []
    return [Option("easy cards", toggle, _("easy cards"), detail=lambda: on_or_off(is_on()))]
