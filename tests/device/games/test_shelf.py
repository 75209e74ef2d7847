"""Choosing among our packs and the family's own lists, which stand on one shelf."""

import pytest

from device.config.load import load_config
from device.games.household.own_lists import MOST_LISTS
from device.words import built_in
from device.words.built_in import family_cards
from tests.support.hedbanz_table import hedbanz
from tests.support.packs import picture_cards, texts_of
from tools.player.player import Player, on_pages

ON_SCREEN = "cards = 'screen'"
FAMILY = {card.text for card in family_cards("en")}
TWO_COLUMNS = "French,English\nle pain,bread\nle chat,cat\nla pomme,apple"
NO_HEADING = "Otter,swims\nHeron,wades\nYak,grazes"
ENGLISH = {"bread", "cat", "apple"}


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return write


def dealt(table, count=10):
    """The cards of one turn, in which each is swapped."""
    table.start_turn()
    cards = []
    for _ in range(count):
        cards.append(table.card)
        table.do("wait 1.6", "tap swap")
    return cards


def packs_of(table):
    return table.session.game.state.table.packs


def held(table):
    return [card.text for card in table.session.game.state.held]


def texts_on_first_list(table):
    return {card.text for card in table.session.household.shelf.lists[0].cards}


def row_of(table, name):
    table.walk_to(name)
    return table.on_show.body.rows[table.on_show.body.selected]


def test_a_table_that_chooses_nothing_gets_family_cards():
    assert set(dealt(hedbanz(ON_SCREEN))) <= FAMILY


def test_the_config_names_a_mix():
    cards = set(dealt(hedbanz(ON_SCREEN, "packs = ['Animals', 'sayings']")))
    assert cards <= texts_of("animals", "sayings")


def test_pictures_come_from_the_named_packs():
    cards = set(dealt(hedbanz(ON_SCREEN, "deck = 'pictures'", "packs = ['food']")))
    assert cards <= texts_of("food") & {card.text for card in picture_cards()}


def test_a_row_has_its_tick_and_its_number_of_cards():
    table = hedbanz(ON_SCREEN, "packs = ['food']")
    table.more("deck")
    assert row_of(table, "food").value == f"✓ {len(texts_of('food'))}"
    assert row_of(table, "sayings").value == str(len(texts_of("sayings")))


def test_until_a_mix_is_chosen_only_all_has_a_tick():
    table = hedbanz(ON_SCREEN)
    table.more("deck")
    assert [name for name in table.choices() if "✓" in row_of(table, name).value] == ["all"]


def test_two_ticks_pick_two_themes():
    table = hedbanz(ON_SCREEN)
    table.more("deck", "animals", "food")
    assert packs_of(table) == ("animals", "food")


def test_a_pack_for_adults_joins_the_family_packs():
    table = hedbanz(ON_SCREEN)
    table.more("deck", "sayings")
    assert {"sayings", "animals", "food"} <= set(packs_of(table))


def test_a_tick_between_turns_changes_the_card_in_hand_and_the_next_game():
    table = hedbanz(ON_SCREEN, "packs = ['animals']")
    table.more("deck", "sayings", "animals")
    assert table.screen == "deck"
    assert table.card in texts_of("sayings")
    table.menu("end game", "yes")
    table.restart()
    table.roll()
    assert packs_of(table) == ("sayings",)


def test_a_card_that_was_acted_waits_on_while_its_pack_is_ticked():
    table = hedbanz(ON_SCREEN, "packs = ['animals']")
    table.start_turn()
    waiting = table.card
    table.finish_turn()
    table.more("deck", "sayings")
    assert waiting in held(table)
    table.choose("animals")
    assert waiting not in held(table)


def test_a_card_of_a_list_waits_on_when_a_pack_joins_it(write):
    table = hedbanz(ON_SCREEN)
    table.drop(write("a.txt", "Entropy\nIrony\nLuck"))
    table.start_turn()
    waiting = table.card
    table.finish_turn()
    table.more("deck", "food")
    assert waiting in held(table)


def test_a_list_that_is_edited_and_dropped_again_is_played_from_the_first_card(write):
    table = hedbanz(ON_SCREEN)
    table.drop(write("a.txt", "Entorpy"))
    table.drop(write("a.txt", "Entropy"))
    assert table.card == "Entropy"


@pytest.mark.parametrize("packs", ["['a.txt']", "['a.txt', 'food']"])
def test_a_card_that_is_edited_out_between_starts_leaves_its_hand(write, packs):
    path = write("a.txt", "\n".join(f"Entorpy {number}" for number in range(3000)))
    table = hedbanz(ON_SCREEN, f"words = '{path}'", f"packs = {packs}")
    assert table.card.startswith("Entorpy")
    write("a.txt", f"No {table.card}\n{table.card} more")
    table.restart()
    assert not any(text.startswith("Entorpy") and "more" not in text for text in held(table))


