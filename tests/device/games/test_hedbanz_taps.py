"""A tap in Hedbanz does what its player meant, once, and a button is lit only while it works."""

import pytest

from tests.support.hedbanz_table import THREE, Phone, hedbanz, own_list, play_turn

ON_PHONES = "cards = 'phones'"
FULL = {"red": 12, "blue": 12, "green": 12, "yellow": 12}
ONE_SCORE = FULL | {"red": 11, "blue": 11}


@pytest.fixture
def table():
    """Red guesses and Blue acts, with the clock just started."""
    table = hedbanz(ON_PHONES)
    table.start_turn("blue")
    return table


@pytest.fixture
def actor(table):
    return Phone(table, "blue")


def run_to(table, seconds_after_the_buzzer):
    table.wait(table.seconds_left + seconds_after_the_buzzer)


@pytest.mark.parametrize("has_a_moment", [True, False])
def test_a_tap_held_back_across_the_buzzer_does_not_score_the_next_card(table, actor, has_a_moment):
    stalled = actor.button("correct")
    run_to(table, -2)
    table.tap("correct")
    run_to(table, 0.5)
    actor.send(stalled if has_a_moment else stalled._replace(moment=""))
    assert table.tokens == ONE_SCORE


@pytest.mark.parametrize("has_a_moment", [True, False])
def test_a_tap_held_back_across_the_buzzer_scores_its_own_card(table, actor, has_a_moment):
    stalled = actor.button("correct")
    run_to(table, 0.5)
    actor.send(stalled if has_a_moment else stalled._replace(moment=""))
    assert table.tokens == ONE_SCORE


def test_correct_stays_the_same_button_at_the_buzzer(table, actor):
    before = actor.button("correct")
    run_to(table, 0.5)
    assert actor.button("correct") == before


def test_a_tap_that_names_nothing_scores_nothing(table, actor):
    run_to(table, 0.5)
    actor.send(actor.button("correct")._replace(cards=(), moment=""))
    assert table.tokens == FULL


def test_no_button_names_the_card_that_is_drawn_after_the_buzzer(table, actor):
    run_to(table, 0.5)
    actor.tap("correct")
    assert table.card not in actor.texts


def test_a_tap_held_back_does_not_score_a_text_that_has_come_again(tmp_path):
    table = hedbanz(ON_PHONES, own_list(tmp_path, "Otter", "Heron"))
    table.start_turn("blue")
    actor = Phone(table, "blue")
    stalled = actor.button("correct")
    table.score(2)
    table.wait(2)
    assert stalled.cards == (table.card,)
    actor.send(stalled)
    assert table.tokens["red"] == 10


def test_a_tap_held_back_does_not_redo_what_was_undone(table, actor):
    stalled = actor.button("correct")
    table.tap("correct", "back")
    actor.send(stalled)
    assert table.tokens == FULL


def test_a_tap_held_back_does_not_reveal_the_next_turns_card(table):
    shared = Phone(table, "shared")
    stalled = shared.button("reveal")
    table.finish_turn()
    table.roll()
    shared.send(stalled)
    assert table.card not in shared.texts


def test_a_tap_held_back_does_not_start_a_clock_that_has_been_paused_since():
    table = hedbanz(ON_PHONES)
    table.roll()
    actor = Phone(table, "blue")
    stalled = actor.button("start")
    table.start_turn()
    table.menu("resume")
    actor.send(stalled)
    assert table.screen == "paused"
    actor.tap("start")
    assert table.screen == "clock"


def test_start_is_off_behind_the_menu_and_the_phone_says_why(table, actor):
    table.menu()
    assert not actor.button("start").enabled
    assert "menu" in actor.view.message
    table.tap("back")
    assert actor.button("start").enabled


def test_a_phone_can_start_the_clock_after_a_restart(table):
    table.restart()
    table.do("phones join")
    actor = Phone(table, "blue")
    assert actor.button("start").enabled
    actor.tap("start")
    assert table.screen == "clock"


