"""Guests type their names on their phones, and get seats with no press on the gadget."""

import pytest

from device.session.phones.names import MOST_NAMES, MOST_NAMES_EACH
from tests.support.party import HEDBANZ, HILARIUM, Party

FOUR = ("Ann", "Bo", "Cy", "Di")
QUICK = HEDBANZ + "hedbanz.tokens = 1\n"
TWO_TEAMS = HEDBANZ + "hedbanz.teams = true\nhedbanz.players = ['red', 'blue']\n"
BOTH_GAMES = pytest.mark.parametrize("config", [HEDBANZ, HILARIUM])


def win(party):
    """The first two seats win, if each has one token."""
    party.table.start_turn("blue")
    party.table.score()
    party.table.wait(4)


@pytest.mark.parametrize(("config", "game"), [(HEDBANZ, "Hedbanz"), (HILARIUM, "Hilarium")])
def test_the_page_names_the_game_and_says_that_you_are_in(config, game):
    party = Party(config)
    party.connect("phone")
    assert party["phone"].corner == game
    assert "Any free one will do" in party["phone"].message
    tap = party.tap("phone", "name", text="  Ann ")
    assert party["phone"].title == "Ann"
    assert party["phone"].message.startswith("You are in!")
    assert party["phone"].text_taken == tap


def test_the_advice_on_auto_lock_is_gone_after_the_first_turn():
    party = Party(HEDBANZ, *FOUR)
    assert "auto-lock" in party["Ann"].message
    party.table.start_turn()
    assert "auto-lock" not in party["Ann"].message
    party.table.finish_turn()
    assert "auto-lock" not in party["Ann"].message


@BOTH_GAMES
def test_guests_fill_the_empty_seats_before_any_is_added(config):
    party = Party(config, *FOUR, "Eve")
    assert party.names == [*FOUR, "Eve"]


def test_a_seat_that_a_sleeping_phone_has_is_not_empty():
    party = Party(HEDBANZ)
    party.tap("first", "sit", 0)
    party.lose("first")
    party.join("Ann")
    assert party.names == ["", "Ann", "", ""]


def test_a_seat_that_a_phone_had_on_another_evening_is_empty():
    party = Party(HEDBANZ)
    party.tap("first", "sit", 0)
    party.restart()
    party.join("Ann")
    assert party.names == ["Ann", "", "", ""]


def test_a_seat_whose_player_has_guessed_without_a_phone_is_not_empty():
    party = Party(HEDBANZ)
    party.table.start_turn()
    party.table.score()
    party.table.finish_turn()
    party.join("Ann")
    assert party.names == ["", "Ann", "", ""]


@pytest.mark.parametrize("restarts", [False, True])
def test_a_newcomer_in_mid_turn_plays_from_the_next(restarts):
    party = Party(HEDBANZ, *FOUR)
    party.table.start_turn()
    party.join("Eve")
    assert party["Eve"].message.startswith("You play from the next turn.")
    assert party["Eve"].card is None
    if restarts:
        party.restart()
        party.connect("Eve")
        party.table.do("roll", "roll")
    assert party.names == [*FOUR]
    party.table.finish_turn()
    assert party.names == [*FOUR, "Eve"]
    assert party.table.on_show.notice == "Hello, Eve!"


def test_a_newcomer_in_mid_round_is_dealt_into_the_next():
    party = Party(HILARIUM, *FOUR)
    party.table.do("roll", 4)
    party.join("Eve")
    assert party["Eve"].message.startswith("You play from the next round.")
    party.table.do("roll", "=yes", "roll", "roll")
    assert len(party["Eve"].hand.places) == 5
    assert party.table.bucks[4] == 90


def test_a_hand_that_was_dealt_to_an_empty_seat_is_taken_up_at_once():
    party = Party(HILARIUM, *FOUR[:3])
    party.table.do("roll", 4)
    party.join("Di")
    assert [place.text for place in party["Di"].hand.places] == party.table.hands[3]


def test_a_newcomer_to_a_couple_that_is_nearly_done_waits_for_the_next_game():
    party = Party(HEDBANZ + "hedbanz.players = ['red', 'blue']", "Ann", "Bo")
    party.table.do("menu", "=fix a score", "=red", "=0")
    party.join("Eve")
    assert party.names == ["Ann", "Bo"]
    assert "next game" in party["Eve"].message


def test_a_newcomer_gets_no_win_of_a_game_that_has_ended_and_plays_the_next():
    party = Party(QUICK)
    win(party)
    party.join("Eve")
    party.table.do("roll")
    assert party.names == ["Eve", "", "", ""]
    assert party.table.scoreboard == {"red": 1, "blue": 1}


