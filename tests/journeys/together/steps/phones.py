"""Steps in which phones come and go, and say who they are."""

from tests.journeys.together.oracle.expect import expect
from tests.journeys.together.steps.step import ANYWHERE, BETWEEN, IN_PLAY, step

_PHONES = [f"phone{number}" for number in range(1, 8)]


def buttons_of(evening, kind):
    """Each button of this kind on any phone, with its phone."""
    views = evening.gadget.views()
    return [
        (phone, button)
        for phone in evening.gadget.connected
        for button in views[phone].buttons
        if button.kind == kind
    ]


def button_on(evening, phone, kind):
    return next((button for on, button in buttons_of(evening, kind) if on == phone), None)


def phone_that_is_asked(evening):
    """A phone that shows the seats. Another is switched on if need be."""
    gadget = evening.gadget
    asked = [phone for phone, _button in buttons_of(evening, "sit")]
    if asked:
        return evening.chance.choice(asked)
    if off := [phone for phone in _PHONES if phone not in gadget.connected]:
        gadget.connect(phone := evening.chance.choice(off))
        evening.look()
        return phone if button_on(evening, phone, "sit") else None
    return None


def seat_button(evening, phone, seat):
    return [button for on, button in buttons_of(evening, "sit") if on == phone][seat]


@step(4, *BETWEEN, *IN_PLAY)
def fill_the_free_seats(evening):
    if evening.table.place != "phones":
        return
    for seat, person in enumerate(evening.table.seated):
        if person.phone is None and (phone := phone_that_is_asked(evening)):
            evening.gadget.tap(phone, seat_button(evening, phone, seat))
            evening.family.give_phone(phone, person)
            evening.look()


@step(2, *BETWEEN, *IN_PLAY)
def try_any_seat(evening):
    gadget, table = evening.gadget, evening.table
    if table.place != "phones" or not (phone := phone_that_is_asked(evening)):
        return
    seat = evening.chance.randrange(len(table.seated))
    person = table.seated[seat]
    button = seat_button(evening, phone, seat)
    is_deserted = person.phone not in gadget.connected and gadget.screen.name in BETWEEN
    expect(f"whether {person}'s seat is lit", button.enabled, person.phone is None or is_deserted)
    gadget.tap(phone, button)
    if not button.enabled:
        return
    if person.phone:
        confirm = button_on(evening, phone, "take_over")
        assert confirm, f"{phone} was not asked to confirm"
        if evening.chance.random() < 0.2:
            gadget.tap(phone, button_on(evening, phone, "stand_up"))
            return
        if evening.chance.random() < 0.2:
            # The seat's own phone is back just in time.
            gadget.connect(person.phone)
            gadget.tap(phone, confirm)
            return
        gadget.tap(phone, confirm)
    evening.family.give_phone(phone, person)
    if evening.chance.random() < 0.3:
        gadget.tap(phone, button)
        evening.events.add("a doubled tap")


@step(1.5, "ready", "actor")
def pass_a_phone_round(evening):
    if evening.table.place == "phones" and (phone := phone_that_is_asked(evening)):
        evening.gadget.tap(phone, button_on(evening, phone, "share"))
        evening.family.pass_phone_round(phone)


@step(0.8, *ANYWHERE)
def stand_up(evening):
    if buttons := buttons_of(evening, "stand_up"):
        phone, button = evening.chance.choice(buttons)
        evening.gadget.tap(phone, button)
        if button.enabled:
            evening.family.take_phone_away(phone)


@step(0.8, *ANYWHERE)
def lose_a_phone(evening):
    if evening.gadget.connected:
        evening.gadget.disconnect(evening.chance.choice(evening.gadget.connected))


@step(2, *ANYWHERE)
def find_a_phone_again(evening):
    phones = [person.phone for person in evening.family.people if person.phone]
    if lost := [phone for phone in phones if phone not in evening.gadget.connected]:
        evening.gadget.connect(evening.chance.choice(lost))


@step(0.7, *BETWEEN, *IN_PLAY)
def move_a_seat(evening):
    """Somebody picks a seat on the gadget. Then another phone takes it, or they back out."""
    gadget, table = evening.gadget, evening.table
    seats = [seat for seat, person in enumerate(table.seated) if person.phone]
    if table.place != "phones" or not seats:
        return
    seat = evening.chance.choice(seats)
    phone = phone_that_is_asked(evening)
    gadget.menu("move a seat", gadget.game["players"][seat])
    if phone and evening.chance.random() < 0.6:
        gadget.tap(phone, seat_button(evening, phone, seat))
        evening.family.give_phone(phone, table.seated[seat])
    gadget.press("back")


STEPS = (
    fill_the_free_seats,
    try_any_seat,
    pass_a_phone_round,
    stand_up,
    lose_a_phone,
    find_a_phone_again,
    move_a_seat,
)
