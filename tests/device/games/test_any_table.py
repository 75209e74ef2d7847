"""Teams, couples and easy cards, the cards after a turn, and lists that keep their order."""

import pytest

from tests.support.packs import picture_cards

TEAMS = "hedbanz = {teams = true, tokens = 2, players = ['red', 'blue', 'green']}"
COUPLE = "hedbanz = {tokens = 2, players = ['red', 'blue']}"
ON_SCREEN = "hedbanz.cards = 'screen'\n"
PICTURES = {card.text for card in picture_cards("en")}


def play_turn(table, guesses):
    table.start_turn()
    table.score(guesses)
    if table.screen == "paused":
        table.roll()
    elif table.screen == "clock":
        table.finish_turn()


def test_a_teams_guess_takes_a_token_from_that_team_alone(new_table):
    table = new_table(TEAMS)
    table.start_turn()
    table.score()
    assert (table.tokens, table.die) == ({"red": 1, "blue": 2, "green": 2}, None)
    assert "roll" not in table.listen()


@pytest.mark.parametrize(
    ("guesses", "winners"),
    [((2, 1, 1), ["red"]), ((2, 0, 2), ["red", "green"]), ((1, 0, 2), ["green"])],
)
def test_every_team_gets_the_same_number_of_turns_before_a_win_stands(new_table, guesses, winners):
    table = new_table(TEAMS)
    for count in guesses:
        assert table.scoreboard == {}
        play_turn(table, count)
    assert (table.screen, table.winners, table.listen()[-1]) == ("win", winners, "win")
    assert table.scoreboard == dict.fromkeys(winners, 1)


def test_a_team_whose_last_guess_is_undone_gets_its_time_back(new_table):
    table = new_table(TEAMS)
    table.start_turn()
    table.score(2)
    left = table.seconds_left
    table.do("wait 5", "tap back")
    table.roll()
    assert (table.screen, table.seconds_left) == ("clock", pytest.approx(left - 0.2))


def test_setup_says_why_teams_cannot_hide_their_tokens(new_table):
    table = new_table(TEAMS)
    table.tap("swap")
    table.roll(4)
    table.choose("hidden tokens")
    assert ("Teams cannot hide tokens" in table.words, table.listen()[-1]) == (True, "nope")


def test_a_couple_wins_together_once_both_have_no_tokens_and_sees_no_die(new_table):
    table = new_table(COUPLE)
    table.roll(2)
    assert ("die" not in table.words, "BLUE" in table.text) == (True, True)
    table.roll()
    table.tap("swap")
    table.score(2)
    assert (table.screen, table.tokens) == ("clock", {"red": 1, "blue": 0})
    table.score()
    assert (table.winners, "1 TURN" in table.words) == (["red", "blue"], True)


def test_a_couples_turns_stand_beside_their_best_for_the_same_settings(new_table):
    table, said = new_table(COUPLE), []
    for turns in ((0, 1, 1), (1, 1), (0, 0, 1, 1), (0, 0, 2)):
        for guesses in turns:
            play_turn(table, guesses)
        said.append(table.words)
        table.restart()
    table.restart(COUPLE.replace("tokens = 2", "tokens = 1"))
    play_turn(table, 1)
    said.append(table.words)
    bests = ["best so far", "new best! It was 3", "best is 2", "best is 2", "best so far"]
    for words, turns, best in zip(said, (3, 2, 4, 3, 1), bests, strict=True):
        assert (f"{turns} TURN" in words, best in words) == (True, True)


def test_an_undone_result_is_no_best(new_table):
    table = new_table(COUPLE)
    play_turn(table, 2)
    table.tap("back")
    table.roll()
    table.finish_turn()
    play_turn(table, 1)
    assert ("2 TURNS" in table.words, "best so far" in table.words) == (True, True)


def test_a_hard_card_that_was_held_over_waits_for_another_actor(new_table):
    table = new_table(ON_SCREEN + "hedbanz.easy = ['blue']")
    table.start_turn(die="green")
    while table.card in PICTURES:
        table.do("wait 1.5", "tap swap")
    hard, cards = table.card, []
    for die in ("blue", "green"):
        table.finish_turn()
        for _ in range(3):
            table.more("skip turn")
        table.start_turn(die=die)
        cards.append(table.card)
    assert (cards[0] in PICTURES, cards[1]) == (True, hard)


def test_the_easy_mark_follows_the_person_to_another_color(new_table):
    table = new_table(ON_SCREEN + "hedbanz.names.green = 'Mia'")
    table.roll()
    table.more("names", "green", "easy cards")
    table.menu("end game", "yes")
    table.restart(ON_SCREEN + "hedbanz.names.red = 'Mia'")
    table.start_turn(die="green")
    for _ in range(8):
        assert table.card in PICTURES
        table.score()