def test_a_card_that_waits_stays_when_its_list_is_edited_elsewhere(write):
    path = write("a.txt", "Entropy")
    table = hedbanz(ON_SCREEN, f"words = '{path}'", "deck = 'own'")
    table.start_turn()
    write("a.txt", "Irony\nEntropy\nInertia")
    table.restart()
    assert held(table) == ["Entropy"]


def test_the_last_tick_stays():
    table = hedbanz(ON_SCREEN, "packs = ['animals']")
    table.more("deck", "animals")
    assert packs_of(table) == ("animals",)


def test_all_ends_a_mix():
    table = hedbanz(ON_SCREEN, "packs = ['sayings']")
    table.more("deck", "all")
    assert table.card in FAMILY


def test_packs_are_ticked_in_setup():
    table = on_pages("hedbanz.cards = 'screen'\nhedbanz.packs = ['food']")
    table.do("swap", "roll", "=deck", "=titles", "=food", "back", "=done", "roll")
    assert table.card in texts_of("titles")


def test_easy_cards_come_from_the_chosen_packs():
    table = hedbanz(ON_SCREEN, "packs = ['animals']", "easy = ['red']")
    assert set(dealt(table)) <= texts_of("animals")


def test_when_a_few_pictures_have_been_seen_easy_cards_are_ours(write):
    words = write("a.txt", "Felix 🐈\nRex 🐕\nEntropy")
    cards = dealt(hedbanz(ON_SCREEN, f"words = '{words}'", "packs = ['a']", "easy = ['red']"))
    assert set(cards[:2]) == {"Felix", "Rex"}
    assert set(cards[2:]) <= {card.text for card in picture_cards()}


def test_adults_leave_the_pictures_to_a_child_while_they_can(write):
    words = write("a.txt", "Felix 🐈\nRex 🐕\nEntropy\nIrony\nLuck")
    table = hedbanz(ON_SCREEN, f"words = '{words}'", "deck = 'own'", "easy = ['green']")
    cards = dealt(table, 5)
    assert set(cards[:3]) == {"Entropy", "Irony", "Luck"}
    assert set(cards[3:]) == {"Felix", "Rex"}


def test_the_lists_of_a_folder_mix_with_each_other(write):
    write("class/a.txt", "Entropy")
    write("class/.DS_Store", "Junk")
    folder = write("class/b.txt", "Irony\nLuck").parent
    table = hedbanz(ON_SCREEN, f"words = '{folder}'", "deck = 'own'")
    assert set(dealt(table)) == {"Entropy", "Irony", "Luck"}


def test_each_file_in_the_folder_beside_the_config_is_a_pack(write):
    write("words/animals.txt", "Entropy")
    config = write("pantobox.toml", "[hedbanz]\ncards = 'screen'\npacks = ['animals.txt']")
    table = Player(config=load_config(config))
    table.roll()
    assert table.card == "Entropy"


def test_a_list_mixes_with_ours_and_can_then_be_left_out(write):
    table = hedbanz(ON_SCREEN)
    table.drop(write("a.txt", "Entropy"))
    table.more("deck", "food")
    assert packs_of(table) == ("a.txt", "food")
    table.choose("a.txt")
    assert table.card in texts_of("food")


def test_dropped_lists_stay_until_they_are_removed(write):
    table = hedbanz(ON_SCREEN)
    table.drop(write("a.txt", "Entropy"))
    table.drop(write("other/a.txt", "Irony"))
    table.restart()
    table.roll()
    table.more("deck", "remove a list", "a.txt (2)")
    assert table.card in FAMILY
    table.restart()
    assert [pack.name for pack in table.session.household.shelf.lists] == ["a.txt"]


def test_a_list_that_has_gone_is_marked_with_its_cause_and_the_rest_play_on(write):
    table = hedbanz(ON_SCREEN)
    table.drop(gone := write("a.txt", "Entropy"))
    table.drop(write("b.txt", "Irony\nLuck"))
    table.more("deck", "own")
    gone.unlink()
    table.restart()
    table.roll()
    assert table.warning == "a.txt: The word list is missing"
    table.more("deck")
    assert row_of(table, "a.txt").value == "✗"
    assert table.warning == "The word list is missing"
    table.menu("resume")
    assert set(dealt(table)[1:]) == {"Irony", "Luck"}


def test_a_list_that_leaves_its_folder_is_missing_until_it_is_back(write):
    write("class/b.txt", "Irony")
    gone = write("class/a.txt", "Entropy")
    table = hedbanz(ON_SCREEN, f"words = '{gone.parent}'")
    table.more("deck", "own")
    table.more("deck", "b.txt")
    gone.unlink()
    table.restart()
    table.roll()
    assert (table.screen, table.warning) == (
        "ready",
        "a.txt: The word list is missing. Using my cards.",
    )
    write("class/a.txt", "Entropy")
    table.restart()
    table.roll()
    assert table.card == "Entropy"


