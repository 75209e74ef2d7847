import pytest

from drivers.buttons import Edge
from drivers.wiring import BUTTONS


@pytest.fixture
def scored(table):
    table.start_turn()
    table.score(3)
    table.wait(2)
    table.listen()
    return table


@pytest.mark.parametrize("button", BUTTONS)
def test_spikes_do_nothing(scored, button):
    scored.do(
        f"hold {button} 0.00001",
        *[f"down {button}", "wait 0.00049", f"up {button}", "wait 0.002"] * 9,
    )
    scored.wait(1)
    assert (scored.listen(), scored.tokens["red"]) == ([], 9)


def test_a_spike_does_not_wake_the_panel(table):
    table.do("wait 700", "hold roll 0.0001")
    assert table.panel == "off"


@pytest.mark.parametrize(("button", "tokens"), [("correct", 8), ("swap", 10), ("back", 10)])
def test_a_five_millisecond_tap_counts(scored, button, tokens):
    scored.do(f"hold {button} 0.005")
    assert scored.tokens["red"] == tokens


def test_a_bounce_at_the_release_of_back_undoes_once(scored):
    scored.do("down back", "wait 0.12", "up back", "wait 0.035", "hold back 0.001")
    assert scored.tokens["red"] == 10


def test_a_break_under_a_resting_hand_scores_once(scored):
    scored.do("down correct", "wait 1.6", "up correct", "wait 0.001", "hold correct 0.3")
    assert scored.tokens["red"] == 8


def test_a_break_in_a_hold_of_back_neither_undoes_nor_delays_the_menu(scored):
    scored.do("down back", "wait 0.5", "up back", "wait 0.03", "down back", "wait 0.47")
    assert (scored.screen, scored.tokens["red"]) == ("menu", 9)
    scored.do("wait 0.3", "up back", "wait 0.035", "hold back 0.001")
    assert scored.screen == "menu"


def test_back_let_go_just_short_of_a_second_is_a_tap(scored):
    scored.do("hold back 0.99")
    assert (scored.screen, scored.tokens["red"]) == ("clock", 10)


def test_back_let_go_just_short_of_five_seconds_keeps_the_power_on(table):
    table.do("hold back 4.99", "wait 2")
    assert table.screen == "menu"


def test_a_press_just_after_a_release_keeps_its_place(scored):
    scored.do("down back", "wait 0.1", "up back", "wait 0.01", "tap swap")
    assert scored.listen() == ["undo", "swap"]


def test_ten_taps_a_second_all_count_in_a_list(table):
    table.roll()
    table.menu("fix a score", "red")
    table.do(*["down correct", "wait 0.06", "up correct", "wait 0.04"] * 20)
    assert table.choice == 32


@pytest.mark.parametrize("after", [0.01, 0.5, 1.5, 4.9])
def test_another_button_calls_off_a_power_off_at_any_moment(scored, after):
    scored.do("down back", f"wait {after}", "tap correct", "wait 10")
    assert (scored.screen, scored.rig.gadget.shell.is_off) == ("menu", False)


def test_a_late_slap_does_not_peek(new_table):
    table = new_table("hedbanz.hidden_tokens = true")
    table.start_turn()
    table.do("wait 23.2", "down correct", "wait 1")
    assert (table.screen, "12" in table.text) == ("ready", False)
    table.do("up correct", "wait 0.1", "down correct")
    assert "12" in table.text


def test_a_winning_guess_that_begins_before_the_alarm_keeps_it_from_ringing(new_table):
    table = new_table("hedbanz.tokens = 1")
    table.start_turn()
    table.do("wait 19.7995", "tap correct")
    assert table.listen()[-2:] == ["tick", "win"]


def test_a_script_needs_no_time_between_its_edges(scored):
    scored.do("down correct", "up correct", "wait 0.1")
    assert scored.tokens["red"] == 8
    scored.do("down back", "up back")
    assert scored.tokens["red"] == 9
    scored.do("wait 0.1", "down swap")
    assert scored.tokens["red"] == 10
    scored.do("down back", "wait 0.1", "up back")
    scored.restart()
    assert scored.tokens["red"] == 9


def test_a_spike_whose_second_edge_is_late_or_lost_is_still_noise(scored):
    for late in (True, False):
        began, queue = scored.rig.clock.now, scored.rig.gadget.buttons.raw._queue
        queue.put(Edge("correct", True, began))
        scored.wait(0)
        scored.wait(0.01)
        if late:
            queue.put(Edge("correct", False, began + 0.0001))
        scored.wait(0.2)
    assert scored.listen() == []
    scored.tap("correct")
    assert scored.tokens["red"] == 8


@pytest.mark.parametrize("gap", [0.003, 0.02, 0.045])
@pytest.mark.parametrize("next_spike", [(True, False), (True,), (False,)])
def test_a_spike_whose_end_was_lost_makes_no_press_with_the_next_spike(scored, gap, next_spike):
    queue = scored.rig.gadget.buttons.raw._queue
    queue.put(Edge("correct", True, scored.rig.clock.now))
    scored.wait(0)
    scored.wait(gap)
    for down in next_spike:
        queue.put(Edge("correct", down, scored.rig.clock.now))
    scored.wait(0.2)
    assert (scored.listen(), scored.tokens["red"]) == ([], 9)
    scored.tap("correct")
    assert scored.tokens["red"] == 8


def test_a_press_counts_once_after_a_spike_whose_end_was_lost(scored):
    scored.rig.gadget.buttons.raw._queue.put(Edge("correct", True, scored.rig.clock.now))
    scored.wait(0)
    scored.do("wait 0.02", "tap correct", "wait 0.2")
    assert (scored.listen(), scored.tokens["red"]) == (["correct"], 8)


def test_a_whole_press_counts_when_its_edges_arrive_after_it_is_over(scored):
    began = scored.rig.clock.now
    scored.wait(0.06)
    for down, at in ((True, began), (False, began + 0.05)):
        scored.rig.gadget.buttons.raw._queue.put(Edge("correct", down, at))
        scored.wait(0)
        scored.wait(0.01)
    assert scored.tokens["red"] == 8
