import pytest

from tests.support.phones import Phones

LEFT, MATCHED = (0, 1, 1, 2), (14, 12, 12, 10)
ANTED = [90, 90, 90, 90]
ROUND_TWO = [260, 160, 190, 160]


def honest_round(table):
    table.tally(LEFT, MATCHED)
    table.roll()


def test_a_round_from_deal_to_deal(hilarium):
    assert (hilarium.screen, hilarium.bucks, hilarium.pot) == ("deal", ANTED, 40)
    hilarium.roll(2)
    hilarium.tap("correct", "swap")
    assert hilarium.screen == "exchange"
    hilarium.roll(2)
    assert {"pot", "stop"} <= set(hilarium.listen())
    assert (hilarium.screen, hilarium.choice) == ("pot", None)
    hilarium.tally(LEFT, MATCHED)
    assert (hilarium.warning, hilarium.bucks) == (None, ANTED)
    assert {"+180", "+80", "+110"} <= set(hilarium.text)
    hilarium.roll()
    assert (hilarium.screen, hilarium.round, hilarium.face) == ("deal", 2, "green")
    assert hilarium.bucks == ROUND_TWO


def test_going_back_to_the_deal_takes_no_second_ante(hilarium):
    hilarium.stop_round()
    screens = []
    for _ in range(4):
        hilarium.tap("back")
        screens.append(hilarium.screen)
    assert (screens, hilarium.bucks) == (["acting", "face", "deal", "deal"], ANTED)


def test_the_seat_lists_wrap_around(hilarium):
    hilarium.stop_round()
    hilarium.tap("swap")
    assert hilarium.choice == "4"
    hilarium.roll()
    hilarium.tap("swap", "correct")
    assert (hilarium.screen, hilarium.choice) == ("gotcha", "1")


def to_the_numbers(table):
    table.stop_round()
    table.choose("1")
    table.choose("2")


def test_every_seats_numbers_start_at_the_same_values_whatever_was_answered(hilarium):
    to_the_numbers(hilarium)
    hilarium.choose(4)
    hilarium.choose(2)
    presets = []
    while hilarium.screen != "review":
        presets.append((hilarium.seat, hilarium.choice))
        hilarium.roll()
    assert [value for _, value in presets] == [1, 12, 1, 12, 1, 12]
    assert [seat for seat, _ in presets] == list("223344")


def test_numbers_stop_at_what_the_deck_allows_and_repeat_when_held(hilarium):
    to_the_numbers(hilarium)
    ends = []
    for _ in range(2):
        for button in ("swap", "correct"):
            hilarium.do(f"hold {button} 9")
            ends.append(hilarium.choice)
        hilarium.roll()
    hilarium.roll()
    hilarium.do("hold correct 9")
    assert (ends, hilarium.choice) == ([0, 5, 0, 55], 55)


def test_a_miscount_says_what_is_off_and_is_fixed_without_entering_the_rest(hilarium):
    hilarium.tally(LEFT, (14, 11, 12, 10))
    assert (hilarium.warning, hilarium.listen()[-1]) == ("51 cards counted, 52 expected", "warning")
    assert "51 cards counted, 52 expected" in hilarium.words
    hilarium.tap(*["back"] * 5, "correct")
    hilarium.roll(5)
    assert (hilarium.screen, hilarium.warning) == ("review", None)


def test_settling_despite_a_miscount_takes_a_yes(hilarium):
    hilarium.tally(LEFT, (14, 11, 12, 10))
    hilarium.roll()
    assert (hilarium.screen, hilarium.choice) == ("confirm", "no")
    hilarium.roll(2)
    assert hilarium.bucks == ANTED
    hilarium.choose("yes")
    assert hilarium.bucks == [260, 150, 190, 160]


def test_reopening_takes_back_the_settlement_and_the_antes_and_nothing_is_paid_twice(hilarium):
    honest_round(hilarium)
    for _ in range(3):
        hilarium.tap("back")
        assert (hilarium.screen, hilarium.round, hilarium.bucks) == ("review", 1, ANTED)
        hilarium.roll()
        assert hilarium.bucks == ROUND_TWO


def test_a_double_slap_on_settle_does_not_skip_the_deal(hilarium):
    hilarium.tally(LEFT, MATCHED)
    hilarium.roll()
    hilarium.tap("roll")
    assert hilarium.screen == "deal"


def test_an_elimination_is_announced_can_be_reopened_and_leaves_the_tally(hilarium):
    hilarium.menu("fix a score", "2", -50)
    hilarium.tally((0, 4, 1, 1), (16, 0, 16, 14))
    hilarium.roll()
    assert (hilarium.screen, hilarium.out, hilarium.bucks[1]) == ("out", ["2"], 0)
    hilarium.tap("back")
    assert (hilarium.screen, hilarium.out, hilarium.bucks[1]) == ("review", [], 40)
    hilarium.roll(2)
    assert hilarium.pot == 30
    hilarium.stop_round()
    hilarium.choose("1")
    hilarium.choose("3")
    hilarium.roll(2)
    assert hilarium.seat == "3"


