"""A gadget's pages with phones around them, and no server between."""

from itertools import combinations, count

from device.games import SAVE_TAGS
from device.saves.codec import SaveCodec
from device.ui.phone import Tap
from tools.player.player import on_pages

HEDBANZ = "hedbanz.cards = 'phones'\n"
HILARIUM = "game = 'hilarium'\nhilarium.cards = 'phones'\n"
_CODEC = SaveCodec(SAVE_TAGS)


class Party:
    """`table` plays the buttons. A phone goes by a name, and `party[name]` is its view."""

    def __init__(self, config, *guests, steps=("roll", "roll")):
        self._config = config
        self._ids = count()
        self.table = on_pages(config, steps)
        self.join(*guests)

    @property
    def names(self):
        return [seat.name for seat in self.table.session.game.state.seating.seats]

    def __getitem__(self, phone):
        return self._shell.phones.views(self._now).by_phone[phone]

    def rows(self, phone):
        return [(row.label, row.value) for row in self[phone].rows]

    def connect(self, phone):
        self._shell.connect_phone(phone, self._now)

    def lose(self, phone):
        self.table.session.household.phones.disconnect(phone, self._now)

    def tap(self, phone, kind, seat=None, *cards, text=""):
        self.connect(phone)
        tap = Tap(str(next(self._ids)), kind, seat, cards, text=text)
        self._shell.take_tap(phone, tap, self._now)
        return tap.id

    def type(self, phone, text, kind="name"):
        """Send a text, and return why it was refused, if it was."""
        self.tap(phone, kind, text=text)
        field = self[phone].field
        return field.problem if field else ""

    def join(self, *guests):
        for guest in guests:
            assert self.type(guest, guest) == ""

    def lead_teams(self, *guests):
        """Each takes a team's seat in turn, and gives it their name."""
        for seat, guest in enumerate(guests):
            self.tap(guest, "sit", seat)
        self.join(*guests)

    def restart(self):
        """Start again from the text of the save. No phone is connected yet."""
        self._shell.leave(self._now)
        saved = _CODEC.decode(_CODEC.encode(self.table.session.saved()))
        self.table = on_pages(self._config, saved=saved)

    def make_a_match(self, phones):
        """Play one match of Hilarium among these phones, by their seats. False if there is none."""
        hands = self.table.hands
        places = [(seat, card) for seat in phones for card in hands[seat]]
        for (one, card), (other, other_card) in combinations(places, 2):
            if card == other_card and one == other:
                return bool(self.tap(phones[one], "pair", None, card, card))
            if card == other_card:
                self.tap(phones[one], "show", other, card)
                return bool(self.tap(phones[other], "show", one, card))
        return False

    @property
    def _shell(self):
        return self.table.rig.shell

    @property
    def _now(self):
        return self.table.rig.clock.now
