"""The family's own word list, from the file that they saved to the cards on the panel."""

import pytest


@pytest.fixture
def with_list(new_table, tmp_path):
    def with_list(data, settings="", name="words.csv"):
        if data is not None:
            (tmp_path / name).write_bytes(data)
        return new_table(f"[hedbanz]\ncards = 'screen'\nwords = '{tmp_path / name}'\n{settings}")

    return with_list


def test_deck_pages_through_the_list_with_its_counts(with_list):
    table = with_list("Otter\nKite\n熊猫\nLadder\n".encode(), name="words.txt")
    table.roll()
    table.more("deck", "see the list")
    assert "3 cards" in table.words
    assert "1 line left out" in table.words
    table.roll()
    assert "Line 3: not in font" in table.words
    for number, prompt in enumerate(("Otter", "Kite", "Ladder"), 1):
        table.roll()
        assert {prompt, f"{number}/3"} <= set(table.text)
    table.roll()
    assert table.screen == "deck"


@pytest.mark.parametrize(
    ("data", "problem"), [(None, "is missing"), (b"", "is empty"), (b"{\\rtf1 Cat}", "text")]
)
def test_a_bad_list_is_named_on_the_panel_although_deck_is_not_set(with_list, data, problem):
    table = with_list(data)
    assert problem in table.warning
    table.roll()
    assert problem in table.warning
    table.more("deck", "own")
    assert (table.screen, table.listen()[-1]) == ("deck", "nope")


def test_a_whole_game_from_a_list_that_excel_saved(with_list):
    prompts = ["Grandma’s parrot", "Café", "Ready, steady, go", 'Say "cheese"', "Piñata", "Bär"]
    rows = ["Grandma’s parrot", "Café", '"Ready, steady, go"', '"Say ""cheese"""', "Piñata", "Bär"]
    table = with_list("\r\n".join([*rows, ""]).encode("cp1252"), "deck = 'own'\ntokens = 6")
    assert table.warning == 'Is "Piñata" right? If not, save the list as UTF-8'
    guessed = []
    for die in ("blue", "green"):
        table.start_turn(die)
        for _ in range(3):
            assert table.on_show.body.text == table.card
            guessed.append(table.card)
            table.score()
        if table.screen == "clock":
            guessed.append(table.card)
            table.finish_turn()
    assert sorted(guessed[:6]) == sorted(prompts)
    assert table.tokens == {"red": 3, "blue": 0, "green": 3, "yellow": 6}
    assert (table.screen, table.scoreboard) == ("win", {"blue": 1})


def test_a_last_row_that_only_begins_like_a_total_is_a_card(with_list):
    table = with_list(b"Otter,animal\nKite,toy\nSum,maths\n", "words_column = 1")
    cards = table.session.household.shelf.lists[0].cards
    assert [card.text for card in cards] == ["Otter", "Kite", "Sum"]
