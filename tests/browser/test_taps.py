"""A tap does what its player meant, once."""

import pytest
from playwright.sync_api import expect

from device.ui.phone import CardView, PhoneButton, PhoneView
from tests.browser.stand_in import hand_of

pytestmark = pytest.mark.xdist_group("waiting")

CARDS = ["Swim", "Fly", "Ski", "Gotcha", ""]
POT = "The pot Sneeze"
STOP = PhoneView("waiting", headline="STOP!", buttons=(PhoneButton("Change my seat", "stand_up"),))


def turn(card, *labels):
    buttons = tuple(PhoneButton(label, label.lower(), cards=(card,)) for label in labels)
    return PhoneView("turn", seconds=9, card=CardView(card, ""), buttons=buttons)


def seats(*names):
    buttons = tuple(PhoneButton(name, "sit", seat) for seat, name in enumerate(names))
    return PhoneView("seats", buttons=buttons)


def test_a_double_tap_on_a_card_a_name_or_the_pot_is_a_single_one(phone):
    phone.see(hand_of(CARDS, offered="Swim"))
    phone.touch("Fly", "Fly", "Grandpa", "Grandpa", "Ski", "Ski", POT, POT)
    withdraw = ("withdraw", None)
    assert phone.taps == [withdraw, ("show", 1, "Fly"), withdraw, ("pot", None, "Ski")]


def test_a_double_tap_leaves_the_result_on_show(phone):
    phone.see(hand_of(CARDS))
    phone.touch("Fly", "Mia")
    phone.send(hand_of(["Swim", "Row", "Ski", "Gotcha", ""], message="A match!"))
    phone.wait(0.7)
    phone.touch("Mia")
    phone.says("A match!")


def test_a_view_that_is_behind_does_not_bring_back_the_earlier_card(phone):
    phone.see(hand_of(CARDS, offered="Swim"))
    phone.touch("Fly", "Mia")
    phone.send(hand_of(CARDS, offered="Swim"))
    phone.touch("Grandpa")
    assert phone.taps[-1] == ("show", 1, "Fly")


def test_an_offer_that_no_view_has_shown_yet_is_withdrawn_too(phone):
    phone.see(hand_of(CARDS))
    phone.touch("Swim", "Mia", "Fly")
    assert phone.taps == [("show", 0, "Swim"), ("withdraw", None)]


def test_to_tap_again_while_the_link_is_stalled_sends_nothing_more(phone):
    phone.see(seats("Mia"))
    phone.page.evaluate("void (window.stall = new Promise(done => window.goOn = done))")
    phone.touch("Mia")
    phone.wait(1.2)
    phone.touch("Mia")
    phone.page.evaluate("goOn()")
    assert phone.taps == [("sit", 0)]


def test_only_a_play_is_sent_and_never_a_change_of_mind_or_a_slip(phone):
    phone.see(hand_of(["Swim", "Fly", "Swim", "Gotcha", ""]))
    phone.touch("Fly")
    phone.wait(1)
    phone.touch("Fly", "Gotcha", "No card", "Mia")
    phone.says("Tap one of your cards first")
    for place in (1, 0, 2):
        phone.places.nth(place).tap()
    assert phone.taps == [("pair", None, "Swim", "Swim")]


def test_a_new_card_leaves_the_rest_of_the_hand_in_play(phone):
    phone.see(hand_of(CARDS))
    phone.touch("Fly")
    phone.send(hand_of(["Row", *CARDS[1:]]))
    expect(phone.button("Fly")).to_be_focused()
    phone.touch("Row", "Mia")
    assert phone.taps == [("show", 0, "Fly")]


@pytest.mark.parametrize(
    ("before", "after", "button"),
    [
        (turn("Cat", "Start"), turn("Cat", "Correct", "Swap"), "Swap"),
        (turn("Cat", "Correct", "Swap"), turn("Dog", "Correct", "Swap"), "Correct"),
        (hand_of(CARDS), STOP, "Change my seat"),
        (seats("Mia", "Leo"), seats("Mia", "Leo", "Zoe"), "Leo"),
    ],
)
def test_a_button_that_has_just_come_up_is_dark_and_takes_no_tap(phone, before, after, button):
    phone.see(before)
    phone.send(after)
    phone.wait(0.9)
    expect(phone.button(button)).to_be_disabled()
    phone.touch(button)
    assert phone.taps == []
    phone.wait(0.1)
    phone.touch(button)
    assert len(phone.taps) == 1


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_no_button_of_play_lies_where_another_was_just_before(phone, size):
    phone.turn_to(*size)
    for before, button, after in [
        (turn("Cat", "Start"), "Start", turn("Cat", "Correct", "Swap")),
        (turn("Cat", "Correct", "Swap"), "Swap", STOP),
        (hand_of(CARDS), "Uncle Bob", STOP),
    ]:
        phone.see(before)
        spot = phone.middle_of(button)
        phone.see(after)
        phone.page.touchscreen.tap(*spot)
    assert phone.taps == []


def test_a_finger_that_went_down_before_the_card_changed_does_not_score_the_next(phone):
    phone.see(turn("Cat", "Correct", "Swap"))
    phone.page.mouse.move(*phone.middle_of("Correct"))
    phone.page.mouse.down()
    phone.see(turn("Dog", "Correct", "Swap"))
    phone.page.mouse.up()
    assert phone.taps == []


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_correct_stays_in_place_and_names_its_card_across_the_buzzer(phone, size):
    phone.turn_to(*size)
    last_second = turn("Cat", "Correct", "Swap")
    phone.see(last_second)
    spot = phone.middle_of("Correct")
    phone.send(last_second._replace(headline="TIME!", seconds=0, card=None))
    phone.page.touchscreen.tap(*spot)
    assert phone.taps == [("correct", None, "Cat")]