def test_the_final_reveals_from_last_place_to_first_and_can_be_reopened(new_table):
    table = new_table('game = "hilarium"\nhilarium.rounds = 1')
    table.tally(LEFT, (14, 12, 13, 9))
    table.listen()
    table.roll()
    revealed = []
    for _ in range(4):
        revealed += [word for word in table.text if word.isdecimal() and word not in revealed]
        table.wait(0.9)
    assert revealed == ["160", "170", "210", "270"]
    assert (table.listen(), table.winners) == (["reveal"] * 3 + ["win"], ["1"])
    table.tap("back")
    assert (table.screen, table.winners, table.bucks) == ("review", [], ANTED)


def test_only_back_works_for_three_seconds_of_the_final(new_table):
    table = new_table('game = "hilarium"\nhilarium.rounds = 1')
    honest_round(table)
    table.do("wait 2", "tap roll", "tap swap")
    assert table.screen == "final"
    table.roll()
    assert (table.screen, table.bucks) == ("deal", ANTED)


def fine(table):
    table.menu("no-counting fine", "2", "3")


def test_a_fine_warns_first_then_pays_and_back_undoes_it(hilarium):
    hilarium.roll(2)
    fine(hilarium)
    assert ("Warning: Seat 2" in hilarium.text, hilarium.bucks) == (True, ANTED)
    fine(hilarium)
    assert hilarium.bucks == [90, 80, 100, 90]
    hilarium.tap("back")
    assert (hilarium.screen, hilarium.bucks) == ("acting", ANTED)


def test_an_older_fine_is_undone_from_the_menu(hilarium):
    fine(hilarium)
    fine(hilarium)
    hilarium.stop_round()
    hilarium.menu("undo a fine")
    assert (hilarium.screen, hilarium.bucks) == ("pot", ANTED)


def test_undoing_an_old_fine_leaves_a_newer_fix_for_back(hilarium):
    fine(hilarium)
    hilarium.roll(2)
    hilarium.menu("fix a score", "3", 50)
    hilarium.menu("undo a fine")
    hilarium.tap("back")
    assert hilarium.screen == "acting"
    assert hilarium.bucks == ANTED


def test_a_fine_survives_a_recount_of_the_round_before(hilarium):
    honest_round(hilarium)
    fine(hilarium)
    fine(hilarium)
    hilarium.roll()
    hilarium.tap("back", "back")
    assert hilarium.screen == "review"
    hilarium.roll()
    assert hilarium.bucks == [260, 150, 200, 160]


@pytest.mark.parametrize("name", ["Zoë", "a = b", 'say "hi"', "is"])
def test_seats_go_by_name(new_table, name):
    table = new_table(f"game = 'hilarium'\nhilarium.players = ['{name}', 'Bo', 'Cy']")
    table.stop_round()
    table.choose(name)
    table.choose("Bo")
    table.restart()
    table.roll()
    assert (table.seat, name in table.text) == (name, True)


def test_the_longest_reveal_is_over_before_roll_can_cut_it_short(new_table):
    table = new_table('game = "hilarium"\nhilarium = {rounds = 1, players = 8}')
    table.tally([0] * 8, range(8), pot="8", gotcha="1")
    table.roll()
    table.choose("yes")
    table.wait(2.79)
    assert ("Seat 8 wins!" in table.text, table.listen()[-8:]) == (True, ["reveal"] * 7 + ["win"])


def test_a_miscount_lists_every_seats_numbers_and_goes_straight_to_one(hilarium):
    hilarium.tally(LEFT, (13, 12, 12, 10))
    hilarium.tap("correct")
    assert (hilarium.screen, "0 / 13" in hilarium.text) == ("counts", True)
    for choice in ("1", 0, 14, "done"):
        hilarium.choose(choice)
    assert (hilarium.screen, hilarium.warning) == ("review", None)


def test_a_review_that_adds_up_also_lists_its_answers(hilarium):
    hilarium.tally(LEFT, (14, 12, 12, 10))
    assert hilarium.warning is None
    hilarium.tap("correct")
    assert hilarium.screen == "counts"


def test_a_round_on_phones_that_somebody_left_on_paper_outlasts_a_restart(new_table):
    table = new_table("game = 'hilarium'", phones=Phones())
    table.do("roll", "roll", "menu", "=sit out", "=2", "roll", "back", "back")
    table.do("menu", "=cards", "=phones", "roll", "roll", 5, "restart")
    assert table.screen == "resume"


def test_a_fine_under_a_settlement_is_not_offered_for_undoing(hilarium):
    hilarium.menu("no-counting fine", "1", "2")
    honest_round(hilarium)
    hilarium.menu()
    with pytest.raises(AssertionError, match="does not offer"):
        hilarium.choose("undo a fine")


def test_a_fix_is_paid_once_however_often_the_round_before_is_recounted(hilarium):
    honest_round(hilarium)
    hilarium.menu("fix a score", "1", 20)
    for _ in range(3):
        hilarium.roll()
        hilarium.tap("back", "back")
        hilarium.roll()
        assert hilarium.bucks == [ROUND_TWO[0] + 20, *ROUND_TWO[1:]]