@pytest.mark.parametrize("name", ["animals", "guests"])
def test_a_list_cannot_take_the_name_of_another_pack(write, name):
    table = hedbanz(ON_SCREEN, f"words = '{write(name, 'Entropy')}'", "packs = ['food']")
    table.more("deck", f"{name} (2)", "food")
    assert table.card == "Entropy"


def test_long_names_that_end_differently_are_told_apart(write):
    write("class/Spelling words for the autumn term.txt", "Entropy")
    last = write("class/Spelling words for the spring term.txt", "Irony")
    table = hedbanz(ON_SCREEN, f"words = '{last.parent}'")
    table.more("deck")
    assert row_of(table, last.name).label == "Spelling…spring term.txt"


def test_a_name_without_its_ending_means_the_first_such_list(write):
    table = hedbanz(ON_SCREEN, f"words = '{write('a.txt', 'Entropy')}'", "packs = ['a']")
    table.drop(write("other/a.txt", "Irony"))
    assert table.session.household.shelf.find("a").name == "a.txt"


def test_a_full_shelf_refuses_another_list(write):
    for number in range(MOST_LISTS):
        folder = write(f"class/{number}.txt", "Entropy").parent
    table = hedbanz(ON_SCREEN, f"words = '{folder}'")
    table.drop(write("more.txt", "Irony"))
    assert table.on_show.notice == "Too many lists. Remove one"


def test_a_dropped_table_asks_for_its_column_and_keeps_the_answer(write):
    table = hedbanz(ON_SCREEN)
    table.drop(write("a.csv", TWO_COLUMNS))
    table.choose("2")
    table.restart()
    table.roll()
    assert set(dealt(table)) == ENGLISH


def test_a_table_of_the_config_asks_for_its_column_as_the_game_starts(write):
    table = hedbanz(ON_SCREEN, f"words = '{write('a.csv', TWO_COLUMNS)}'", "deck = 'own'")
    table.choose("2")
    table.wait(0)
    assert table.card in ENGLISH


def test_each_table_asks_for_its_column_before_the_phones_join(write):
    write("class/a.csv", TWO_COLUMNS)
    folder = write("class/b.csv", TWO_COLUMNS).parent
    table = hedbanz("cards = 'phones'", f"words = '{folder}'", "deck = 'own'")
    table.choose("2")
    table.choose("1")
    assert table.screen == "phones"
    assert [pack.cards[0].text for pack in table.session.household.shelf.lists] == [
        "bread",
        "le pain",
    ]


@pytest.mark.parametrize(
    ("answer", "cards"), [("card", {"Otter", "Heron", "Yak"}), ("heading", {"Heron", "Yak"})]
)
def test_a_top_cell_in_doubt_is_asked_about_and_the_answer_kept(write, answer, cards):
    table = hedbanz(ON_SCREEN)
    table.drop(write("a.csv", NO_HEADING))
    table.choose("1")
    assert table.on_show.title == "What is Otter?"
    table.choose(answer)
    table.restart()
    assert texts_on_first_list(table) == cards


def test_a_long_top_cell_is_shown_with_an_ellipsis(write):
    table = hedbanz(ON_SCREEN)
    table.drop(write("a.csv", "Brushing your teeth,morning\n" + NO_HEADING))
    assert row_of(table, "1").label == "1 Brushing your …"


def test_roll_alone_loses_no_card_of_a_table(write):
    table = hedbanz(ON_SCREEN, f"words = '{write('a.csv', NO_HEADING)}'", "deck = 'own'")
    table.roll()
    table.roll()
    assert table.screen == "ready"
    assert texts_on_first_list(table) == {"Otter", "Heron", "Yak"}


def test_a_table_that_is_ticked_returns_to_the_deck_after_both_questions(write):
    table = hedbanz(ON_SCREEN, f"words = '{write('a.csv', NO_HEADING)}'", "packs = ['food']")
    table.more("deck", "a.csv", "2", "card")
    assert table.screen == "deck"
    assert packs_of(table) == ("a.csv", "food")


def test_a_lesson_on_the_names_of_languages_keeps_its_first_row(write):
    table = hedbanz(ON_SCREEN)
    table.drop(write("a.csv", "English,Englisch\nFrench,Französisch\nDutch,Niederländisch"))
    table.choose("1")
    table.choose("card")
    assert texts_on_first_list(table) == {"English", "French", "Dutch"}


