"""A text stays in its field until the gadget has taken it."""

import pytest
from playwright.sync_api import expect

from device.ui.phone import PhoneButton, PhoneView, TextField

pytestmark = pytest.mark.xdist_group("waiting")

NAME = TextField("name", "Your name", "That's me", 5)
CARD = TextField("add_card", "A new card", "Add", 40)
SEATS = PhoneView("seats", buttons=(PhoneButton("Mia", "sit", 0),), field=NAME)
WAITING = PhoneView("waiting", field=CARD)
TURN = PhoneView("turn", headline="You guess!")


def submit(phone, text):
    """Returns the id of the tap."""
    phone.send_text(text)
    return phone.sent[-1]["id"]


def send_and_load_afresh(phone, view):
    with phone.page.expect_event("load"):
        phone.send(view)
    phone.send(view)


def test_a_text_is_sent_whole_and_once(phone):
    phone.see(SEATS)
    phone.field.fill("<b>Zoë 🦊")
    expect(phone.page.get_by_text("8/5")).to_be_visible()
    phone.touch("That's me", "That's me")
    assert [(tap["kind"], tap["text"]) for tap in phone.sent] == [("name", "<b>Zoë 🦊")]


def test_typing_has_the_page_to_itself_and_goes_on_through_a_new_view(phone):
    phone.see(SEATS)
    phone.field.press_sequentially("Le")
    phone.send(SEATS._replace(message="Dad has joined"))
    phone.page.keyboard.type("o")
    expect(phone.field).to_have_value("Leo")
    expect(phone.button("Mia")).to_be_hidden()
    phone.wait(1)
    with phone.page.expect_event("load"):
        phone.tap("Close")
    phone.send(SEATS)
    expect(phone.button("Mia")).to_be_visible()


def test_a_refused_text_stays_with_its_reason_and_a_taken_one_goes(phone):
    phone.see(WAITING)
    first = submit(phone, "Cat")
    phone.send(WAITING._replace(text_taken=first))
    expect(phone.field).to_have_value("")
    submit(phone, "Cat")
    refusal = CARD._replace(problem="<i>Cat</i> is there")
    phone.send(WAITING._replace(field=refusal, text_taken=first))
    expect(phone.field).to_have_value("Cat")
    expect(phone.page.get_by_role("alert")).to_have_text("<i>Cat</i> is there")


def test_a_reason_comes_into_sight_on_a_phone_that_lies_on_its_side(phone):
    phone.turn_to(568, 200)
    phone.see(WAITING._replace(headline="Mia is next"))
    phone.send(WAITING._replace(headline="Mia is next", field=CARD._replace(problem="Too long")))
    expect(phone.page.get_by_role("alert")).to_be_in_viewport()


def test_a_late_answer_leaves_the_next_text_alone(phone):
    phone.see(WAITING)
    first = submit(phone, "Cat")
    phone.field.fill("Do")
    phone.send(WAITING._replace(text_taken=first))
    expect(phone.field).to_have_value("Do")


def test_a_turn_loads_the_page_afresh_and_the_text_is_back_after_it(phone):
    phone.see(WAITING)
    phone.field.fill("Half a ca")
    send_and_load_afresh(phone, TURN)
    phone.says("You guess!")
    phone.send(SEATS)
    expect(phone.field).to_have_value("")
    phone.send(WAITING)
    expect(phone.field).to_have_value("Half a ca")
    phone.touch("Add")
    assert phone.sent == []


def test_a_name_that_was_taken_does_not_come_back(phone):
    phone.see(SEATS)
    send_and_load_afresh(phone, WAITING._replace(text_taken=submit(phone, "Leo")))
    phone.send(SEATS)
    expect(phone.field).to_have_value("")
