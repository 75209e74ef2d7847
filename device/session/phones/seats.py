"""Choosing one of the seats that are there, on a phone that has no place yet."""

from device.games.household import Household
from device.languages.marking import _, joined
from device.session.phones.play import Play
from device.ui.people import label_of
from device.ui.phone import PhoneButton, PhoneView, Tap
from device.ui.response import CLICK, SILENCE, Response

GO_BACK = PhoneButton(_("No, go back"), "stand_up")
_SEAT_IS_TAKEN = _("Is yours taken? On the gadget: menu, “people”, “change phone”.")


def are_you(name: str, why: str, seat: int | None, moment: str) -> PhoneView:
    """Asks a phone to confirm who it is."""
    yes = PhoneButton(_("Yes, play here"), "take_over", seat, moment=moment)
    headline = _("Are you {name}?", name=name)
    return PhoneView("seats", headline=headline, message=why, buttons=(GO_BACK, yes))


class SeatChoice:
    """`asked` has the phones that are asked to confirm, each with the key of whom it would be."""

    def __init__(self, household: Household) -> None:
        self._room = household.phones
        self._people = household.people
        self.asked: dict[str, int | None] = {}

    def forget_lost_phones(self) -> None:
        for phone in self.asked.keys() - self._room.connected:
            del self.asked[phone]

    def seat_list(self, play: Play) -> PhoneView:
        buttons = [
            PhoneButton(
                play.side.label_to_choose(number) or label_of(seat),
                "sit",
                number,
                seat.color,
                enabled=play.can_be_taken(seat),
                moment=str(self._people.key_of(seat)),
            )
            for number, seat in enumerate(play.seats)
        ]
        message = _("Type your name, or tap it.")
        if play.side.has_teams:
            message = _("Tap your team. If it has a phone already, pass this one round.")
        elif any(play.is_free(seat) for seat in play.seats if not seat.name):
            message = _("Type your name, or tap a seat. Any free one will do.")
        elif not any(button.enabled for button in buttons):
            message = joined(" ", [_("New here? Type your name."), _SEAT_IS_TAKEN])
        if play.side.can_be_passed_round:
            buttons.append(PhoneButton(_("We pass this phone round"), "share"))
        return PhoneView(
            "seats", headline=_("Who are you?"), message=message, buttons=tuple(buttons)
        )

    def question(self, play: Play, phone: str) -> PhoneView | None:
        """Asks before a phone takes another phone's seat, for as long as it could."""
        if phone not in self.asked:
            return None
        for number, seat in enumerate(play.seats):
            key = self._people.key_of(seat)
            if key == self.asked[phone] and play.can_be_taken(seat):
                why = _("Another phone had this seat. It is not connected now.")
                return are_you(label_of(seat), why, number, str(key))
        del self.asked[phone]
        return None

    def take(self, play: Play, phone: str, tap: Tap) -> Response | None:
        if tap.kind == "share" and play.side.can_be_passed_round:
            self.asked.pop(phone, None)
            self._room.pass_round(phone)
            return CLICK
        if tap.kind == "stand_up" and phone in self.asked:
            del self.asked[phone]
            return SILENCE
        seats = play.seats
        if tap.kind not in ("sit", "take_over") or tap.seat is None or tap.seat >= len(seats):
            return None
        seat = seats[tap.seat]
        key = self._people.key_of(seat)
        # Somebody else may have been given that seat while the tap was on its way.
        if tap.moment not in ("", str(key)) or not play.can_be_taken(seat):
            return None
        is_confirmed = tap.kind == "take_over" and self.asked.get(phone) == key
        if not (is_confirmed or play.is_free(seat)):
            self.asked[phone] = key
            return SILENCE
        self.asked.pop(phone, None)
        return play.sit(phone, tap.seat)
