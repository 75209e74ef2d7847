"""Work that other threads hand to the loop, such as a phone's tap, never delays a press."""


def test_the_inbox_waits_until_a_press_has_made_its_sound(table):
    table.start_turn(die="blue")
    table.listen()
    gadget, heard_before = table.rig.gadget, []
    gadget.inbox.put(lambda: heard_before.append(list(gadget.player.started)))
    table.rig.board.push("correct", True)
    table.rig.wait(0.002)
    assert heard_before == [["correct"]]


def test_a_press_goes_ahead_of_the_rest_of_a_busy_inbox(table):
    table.start_turn(die="blue")
    table.listen()
    gadget, heard_before = table.rig.gadget, []
    gadget.inbox.put(lambda: table.rig.board.push("correct", True))
    gadget.inbox.put(lambda: heard_before.append(list(gadget.player.started)))
    table.rig.wait(0.002)
    assert heard_before == [["correct"]]


def test_the_inbox_goes_on_after_a_spike_that_was_no_press(table):
    done = []
    table.rig.board.push("correct", True)
    table.rig.gadget.inbox.put(lambda: done.append(table.rig.clock.now))
    table.rig.wait(0.0004)
    assert done == []
    table.rig.board.push("correct", False)
    table.rig.wait(0)
    assert done == [table.rig.clock.now]
