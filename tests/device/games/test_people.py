"""Wins, easy cards and phones stay with their person, however the seats are named and changed."""

import pytest

from device.ui.keys import Typed
from tests.support.phones import deal, seated

FOUR = "['Ada', 'Bo', 'Cy', 'Dee']"
HILARIUM = "game = 'hilarium'\nhilarium.cards = 'phones'\nhilarium.players = "
HEDBANZ = "hedbanz.cards = 'phones'\nhedbanz.players = ['red', 'blue', 'green']\n"
NAMED = HEDBANZ + "hedbanz.names = {red = 'Mum', blue = 'Bo', green = 'Gran'}\n"


def who(phones, count):
    """Whom each phone says that it is, or "?" if it asks."""
    views = [phones[phone] for phone in range(count)]
    return [view.title if view.name != "seats" else "?" for view in views]


def back_to_the_game(table):
    while table.screen not in ("ready", "deal"):
        table.tap("back")


def rename(table, seat, *choices):
    table.more("names", seat, *choices)
    back_to_the_game(table)


def spell(table, seat, entry, name):
    table.more("names", seat, entry)
    table.rig.gadget.take_key(Typed("\b" * 24 + name))
    table.roll()
    back_to_the_game(table)


def win(table, color):
    table.menu("fix a score", color, 0)
    table.wait(4)


def new_evening(table, phones, config, count):
    table.restart(config)
    phones.connect(*range(count))
    table.choose("new game")
    table.roll()


@pytest.mark.parametrize(
    ("players", "expected"),
    [
        ("['Ada', 'Cy', 'Dee']", ["Ada", "?", "Cy", "Dee"]),
        ("['Ada', 'Eve', 'Cy', 'Dee']", ["Ada", "?", "Cy", "Dee"]),
        ("['Dee', 'Cy', 'Bo', 'Ada']", ["Ada", "Bo", "Cy", "Dee"]),
    ],
)
def test_the_next_evening_each_phone_is_its_own_person_or_is_asked(new_table, players, expected):
    table, phones = seated(new_table, HILARIUM + FOUR)
    new_evening(table, phones, HILARIUM + players, 4)
    assert who(phones, 4) == expected


def test_a_smaller_table_in_setup_gives_no_phone_another_persons_seat(new_table):
    table, phones = seated(new_table, HILARIUM + FOUR)
    table.menu("end game", "yes")
    table.tap("swap")
    for choice in (3, "Ada", "Cy", "Dee", "done"):
        table.choose(choice)
    table.roll()
    assert who(phones, 4) == ["Ada", "?", "Cy", "Dee"]


@pytest.mark.parametrize(
    "steps",
    [[("red", "Bo")], [("red", "no name"), ("blue", "Mum"), ("red", "Bo")]],
    ids=["at once", "by way of no name"],
)
def test_phones_follow_two_people_who_trade_colors(new_table, steps):
    table, phones = seated(new_table, NAMED)
    for seat, choice in steps:
        rename(table, seat, choice)
    assert who(phones, 3) == ["Mum", "Bo", "Gran"]
    assert [phones[phone].color for phone in range(3)] == ["blue", "red", "green"]


def test_a_trade_lasts_into_the_next_game_unless_it_is_undone(new_table):
    table, phones = seated(new_table, NAMED)
    rename(table, "red", "Bo")
    rename(table, "green", "Bo")
    table.tap("back")
    win(table, "green")
    table.roll()
    assert [phones[phone].color for phone in range(3)] == ["blue", "red", "green"]


def test_a_phone_follows_its_person_and_not_the_seat_that_they_left(new_table):
    table, phones = seated(new_table, NAMED)
    rename(table, "green", "Grandpa")
    rename(table, "red", "Gran")
    assert who(phones, 3) == ["?", "Bo", "Gran"]
    assert phones[2].color == "red"


def test_names_that_the_config_gives_in_mid_round_keep_every_hand(new_table):
    table, phones = seated(new_table, HILARIUM + "3")
    deal(table)
    hands = table.hands
    table.restart(HILARIUM + "['Ada', 'Bo', 'Cy']")
    phones.connect(0, 1, 2)
    assert [phones.hand(phone) for phone in range(3)] == hands
    assert who(phones, 3) == ["Ada", "Bo", "Cy"]


def test_a_name_that_the_config_gives_in_mid_game_gets_the_win(table):
    table.roll()
    table.restart("hedbanz.names.red = 'Ada'")
    table.roll()
    win(table, "red")
    assert table.scoreboard == {"Ada": 1}


