import pytest

from drivers.buttons import Edge
from drivers.buttons.gpio import GpioButtons
from drivers.clock import VirtualClock
from drivers.fake.pins import FakePins
from drivers.wiring import ButtonWiring


def test_a_lost_release_is_found_by_looking_at_the_pin(table):
    pin = table.rig.board.pins.pin(23)
    table.start_turn()
    table.do("tap correct", "down back", "wait 0.02")
    pin._change_state(True)
    table.wait(6)
    assert (table.screen, table.tokens["red"]) == ("clock", 12)


@pytest.mark.parametrize(("stamp", "at"), [(99.75, 99.75), (1.7e9, 100), (3, 100)])
def test_an_edge_has_the_kernels_time_unless_that_is_on_another_clock(stamp, at):
    clock = VirtualClock()
    clock.now = 100
    pins = FakePins(clock)
    buttons = GpioButtons(ButtonWiring(), pins, clock)
    pins.pin(27).when_changed(stamp, 0)
    buttons.wake()
    buttons.wait(0)
    assert list(buttons.edges()) == [Edge("correct", True, at)]


def test_a_release_lost_long_after_the_press_does_not_power_off(table):
    table.do("down back", "wait 0.08")
    table.rig.board.pins.pin(23)._change_state(True)
    table.wait(10)
    assert table.screen == "home"


def test_a_bounce_that_is_delivered_after_the_lockout_is_still_a_bounce(table):
    table.do("tap swap", "down correct", "wait 0.0305")
    for down, age in ((False, 0.0015), (True, 0.001)):
        table.rig.gadget.buttons.raw._queue.put(Edge("correct", down, table.rig.clock.now - age))
    table.wait(0.2)
    assert table.choice == 5
