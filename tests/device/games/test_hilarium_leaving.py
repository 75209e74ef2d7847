"""Leaving a round of Hilarium, and seats that have never played."""

import pytest

from device.games import SAVE_TAGS
from device.saves.codec import SaveCodec
from tests.device.games.test_hilarium_results import (
    DEALT,
    END_EARLY,
    FINISH,
    ON_PHONES,
    ROUND,
    TALLY,
    THREE,
    TO_THE_TALLY,
    fix,
    rows,
)
from tests.support.party import HILARIUM, Party
from tests.support.processes import ROOT
from tools.player.player import on_pages

SAVES = SaveCodec(SAVE_TAGS)
ACTING = ("roll", "roll", "roll")
CY_LEAVES = ("menu", "=sit out", "=Cy")


def through_a_save(table):
    saved = SAVES.decode(SAVES.encode(table.session.saved()))
    return on_pages(THREE, ["=continue"], saved=saved)


def old_save(name, config):
    text = (ROOT / f"tests/fixtures/hilarium-format-3/{name}.json").read_text()
    return on_pages(config, ["=continue"], saved=SAVES.decode(text))


def test_somebody_whose_phone_is_still_on_is_sat_out_and_the_others_finish():
    table = on_pages(ON_PHONES, (*DEALT, *CY_LEAVES))
    assert table.away == ["Cy"]
    assert table.hands[2] == []
    table = through_a_save(table)
    table.do("phones stop", "roll")
    assert table.screen == "deal"
    assert table.bucks[2] == 90


def test_a_leaver_is_not_dealt_in_until_they_join():
    table = on_pages(ON_PHONES.replace("2", "3"), (*DEALT, *CY_LEAVES, *END_EARLY, "back"))
    table.do("roll", 4)
    assert table.hands[2] == []
    table.do("phones stop", "roll", "swap", "=join", "=Cy", "roll")
    assert len(table.hands[2]) == 5


def test_somebody_can_be_sat_out_during_the_countdown():
    table = on_pages(ON_PHONES, DEALT[:-1])
    table.menu("sit out", "Cy")
    assert table.on_show.notice == "Cy sits out"
    assert table.on_show.body.lines == ("Look at your phones",)


def test_the_game_ends_if_one_of_three_has_left_and_another_goes_broke():
    table = on_pages(ON_PHONES, (*DEALT, *CY_LEAVES, *fix("Bo", -90), *END_EARLY, "roll"))
    assert table.screen == "final"
    assert table.out == ["Bo"]
    assert table.bucks[2] == 90


def test_a_leaver_has_no_seat_in_the_rematch_even_after_the_last_round():
    table = on_pages(ON_PHONES.replace("2", "1"), (*DEALT, *CY_LEAVES, *END_EARLY, 3, "roll"))
    assert table.players == ["Ada", "Bo"]


def test_back_does_not_bring_back_a_hand_that_has_been_shuffled_in():
    table = on_pages(ON_PHONES, (*DEALT, *fix("Bo", 10), *CY_LEAVES, "back"))
    assert table.away == ["Cy"]


def test_with_two_on_phones_sitting_out_offers_to_end_the_round():
    table = on_pages(ON_PHONES, (*DEALT, *CY_LEAVES, "menu", "=sit out", "=yes"))
    assert table.screen == "review"


def test_on_paper_a_leaver_is_counted_once_more_and_pays_no_further_ante():
    table = through_a_save(on_pages(THREE, (*ACTING, *CY_LEAVES)))
    table.do("roll", "=Ada", "=Bo", "=0", "=24", "=2", "=22", "=0", "=4")
    assert table.warning is None
    table.take("roll")
    assert table.away == ["Cy"]
    assert table.bucks[2] == 130


def test_on_paper_back_takes_a_sitting_out_back():
    table = on_pages(THREE, (*ACTING, *CY_LEAVES, "back"))
    assert table.on_show.notice == "Cy is back"
    table.do("roll", *TALLY, "roll")
    assert table.pot == 30


def test_a_leaver_stays_out_when_the_round_is_recounted():
    table = on_pages(THREE, (*ACTING, *CY_LEAVES, "roll", *TALLY, "roll", "back", "roll"))
    assert table.round == 2
    assert table.away == ["Cy"]


def test_a_newcomer_who_has_not_played_a_round_cannot_win():
    poor = (*fix("Ada", -250), *fix("Bo", -200), *fix("Cy", -200))
    table = on_pages(THREE, ("roll", *ROUND, *poor, "swap", "=join", "=new", *FINISH, 3))
    assert table.winners == ["Ada"]
    assert [name for name, _bucks in rows(table)] == ["Ada", "Cy", "Bo"]


def test_somebody_who_has_played_can_win_while_away():
    table = on_pages(THREE, ("roll", *ROUND, "swap", "=sit out", "=Ada", *FINISH))
    assert table.winners == ["Ada"]


def test_the_empty_third_seat_of_an_old_save_does_not_win_when_two_finish_early():
    table = old_save("third-seat", THREE)
    table.do(*FINISH)
    assert table.winners == ["Ada"]


def test_it_does_not_win_when_both_go_broke_either():
    table = old_save("third-seat", THREE)
    table.do(*fix("Ada", -90), *fix("Bo", -90), *TO_THE_TALLY, "=nobody", "=Bo")
    table.do(*["=0"] * 4, "roll", "=yes", "roll")
    assert table.winners == ["Ada"]


@pytest.mark.parametrize(
    ("name", "players"), [("third-seat", ["Ada", "Bo"]), ("third-seat-taken", ["Ada", "Bo", "Cy"])]
)
def test_the_next_table_of_an_old_save_has_a_third_seat_only_if_somebody_is_in_it(name, players):
    table = old_save(name, THREE)
    table.do(*FINISH, 3, "roll")
    assert table.players == players


@pytest.mark.parametrize("name", ["leaver-in-round", "leaver-paid"])
def test_a_leaver_in_an_old_save_stays_out(name):
    table = old_save(name, ON_PHONES)
    table.do("phones stop", "roll")
    assert table.screen == "deal"
    assert table.away == ["Cy"]


def test_a_seat_that_is_sat_out_before_it_has_matched_anything_cannot_win():
    party = Party(HILARIUM + "hilarium.players = 3", "Ada", "Bo")
    party.table.do("roll", 5, "menu", "=sit out", "=3", "roll", "=yes", "roll")
    party.table.do("menu", "=finish now", "=yes", 10)
    assert party.table.bucks[2] == max(party.table.bucks)
    assert "3" not in party.table.winners


def test_somebody_who_has_left_on_paper_is_dealt_nothing_when_the_cards_move_to_phones():
    table = on_pages("game = 'hilarium'", ["roll", "roll", "menu", "=sit out", "=2"])
    table.do("roll", "back", "back", "menu", "=cards", "=phones", "roll", "roll", 5)
    assert [len(hand) for hand in table.hands] == [5, 0, 5, 5]
