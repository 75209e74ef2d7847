"""Guests write cards on their phones, for the others to guess."""

import pytest

from device.session.phones.cards import MOST_CARDS, MOST_CARDS_EACH
from tests.support.party import HEDBANZ, Party
from tools.gallery.explore import texts_in

FOUR = ("Ann", "Bo", "Cy", "Di")
CARD = "A dancing giraffe"
OPEN_THE_PACK = ("swap", "=guests' cards")
SEE_THE_CARDS = (*OPEN_THE_PACK, "=see the cards", "=no player")


def write(party, phone, *cards):
    for card in cards:
        assert party.type(phone, card, "add_card") == ""


@pytest.fixture
def party():
    """Ann has written a card, and guesses first."""
    party = Party(HEDBANZ, *FOUR)
    write(party, "Ann", CARD)
    return party


def next_card(party):
    """Play a turn without a guess, and return its card."""
    party.table.start_turn()
    card = party.table.card
    party.table.finish_turn()
    return card


def test_a_card_goes_to_the_first_guesser_who_did_not_write_it(party):
    party.restart()
    party.table.do("roll")
    assert next_card(party) != CARD
    assert next_card(party) == CARD


def test_a_new_card_is_the_very_next_one(party):
    write(party, "Bo", "Pizza")
    assert next_card(party) == "Pizza"


def test_others_see_only_how_many_there_are(party):
    assert party["Bo"].field.label.endswith("1 card so far.")
    assert not any(CARD in text for text in texts_in((party["Bo"], party.table.on_show)))


def test_no_card_can_be_added_in_a_turn(party):
    party.table.start_turn()
    party.tap("Bo", "add_card", text="Pizza")
    party.table.finish_turn()
    assert party["Bo"].field.label.endswith("1 card so far.")


def test_the_author_does_not_get_it_under_another_name_or_on_another_seat(party):
    party.tap("Ann", "switch")
    party.type("Ann", "Annie")
    party.table.do("swap", "=skip turn", "swap", "=names", "=blue", "=Annie")
    assert party.names[1] == "Annie"
    assert next_card(party) != CARD


def test_the_author_does_not_get_it_once_their_name_is_undone():
    party = Party(HEDBANZ)
    party.tap("phone", "sit", 0)
    party.table.do("swap", "=names", "=red", "=Dad", "back")
    write(party, "phone", CARD)
    party.tap("phone", "stand_up")
    party.table.do("back")
    assert party.names[0] == ""
    assert next_card(party) != CARD


def test_the_authors_phone_does_not_get_it_by_taking_another_seat():
    party = Party(HEDBANZ)
    party.tap("phone", "sit", 1)
    party.tap("phone", "switch")
    write(party, "phone", CARD)
    party.tap("phone", "stand_up")
    party.tap("phone", "sit", 0)
    assert next_card(party) != CARD


def test_whoever_writes_a_card_again_is_not_dealt_it_either(party):
    assert party.type("Bo", CARD.upper(), "add_card") == "The pack has that card already."
    assert [next_card(party) == CARD for _ in range(3)] == [False, False, True]


def test_the_phone_of_whoever_writes_it_again_does_not_get_it_on_another_seat():
    party = Party(HEDBANZ)
    for phone, seat in [("first", 2), ("second", 1)]:
        party.tap(phone, "sit", seat)
        party.tap(phone, "switch")
        party.type(phone, CARD, "add_card")
    party.tap("second", "stand_up")
    party.tap("second", "sit", 0)
    assert next_card(party) != CARD


def test_to_hit_on_the_card_that_waits_for_you_takes_it_away_unscored(party):
    write(party, "Bo", "Pizza")
    next_card(party)
    party.type("Ann", "pizza", "add_card")
    assert "Pizza" not in [next_card(party) for _ in range(4)]


@pytest.fixture
def shared():
    """Blue, who guesses second, has the phone that is passed round, and is about to write."""
    party = Party(HEDBANZ)
    party.tap("shared", "share")
    party.tap("shared", "switch")
    assert party["shared"].headline == "Who writes?"
    party.tap("shared", "sit", 1)
    return party


def test_a_shared_phone_keeps_a_card_from_whoever_says_that_they_wrote_it(shared):
    assert shared["shared"].field.label == "Blue, write a card for the others to mime."
    shared.table.do("swap", "=skip turn")
    write(shared, "shared", CARD)
    assert [next_card(shared) == CARD for _ in range(2)] == [False, True]


def test_a_shared_phone_can_be_handed_to_the_next_writer(shared):
    shared.tap("shared", "switch")
    shared.tap("shared", "sit", 0)
    write(shared, "shared", CARD)
    assert [next_card(shared) == CARD for _ in range(2)] == [False, True]


def test_a_shared_phone_forgets_its_writer_in_a_turn(shared):
    shared.table.start_turn()
    assert shared["shared"].field is None
    shared.table.finish_turn()
    shared.tap("shared", "add_card", text=CARD)
    assert shared["shared"].field is None
    assert next_card(shared) != CARD


def test_no_team_gets_a_card_that_somebody_without_a_seat_knows_too():
    party = Party(HEDBANZ + "hedbanz.teams = true")
    party.lead_teams(*FOUR)
    write(party, "Ann", CARD)
    party.type("Di", CARD, "add_card")
    party.table.do("swap", "=names", "=yellow", "=Dad")
    assert CARD not in [next_card(party) for _ in range(4)]


