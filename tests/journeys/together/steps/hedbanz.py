"""Steps that play Hedbanz, on the gadget and on phones, in time and too late."""

from typing import NamedTuple

from tests.journeys.together.oracle.expect import expect
from tests.journeys.together.oracle.hedbanz import Turn
from tests.journeys.together.steps.phones import buttons_of
from tests.journeys.together.steps.step import step

_TURN = ("actor", "clock", "paused")


class StalledTap(NamedTuple):
    """A tap that is still on its way. `occasion` is what its player saw."""

    phone: str
    button: tuple
    occasion: tuple


def count(evening, kind, turn):
    evening.table.count(kind, turn, evening.cards.play(turn))


def has_time_left(evening):
    return evening.gadget.game["seconds_left"] > 0.5


def occasion(evening):
    """What a tap on CORRECT or SWAP is meant for: one card, the one time that it is up."""
    table = evening.table
    return table, Turn.of(evening.gadget.game), tuple(table.history)


def wait_for_the_buzzer(evening, and_seconds):
    evening.gadget.log.append(f"{and_seconds} s after the buzzer")
    evening.wait(evening.gadget.game["seconds_left"] + and_seconds)


@step(14, "ready", "actor", "paused")
def roll(evening):
    evening.gadget.press("roll")


@step(9, "clock")
def slap(evening):
    """CORRECT or SWAP on the gadget, perhaps by two people."""
    if not has_time_left(evening):
        return
    gadget = evening.gadget
    kind = evening.chance.choice(["correct", "correct", "swap"])
    count(evening, kind, Turn.of(gadget.game))
    gadget.press(kind)
    evening.wait(0.2)
    if gadget.screen.name == "clock" and evening.chance.random() < 0.3:
        gadget.press(kind)
        evening.events.add("a doubled tap")


@step(6, "clock")
def run_out_of_time(evening):
    wait_for_the_buzzer(evening, 0.1)


@step(1, "time_up")
def let_the_alarm_ring(evening):
    evening.gadget.log.append("the alarm rings out")
    evening.wait(2)


@step(16, *_TURN)
def tap_a_button(evening):
    """A lit button works once, however often it is tapped. An unlit one does nothing."""
    gadget = evening.gadget
    kind = evening.chance.choice(["reveal", "start", "correct", "correct", "swap"])
    buttons = buttons_of(evening, kind)
    if not (buttons and has_time_left(evening)):
        return
    phone, button = evening.chance.choice(buttons)
    turn = Turn.of(gadget.game)
    screen_before = gadget.screen.name
    gadget.tap(phone, button)
    if not button.enabled:
        expect("the screen after an unlit button", gadget.screen.name, screen_before)
    elif kind == "reveal":
        evening.cards.ask_to_see(phone)
        assert gadget.views()[phone].card, "a lit button did not show the card"
    elif kind == "start":
        expect("the screen after a lit start", gadget.screen.name, "clock")
    else:
        count(evening, kind, turn)
    evening.look()
    if evening.chance.random() < 0.4:
        evening.wait(evening.chance.choice([0.2, 0.65, 1.7]))
        gadget.tap(phone, button)
        evening.events.add("a doubled tap")


@step(3, *_TURN)
def stall_a_tap(evening):
    buttons = buttons_of(evening, evening.chance.choice(["correct", "swap"]))
    if buttons:
        phone, button = evening.chance.choice(buttons)
        evening.gadget.log.append(f"{phone} stalls with a tap on {button.kind} {button.cards}")
        evening.stalled_taps.append(StalledTap(phone, button, occasion(evening)))


@step(3, "ready", "win", *_TURN)
def deliver_a_stale_tap(evening):
    """It arrives when its card has been played or its turn is over, so it must do nothing."""
    table, turn, history = occasion(evening)
    for tap in evening.stalled_taps:
        its_table, its_turn, its_history = tap.occasion
        is_over = its_table is not table or its_turn.number != turn.number or not turn.actors
        was_played = history[: len(its_history)] == its_history and history != its_history
        if (is_over or was_played) and tap.phone in evening.gadget.connected:
            evening.stalled_taps.remove(tap)
            evening.gadget.tap(tap.phone, tap.button)
            evening.events.add("a late tap")
            return


@step(3, "clock")
def tap_across_the_buzzer(evening):
    """CORRECT arrives in the second of grace. Somebody may have pressed it on the gadget too."""
    gadget = evening.gadget
    buttons = [each for each in buttons_of(evening, "correct") if each[1].enabled]
    if not buttons or gadget.game["seconds_left"] < 2:
        return
    phone, button = evening.chance.choice(buttons)
    turn = Turn.of(gadget.game)
    was_pressed = evening.chance.random() < 0.5
    if was_pressed:
        count(evening, "correct", turn)
        gadget.press("correct")
        evening.look()
    if gadget.screen.name != "clock":
        return
    wait_for_the_buzzer(evening, 0.5)
    gadget.tap(phone, button)
    if not was_pressed:
        count(evening, "correct", turn)
    evening.events.add("a late tap")


@step(2, "clock")
def press_after_the_buzzer(evening):
    """In the second of grace it counts. After that, it takes a deliberate choice."""
    gadget = evening.gadget
    if gadget.game["seconds_left"] < 1.5:
        return
    turn = Turn.of(gadget.game)
    is_in_grace = evening.chance.random() < 0.4
    wait_for_the_buzzer(evening, 0.5 if is_in_grace else 1.3)
    gadget.press("correct")
    evening.events.add("a late tap")
    if is_in_grace:
        count(evening, "correct", turn)
    else:
        evening.table.missed_press = turn


@step(30, "ready", "win")
def count_a_late_guess(evening):
    gadget, table = evening.gadget, evening.table
    turn = table.missed_press
    if turn and turn.number == gadget.game["turns"]:
        gadget.menu("late guess")
        count(evening, "correct", turn)
        table.missed_press = None


@step(1, "ready")
def move_the_cards(evening):
    gadget, table = evening.gadget, evening.table
    if table.place != "phones" and evening.chance.random() < 0.5:
        gadget.menu("phones")
        gadget.press("roll")
        table.place = "phones"
    elif evening.chance.random() < 0.5:
        gadget.menu("cards")
        table.place = "paper" if table.place == "screen" else "screen"
    gadget.close_lists()


@step(3, "win")
def see_the_missed_cards(evening):
    gadget = evening.gadget
    evening.wait(3)
    gadget.press("correct")
    while gadget.screen.name == "missed":
        evening.look()
        gadget.press("roll")


STEPS = (
    roll,
    slap,
    run_out_of_time,
    let_the_alarm_ring,
    tap_a_button,
    stall_a_tap,
    deliver_a_stale_tap,
    tap_across_the_buzzer,
    press_after_the_buzzer,
    count_a_late_guess,
    move_the_cards,
    see_the_missed_cards,
)
