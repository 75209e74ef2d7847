"""Nobody guesses a card that they have seen, and none is shown to the one that it waits for."""

import pytest

from device.words.pack import Pack
from tests.support.hedbanz_table import THREE, Phone, hedbanz, own_list, play_turn
from tests.support.packs import picture_cards

ON_SCREEN = "cards = 'screen'"
ON_PHONES = "cards = 'phones'"
TWO_TEAMS = "teams = true\nplayers = ['red', 'blue']"
OURS = {card.text for card in picture_cards("en")}


def cards_of_a_turn(table, guesses=0, die="blue"):
    table.start_turn(die)
    cards = [table.card]
    for _ in range(guesses):
        table.score()
        cards.append(table.card)
    table.finish_turn()
    return cards


def test_a_teams_unguessed_card_is_shown_as_missed_and_put_away():
    table = hedbanz(ON_SCREEN, TWO_TEAMS)
    [missed] = cards_of_a_turn(table)
    assert missed in table.words
    assert "✗" in table.text
    play_turn(table)
    assert table.card != missed


def test_phones_show_a_teams_missed_card_even_if_that_turn_ends_the_game():
    table = hedbanz(ON_PHONES, TWO_TEAMS, "tokens = 1")
    play_turn(table, 1)
    [missed] = cards_of_a_turn(table)
    assert table.screen == "win"
    assert Phone(table, "blue").recap == [(missed, "✗")]


def test_a_team_also_misses_the_card_that_an_undo_had_put_behind_another():
    table = hedbanz(ON_PHONES, TWO_TEAMS)
    table.start_turn()
    first = table.card
    table.tap("correct")
    second = table.card
    table.tap("back")
    table.finish_turn()
    assert Phone(table, "red").recap == [(first, "✗"), (second, "✗")]


@pytest.mark.parametrize(("tokens", "seconds"), [(1, 5), (12, 20.5)])
def test_a_team_does_not_miss_a_card_that_was_drawn_too_late_to_be_shown(tokens, seconds):
    table = hedbanz(ON_PHONES, TWO_TEAMS, f"tokens = {tokens}")
    table.start_turn()
    guessed = table.card
    table.do(seconds, "tap correct", 2)
    if table.screen == "paused":
        table.roll()
    assert Phone(table, "red").recap == [(guessed, "✓")]


def test_a_teams_missed_card_is_not_dealt_straight_to_the_next_team(tmp_path):
    table = hedbanz(ON_SCREEN, TWO_TEAMS, own_list(tmp_path, "Entropy"))
    play_turn(table)
    assert "Entropy" in table.words
    assert table.card in OURS


def test_a_child_who_acts_alone_is_not_shown_the_only_picture_card_which_waits_for_them(tmp_path):
    words = own_list(tmp_path, "Tiddles | cat", "Entropy", "Irony")
    table = hedbanz(ON_PHONES, THREE, "easy = ['red']", words)
    assert cards_of_a_turn(table) == ["Tiddles"]
    table.start_turn("red")
    assert Phone(table, "red").view.card.text in OURS


def test_no_stand_in_has_the_word_or_the_picture_of_a_card_that_waits(tmp_path, monkeypatch):
    same_word, same_picture, other = picture_cards("en")[:3]
    few = (same_word, same_picture, other)
    ours = (Pack("few", "Few", "family", None, few, few),)
    monkeypatch.setattr("device.games.household.shelf.built_in_packs", lambda language: ours)
    words = own_list(tmp_path, f"{same_word.text.upper()} | {same_picture.picture}")
    table = hedbanz(ON_SCREEN, words)
    play_turn(table)
    for _ in range(12):
        assert table.card == (same_word.text.upper() if table.guesser == "red" else other.text)
        table.more("skip turn")


def test_with_a_short_list_each_waiting_card_is_dealt_only_to_its_guesser(tmp_path):
    table = hedbanz(ON_SCREEN, own_list(tmp_path, "Entropy", "Irony"))
    first_round = [cards_of_a_turn(table)[0] for _ in range(4)]
    assert set(first_round[:2]) == {"Entropy", "Irony"}
    assert len(set(first_round)) == 4
    assert [cards_of_a_turn(table)[0] for _ in range(4)] == first_round


def test_when_the_list_runs_out_in_mid_turn_the_longest_unseen_comes_first(tmp_path):
    table = hedbanz(ON_SCREEN, own_list(tmp_path, "Entropy", "Irony", "Gravity", "Luck"))
    cards = cards_of_a_turn(table, 7)
    assert len(set(cards[:4])) == 4
    assert cards[4:] == cards[:4]


def test_a_swap_never_gives_the_same_card_back(tmp_path):
    table = hedbanz(ON_SCREEN, own_list(tmp_path, "Entropy"))
    table.start_turn()
    table.tap("swap")
    assert table.card in OURS


@pytest.mark.parametrize("lines", [["Entropy"], ["Tiddles | cat"]])
def test_a_card_of_ours_that_stands_in_stays_through_a_restart(tmp_path, lines):
    table = hedbanz(ON_SCREEN, "easy = ['red']", own_list(tmp_path, *lines))
    table.start_turn()
    table.score(3)
    card = table.card
    assert card in OURS
    table.restart()
    assert table.card == card


def test_a_change_to_our_own_deck_leaves_no_picture_card_in_a_hand(tmp_path):
    words = own_list(tmp_path, "Entropy", "Irony").replace("'own'", "'pictures'")
    table = hedbanz(ON_SCREEN, words)
    table.more("deck", "own")
    assert table.card in ("Entropy", "Irony")


def test_an_undo_past_a_swap_does_not_bring_back_a_card_that_was_shown_as_missed():
    table = hedbanz(ON_SCREEN, "tokens = 1")
    table.start_turn("blue")
    swapped = table.card
    table.tap("swap", "correct")
    table.do(3, "tap correct")
    assert swapped in table.words
    table.roll()
    table.tap("back", "back")
    assert table.tokens["red"] == 1
    assert table.card != swapped


def test_a_card_waits_for_somebody_who_sits_out_and_is_not_on_their_phone(tmp_path):
    table = hedbanz(ON_PHONES, own_list(tmp_path, "Entropy", "Irony"))
    [waiting] = cards_of_a_turn(table)
    table.more("sit out", "red")
    for _ in range(3):
        table.start_turn()
        assert waiting not in Phone(table, "red").texts
        table.finish_turn()
    table.more("join", "red")
    while table.guesser != "red":
        table.more("skip turn")
    assert table.card == waiting


def test_the_card_of_a_newcomer_whose_joining_is_undone_does_not_wait_for_the_next_one():
    table = hedbanz(ON_SCREEN, THREE)

    def join_and_be_next():
        table.more("join", "purple")
        while table.guesser != "purple":
            table.more("skip turn")

    join_and_be_next()
    [seen] = cards_of_a_turn(table)
    table.tap("back")
    join_and_be_next()
    assert table.card != seen


@pytest.mark.parametrize(
    ("settings", "is_told"),
    [
        ("cards = 'screen'", True),
        ("cards = 'paper'", False),
        ("cards = 'screen'\nteams = true", False),
    ],
)
def test_at_the_buzzer_the_table_is_told_to_keep_a_card_that_comes_back(settings, is_told):
    table = hedbanz(settings)
    table.start_turn()
    table.wait(20)
    assert ("Keep the card secret" in table.words) == is_told
