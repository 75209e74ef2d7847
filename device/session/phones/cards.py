"""Writing cards on a phone, for the others to guess."""

from device.languages.marking import _, joined, ngettext
from device.session.phones.play import Play
from device.session.phones.typed_text import Refused
from device.ui.people import label_of
from device.ui.phone import PhoneButton, PhoneView, TextField
from device.ui.response import SILENCE, Response
from rules.seats import Seat

LONGEST_CARD = 60
MOST_CARDS_EACH = 50
MOST_CARDS = 300


def card_field(play: Play, name: str = "") -> TextField:
    """Its label says how many cards there are. On a shared phone it has the writer's `name`."""
    invitation = _("Write a card for the others to mime.")
    if name:
        invitation = _("{name}, write a card for the others to mime.", name=name)
    count = len(play.game.household.guest_cards.pack.cards)
    so_far = ngettext("{count} card so far.", "{count} cards so far.", count)
    label = joined(" ", [invitation, so_far]) if count else invitation
    return TextField("add_card", label, _("Add the card"), LONGEST_CARD)


def who_writes(play: Play, go_back: PhoneButton) -> PhoneView:
    """Asks on a phone that is passed round, so that nobody will be dealt their own card."""
    seats = [
        PhoneButton(label_of(seat), "sit", number, seat.color)
        for number, seat in enumerate(play.seats)
    ]
    return PhoneView("seats", headline=_("Who writes?"), buttons=(*seats, go_back))


def add_card(play: Play, phone: str, author: Seat, text: str) -> Response:
    """This may raise Refused."""
    written = play.game.household.guest_cards
    if len(written.pack.cards) >= MOST_CARDS:
        raise Refused(_("The pack is full. Cards can be removed on the gadget."))
    if written.count_from(phone) >= MOST_CARDS_EACH:
        raise Refused(_("One phone can add no more than {high} cards.", high=MOST_CARDS_EACH))
    is_new = written.add(text, author, phone)
    play.game.use_current_cards()
    if not is_new:
        raise Refused(_("The pack has that card already."))
    return SILENCE