def test_a_guest_can_give_their_name_before_a_game_starts():
    party = Party(HEDBANZ, "Ann", steps=())
    party.table.do("roll")
    assert party.names == ["Ann", "", "", ""]


def test_guests_go_along_to_the_other_game():
    party = Party(HEDBANZ + "hilarium.cards = 'phones'", *FOUR, "Eve")
    party.table.do("menu", "=end game", "=yes", "correct", "roll")
    assert party.table.players == [*FOUR, "Eve"]


@pytest.mark.parametrize(("config", "seats"), [(HEDBANZ, 6), (HILARIUM, 8)])
def test_a_full_table_says_so_and_counts_those_who_wait(config, seats):
    party = Party(config, *FOUR)
    party.table.do("roll")
    party.join(*(f"Guest {number}" for number in range(4, seats)))
    assert party.type("late", "Zed").startswith("Sorry, the table is full.")


def test_naming_ones_seat_keeps_its_win_and_so_does_correcting_the_name():
    party = Party(QUICK)
    party.tap("phone", "sit", 0)
    win(party)
    party.type("phone", "Anm")
    assert party.table.scoreboard == {"Anm": 1, "blue": 1}
    party.tap("phone", "switch")
    party.type("phone", "Ann")
    assert party["phone"].headline == "Are you Anm?"
    party.tap("phone", "take_over")
    assert party.table.scoreboard == {"Ann": 1, "blue": 1}


def after_ann_has_won_and_left():
    party = Party(QUICK, *FOUR)
    win(party)
    party.table.do("roll", "swap", "=names", "=red", "=no name", "back")
    party.lose("Ann")
    return party


def test_somebody_who_has_won_before_is_asked_whether_that_was_them():
    party = after_ann_has_won_and_left()
    party.type("new", "ann")
    assert party["new"].headline == "Are you Ann?"
    party.tap("new", "stand_up")
    assert party["new"].headline == "Who are you?"
    party.type("new", "ann")
    party.tap("new", "take_over")
    assert party.names == [*FOUR]


def test_two_winners_cannot_be_made_one_from_a_phone():
    party = after_ann_has_won_and_left()
    party.tap("Bo", "switch")
    assert party.type("Bo", "Ann") == "That name is taken"


def test_a_name_is_not_taken_from_a_connected_phone_even_one_that_waits():
    party = Party(HEDBANZ, *FOUR)
    party.table.start_turn()
    party.join("Eve")
    assert party.type("other", "EVE") == "That name is taken"


def test_a_seat_is_taken_back_by_name_but_not_while_cards_are_out():
    party = Party(HILARIUM, *FOUR)
    party.lose("Bo")
    party.type("second", "Bo")
    party.tap("second", "take_over")
    assert party["second"].title == "Bo"
    party.table.do("roll")
    party.lose("second")
    assert party.type("third", "Bo") == "That name is taken"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "Add a letter first"),
        (" \u202e\u200b\n", "Add a letter first"),
        ("7", "Add a letter first"),
        ("x" * 25, "That is too long. The most is 24 letters."),
        ("ann", "That name is taken"),
        ("A\u200bnn", "That name is taken"),
        ("nobody", "That name is taken"),
        ("Seat 3", "That name is taken"),
        ("小明", "The gadget cannot draw “小”."),
        ("Bo\x1b[2J", "The gadget cannot draw “U+001B”."),
        ("Bo\ud800", "The gadget cannot draw “U+D800”."),
    ],
)
def test_a_bad_name_gets_its_reason_on_that_phone_only(typed, reason):
    party = Party(HILARIUM, "Ann")
    party.connect("other")
    assert party.type("phone", typed) == reason
    assert party["phone"].text_taken == ""
    assert party["other"].field.problem == ""
    assert party.names == ["Ann", "", "", ""]


@pytest.mark.parametrize("name", ["{name} %s", "<b>Bo</b>", "a\"b'c\\"])
def test_a_name_stays_text(name):
    party = Party(HEDBANZ, name)
    assert party.table.on_show.notice == f"Hello, {name}!"
    party.restart()
    party.connect(name)
    assert party[name].headline == f"{name} is next"


def test_one_phone_can_give_only_so_many_names():
    party = Party(HEDBANZ, "Ann")
    for number in range(1, MOST_NAMES_EACH + 1):
        party.tap("Ann", "switch")
        problem = party.type("Ann", f"Ann {number}")
    assert "enough names" in problem
    assert party.names[0] == f"Ann {MOST_NAMES_EACH - 1}"


