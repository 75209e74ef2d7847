"""Steps in which guests type on their phones: a name, a correction of it, or a card."""

from tests.journeys.together.config_file import NAMES
from tests.journeys.together.oracle.cards import GUESTS_CARD
from tests.journeys.together.oracle.expect import expect
from tests.journeys.together.steps.phones import (
    button_on,
    fill_the_free_seats,
    phone_that_is_asked,
    seat_button,
)
from tests.journeys.together.steps.step import BETWEEN, IN_PLAY, RESULT, step

_TAKEN = "That name is taken"


def new_word(evening, start):
    return start + "".join(evening.chance.choices("klmnpqrstvwxz", k=5))


def send(evening, phone, kind, text):
    """Type into the phone's field of this kind, and say yes if asked. Returns any refusal."""
    gadget = evening.gadget
    field = gadget.views()[phone].field
    if not (field and field.kind == kind):
        gadget.tap(phone, button_on(evening, phone, "switch"))
    gadget.send_text(phone, kind, text)
    if confirm := button_on(evening, phone, "take_over"):
        gadget.tap(phone, confirm)
    field = gadget.views()[phone].field
    return field.problem if field else ""


def phones_with_a_seat(evening):
    """If there is none, the free seats are filled first."""
    seated = evening.table.seated
    connected = evening.gadget.connected if evening.table.place == "phones" else ()
    if not any(person.phone in connected for person in seated):
        fill_the_free_seats.do(evening)
    return [person.phone for person in seated if person.phone in connected]


@step(2, *BETWEEN, *IN_PLAY, *RESULT)
def join_by_name(evening):
    """It is a new name, or that of somebody who is not at the table."""
    table, family = evening.table, evening.family
    if table.place != "phones" or not (phone := phone_that_is_asked(evening)):
        return
    if table.name == "hedbanz" and table.kind == "teams":
        expect("the field of a phone that has no team", evening.gadget.views()[phone].field, None)
        return
    name = evening.chance.choice([new_word(evening, "Gu"), *family.usable(NAMES[:3])])
    person = family.person(name)
    if person in table.seated:
        return
    problem = send(evening, phone, "name", name)
    if person.phone in evening.gadget.connected and person.phone != phone:
        expect("the answer to a connected phone's name", problem, _TAKEN)
    elif problem:
        expect("why a newcomer is refused", problem.split(".")[0], "Sorry, the table is full")
        taken = len(table.seated) + len(family.guests_without_a_seat(table))
        assert taken >= table.most_seats, "a table that has room was called full"
    else:
        family.give_phone(phone, person)
        family.typed_on.add(phone)
        table.newcomers.append(phone)
        evening.events.add("joining by phone")


@step(3, *BETWEEN, *RESULT)
def type_ones_own_name(evening):
    table, family = evening.table, evening.family
    if not (phones := phones_with_a_seat(evening)):
        return
    phone = evening.chance.choice(phones)
    person = family.owner_of(phone)
    if others := [each for each in table.seated if each.has_name and each is not person]:
        expect("a neighbor's name", send(evening, phone, "name", others[0].called), _TAKEN)
    name = new_word(evening, "Ty")
    expect("the answer to a new name", send(evening, phone, "name", name), "")
    if person.has_name:
        family.correct_name(person, name)
    else:
        family.name(person, family.person(name), evening.gadget.connected)
        table.seated[table.seated.index(person)] = family.person(name)
    family.typed_on.add(phone)
    table.keep_only_guesses_undoable()
    evening.events.add("a typed name")
    evening.note_seats()


@step(3, "ready")
def write_a_card(evening):
    gadget, table, family = evening.gadget, evening.table, evening.family
    shared = [phone for phone in gadget.connected if phone in family.shared]
    if table.place != "phones" or not (phones := [*phones_with_a_seat(evening), *shared]):
        return
    phone = evening.chance.choice(phones)
    author = family.owner_of(phone)
    if author is None:
        author = evening.chance.choice(table.seated)
        gadget.tap(phone, button_on(evening, phone, "switch"))
        gadget.tap(phone, seat_button(evening, phone, table.seated.index(author)))
    card = new_word(evening, GUESTS_CARD)
    expect("the answer to a new card", send(evening, phone, "add_card", card), "")
    author.knows |= {card}
    evening.events.add("a guest's card")


@step(1, "ready")
def page_through_the_cards(evening):
    gadget, table = evening.gadget, evening.table
    if not any(person.knows for person in evening.family.people):
        return
    seat = evening.chance.randrange(len(table.seated))
    gadget.menu("guests' cards", "see the cards", gadget.game["players"][seat])
    if gadget.screen.name == "guest_card":
        evening.cards.page_to(seat, gadget.screen.body.text)
        gadget.press("correct")
        evening.cards.page_to(seat, gadget.screen.body.text)
    gadget.press("back")
    gadget.close_lists()


STEPS = (join_by_name, type_ones_own_name, write_a_card, page_through_the_cards)
