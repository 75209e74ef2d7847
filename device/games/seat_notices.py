"""What the panel says when somebody comes, goes or gets a name, and when that is undone."""

from device.languages.marking import _
from device.ui.people import label_of
from rules.seats import Seating


def seat_change(before: Seating, after: Seating) -> str:
    """The words for a move that changed the seating so, or none if it did not."""
    for number, seat in enumerate(after.seats):
        name = label_of(seat)
        if number in after.away and number not in before.away:
            return _("{name} sits out", name=name)
        if number in after.playing and number not in before.playing:
            return _("{name} joins", name=name)
        if seat.name and seat != before.seats[number]:
            return _("Hello, {name}!", name=name)
    return ""


def seat_change_undone(before: Seating, after: Seating) -> str:
    """The words for undoing a move that had changed the seating so."""
    for number, seat in enumerate(after.seats):
        name = label_of(seat)
        if number in after.away and number not in before.away:
            return _("{name} is back", name=name)
        if number in after.playing and number not in before.playing:
            return _("Undid join: {name}", name=name)
        if seat != before.seats[number]:
            return _("Undid name: {name}", name=name)
    return ""
