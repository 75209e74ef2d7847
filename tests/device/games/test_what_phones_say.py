"""A phone tells its player what is happening to them, and a sleeping one interrupts nobody."""

import pytest

from tests.support.party import HEDBANZ, HILARIUM, Party

FOUR = ("Ann", "Bo", "Cy", "Di")
PHONES = dict(enumerate(FOUR))
ONE_TOKEN = HEDBANZ + "hedbanz.tokens = 1\n"
FINE = ("menu", "=no-counting fine", "=Ann", "=Bo")
END_THE_ROUND = ("roll", "=yes")


def test_a_paper_game_is_called_that():
    party = Party("hilarium.cards = 'phones'", steps=["roll"])
    party.connect("phone")
    assert party["phone"].headline == "This game is played without phones"


def test_before_the_first_turn_a_phone_says_how_hedbanz_is_won():
    assert "First to 0 wins." in Party(HEDBANZ, *FOUR)["Bo"].message


def test_before_the_first_deal_a_phone_explains_pairs_and_the_pot():
    assert "tap both cards. If you hold the pot's card" in Party(HILARIUM, *FOUR)["Bo"].message


def test_each_phone_says_who_acts():
    party = Party(HEDBANZ, *FOUR)
    party.tap("shared", "share")
    party.table.start_turn("blue")
    said = {phone: party[phone].message for phone in ("Ann", "Bo", "Cy", "shared")}
    assert said == {"Ann": "Bo acts", "Bo": "You act!", "Cy": "Bo acts", "shared": "Bo acts"}


def test_the_guesser_and_the_actor_are_told_of_a_pause():
    party = Party(HEDBANZ, *FOUR)
    party.table.start_turn("blue")
    party.table.menu()
    assert party["Ann"].message == "Paused"
    assert party["Bo"].headline == "Paused"


def test_the_guesser_is_told_that_time_is_up():
    party = Party(HEDBANZ, *FOUR)
    party.table.start_turn()
    party.table.wait(20)
    assert party["Ann"].headline == "TIME!"


def test_teams_are_told_of_the_last_round():
    party = Party(ONE_TOKEN + "hedbanz.teams = true")
    party.lead_teams(*FOUR)
    party.table.start_turn()
    assert party["Ann"].headline == "Hide me from the Guesser"
    party.table.score()
    assert party["Bo"].headline == "Ann has no tokens left!"
    party.table.do("roll")
    assert party["Bo"].corner == "Last round!"


@pytest.mark.parametrize(
    ("guests", "more", "words"),
    [
        (FOUR, "", "WINNERS!"),
        (FOUR[:2], "hedbanz.players = ['red', 'blue']", "You did it together! 1 TURN"),
    ],
)
def test_the_result_of_several_winners(guests, more, words):
    party = Party(ONE_TOKEN + more, *guests)
    party.table.start_turn("blue")
    party.table.score()
    assert party["Ann"].headline == "Ann, Bo"
    assert party["Ann"].message == words


def dealt(more=""):
    party = Party(HILARIUM + more, *FOUR)
    party.table.do("roll", 4)
    return party


def test_an_offer_that_lapses_says_so_for_a_moment():
    party = dealt()
    card = next(card for card in party.table.hands[0] if card != "Gotcha")
    party.tap("Ann", "show", 1, card)
    assert party["Ann"].message == "Now Bo must tap that card and your name"
    party.table.wait(8.1)
    assert party["Ann"].message == "No answer from Bo. Try again."
    party.table.wait(3)
    assert party["Ann"].message.startswith("Tap your card")


def test_only_the_offender_is_told_of_a_warning_and_of_a_fine():
    party = dealt()
    party.table.do(*FINE)
    assert party["Ann"].message.startswith("A warning")
    party.table.do(*FINE)
    assert party["Ann"].message.startswith("You are fined")
    assert party["Cy"].message.startswith("Tap your card")
    party.table.wait(6)
    assert party["Ann"].message.startswith("Tap your card")


def test_the_payout_is_shown_line_by_line_until_the_next_deal():
    party = dealt("hilarium.rounds = 2")
    seat = next(seat for seat in PHONES if "Gotcha" not in party.table.hands[seat])
    party.table.do(*END_THE_ROUND)
    lines = [("Cards matched: 0", "0"), ("Cards left: 5", "−50"), ("Round 1 in all", "−50")]
    assert party.rows(FOUR[seat]) == lines
    party.table.do("roll")
    party.restart()
    party.connect(FOUR[seat])
    assert party.rows(FOUR[seat]) == lines
    assert party[FOUR[seat]].corner == "Last round!"
    party.table.do("roll", "roll")
    assert party.rows(FOUR[seat]) == []


def test_the_lines_add_up_for_somebody_who_cannot_pay():
    party = dealt()
    party.table.do("menu", "=fix a score", "=Ann", "=-80", *END_THE_ROUND)
    *lines, total = (int(value.replace("−", "-")) for _label, value in party.rows("Ann"))
    assert sum(lines) == total == -10


def test_place_and_balance_come_only_after_the_reveal():
    party = dealt("hilarium.rounds = 1")
    party.table.do("menu", "=fix a score", "=Bo", "=100", *END_THE_ROUND, "roll")
    assert "Your Bucks" not in dict(party.rows("Bo"))
    party.table.wait(3)
    assert party.rows("Bo")[:2] == [("Your place", "1"), ("Your Bucks", str(party.table.bucks[1]))]


def test_a_sleeping_phone_interrupts_only_once_the_others_cannot_match():
    party = dealt()
    party.lose("Di")
    awake = {seat: phone for seat, phone in PHONES.items() if phone != "Di"}
    party.table.wait(120)
    assert party.table.screen == "acting"
    while party.make_a_match(awake):
        pass
    party.table.wait(61)
    assert party.table.screen == "lost_phone"
    assert party.table.seat == "Di"