def test_all_phones_together_can_give_only_so_many_names():
    party = Party(HEDBANZ, steps=())
    for number in range(MOST_NAMES):
        party.tap(f"phone {number}", "name", text=f"Guest {number}")
    assert "enough names" in party.type("late", "Zed")


def test_back_still_undoes_the_last_guess_and_leaves_the_guests_alone():
    party = Party(HEDBANZ, *FOUR)
    party.table.start_turn()
    party.table.score()
    party.join("Eve")
    party.table.finish_turn()
    party.table.do("back", "back")
    assert party.table.game["tokens"] == [12] * 5
    assert party.names == [*FOUR, "Eve"]


def test_back_still_undoes_a_fine():
    party = Party(HILARIUM, *FOUR)
    party.table.do("menu", "=no-counting fine", "=Ann", "=Bo")
    party.join("Eve")
    party.table.do("back")
    assert party.table.on_show.notice == "Undid fine: Ann"


def test_back_does_not_take_away_a_seat_that_a_guest_has_filled():
    party = Party(HILARIUM, *FOUR)
    party.table.do("swap", "=join", "=new")
    party.join("Eve")
    party.table.do("back")
    assert party.names == [*FOUR, "Eve"]


def test_an_open_list_survives_and_does_not_name_a_guest_again():
    party = Party(HEDBANZ)
    party.table.do("swap", "=names", "=red")
    party.join("Ann")
    assert party.table.screen == "name"
    party.table.do("=Dad")
    assert party.names[0] == "Ann"


def test_a_guest_does_not_answer_the_question_whether_to_go_on():
    party = Party(HEDBANZ)
    party.restart()
    party.join("Ann")
    assert party.table.screen == "resume"


def test_the_seat_of_a_child_who_cannot_read_goes_to_no_guest():
    party = Party(HEDBANZ + "hedbanz.easy = ['red']", "Dad", "Mum")
    assert party.names == ["", "Dad", "Mum", ""]


def test_the_list_of_seats_says_which_has_easy_cards():
    party = Party(HEDBANZ + "hedbanz.easy = ['red']")
    party.connect("phone")
    assert [button.label for button in party["phone"].buttons[:2]] == ["Red: easy cards", "Blue"]


def test_a_guest_makes_no_team_of_one():
    party = Party(TWO_TEAMS, *FOUR)
    assert party.names == ["", ""]
    assert party["Di"].message.startswith("Tap your team.")


def test_guests_who_come_along_from_hilarium_are_asked_for_their_teams():
    party = Party(TWO_TEAMS + HILARIUM, *FOUR)
    party.table.do("menu", "=end game", "=yes", "correct", "roll")
    assert party.names == ["", ""]
    assert party["Di"].message.startswith("Tap your team.")


def test_a_newcomer_is_not_put_on_a_seat_that_has_just_been_sat_out():
    party = Party(HILARIUM, *FOUR[:3])
    party.table.do("roll", 5, "menu", "=sit out", "=4")
    party.join("Di")
    party.table.do("roll", "=yes", "roll", "roll")
    assert len(party["Di"].hand.places) == 5


def test_a_seat_that_was_opened_in_vain_is_closed_by_the_next_deal():
    party = Party(HILARIUM, *FOUR)
    party.table.do("menu", "=move a seat", "=Ann", "roll", "roll", 5)
    party.tap("other", "sit", 0)
    assert party["other"].hand is None


def test_a_phone_can_start_the_clock_once_a_menu_over_the_offer_to_resume_has_closed():
    party = Party(HEDBANZ, *FOUR)
    party.table.do("roll")
    party.restart()
    party.connect("Bo")
    party.table.do("menu", "back")
    assert party["Bo"].buttons[0].enabled


def test_a_phone_that_was_passed_round_in_hedbanz_keeps_no_seat_of_hilarium_from_a_guest():
    party = Party(HEDBANZ + "hilarium = {cards = 'phones', players = 3}")
    party.tap("shared", "share")
    party.table.do("menu", "=end game", "=yes", "correct", "roll")
    party.join("Ann", "Bo")
    party.table.do("roll", "roll", 5)
    assert party.table.session.game.stage == "on_phones"
    party.join("Cy")
    assert party.names == ["Ann", "Bo", "Cy"]


def test_a_guest_who_waits_at_a_full_table_gains_no_seat_by_coming_back_first_from_a_restart():
    party = Party(HEDBANZ)
    party.tap("nameless", "sit", 3)
    party.table.do("menu", "=end game", "=yes")
    party.join(*FOUR, "Ed", "Flo")
    party.table.do("roll")
    party.restart()
    party.connect("Flo")
    assert party.names == ["Ann", "Bo", "Cy", "", "Di", "Ed"]
