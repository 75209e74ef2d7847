"""The page with awkward views, which a stand-in for the stream of events hands to it."""

import json

import pytest
from playwright.sync_api import expect

from device.languages.marking import _
from device.phones.view_json import view_json
from device.ui.phone import Address, CardView, HandView, PhoneButton, PhoneView, Place
from device.ui.screen import Row
from device.words.built_in import built_in_actions
from rules.colors import COLORS

pytestmark = [pytest.mark.xdist_group("browser"), pytest.mark.usefixtures("full_form")]

NAMES = ["Mia", "Grandpa", "Małgorzata", "Maximilian", "Anne-Sophie", "Uncle Bob", "שרה"]
JOIN = Address("http://192.168.178.123:8080/abcd", ("#." * 12 + "#",) * 25)
# Each is a width, a height and a text size. Some phones double their text by zooming the page.
SCREENS = [(320, 568, 16), (568, 320, 16), (320, 568, 32), (568, 320, 32), (160, 284, 16)]
STREAM = """window.EventSource = class extends EventTarget {
    constructor() { super(); window.stream = this; }
    close() {}
}"""
FAULTS = """() => {
    const faults = [];
    const shown = (selector) =>
        [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    for (const button of shown("button")) {
        if (Math.min(button.offsetWidth, button.offsetHeight) < 44) {
            faults.push(`too small: ${button.innerText}`);
        }
    }
    for (const text of shown(".fitted > span, h2, li")) {
        const box = text.parentElement;
        if (text.scrollWidth > box.clientWidth || text.offsetHeight > box.clientHeight) {
            faults.push(`overflows: ${text.innerText}`);
        }
    }
    if (document.documentElement.scrollWidth > document.documentElement.clientWidth) {
        faults.push("scrolls sideways");
    }
    return faults;
}"""


@pytest.fixture
def phone(new_gadget, new_phone):
    phone = new_phone(new_gadget("hedbanz.cards = 'phones'").open_to_phones())
    phone.page.add_init_script(STREAM)
    phone.page.reload()
    return phone


def send(phone, view, language="en"):
    script = "data => stream.dispatchEvent(new MessageEvent('view', {data}))"
    phone.page.evaluate(script, view_json(view, language, JOIN))


def hand_of(cards, ante="Sneeze"):
    places = tuple(Place(card, card == "Gotcha") for card in cards)
    partners = tuple(PhoneButton(name, "show", seat) for seat, name in enumerate(NAMES))
    hand = HandView(places, partners, _("The pot"), ante, True, False, "", None, True)
    message = _("Tap your card, then who acts the same")
    return PhoneView("hand", "Aleksandra", corner="33 cards to draw", message=message, hand=hand)


def awkward_views(language):
    *_shorter, ante, one, two, three, four = sorted(built_in_actions(language), key=len)
    seats = tuple(
        PhoneButton(name, "sit", 0, color) for name, color in zip(NAMES, COLORS, strict=False)
    )
    calls = (PhoneButton("CORRECT", "correct"), PhoneButton("SWAP", "swap"))
    card = CardView("Schmetterling", "🦋")
    rows = (Row(four, "✓"), Row(card.text, "✗"))
    return [
        hand_of([one, two, "Gotcha", three, four], ante),
        PhoneView("turn", "Maximilian", "blue", message=one, seconds=120, card=card, buttons=calls),
        PhoneView("seats", headline=_("Who are you?"), buttons=seats),
        PhoneView("waiting", headline=_("{name} is next", name="W" * 24), message=two, rows=rows),
    ]


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "it", "pl"])
def test_every_view_fits_a_small_phone_either_way_up_and_at_double_text_size(phone, language):
    page = phone.page
    for width, height, text_size in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("size => document.documentElement.style.fontSize = `${size}px`", text_size)
        for view in awkward_views(language):
            send(phone, view, language)
            assert page.evaluate(FAULTS) == [], (view.name, width, text_size)
            if view.name in ("hand", "turn") and width >= 320 and text_size == 16:
                assert page.evaluate("document.documentElement.scrollHeight") <= height
    assert page.locator("html").get_attribute("lang") == language


def test_only_a_play_is_sent_and_never_a_change_of_mind_or_a_slip(phone):
    taps = []

    def take_tap(route):
        tap = json.loads(route.request.post_data)
        taps.append((tap["kind"], tap["seat"], *tap["cards"]))
        route.fulfill(status=204)

    phone.page.route("**/tap", take_tap)
    # Time stands still, so that neither the guard on a new card nor the watchdog runs out.
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(1000)
    phone.page.reload()
    send(phone, hand_of(["Swim", "Fly", "Swim", "Gotcha", ""]))
    phone.page.clock.run_for(500)
    phone.tap("Mia")
    phone.says("Tap one of your cards first")
    for place in (0, 1, 1, 3, 4):
        phone.places.nth(place).tap(force=True)
    assert phone.page.get_by_role("button", pressed=True).count() == 0
    for place in (0, 2, 1):
        phone.places.nth(place).tap()
    phone.places.nth(1).focus()
    send(phone, hand_of(["Ski", "Fly", "Row", "Gotcha", ""]))
    expect(phone.button("Fly")).to_be_focused()
    phone.button("Ski").tap(force=True)
    phone.tap("Grandpa")
    phone.page.clock.run_for(500)
    phone.tap("Ski")
    with phone.page.expect_response(lambda answer: '"pot"' in answer.request.post_data):
        phone.pot.tap()
    assert taps == [("pair", None, "Swim", "Swim"), ("show", 1, "Fly"), ("pot", None, "Ski")]