def test_a_table_whose_heading_has_gone_asks_again(write):
    table = hedbanz(ON_SCREEN)
    table.drop(write("a.csv", "Animal,Action\n" + NO_HEADING))
    table.choose("1")
    table.choose("heading")
    write("a.csv", NO_HEADING)
    table.restart()
    table.roll()
    table.more("deck", "a.csv")
    assert table.screen == "column"


def test_a_column_is_followed_by_its_heading_when_another_is_put_before_it(write):
    table = hedbanz(ON_SCREEN)
    table.drop(write("a.csv", TWO_COLUMNS))
    table.choose("2")
    write("a.csv", "French,German,English\nle pain,Brot,bread\nle chat,Katze,cat")
    table.restart()
    assert texts_on_first_list(table) == {"bread", "cat"}


def test_a_wrong_answer_about_the_only_table_can_be_put_right(write):
    table = hedbanz(ON_SCREEN, f"words = '{write('a.csv', NO_HEADING)}'", "deck = 'own'")
    table.choose("1")
    table.choose("heading")
    table.more("deck", "a.csv", "1", "card")
    assert "Otter" in texts_on_first_list(table)


def test_removing_the_only_list_brings_back_our_packs_under_the_guests_cards(write):
    table = on_pages("hedbanz.cards = 'phones'", ("roll", "phones join", "roll"))
    table.drop(write("a.txt", "Entropy"))
    table.do("phones write")
    table.more("deck", "remove a list", "a.txt")
    assert packs_of(table) == ()
    assert table.session.household.shelf.guests.is_ticked


def test_the_first_row_of_an_anki_export_is_a_card(write):
    table = hedbanz(ON_SCREEN)
    table.drop(write("a.txt", "#separator:tab\nOtter\tswims\nHeron\twades"))
    table.choose("1")
    assert set(dealt(table)) >= {"Otter", "Heron"}


def test_a_table_asks_for_its_column_when_it_is_ticked(write):
    table = hedbanz(ON_SCREEN, f"words = '{write('a.csv', TWO_COLUMNS)}'", "packs = ['food']")
    table.more("deck", "a.csv", "2", "food")
    assert table.card in ENGLISH


@pytest.mark.parametrize(("answer", "tokens"), [("continue", 11), ("new game", 12)])
def test_a_new_list_asks_whether_to_go_on(write, answer, tokens):
    table = hedbanz(ON_SCREEN)
    table.start_turn()
    table.score()
    table.drop(write("a.txt", "Entropy"))
    table.choose(answer)
    assert table.tokens["red"] == tokens
    assert table.card == "Entropy"


def test_a_new_list_does_not_end_a_game_of_hilarium(write):
    table = on_pages("game = 'hilarium'", ["roll"] * 3)
    table.drop(write("a.txt", "Entropy"))
    table.choose("continue")
    assert table.session.definition.name == "hilarium"


def test_a_first_start_with_a_list_asks_how_many_are_playing(write):
    table = Player(config="language = 'en'", first_start_in="en")
    table.drop(write("a.txt", "Entropy"))
    table.choose(3)
    table.start_turn()
    assert len(table.players) == 3
    assert table.card == "Entropy"


def test_an_unknown_pack_is_named_with_those_that_exist():
    table = on_pages("hedbanz.cards = 'screen'\nhedbanz.packs = ['anmals', 'food']")
    assert table.warning == "No pack anmals"
    table.roll()
    assert "animals" in table.words
    assert table.card in texts_of("food")


def test_a_pack_that_the_language_lacks_is_passed_over(monkeypatch):
    fewer = tuple(pack for pack in built_in.built_in_packs("en") if pack.name != "food")
    monkeypatch.setattr("device.games.household.shelf.built_in_packs", lambda language: fewer)
    table = hedbanz(ON_SCREEN, "packs = ['food', 'animals']")
    assert table.warning is None
    assert table.card in texts_of("animals")


def test_a_file_with_no_header_is_a_family_pack_under_its_name(write):
    pack = built_in._read_pack(write("hedbanz-thing.txt", "Cat | cat"))
    assert (pack.name, pack.kind, pack.cards) == ("thing", "family", (("Cat", "Thing", "🐈"),))


def test_a_couples_best_is_kept_for_each_mix():
    def kind_of_game(*options):
        table = hedbanz(ON_SCREEN, "players = ['red', 'blue']", "tokens = 1", *options)
        table.start_turn()
        table.score()
        return table.session.game.run.settings

    assert kind_of_game() == "1 tokens, 20 s, all, 0 easy"
    assert kind_of_game("packs = ['sayings']") != kind_of_game()


def test_packs_from_the_config_take_over_from_a_list_that_was_dropped(write):
    table = hedbanz(ON_SCREEN)
    table.drop(write("a.txt", "Entropy"))
    table.menu("end game", "yes")
    table.restart(f"[hedbanz]\n{ON_SCREEN}\npacks = ['animals']")
    table.roll()
    assert table.card in texts_of("animals")
