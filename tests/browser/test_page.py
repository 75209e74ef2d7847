"""What the page does by itself: choosing cards, guarding against slips, and coming back."""

import json
import signal
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tools.browser.phone import seat_everybody

pytestmark = [pytest.mark.xdist_group("waiting"), pytest.mark.usefixtures("full_form")]

HILARIUM = "game = 'hilarium'\nhilarium = {cards = 'phones', players = ['Mia', 'Dad', 'Leo']}"
HEDBANZ = "hedbanz = {cards = 'phones', players = ['red', 'blue', 'green']}"
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_lost_tap_is_sent_again_and_a_newer_tab_is_not_fought(new_gadget, new_phone):
    phone = new_phone(new_gadget(HILARIUM).open_to_phones())
    sent = []
    phone.page.on("request", lambda request: sent.append(request.post_data))
    phone.page.route("**/tap", lambda route: route.abort(), times=2)
    phone.tap("Mia")
    phone.says("Round 1")
    taps = [json.loads(body) for body in sent if body]
    assert taps == [taps[0]] * 3
    newer = phone.open_tab()
    phone.is_in_trouble("open in another tab")
    sent.clear()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.page.wait_for_timeout(1500)
    assert sent == []
    phone.tap("Play here")
    phone.says("Round 1")
    expect(newer.get_by_role("alert")).to_contain_text("open in another tab")


def test_a_neighbor_can_scan_the_code_from_a_phone(new_gadget, new_phone):
    url = new_gadget(HILARIUM).open_to_phones()
    phone = new_phone(url)
    phone.tap("Show the code to a neighbor")
    picture = Image.open(BytesIO(phone.page.screenshot()))
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == [url]


def test_the_card_leaves_a_phone_that_sleeps_or_hears_nothing(new_gadget, new_phone):
    gadget = new_gadget(HEDBANZ)
    (phone,) = seat_everybody(gadget, new_phone, ["Blue"])
    gadget.roll()
    phone.tap("Start the clock")
    card = phone.page.get_by_text(gadget.game["card"], exact=True)
    phone.button("CORRECT").focus()
    phone.page.evaluate(SET_HIDDEN, True)
    assert card.count() == 0
    phone.page.evaluate(SET_HIDDEN, False)
    expect(card).to_be_visible()
    expect(phone.button("CORRECT")).to_be_focused()
    gadget.process.send_signal(signal.SIGSTOP)
    expect(card).to_have_count(0)
    phone.is_in_trouble("Not connected")
    gadget.process.send_signal(signal.SIGCONT)
    expect(card).to_be_visible()