def test_a_team_gets_only_the_cards_of_other_teams():
    party = Party(HEDBANZ + "hedbanz.teams = true")
    party.lead_teams(*FOUR)
    write(party, "Ann", CARD)
    write(party, "Di", "Pizza")
    party.table.do("swap", "=names", "=yellow", "=Dad")
    cards = [next_card(party) for _ in range(4)]
    assert cards.index(CARD) == 1
    assert "Pizza" not in cards


def test_a_child_on_easy_cards_gets_none():
    party = Party(HEDBANZ + "hedbanz.easy = ['red']", *FOUR)
    write(party, "Bo", CARD)
    assert next_card(party) != CARD


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("  ", "Add a letter first"),
        ("x" * 61, "That is too long. The most is 60 letters."),
        ("猫", "The gadget cannot draw “猫”."),
        ("Cat\0", "The gadget cannot draw “U+0000”."),
    ],
)
def test_a_bad_card_gets_its_reason(party, typed, reason):
    assert party.type("Bo", typed, "add_card") == reason


def test_a_card_stays_text(party):
    write(party, "Bo", "{0} <b>|\u202ecat\n%s")
    party.table.start_turn()
    assert party["Bo"].card == ("{0} <b>|cat %s", "")


def test_each_phone_and_the_pack_have_a_limit():
    party = Party(HEDBANZ, *FOUR, "Eve", "Flo")
    pack = party.table.session.household.guest_cards
    seat = party.table.session.game.state.table.seats[0]
    for number in range(MOST_CARDS_EACH):
        pack.add(f"Card {number}", seat, "Ann")
    assert party.type("Ann", "Pizza", "add_card") == "One phone can add no more than 50 cards."
    for number in range(MOST_CARDS_EACH, MOST_CARDS):
        pack.add(f"Card {number}", seat, "another phone")
    assert party.type("Bo", "Pizza", "add_card").startswith("The pack is full.")


def test_rolling_on_through_the_menu_shows_no_card(party):
    party.table.do(*OPEN_THE_PACK, "roll")
    assert party.table.screen == "menu"


def test_the_pages_leave_out_a_card_that_has_been_acted_and_waits(party):
    write(party, "Bo", "Pizza")
    next_card(party)
    party.table.do(*SEE_THE_CARDS)
    assert party.table.on_show.body.text == CARD
    assert party.table.on_show.corner == "1/1"


def test_the_card_that_would_be_next_can_be_deleted(party):
    write(party, "Bo", "Pizza")
    party.table.do(*SEE_THE_CARDS, "correct", "roll", "=yes", "back", "back", "back")
    assert next_card(party) != "Pizza"


@pytest.mark.parametrize(("presses", "is_dealt"), [((), True), (("correct",), False)])
def test_whoever_pages_is_not_dealt_the_cards_that_they_have_seen(party, presses, is_dealt):
    write(party, "Bo", "Pizza")
    party.table.do(*OPEN_THE_PACK, "=see the cards", "=red", *presses)
    party.restart()
    party.table.do("roll")
    assert (next_card(party) == "Pizza") == is_dealt


def test_a_card_is_deleted_after_a_yes_and_the_pages_go_on(party):
    write(party, "Ann", "Pizza")
    party.table.do(*SEE_THE_CARDS, "roll", "roll")
    assert party.table.on_show.corner == "1/2"
    party.table.do("roll", "=yes")
    assert party.table.on_show.body.text == "Pizza"
    assert party["Bo"].field.label.endswith("1 card so far.")


def test_clearing_also_takes_away_a_card_that_has_been_drawn(party):
    write(party, "Bo", "Pizza")
    party.table.do(*OPEN_THE_PACK, "=clear", "=yes")
    assert next_card(party) != "Pizza"
    assert party["Bo"].field.label == "Write a card for the others to mime."


def test_the_pack_plays_beside_any_mix_until_it_is_unticked_on_the_shelf():
    party = Party(HEDBANZ + "hedbanz.packs = ['animals']", *FOUR)
    write(party, "Bo", CARD)
    assert party.table.card == CARD
    party.table.do("swap", "=deck")
    assert party.table.on_show.body.rows[2][:2] == ("guests' cards", "✓ 1")
    party.table.do("=guests")
    party.restart()
    party.connect("Bo")
    assert party.table.card != CARD
    assert party["Bo"].field is None


def test_played_alone_the_pack_comes_round_again_but_never_to_its_author():
    party = Party(HEDBANZ + "hedbanz.packs = ['guests']", *FOUR)
    write(party, "Ann", CARD, "Pizza")
    dealt = []
    for _ in range(8):
        party.table.start_turn()
        dealt.append(party.table.card in (CARD, "Pizza"))
        party.table.do(2, "swap")
        party.table.finish_turn()
    assert not any(dealt[::4])
    assert any(dealt[5:])


def test_nobody_guesses_a_card_of_ours_that_they_have_written_in_other_capitals():
    party = Party(HEDBANZ, *FOUR)
    waiting = party.table.card
    write(party, "Ann", waiting.upper())
    assert next_card(party).upper() != waiting.upper()


def test_a_list_that_is_dropped_plays_without_the_guests_cards(party, tmp_path):
    path = tmp_path / "class.txt"
    path.write_text("Entropy\nIrony\nLuck")
    party.table.drop(path)
    assert {next_card(party), next_card(party)} <= {"Entropy", "Irony", "Luck"}