def test_back_undoes_the_last_guess_and_not_a_name_from_the_config(table):
    table.start_turn(die="blue")
    table.score()
    table.restart("hedbanz.names.red = 'Ada'")
    table.roll()
    table.tap("back")
    assert table.tokens["red"] == 12
    assert "Undid score: Ada" in table.words


def test_a_name_from_the_config_outlasts_a_recount(hilarium):
    hilarium.tally((0, 1, 1, 2), (14, 12, 12, 10))
    hilarium.settle()
    hilarium.restart(f"game = 'hilarium'\nhilarium.players = {FOUR}")
    hilarium.roll()
    hilarium.tap("back")
    assert hilarium.screen == "review"
    assert hilarium.players == ["Ada", "Bo", "Cy", "Dee"]


def test_undoing_a_name_leaves_her_the_win_from_another_game(hilarium):
    hilarium.menu("fix a score", "1", 10)
    rename(hilarium, "1", "Mum")
    hilarium.more("finish now", "yes")
    hilarium.wait(4)
    hilarium.tap("swap", "correct")
    hilarium.roll()
    rename(hilarium, "red", "Mum")
    hilarium.tap("back")
    assert hilarium.scoreboard == {"Mum": 1}


def test_a_winner_who_moves_to_another_color_keeps_her_win(table):
    table.roll()
    win(table, "red")
    table.roll()
    rename(table, "red", "Mum")
    rename(table, "red", "Dad")
    rename(table, "blue", "Mum")
    assert table.scoreboard == {"Mum": 1}


def test_undoing_a_second_naming_takes_back_only_what_that_one_moved(table):
    table.roll()
    win(table, "red")
    table.roll()
    for choice in ("Mum", "no name", "Mum"):
        rename(table, "red", choice)
    scoreboards = []
    for _ in range(3):
        table.tap("back")
        scoreboards.append(table.scoreboard)
    assert scoreboards == [{"Mum": 1}, {"Mum": 1}, {"red": 1}]


@pytest.mark.parametrize("language", ["de", "en"])
def test_a_suggested_name_and_its_translation_are_one_person_for_easy_cards(new_table, language):
    table = new_table("language = 'de'\nhedbanz = {cards = 'screen', easy_names = ['Mama']}")
    table.menu("language", language)
    table.tap("back", "back")
    table.roll()
    rename(table, "red", "Mum")
    assert table.session.game.state.table.gets_easy_cards(0)


def test_easy_cards_go_with_a_named_child_to_another_color(new_table):
    table = new_table("hedbanz.cards = 'screen'")
    table.roll()
    rename(table, "red", "easy cards")
    spell(table, "red", "new name", "leo")
    rename(table, "blue", "Leo")
    win(table, "green")
    table.roll()
    easy = [table.session.game.state.table.gets_easy_cards(seat) for seat in range(4)]
    assert easy == [False, True, False, False]


def test_undoing_a_childs_name_leaves_the_easy_cards_with_the_child(new_table):
    table = new_table("hedbanz = {cards = 'screen', easy_names = ['Dad']}")
    table.roll()
    rename(table, "red", "Dad")
    table.tap("back")
    win(table, "green")
    table.roll()
    assert not table.session.game.state.table.gets_easy_cards(0)
    assert table.session.game.state.table.easy_names == ("Dad",)


def test_somebody_called_red_is_not_the_red_seat(new_table):
    table = new_table("hedbanz.names.blue = 'Red'")
    for color in ("red", "blue"):
        table.roll()
        win(table, color)
    assert table.scoreboard == {"red": 1, "Red": 1}


def test_two_spellings_at_one_table_are_two_people(new_table):
    table = new_table("language = 'de'\nhedbanz.names.red = 'Mama'")
    table.restart("language = 'de'\nhedbanz.names = {red = 'Mama', blue = 'Mum'}")
    for color in ("red", "blue"):
        table.roll()
        win(table, color)
    assert table.scoreboard == {"Mama": 1, "Mum": 1}


@pytest.fixture
def corrected(new_table):
    """Bo, who has easy cards, a win and a seat in Hilarium too, turns out to be spelled Beau."""
    table, phones = seated(
        new_table, NAMED + f"hedbanz.easy_names = ['Bo']\nhilarium.players = {FOUR}"
    )
    win(table, "blue")
    table.roll()
    spell(table, "blue", "correct the name", "beau")
    return table, phones


