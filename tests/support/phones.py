"""Phones with the server left out: taps go straight to the loop, and views come back."""

from itertools import count

from device.ui.phone import Address, Network, Tap

ADDRESS = Address("http://192.168.1.23:8080/abcd", ("#." * 12 + "#",) * 25)


class Phones:
    """Stands where the server does. A phone goes by the number of the seat that it wants."""

    def __init__(self):
        self.code, self.views, self.ids = None, {}, count()

    def __call__(self, events):
        self.events = events
        return self

    def serve(self, code):
        if code and not self.code:
            self.events.network_changed(Network((ADDRESS,), None))
        self.code = code

    def publish(self, views):
        self.views = views.by_phone

    def close(self):
        self.code = None

    def connect(self, *phones):
        for phone in phones:
            self.events.connected(str(phone))
        self.table.wait(0.01)

    def lose(self, phone):
        self.events.disconnected(str(phone))
        self.table.wait(0.01)

    def tap(self, phone, kind, seat=None, *cards, tap_id=None):
        self.events.tapped(str(phone), Tap(tap_id or str(next(self.ids)), kind, seat, cards))
        self.table.wait(0.01)

    def __getitem__(self, phone):
        return self.views[str(phone)]

    def hand(self, phone):
        return [place.text for place in self[phone].hand.places if place.text]


def seated(new_table, config, seats=None, lazy=True):
    """A game in which phone N has taken seat N, for these seats or else for all."""
    phones = Phones()
    phones.table = table = new_table(config, lazy=lazy, phones=phones)
    table.roll()
    assert table.screen == "phones"
    seats = range(len(table.players)) if seats is None else seats
    phones.connect(*seats)
    for seat in seats:
        phones.tap(seat, "sit", seat)
    table.roll()
    return table, phones


def deal(table):
    table.roll()
    table.wait(4)