@pytest.mark.parametrize(("kind", "other"), [("correct", "swap"), ("swap", "correct")])
def test_a_button_is_off_while_a_second_slap_would_not_count(table, actor, kind, other):
    actor.tap(kind)
    table.wait(1.49)
    assert not actor.button(kind).enabled
    assert actor.button(other).enabled
    assert "counted" in actor.view.message
    assert table.rig.shell.due == pytest.approx(table.rig.clock.now + 0.01)
    table.wait(0.01)
    assert actor.button(kind).enabled


def test_correct_goes_off_by_itself_when_the_grace_ends(table, actor):
    run_to(table, 0.99)
    assert actor.button("correct").enabled
    assert table.rig.shell.due == pytest.approx(table.rig.clock.now + 0.01)
    table.wait(0.01)
    assert not actor.button("correct").enabled
    assert "late guess" in actor.view.message


def test_correct_is_off_once_the_grace_is_used():
    table = hedbanz(ON_PHONES, "grace_seconds = 2")
    table.start_turn("blue")
    actor = Phone(table, "blue")
    run_to(table, 0.1)
    actor.tap("correct")
    table.wait(1.6)
    assert not actor.button("correct").enabled
    assert "counted" in actor.view.message


def test_a_turn_with_no_time_left_has_no_button():
    table = hedbanz(ON_PHONES, "tokens = 1")
    table.start_turn("blue")
    run_to(table, 0.5)
    table.tap("correct", "back")
    assert Phone(table, "blue").kinds == []


def test_the_guesser_swaps_on_their_own_phone_without_being_sent_the_card(table):
    guesser = Phone(table, "red")
    assert guesser.kinds == ["swap"]
    assert table.card not in guesser.texts
    stalled = guesser.button("swap")
    guesser.send(stalled)
    table.wait(2)
    guesser.send(stalled)
    assert table.tokens == FULL | {"red": 13}


@pytest.mark.parametrize("color", ["blue", "shared"])
def test_an_actor_and_the_shared_phone_can_swap(table, color):
    Phone(table, "shared").tap("reveal")
    Phone(table, color).tap("swap")
    assert table.tokens == FULL | {"red": 13}


@pytest.mark.parametrize("teams", ["false", "true"])
@pytest.mark.parametrize("color", ["green", "yellow"])
def test_a_bystander_a_rival_team_and_one_who_sits_out_cannot_swap(teams, color):
    table = hedbanz(ON_PHONES, f"teams = {teams}")
    table.more("sit out", "yellow")
    table.start_turn("blue")
    phone = Phone(table, color)
    assert phone.kinds == ["correct"]
    phone.send(phone.button("correct")._replace(kind="swap"))
    assert table.tokens == FULL


def test_the_guessing_teams_phone_shows_the_card_only_when_asked_in_each_turn():
    table = hedbanz(ON_PHONES, "teams = true", THREE)
    for color in ("red", "blue", "green", "red"):
        table.start_turn()
        phone = Phone(table, color)
        assert table.card not in phone.texts
        phone.tap("reveal")
        assert phone.view.card.text == table.card
        table.finish_turn()


def test_the_shared_phone_asks_again_when_a_win_is_undone():
    table = hedbanz(ON_PHONES, "tokens = 1")
    table.start_turn("blue")
    shared = Phone(table, "shared")
    shared.tap("reveal")
    table.tap("correct", "back")
    assert table.card not in shared.texts


def test_a_tap_that_arrives_after_its_turn_counts_nothing_and_says_how_to(table, actor):
    stalled = actor.button("correct")
    run_to(table, 7)
    assert "late guess" not in actor.view.message
    actor.send(stalled)
    assert table.tokens == FULL
    assert "late guess" in actor.view.message
    assert "Late guess? SWAP twice" in table.words


def test_phones_say_how_to_count_a_late_guess_for_long_enough_to_be_read():
    table = hedbanz(ON_PHONES)
    play_turn(table)
    table.wait(3)
    actor = Phone(table, "blue")
    assert "late guess" in actor.view.message
    table.wait(table.rig.shell.due - table.rig.clock.now)
    assert "Press ROLL on the gadget." in actor.view.message
