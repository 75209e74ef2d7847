"""Steps in the menu that change who is at the table, and BACK."""

from tests.journeys.together.config_file import NAMES
from tests.journeys.together.oracle.expect import expect
from tests.journeys.together.steps.phones import phone_that_is_asked, seat_button
from tests.journeys.together.steps.step import BETWEEN, RESULT, step


def somebody_not_seated(evening):
    """One name is also a color's, but the gadget refuses it while that color plays."""
    names = NAMES if "red" in evening.gadget.game["players"] else (*NAMES, "Red")
    people = [evening.family.person(name) for name in evening.family.usable(names)]
    return evening.chance.choice([each for each in people if each not in evening.table.seated])


def open_names_of(evening, seat):
    evening.gadget.menu("names", evening.gadget.game["players"][seat])


def close_lists(evening, event):
    evening.gadget.close_lists()
    evening.events.add(event)
    evening.note_seats()


def seats_with_names(table):
    return [seat for seat, person in enumerate(table.seated) if person.has_name]


def put_on_seat(evening, seat, person):
    """On an unnamed seat this names its player. On a named one it seats somebody else."""
    gadget, table = evening.gadget, evening.table
    open_names_of(evening, seat)
    if person.called in gadget.choices():
        gadget.pick(person.called)
    else:
        gadget.pick("new name")
        gadget.type(person.called)
        gadget.pick("done")
    is_naming = not table.seated[seat].has_name
    if is_naming:
        table.remember("name", evening.family.name(table.seated[seat], person, gadget.connected))
    else:
        table.remember("name")
    table.seated[seat] = person
    close_lists(evening, "renaming" if is_naming else "reseating")


@step(3, *BETWEEN)
def give_a_seat_a_name(evening):
    seat = evening.chance.randrange(len(evening.table.seated))
    put_on_seat(evening, seat, somebody_not_seated(evening))


@step(0.5, *BETWEEN)
def reseat_while_a_phone_sits_down(evening):
    """The tap was meant for somebody who has left the table, so it takes no seat."""
    table = evening.table
    seats = seats_with_names(table)
    if seats and table.place == "phones" and (phone := phone_that_is_asked(evening)):
        seat = evening.chance.choice(seats)
        button = seat_button(evening, phone, seat)
        put_on_seat(evening, seat, somebody_not_seated(evening))
        evening.gadget.tap(phone, button)
        evening.events.add("a late tap")


@step(0.7, *BETWEEN)
def take_a_name_off(evening):
    table = evening.table
    if seats := seats_with_names(table):
        seat = evening.chance.choice(seats)
        open_names_of(evening, seat)
        evening.gadget.pick("no name")
        table.remember("name")
        table.seated[seat] = evening.family.person(evening.gadget.game["players"][seat])
        close_lists(evening, "reseating")


@step(1.5, *BETWEEN)
def trade_seats(evening):
    """Somebody who has no name goes by the color or the number of their new seat."""
    gadget, table = evening.gadget, evening.table
    one, other = evening.chance.sample(range(len(table.seated)), 2)
    coming, going = table.seated[other], table.seated[one]
    if not coming.has_name:
        return
    open_names_of(evening, one)
    gadget.pick(coming.called)
    arriving = going if going.has_name else evening.family.person(gadget.game["players"][other])
    if arriving is going:
        table.remember("name")
    else:
        table.remember("name", evening.family.name(going, arriving, gadget.connected))
    table.seated[one] = coming
    table.seated[other] = arriving
    close_lists(evening, "reseating")


@step(1, *BETWEEN)
def correct_a_name(evening):
    gadget, table = evening.gadget, evening.table
    if seats := seats_with_names(table):
        seat = evening.chance.choice(seats)
        person = table.seated[seat]
        old_name = person.called
        letters = "".join(evening.chance.choices("klmnpqrstvwxz", k=4))
        open_names_of(evening, seat)
        gadget.pick("correct the name")
        gadget.type("\b" * len(old_name[2:]) + letters)
        gadget.pick("done")
        table.remember("name", evening.family.correct_name(person, old_name[:2] + letters))
        close_lists(evening, "renaming")


@step(2, "ready")
def switch_easy_cards(evening):
    gadget, table = evening.gadget, evening.table
    if table.place == "paper":
        return
    seat = evening.chance.randrange(len(table.seated))
    person = table.seated[seat]
    was_easy = person.easy
    open_names_of(evening, seat)
    expect(f"easy cards for {person}", gadget.beside("easy cards"), "on" if was_easy else "off")
    has_pictures = not evening.own_list or any(evening.own_list.values())
    if was_easy or has_pictures:
        gadget.pick("easy cards")
        table.remember("easy", lambda: setattr(person, "easy", was_easy))
        person.easy = not was_easy
    gadget.close_lists()


@step(2, *BETWEEN)
def sit_out(evening):
    gadget, table = evening.gadget, evening.table
    gadget.menu("people")
    if "sit out" not in gadget.choices():
        gadget.close_lists()
        return
    gadget.pick("sit out")
    key = evening.chance.choice(gadget.choices())
    gadget.pick(key)
    table.remember("sit out")
    table.away.add(gadget.game["players"].index(key))
    close_lists(evening, "leaving")


@step(1.5, *BETWEEN)
def join(evening):
    gadget, table = evening.gadget, evening.table
    players = gadget.game["players"]
    gadget.menu("people")
    if "join" not in gadget.choices():
        gadget.close_lists()
        return
    gadget.pick("join")
    labels = [row.label for row in gadget.screen.body.rows]
    ways = list(zip(gadget.choices(), labels, strict=True))
    key, label = evening.chance.choice(ways[: len(table.away) + 1])
    gadget.pick(key)
    if key in players:
        table.remember("join")
        table.away.remove(players.index(key))
    elif table.name == "hedbanz":
        table.add_seat(evening.wearer(key, label))
    else:
        table.add_seat(evening.family.person(gadget.game["players"][-1]))
    close_lists(evening, "joining")


@step(3, *BETWEEN, *RESULT, "actor", "clock", "paused")
def undo(evening):
    """In mid-turn, the gadget may ask for a change of seats to be undone later.

    It refuses to undo a team's coming or going if the game would then have ended sooner.
    """
    gadget, table = evening.gadget, evening.table
    if not table.history:
        return
    latest = table.history[-1]
    may_wait = gadget.screen.name not in (*BETWEEN, *RESULT)
    in_teams = table.name == "hedbanz" and table.teams
    sound = gadget.press("back")
    # Without a team that was owed a turn, the game may be over.
    if sound not in ("undo", "win"):
        expect(f"the sound of refusing to undo {latest.what}", sound, "nope")
        assert latest.what not in ("correct", "swap"), f"BACK did not undo: {latest.what}"
        changes_the_turns = in_teams and latest.what in ("join", "sit out")
        assert may_wait or changes_the_turns, f"BACK did not undo: {latest.what}"
        return
    table.history.pop().take_back()
    evening.events.add("undo")
    if latest.what not in ("correct", "swap"):
        evening.note_seats()


STEPS = (
    give_a_seat_a_name,
    reseat_while_a_phone_sits_down,
    take_a_name_off,
    trade_seats,
    correct_a_name,
    switch_easy_cards,
    sit_out,
    join,
    undo,
)
