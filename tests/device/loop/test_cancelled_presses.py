"""A simulator's window that loses the focus never hears of the release, so it cancels the press."""


def cancel(table):
    table.rig.gadget.inbox.put(table.rig.gadget.cancel_presses)
    table.wait(0.01)


def test_a_cancelled_back_undoes_nothing_and_the_next_one_works(table):
    table.start_turn(die="blue")
    table.tap("correct")
    table.do("down back", "wait 0.3")
    cancel(table)
    table.do("wait 6", "up back", "wait 0.2")
    assert (table.status()["screen"], table.tokens["red"]) == ("clock", 11)
    table.tap("back")
    assert table.tokens["red"] == 12


def test_a_cancelled_press_stops_repeating_in_a_list(table):
    table.do("hold back 1.1", "down correct", "wait 0.1")
    choice = table.status()["choice"]
    cancel(table)
    table.wait(0.4)
    assert table.status()["choice"] == choice