def test_a_corrected_name_keeps_its_wins(corrected):
    table, _phones = corrected
    assert table.scoreboard == {"Beau": 1}


def test_a_corrected_name_keeps_its_phone(corrected):
    _table, phones = corrected
    assert who(phones, 3) == ["Mum", "Beau", "Gran"]


def test_a_corrected_name_keeps_its_easy_cards_in_this_game_and_the_next(corrected):
    table, _phones = corrected
    assert table.session.game.state.table.gets_easy_cards(1)
    win(table, "red")
    table.roll()
    assert table.session.game.state.table.gets_easy_cards(1)


def test_a_name_is_corrected_in_the_other_game_too_and_after_a_restart(corrected):
    table, _phones = corrected
    table.restart()
    table.choose("new game")
    table.tap("correct")
    table.roll()
    assert table.players == ["Ada", "Beau", "Cy", "Dee"]


def test_a_correction_can_be_undone(corrected):
    table, phones = corrected
    table.tap("back")
    assert table.scoreboard == {"Bo": 1}
    assert who(phones, 3) == ["Mum", "Bo", "Gran"]


def test_a_newcomer_with_the_name_that_was_wrong_is_somebody_else(corrected):
    table, _phones = corrected
    spell(table, "green", "new name", "bo")
    win(table, "green")
    assert table.scoreboard == {"Beau": 1, "Bo": 1}


def test_a_person_whose_own_phone_is_here_keeps_it_when_a_seat_is_given_their_name(new_table):
    table, phones = seated(new_table, HEDBANZ + "hedbanz.names.red = 'Mum'")
    rename(table, "red", "Dad")
    rename(table, "blue", "Mum")
    assert who(phones, 3) == ["Mum", "?", "Green"]


@pytest.mark.parametrize("own_phone", ["is here", "is asleep"])
def test_undoing_a_name_gives_back_the_phone_that_had_to_give_way(new_table, own_phone):
    table, phones = seated(new_table, HEDBANZ + "hedbanz.names.red = 'Mum'")
    rename(table, "red", "Dad")
    if own_phone == "is asleep":
        phones.lose(0)
    rename(table, "blue", "Mum")
    table.tap("back", "back")
    phones.connect(0)
    assert who(phones, 3) == ["Mum", "Blue", "Green"]


@pytest.mark.parametrize(
    ("presses", "expected"), [((), ["Mum", "Red", "Green"]), (("back",), ["Mum", "Blue", "Green"])]
)
def test_a_phone_follows_somebody_without_a_name_who_trades_seats(new_table, presses, expected):
    table, phones = seated(new_table, HEDBANZ + "hedbanz.names.red = 'Mum'")
    rename(table, "blue", "Mum")
    table.tap(*presses)
    assert who(phones, 3) == expected


def test_easy_cards_follow_a_child_without_a_name_who_trades_seats(new_table):
    table, _phones = seated(
        new_table, HEDBANZ + "hedbanz.names.red = 'Mum'\nhedbanz.easy = ['blue']"
    )
    rename(table, "blue", "Mum")
    assert table.session.game.state.table.easy == ("red",)


def test_easy_cards_stay_with_a_child_whom_the_config_names(new_table):
    table, phones = seated(new_table, HEDBANZ)
    rename(table, "blue", "easy cards")
    new_evening(table, phones, HEDBANZ + "hedbanz.names.blue = 'Mia'", 3)
    assert table.session.game.state.table.easy == ()
    assert table.session.game.state.table.easy_names == ("Mia",)


def test_a_name_is_corrected_on_a_color_that_is_not_playing(new_table):
    table, _phones = seated(new_table, HILARIUM + FOUR + "\nhedbanz.names.purple = 'Bo'")
    spell(table, "Bo", "correct the name", "Beau")
    table.more("end game", "yes")
    table.do("correct", "roll")
    table.more("join", "purple")
    assert table.session.game.state.table.seats[-1].name == "Beau"


def test_a_question_that_has_lapsed_does_not_come_back(new_table):
    _table, phones = seated(new_table, NAMED)
    phones.lose(1)
    phones.connect("new")
    phones.tap("new", "sit", 1)
    phones.connect(1)
    phones.lose(1)
    assert phones["new"].headline == "Who are you?"