def test_easy_cards_are_not_offered_on_paper_and_say_why_a_list_cannot_give_them(
    new_table, table, tmp_path
):
    table.roll()
    table.more("names", "red")
    assert "easy cards" not in table.choices()
    (tmp_path / "words.txt").write_text("Entropy\nIrony")
    own = f"hedbanz.deck = 'own'\nhedbanz.words = '{tmp_path}/words.txt'\nhedbanz.easy = ['red']"
    table = new_table(ON_SCREEN + own)
    table.roll()
    assert ("no pictures" in table.warning, table.card in PICTURES) == (True, True)
    table.more("names", "blue", "easy cards")
    assert table.listen()[-1] == "nope"


def test_after_a_turn_its_cards_are_shown_but_not_the_one_held_over(new_table):
    table, played = new_table(ON_SCREEN), []
    table.start_turn()
    for button in ("correct", "swap", "correct", "correct", "correct"):
        played.append(table.card)
        table.do("wait 1.5", f"tap {button}")
    held, said = table.card, set()
    table.finish_turn()
    for _ in range(8):
        assert table.screen == "ready"
        said |= {table.words, *table.text}
        table.wait(2)
    assert all(any(card in words for words in said) for card in played)
    assert held not in said
    assert {"✓", "✗"} <= said
    table.tap("roll")
    assert table.screen == "actor"


def test_a_teacher_pages_through_the_missed_cards_which_an_undo_then_does_not_deal(new_table):
    table = new_table(ON_SCREEN)
    table.start_turn()
    swapped = table.card
    table.tap("swap")
    table.score()
    held = table.card
    table.finish_turn()
    table.more("finish now", "yes")
    table.do("wait 3", "tap correct")
    for card in (swapped, held):
        assert (table.screen, card in table.words) == ("missed", True)
        table.roll()
    table.tap("back")
    for _ in range(3):
        table.more("skip turn")
    assert (table.guesser, table.card != held) == ("red", True)


def test_the_entries_at_the_top_of_the_menu_keep_their_places(table):
    table.roll()
    lists = []
    for step in (table.finish_turn, lambda: table.more("cards"), lambda: None):
        table.more()
        lists.append(table.choices()[:6])
        table.tap("back")
        if step == table.finish_turn:
            table.start_turn()
        step()
    assert lists[0] == lists[1] == lists[2]


def test_the_menu_has_the_two_endings_together_and_sound_beside_volume(table):
    table.start_turn()
    table.menu()
    assert table.menu_choices()[9:11] == ["finish now", "end game"]
    assert table.menu_choices()[-4:-2] == ["sound", "volume"]
    table.choose("finish now")
    assert "Finish this turn first" in table.words


def test_naming_stays_in_the_list_of_seats_until_everyone_is_named(table):
    table.roll()
    table.more("names")
    for color, name in zip(table.players, ("Mom", "Grandma", "Dad", "Grandpa"), strict=True):
        assert (table.screen, table.choice) == ("names", color)
        table.roll()
        table.choose(name)
    assert table.screen == "ready"


@pytest.mark.parametrize(("die", "shown"), [("blue", True), ("red", True), ("purple", False)])
def test_the_dies_color_is_left_out_when_nobody_wears_it(table, die, shown):
    table.load_die(die)
    table.roll(2)
    table.wait(1)
    assert (f"die: {die.upper()}" in table.text) == shown


def test_back_after_marking_easy_cards_undoes_that_and_no_score(new_table):
    table = new_table(ON_SCREEN)
    play_turn(table, 1)
    table.more("names", "blue", "easy cards")
    table.tap("back")
    assert (table.tokens["red"], table.session.game.state.table.easy) == (11, ())


def test_a_couples_best_is_filed_under_the_seconds_that_they_played(new_table):
    table = new_table(COUPLE)
    table.do("roll", "menu", "=seconds", "=10")
    play_turn(table, 2)
    table.do("wait 3", "tap roll")
    for guesses in (1, 1):
        play_turn(table, guesses)
    assert "Your best is 1" in table.words


def test_a_couples_best_follows_a_name_and_comes_back_when_that_is_undone(new_table):
    table = new_table(COUPLE)
    play_turn(table, 2)
    table.do("wait 3", "tap roll")
    table.more("names", "red", "Mum")
    table.tap("back", "back")
    for guesses in (1, 1):
        play_turn(table, guesses)
    assert "Your best is 1" in table.words


@pytest.mark.parametrize(("undone", "winner"), [(True, "Dad"), (False, "Mum")])
def test_wins_leave_a_name_that_is_undone_but_do_not_go_to_a_new_person(table, undone, winner):
    table.roll()
    table.menu("fix a score", "red", 0)
    table.do("wait 3", "tap roll")
    table.more("names", "red", "Mum")
    table.tap(*["back"] * (1 + undone))
    table.more("names", "red", "Dad")
    assert table.scoreboard == {winner: 1}


def test_coming_and_going_gives_nobody_anothers_wins(hilarium):
    hilarium.menu("fix a score", "2", 10)
    hilarium.more("finish now", "yes")
    hilarium.do("wait 4", "tap roll")
    hilarium.more("names", "1", "Mum")
    hilarium.tap("back")
    for entry, who in (("sit out", "2"), ("sit out", "Mum"), ("join", "Mum")):
        hilarium.more(entry, who)
    assert hilarium.scoreboard == {"2": 1}
