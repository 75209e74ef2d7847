"""How a line of a list gives a card its picture."""

import pytest

from device.words.own_list.playable import lines_left_out, load_own_list
from device.words.pictures import read_prompt

COOK = "🧑\u200d🍳"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"

WITH_A_PICTURE = [
    ("Felix 🐈", "Felix", "🐈"),
    ("🐈Felix", "Felix", "🐈"),
    ("Felix | 🐈", "Felix", "🐈"),
    ("🐈 | Felix", "Felix", "🐈"),
    ("🐈 Felix 🐕 🐕", "Felix", "🐈"),
    ("Party 🎉🎈", "Party", "🎉"),
    ("This | that 🐈", "This | that", "🐈"),
    ("Felix | Cat", "Felix", "🐈"),
    ("🐕 Felix | cat", "Felix", "🐈"),
    ("🐕 Felix | dog_side", "Felix", "🐕"),
    ("Ted | teddy bear", "Ted", "🧸"),
    ("Ted|teddy-bear", "Ted", "🧸"),
    ("Ted | teddy_bear", "Ted", "🧸"),
    ("Top | t-shirt", "Top", "👕"),
    ("Leo | lion", "Leo", "🦁"),
    ("Sun ☀\ufe0f", "Sun", "☀"),
    ("Sun ☀\ufe0e", "Sun", "☀"),
    (f"{COOK} Cook", "Cook", COOK),
    ("Doctor 👩🏾\u200d⚕\ufe0f", "Doctor", "👩🏾\u200d⚕"),
    ("Lifting 🏋\ufe0f\u200d♀\ufe0f", "Lifting", "🏋\u200d♀"),
    ("France 🇫🇷", "France", "🇫🇷"),
    (f"Scotland {SCOTLAND}", "Scotland", SCOTLAND),
    ("🎈", "🎈", "🎈"),
    ("Play ▶\ufe0f", "Play", "▶"),
    ("Turn back | ↩\ufe0f", "Turn back", "↩"),
    ("One 1\ufe0f\u20e3", "One", "1\u20e3"),
]


@pytest.fixture
def load(tmp_path):
    def load(content, name="a.txt"):
        (tmp_path / name).write_text(content, "utf-8")
        return load_own_list(tmp_path / name, None, "en", None)

    return load


@pytest.mark.parametrize(("line", "text", "picture"), WITH_A_PICTURE)
def test_a_line_gives_the_same_card_in_our_lists_and_in_ones_own(load, line, text, picture):
    assert read_prompt(line) == (text, picture, "")
    assert [(card.text, card.picture) for card in load(line).cards] == [(text, picture)]


@pytest.mark.parametrize(
    "line",
    ["7 dwarfs", "Route 66", "#1", "Lego®", "© Me", "Tm™", "★ Star", "I 💗 it", "Go | digit one"],
)
def test_digits_signs_and_an_emoji_in_the_middle_are_no_pictures(line):
    assert read_prompt(line) == (line, "", "")


@pytest.mark.parametrize("line", ["This | that", "Heads | or tails", "| cat", "Yak |"])
def test_other_words_after_a_bar_belong_to_the_prompt(line):
    assert read_prompt(line) == (line, "", "")


@pytest.mark.parametrize("name", ["dog_side", "dog-side", "Pirate", "dice_5"])
def test_an_icon_that_is_gone_costs_only_the_picture(load, name):
    own = load(f"Felix | {name}")
    assert list(own.cards) == [("Felix", "", "")]
    assert own.left_out == ((1, name, "only its picture"),)
    assert lines_left_out(own) == 0


@pytest.mark.parametrize("table", ["Cat,🐈\nYak,\nDog,🐕", "Image,Beast\n🐈,Cat\n,Yak\n🐕,Dog"])
def test_a_tables_column_of_emoji_has_the_pictures(load, table):
    cards = load(table, "a.csv").cards
    assert list(cards) == [("Cat", "", "🐈"), ("Yak", "", ""), ("Dog", "", "🐕")]