def test_back_says_so_when_a_team_that_played_in_the_last_round_cannot_be_taken_out(new_table):
    table = new_table("hedbanz = {teams = true, players = ['red', 'blue']}")
    table.roll()
    table.start_turn()
    table.finish_turn()
    table.more("finish now", "yes")
    table.more("join", "green")
    for _team in ("blue", "green"):
        table.start_turn()
        table.finish_turn()
    table.tap("back")
    assert table.on_show.notice == "Nothing to undo"


def test_a_phone_that_had_to_give_way_does_not_take_over_when_the_other_leaves(new_table):
    table, phones = seated(new_table, HEDBANZ + "hedbanz.names.red = 'Mum'")
    rename(table, "red", "Dad")
    rename(table, "blue", "Mum")
    phones.tap(0, "stand_up")
    assert who(phones, 3) == ["?", "?", "Green"]


def test_a_phone_that_sat_down_after_a_correction_stays_when_that_is_undone(new_table):
    table, phones = seated(new_table, NAMED)
    phones.tap(1, "stand_up")
    spell(table, "blue", "correct the name", "Beau")
    phones.tap(1, "sit", 1)
    table.tap("back")
    assert who(phones, 3) == ["Mum", "Bo", "Gran"]


def test_setup_offers_a_name_from_the_config_as_it_was_corrected(new_table):
    table, _phones = seated(new_table, HILARIUM + FOUR)
    spell(table, "Bo", "correct the name", "Beau")
    table.more("end game", "yes")
    table.do("swap", "=4")
    assert table.choices() == ["Ada", "Beau", "Cy", "Dee", "1"]


def test_a_config_with_a_name_for_each_seat_that_is_left_names_them_in_order(new_table):
    table, phones = seated(new_table, HILARIUM + "4")
    table.more("sit out", "1")
    table.more("sit out", "3")
    table.restart(HILARIUM + "['Cy', 'Dee']")
    phones.connect(*range(4))
    assert who(phones, 4) == ["Seat 1", "Cy", "Seat 3", "Dee"]


def test_undoing_a_name_on_the_result_takes_the_win_from_that_name(new_table):
    table = new_table("hedbanz = {teams = true, players = ['red', 'blue'], tokens = 2}")
    table.roll()
    table.start_turn()
    table.score()
    table.finish_turn()
    table.more("finish now", "yes")
    rename(table, "red", "Mum")
    table.start_turn()
    table.finish_turn()
    assert table.scoreboard == {"Mum": 1}
    table.tap("back")
    assert table.scoreboard == {"red": 1}


@pytest.mark.parametrize("config", [NAMED, HILARIUM + FOUR])
def test_between_turns_a_phone_takes_a_seat_whose_phone_is_away_after_confirming(new_table, config):
    _table, phones = seated(new_table, config)
    phones.lose(1)
    phones.connect("new")
    assert [button.enabled for button in phones["new"].buttons[:3]] == [False, True, False]
    phones.tap("new", "sit", 1)
    assert phones["new"].headline == "Are you Bo?"
    phones.tap("new", "take_over", 1)
    assert phones["new"].title == "Bo"
    phones.connect(1)
    assert phones[1].name == "seats"


@pytest.mark.parametrize("change", ["declines", "the phone returns", "the round begins"])
def test_a_seat_is_not_taken_over_once_the_question_is_gone(new_table, change):
    table, phones = seated(new_table, HILARIUM + FOUR)
    phones.lose(1)
    phones.connect("new")
    phones.tap("new", "sit", 1)
    if change == "declines":
        phones.tap("new", "stand_up")
    elif change == "the phone returns":
        phones.connect(1)
    else:
        deal(table)
    assert phones["new"].headline == "Who are you?"
    phones.tap("new", "take_over", 1)
    assert phones["new"].name == "seats"


def test_backing_out_of_moving_a_seat_changes_nothing(new_table):
    table, phones = seated(new_table, HILARIUM + FOUR)
    deal(table)
    table.menu("move a seat", "Bo")
    table.tap("back")
    phones.connect("new")
    phones.tap("new", "sit", 1)
    assert phones.hand(1) == table.hands[1]
    assert phones["new"].name == "seats"


@pytest.fixture
def red_has_missed_a_card(new_table):
    table, phones = seated(new_table, NAMED)
    table.start_turn(die="blue")
    missed = table.card
    table.finish_turn()
    return table, phones, missed


def reds_next_card(table):
    table.more("skip turn")
    table.more("skip turn")
    return table.card


