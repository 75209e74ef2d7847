"""What a gadget asks once, and the deck that it dictates."""

import pytest

from device.games.hilarium.options import OPTIONS
from device.words.built_in import built_in_actions
from tests.support.packs import picture_cards
from tools.player.player import on_pages


@pytest.fixture
def unboxed(new_table):
    """Gives a gadget that has never been used, on a PC that speaks this language."""
    return lambda config="", language="en": new_table(config, first_start_in=language)


def to_the_first_card(table):
    while table.screen != "clock":
        table.wait(1)
        table.roll()
    assert table.card in table.words


def test_roll_alone_reaches_a_first_card_in_the_pcs_language_in_eight_presses(unboxed):
    table, asked = unboxed(language="de"), []
    while table.screen != "home":
        asked.append((table.screen, table.choice, table.rig.shown.screen.language))
        table.roll()
    assert asked == [
        ("language", "de", "de"),
        ("players", 4, "de"),
        ("cards", "screen", "de"),
        ("reading", "nobody", "de"),
    ]
    to_the_first_card(table)
    assert table.presses == 8


def test_nothing_is_asked_twice_and_a_power_cut_loses_no_answer(unboxed):
    table = unboxed()
    answers = ("fr", 5, "screen", "nobody")
    for answer, then in zip(answers, ("players", "cards", "reading", "home"), strict=True):
        table.choose(answer)
        table.restart()
        assert table.screen == then
    table.roll()
    assert (len(table.players), table.rig.gadget.language, bool(table.card)) == (5, "fr", True)


@pytest.mark.parametrize(
    ("config", "asked"),
    [
        ("language = 'en'", ["players", "cards", "reading"]),
        ("hedbanz.players = ['red', 'blue']", ["language", "cards", "reading"]),
        ("language = 'it'\nhedbanz = {cards = 'paper', players = ['red', 'blue']}", []),
        ("game = 'hilarium'\nhilarium.players = 5", ["language", "cards"]),
    ],
)
def test_nothing_is_asked_that_the_config_answers(unboxed, config, asked):
    table, screens = unboxed(config), []
    while table.screen != "home":
        screens.append(table.screen)
        table.roll()
    assert screens == asked


def test_a_table_that_has_played_is_asked_nothing_even_if_its_config_goes(unboxed):
    table = unboxed("language = 'en'\nhedbanz = {cards = 'paper', players = ['red', 'blue']}")
    table.roll()
    table.menu("end game", "yes")
    table.restart("")
    table.roll()
    assert table.screen == "ready"


def test_only_those_with_paper_cards_are_asked_for_their_colors(unboxed):
    table = unboxed("language = 'en'")
    for answer in (2, "paper", "green", "purple"):
        table.choose(answer)
    table.roll()
    assert (table.players, table.card) == (["green", "purple"], None)


def test_five_players_with_one_easy_have_a_card_in_at_most_20_presses(unboxed):
    table = unboxed()
    for answer in ("en", 5, "screen"):
        table.choose(answer)
    table.choose_the_short_way("red")
    table.choose_the_short_way("done")
    to_the_first_card(table)
    print(f"five players, one easy: {table.presses} presses")
    assert table.card in {card.text for card in picture_cards("en")}
    assert table.presses <= 20


def test_ten_people_are_told_how_to_split_and_have_a_card_in_at_most_20_presses(unboxed):
    table = unboxed()
    table.choose("en")
    table.choose(10)
    assert (table.screen, table.choice, "teams of 3 or 4" in table.text) == ("teams", 3, True)
    to_the_first_card(table)
    print(f"three teams: {table.presses} presses")
    assert (table.players, table.die, table.actors) == (["red", "blue", "green"], None, ["red"])
    assert table.presses <= 20


def at_hilariums_question(unboxed, players=5):
    table = unboxed()
    table.choose("en")
    table.choose(players)
    while table.screen != "home":
        table.roll()
    table.tap("correct")
    table.roll()
    return table


def test_hilarium_asks_about_its_cards_once_and_says_how_to_get_some(unboxed):
    table = at_hilariums_question(unboxed)
    table.choose("how to get some")
    table.roll()
    assert "pantobox cards hilarium" in table.words
    table.tap("back")
    table.choose("paper")
    table.roll()
    assert (table.screen, len(table.players)) == ("deal", 5)
    table.menu("end game", "yes")
    table.roll()
    assert table.screen == "deal"


def test_hilarium_asks_how_many_are_playing_if_too_many_were_counted(unboxed):
    table = at_hilariums_question(unboxed, players=14)
    assert table.screen == "players"
    assert "8 at most" in table.words


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("hedbanz.cards = 'screen'", "Mime the card I show."),
        ("hedbanz.cards = 'paper'", "First to 0 wins."),
        ("hedbanz = {cards = 'paper', teams = true}", "Each team is a color."),
        ("hedbanz = {cards = 'paper', players = ['red', 'blue']}", "Reach 0 in few turns."),
        ("game = 'hilarium'\nhilarium.cards = 'paper'", "None left? ROLL."),
        ("game = 'hilarium'\nhilarium.cards = 'phones'", "Both tap card and name"),
    ],
)
def test_the_first_game_and_the_help_explain_the_table_in_play(unboxed, settings, words):
    table = unboxed(settings)
    while table.screen != "intro":
        table.roll()
    assert words in table.words
    table.roll()
    table.menu("how to play")
    assert words in table.on_show.body.text


def test_a_table_that_has_cards_is_not_asked_whether_it_has_none(unboxed):
    table = unboxed("language = 'en'")
    table.choose(4)
    table.choose("paper")
    while table.screen != "ready":
        table.roll()
    assert "No cards?" not in table.words


def test_a_deck_is_dictated_through_a_power_cut_and_played_with_one_face(unboxed):
    table, written = at_hilariums_question(unboxed), []
    table.choose("pen")
    for number in range(27):
        table.roll()
        if number == 11:
            table.menu("language", "de")
            table.restart()
            table.roll()
        written.append(table.rig.shown.screen.body.text)
    table.roll()
    assert (written, "GOTCHA" in table.text) == (list(built_in_actions("en")[:27]), True)
    table.roll(3)
    faces = []
    for _ in range(2):
        faces.append(table.face)
        table.roll()
        assert table.rig.shown.screen.body.color is None
        table.tally((0, 1, 1, 1, 1), (10, 10, 10, 10, 8))
        table.roll()
    assert faces == ["blue", "blue"]


def test_the_dictation_can_be_left_and_resumed_from_a_game(hilarium):
    hilarium.more("cards", "pen")
    hilarium.roll(5)
    fifth = hilarium.words
    hilarium.tap("back", "back", "back")
    hilarium.more("cards")
    hilarium.roll()
    assert (hilarium.screen, hilarium.words) == ("dictation", fifth)


@pytest.mark.parametrize(("count", "screen"), [(5, "cards"), (14, "players")])
def test_hilarium_goes_by_a_corrected_number_of_players(count, screen):
    table = on_pages("", ["unbox", "roll", "=6", "back", f"={count}"])
    while table.screen != "home":
        table.do("roll")
    table.do("correct", "roll")
    assert table.screen == screen
    assert len(table.session.household.table(OPTIONS).players) != 6
