"""The page with awkward views, which a stand-in for the stream of events hands to it."""

import pytest
from playwright.sync_api import expect

from device.languages.marking import _
from device.ui.phone import CardView, PhoneButton, PhoneView, TextField
from device.ui.screen import Row
from device.words.built_in import built_in_actions
from rules.colors import COLORS
from tests.browser.stand_in import NAMES, hand_of
from tests.support.packs import cards_to_fit

pytestmark = [pytest.mark.xdist_group("waiting"), pytest.mark.usefixtures("full_form")]

# Each is a width, a height and a text size. Some phones double their text by zooming the page.
SCREENS = [
    (320, 568, 16),
    (568, 320, 16),
    (320, 568, 32),
    (568, 320, 32),
    (160, 284, 16),
    (284, 160, 16),
]
LONG_WORD = "Donaudampfschifffahrtskapitän"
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
BROKEN_WORDS = r"""() => [...document.querySelectorAll("#message span, li span")].flatMap(
    ({firstChild: text}) => [...text.data.matchAll(/\S+/g)].filter((word) => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
    })
)"""


def awkward_views(language):
    *_shorter, ante, one, two, three, four = sorted(built_in_actions(language), key=len)
    seats = tuple(
        PhoneButton(name, "sit", 0, color) for name, color in zip(NAMES, COLORS, strict=False)
    )
    calls = (PhoneButton("CORRECT", "correct"), PhoneButton("SWAP", "swap"))
    card = CardView("Schmetterling", "🦋")
    turn = PhoneView(
        "turn", "Maximilian", "blue", message=one, seconds=120, card=card, buttons=calls
    )
    rows = (Row(four, "✓"), Row(card.text, "✗"))
    field = TextField("name", one, three, 24, two)
    stand_up = (PhoneButton(_("Change my seat"), "stand_up"),)
    waiting = PhoneView("waiting", headline=_("{name} is next", name="W" * 24), message=two)
    return [
        hand_of([one, two, "Gotcha", three, four], ante),
        turn,
        turn._replace(buttons=(PhoneButton(_("Start the clock"), "start"),)),
        turn._replace(card=CardView(LONG_WORD, "")),
        turn._replace(card=card._replace(text=f"{one}, {two}, {three}")),
        turn._replace(card=None, headline=_("TIME!"), message=f"{one}. {two}."),
        PhoneView("seats", headline=_("Who are you?"), buttons=seats, field=field),
        waiting._replace(rows=rows, buttons=stand_up),
    ]


def pixels_of(phone, text):
    label = phone.page.get_by_text(text, exact=True)
    return label.evaluate("label => parseFloat(getComputedStyle(label).fontSize)")


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "it", "pl"])
def test_every_view_fits_a_small_phone_either_way_up_and_at_double_text_size(phone, language):
    page = phone.page
    for width, height, text_size in SCREENS:
        phone.turn_to(width, height)
        page.evaluate("size => document.documentElement.style.fontSize = `${size}px`", text_size)
        for view in awkward_views(language):
            phone.send(view, language)
            phone.lay_out()
            assert page.evaluate(FAULTS) == [], (view, width, text_size)
            if view.name in ("hand", "turn") and width >= 320 and text_size == 16:
                assert page.evaluate("document.documentElement.scrollHeight") <= height
            if view.name == "turn":
                expect(page.get_by_role("button").nth(1)).to_be_in_viewport(ratio=1)
    assert page.locator("html").get_attribute("lang") == language


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "it", "pl"])
def test_every_built_in_card_fits_a_small_phone_in_large_letters(phone, language):
    calls = (PhoneButton("CORRECT", "correct"), PhoneButton("SWAP", "swap"))
    turn = PhoneView("turn", "Mia", "blue", message=_("You act!"), seconds=20, buttons=calls)
    for text, _hint, picture in cards_to_fit(language):
        phone.send(turn._replace(card=CardView(text, picture)), language)
        phone.lay_out()
        assert phone.page.evaluate(FAULTS) == []
        assert pixels_of(phone, text) >= 24, text


def test_a_long_word_is_broken_before_it_gets_small(phone):
    phone.send(PhoneView("turn", card=CardView(LONG_WORD, "")))
    assert pixels_of(phone, LONG_WORD) >= 28


@pytest.mark.parametrize("language", ["de", "es", "fr", "it", "pl"])
@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320)])
def test_no_word_of_a_result_is_broken_at_double_text_size(phone, language, width, height):
    phone.turn_to(width, height)
    phone.page.evaluate("document.documentElement.style.fontSize = '32px'")
    rows = (Row(_("Cards matched: {cards}", cards=10), "+100"),)
    phone.send(PhoneView("waiting", message=_("WINNERS!"), mood="good", rows=rows), language)
    assert phone.page.evaluate(BROKEN_WORDS) == []


def test_the_names_at_a_table_of_eight_can_be_read(phone):
    phone.send(hand_of(["Swim"] * 5))
    assert min(pixels_of(phone, name) for name in NAMES) >= 14
