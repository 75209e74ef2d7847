"""A phone whose views come from the test, and whose time moves only when it is told to."""

import json

from device.languages.marking import _
from device.phones.view_json import view_json
from device.ui.phone import Address, HandView, PhoneButton, PhoneView, Place
from tools.browser.phone import Phone

NAMES = ["Mia", "Grandpa", "Małgorzata", "Maximilian", "Anne-Sophie", "Uncle Bob", "שרה"]
JOIN = Address("http://192.168.178.123:8080/abcd", ("#." * 12 + "#",) * 25)
_NETWORK = """
window.EventSource = class extends EventTarget {
    constructor() { super(); window.stream = this; }
    close() {}
};
window.taps = [];
window.fetch = async (url, {body} = {}) => {
    taps.push(body);
    await window.stall;
    return {status: 204};
};
"""


class StandIn(Phone):
    """The real page, with a stand-in for its network."""

    def __init__(self, browser, url):
        super().__init__(browser, url, script=_NETWORK)
        self.page.clock.install(time=0)
        self.page.clock.pause_at(1000)

    def begin(self):
        self.turn_to(320, 568)
        self.page.evaluate("history.replaceState(null, '')")
        self.page.reload()
        return self

    def turn_to(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.lay_out()

    def lay_out(self):
        """Wait for the next frame, in which the page fits its texts to boxes that have changed."""
        self.page.evaluate("new Promise((done) => new ResizeObserver(done).observe(document.body))")

    def send(self, view, language="en"):
        script = "data => stream.dispatchEvent(new MessageEvent('view', {data}))"
        self.page.evaluate(script, view_json(view, language, JOIN))

    def see(self, view):
        """Send a view, and leave its player time to take it in."""
        self.send(view)
        self.wait(1)

    def wait(self, seconds):
        self.page.clock.run_for(round(seconds * 1000))

    def touch(self, *names):
        """Put a finger on each of these buttons, whether it is lit or not."""
        for name in names:
            self.page.touchscreen.tap(*self.middle_of(name))

    @property
    def sent(self):
        return [json.loads(body) for body in self.page.evaluate("taps")]

    @property
    def taps(self):
        return [(tap["kind"], tap["seat"], *tap["cards"]) for tap in self.sent]


def hand_of(cards, ante="Sneeze", offered="", message=None):
    places = tuple(Place(card, card == "Gotcha") for card in cards)
    partners = tuple(PhoneButton(name, "show", seat) for seat, name in enumerate(NAMES))
    offered_to = 0 if offered else None
    hand = HandView(places, partners, _("The pot"), ante, True, False, offered, offered_to, True)
    message = message or "Tap your card, then the name of whoever does the same"
    return PhoneView("hand", "Aleksandra", corner="33 cards to draw", message=message, hand=hand)
