"""Writing cards on a phone, for the others to guess."""

from device.languages.marking import _, joined, ngettext
from device.session.phones.play import Play
from device.session.phones.typed_text import Refused
from device.ui.people import label_of
from device.ui.phone import TextField
from device.ui.response import SILENCE, Response

LONGEST_CARD = 60
MOST_CARDS_EACH = 50
MOST_CARDS = 300


def card_field(play: Play, seat: int | None) -> TextField | None:
    """The field for this seat's cards, if the game takes any. Its label says how many there are."""
    author = play.side.author_at(seat)
    if author is None:
        return None
    invitation = _("Write a card for the others to mime.")
    if seat is None:
        invitation = _(
            "{name}, write a card for the others to mime.", name=label_of(play.seats[author])
        )
    count = len(play.game.household.guest_cards.saved)
    so_far = ngettext("{count} card so far.", "{count} cards so far.", count)
    label = joined(" ", [invitation, so_far]) if count else invitation
    return TextField("add_card", label, _("Add the card"), LONGEST_CARD)


def add_card(play: Play, phone: str, text: str) -> Response:
    """This may raise Refused."""
    pack = play.game.household.guest_cards
    author = play.side.author_at(play.seat_of(phone))
    assert author is not None
    if len(pack.saved) >= MOST_CARDS:
        raise Refused(_("The pack is full. Cards can be removed on the gadget."))
    if pack.count_from(phone) >= MOST_CARDS_EACH:
        raise Refused(_("One phone can add no more than {high} cards.", high=MOST_CARDS_EACH))
    is_new = pack.add(text, play.seats[author], phone)
    play.game.use_current_cards()
    if not is_new:
        raise Refused(_("The pack has that card already."))
    return SILENCE