def test_a_fix_survives_a_recount_that_is_itself_reopened(hilarium):
    hilarium.menu("fix a score", "2", -500)
    hilarium.tally((0, 5, 1, 1), (20, 0, 13, 12), gotcha="3")
    hilarium.settle()
    hilarium.roll()
    hilarium.menu("fix a score", "1", 20)
    fixed = hilarium.bucks
    hilarium.roll()
    hilarium.tap("back", "back")
    hilarium.settle()
    assert hilarium.screen == "out"
    hilarium.tap("back")
    hilarium.settle()
    hilarium.roll()
    assert hilarium.bucks == fixed


@pytest.mark.parametrize("pause", [0.6, 1, 5])
def test_after_the_fanfare_a_second_stop_cannot_answer_who_took_the_pot(hilarium, pause):
    hilarium.roll(2)
    hilarium.tap("correct")
    hilarium.restart()
    hilarium.roll(2)
    hilarium.do(f"wait {pause}", "tap roll", "wait 1.5")
    assert (hilarium.screen, hilarium.choice) == ("pot", None)
    assert hilarium.listen()[-1] == ("nope" if pause > 1.5 else "stop")
    hilarium.choose("nobody")
    assert hilarium.screen == "gotcha"


def test_stop_flashes_its_word_until_a_press(hilarium):
    hilarium.stop_round()
    flashes = []
    for _ in range(3):
        flashes.append((hilarium.rig.shown.screen.inverted, "STOP!" in hilarium.text))
        hilarium.wait(0.25)
    assert flashes == [(True, True), (False, True), (True, True)]
    hilarium.tap("correct")
    assert (hilarium.choice, "STOP!" in hilarium.text) == ("1", False)


@pytest.mark.parametrize(
    ("pot", "left", "asks", "right"),
    [("nobody", LEFT, "pot taken?", "1"), ("1", (0, 1, 2, 2), "pot not taken?", "nobody")],
)
def test_a_miscount_that_the_pot_explains_says_so_and_is_mended_in_the_list(
    hilarium, pot, left, asks, right
):
    hilarium.tally(left, MATCHED, pot=pot)
    assert asks in hilarium.warning
    hilarium.tap("correct")
    assert hilarium.choices() == ["done", "1", "2", "3", "4", "pot", "gotcha"]
    for choice in ("pot", right, "gotcha", "3", "done"):
        hilarium.choose(choice)
    assert (hilarium.screen, hilarium.warning) == ("review", None)


def test_the_pot_and_the_gotcha_start_with_nobody_chosen_and_roll_waits(hilarium):
    hilarium.stop_round()
    for screen, answer in (("pot", "3"), ("gotcha", "1")):
        hilarium.roll(3)
        assert (hilarium.screen, hilarium.choice) == (screen, None)
        hilarium.choose(answer)
    hilarium.tap("back")
    assert (hilarium.screen, hilarium.choice) == ("gotcha", "1")


@pytest.mark.parametrize("matched", [MATCHED, (14, 11, 12, 10)], ids=["right", "miscounted"])
def test_the_review_names_who_took_the_pot_and_who_holds_the_gotcha(hilarium, matched):
    hilarium.tally(LEFT, matched, pot="4", gotcha="3")
    assert {"Pot: Seat 4", "Gotcha: Seat 3"} <= set(hilarium.text)


def test_three_players_are_told_what_to_do_when_stuck(new_table):
    table = new_table("game = 'hilarium'\nhilarium.players = 3")
    table.roll(3)
    assert "No match? Press SWAP" in table.words
    table.tap("swap")
    assert "two cards under the pile" in table.words


def test_the_quick_tally_takes_a_negative_number_and_lists_it(new_table):
    table = new_table("game = 'hilarium'\nhilarium = {players = 3, tally = 'quick'}")
    table.stop_round()
    for choice in ("1", "2", 24, -3, 21):
        table.choose(choice)
    assert ("−60" in table.text, table.warning) == (True, "These do not add up. Count again")
    table.tap("correct")
    table.choose("2")
    assert (table.screen, table.seat, table.choice) == ("net", "2", -3)


def test_one_card_is_not_called_cards(hilarium):
    to_the_numbers(hilarium)
    assert (hilarium.choice, "card left in hand" in hilarium.text) == (1, True)


def test_whoever_took_the_pot_is_told_not_to_count_it_as_matched(hilarium):
    hilarium.tally(LEFT, MATCHED, pot="4", gotcha="3")
    told = []
    while hilarium.screen != "gotcha":
        hilarium.tap("back")
        if "matched, without the pot" in " ".join(hilarium.text):
            told.append((hilarium.screen, hilarium.seat))
    assert told == [("matched", "4")]


def test_a_game_that_was_left_at_a_later_deal_is_still_the_last_game(hilarium):
    fine(hilarium)
    hilarium.menu("end game", "yes")
    hilarium.roll()
    honest_round(hilarium)
    hilarium.menu("end game", "yes")
    hilarium.roll()
    hilarium.menu("last game")
    assert hilarium.bucks == ROUND_TWO
