"""The page with awkward views, which a stand-in for the stream of events hands to it."""

import pytest

from device.languages.marking import _
from device.ui.phone import CardView, PhoneButton, PhoneView
from device.ui.screen import Row
from device.words.built_in import built_in_actions
from rules.colors import COLORS
from tests.browser.stand_in import NAMES, hand_of

pytestmark = [pytest.mark.xdist_group("browser"), pytest.mark.usefixtures("full_form")]

# Each is a width, a height and a text size. Some phones double their text by zooming the page.
SCREENS = [(320, 568, 16), (568, 320, 16), (320, 568, 32), (568, 320, 32), (160, 284, 16)]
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
        phone.turn_to(width, height)
        page.evaluate("size => document.documentElement.style.fontSize = `${size}px`", text_size)
        for view in awkward_views(language):
            phone.send(view, language)
            assert page.evaluate(FAULTS) == [], (view.name, width, text_size)
            if view.name in ("hand", "turn") and width >= 320 and text_size == 16:
                assert page.evaluate("document.documentElement.scrollHeight") <= height
    assert page.locator("html").get_attribute("lang") == language