def test_a_card_that_waits_is_put_away_when_its_actor_takes_the_seat(red_has_missed_a_card):
    table, _phones, missed = red_has_missed_a_card
    rename(table, "red", "Bo")
    assert reds_next_card(table) != missed


def test_a_card_that_waits_is_put_away_when_its_actors_phone_takes_the_seat(red_has_missed_a_card):
    table, phones, missed = red_has_missed_a_card
    phones.tap(0, "stand_up")
    phones.tap(1, "stand_up")
    phones.tap(1, "sit", 0)
    assert reds_next_card(table) != missed


def test_no_undo_brings_back_a_card_that_the_guessers_new_phone_has_shown(new_table):
    table, phones = seated(new_table, NAMED)
    table.start_turn(die="blue")
    swapped = table.card
    table.tap("swap")
    table.menu("move a seat", "blue")
    phones.connect("new")
    phones.tap("new", "sit", 1)
    table.tap("back")
    table.menu("move a seat", "red")
    phones.tap(1, "sit", 0)
    table.tap("back")
    assert phones[1].title == "Mum"
    table.tap("back")
    assert table.tokens["red"] == 12
    assert table.card != swapped


def test_a_card_goes_on_waiting_for_a_corrected_name(red_has_missed_a_card):
    table, _phones, missed = red_has_missed_a_card
    spell(table, "red", "correct the name", "mummy")
    assert reds_next_card(table) == missed


def test_in_mid_turn_a_trade_is_not_undone_since_the_guesser_would_see_the_card(new_table):
    table, phones = seated(new_table, NAMED)
    rename(table, "red", "Bo")
    table.start_turn(die="green")
    table.tap("back")
    assert phones[1].card is None


def test_undoing_a_correction_leaves_the_seat_of_whoever_had_that_name(new_table):
    table = new_table("hedbanz.names.red = 'Ada'\nhilarium.players = ['Bo', 'Adam', 'Cy']")
    table.roll()
    spell(table, "red", "correct the name", "Adam")
    table.tap("back")
    table.menu("end game", "yes")
    table.do("correct", "roll")
    assert table.players == ["Bo", "Adam", "Cy"]


def test_easy_cards_stay_with_somebody_whose_old_spelling_becomes_another_persons_name(new_table):
    hedbanz = "hedbanz = {cards = 'screen', names.red = 'Mai', easy_names = ['Mai']}"
    table = new_table(f"game = 'hilarium'\n{hedbanz}\nhilarium.players = ['Mai', 'Bo', 'Cy']")
    table.roll()
    spell(table, "Mai", "correct the name", "Mia")
    spell(table, "Cy", "new name", "Mai")
    table.menu("end game", "yes")
    table.do("correct", "roll")
    assert table.session.game.state.table.easy_names == ("Mia",)


def test_a_name_from_the_config_reaches_a_color_that_sits_out(table):
    table.do("roll", "menu", "=sit out", "=green")
    table.restart("hedbanz.names.green = 'Ada'")
    table.do("roll", "menu", "=join", "=green")
    win(table, "green")
    assert table.scoreboard == {"Ada": 1}


def test_a_name_from_the_config_reaches_a_numbered_seat_that_sits_out(hilarium):
    hilarium.more("sit out", "2")
    hilarium.restart(f"game = 'hilarium'\nhilarium.players = {FOUR}")
    assert hilarium.players == ["Ada", "Bo", "Cy", "Dee"]


def test_a_name_given_on_the_gadget_reaches_the_last_game(table):
    table.do("roll", "menu", "=fix a score", "=red", "=5", "menu", "=end game", "=yes", "roll")
    rename(table, "red", "Mum")
    table.menu("last game")
    win(table, "red")
    assert table.scoreboard == {"Mum": 1}


def test_setup_seats_somebody_with_a_name_before_a_stranger(new_table):
    table = new_table("hedbanz.cards = 'screen'\nhedbanz.names.yellow = 'Mum'")
    for count in (3, 4):
        table.do("swap", f"={count}", "=done")
    table.roll()
    assert table.players == ["red", "blue", "green", "yellow"]


def test_a_name_from_the_config_reaches_the_last_game(table):
    table.do("roll", "menu", "=fix a score", "=red", "=5", "menu", "=end game", "=yes")
    table.do("correct", "roll")
    table.restart("hedbanz.names.red = 'Ada'")
    table.do("roll", "menu", "=last game")
    win(table, "red")
    assert table.scoreboard == {"Ada": 1}
