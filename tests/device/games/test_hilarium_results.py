"""Who wins Hilarium, what it says was paid, and what BACK is said to do."""

import pytest

from tools.player.player import on_pages

TWO = "game = 'hilarium'\nhilarium = {players = 2, rounds = 1}"
THREE = "game = 'hilarium'\nhilarium = {players = ['Ada', 'Bo', 'Cy'], rounds = 2}"
ON_PHONES = THREE.replace("}", ", cards = 'phones'}")
TO_THE_TALLY = ("roll", "roll", "roll")
TALLY = ("=Ada", "=Bo", "=0", "=20", "=1", "=16", "=1", "=14")
ROUND = (*TO_THE_TALLY, *TALLY, "roll")
DEALT = ("roll", "phones join", "roll", "roll", 4)
END_EARLY = ("roll", "=yes", "roll")
FINE = ("menu", "=no-counting fine", "=Ada", "=Bo")
FINISH = ("swap", "=finish now", "=yes")


def fix(name, change):
    return ("menu", "=fix a score", f"={name}", f"={change}")


def rows(table):
    return [tuple(row[:2]) for row in table.on_show.body.rows]


def test_two_play_a_round_whose_presets_are_right():
    table = on_pages(TWO, ("roll", *TO_THE_TALLY, "=1", "=2", *["roll"] * 4))
    assert table.warning is None
    table.take("roll")
    assert table.bucks == [370, 320]


@pytest.mark.parametrize("tally", ["full", "quick"])
def test_two_are_warned_of_a_miscount(tally):
    config = TWO.replace("}", f", tally = '{tally}'}}")
    table = on_pages(config, ("roll", *TO_THE_TALLY, "=1", "=2", "correct"))
    table.roll_on_to("review")
    assert table.warning


def test_setup_seats_two():
    table = on_pages(THREE, ("swap", "=2", "roll", "roll", "=done", "roll"))
    assert table.players == ["Ada", "Bo"]


def test_a_couple_who_answer_the_first_questions_have_two_seats_in_hilarium_too():
    table = on_pages("", ("unbox", "roll", "=2", "=screen", "roll", "correct", "roll", "=paper"))
    assert table.players == ["1", "2"]


def test_the_payout_is_what_was_paid():
    counts = ("=Ada", "=Bo", "=0", "=24", "=4", "=0", "=0", "=24")
    table = on_pages(THREE, ("roll", *fix("Bo", -30), *TO_THE_TALLY, *counts))
    assert ("Bo", "−60") in rows(table)


def test_when_all_go_broke_the_standings_show_the_debts_that_decide():
    broke = (*fix("Ada", -90), *fix("Bo", -90), *fix("Cy", -90))
    counts = ("=nobody", "=Cy", "=1", "=0", "=1", "=0", "=0", "=0")
    table = on_pages(THREE, ("roll", *broke, *TO_THE_TALLY, *counts, "roll", "=yes", "roll", 3))
    assert table.winners == ["Ada", "Bo"]
    assert rows(table) == [("Ada", "−10"), ("Bo", "−10"), ("Cy", "−30")]


@pytest.mark.parametrize(
    ("config", "steps", "hint", "leads_to"),
    [
        (THREE, ("roll",), None, "deal"),
        (THREE, ("roll", *ROUND), "recount", "review"),
        (THREE, ("roll", *ROUND, *FINE), "undo", "deal"),
        (THREE, ("roll", *ROUND, "swap", "=sit out", "=Cy"), "undo", "deal"),
        (THREE, ("roll", "roll"), "back", "deal"),
        (THREE, ("roll", "roll", *FINE), "undo", "face"),
        (THREE, ("roll", *TO_THE_TALLY, *TALLY), "fix", "matched"),
        (THREE, ("roll", *TO_THE_TALLY, *TALLY, *FINE), "undo", "review"),
        (THREE, ("roll", *ROUND, *ROUND), "recount", "review"),
        (ON_PHONES, (*DEALT, *END_EARLY), None, "deal"),
        (ON_PHONES, (*DEALT, *END_EARLY, "swap", "=cards", "=paper"), "undo", "deal"),
        (ON_PHONES, (*DEALT, *END_EARLY, *FINISH), "undo", "deal"),
        (ON_PHONES.replace("2", "1"), (*DEALT, *END_EARLY), None, "final"),
    ],
)
def test_back_does_what_its_hint_says(config, steps, hint, leads_to):
    table = on_pages(config, steps)
    assert dict(table.on_show.hints).get("back") == hint
    table.tap("back")
    assert table.screen == leads_to
    assert (table.on_show.notice == "Nothing to undo") == (hint is None)


def test_roll_works_as_soon_as_the_payout_on_phones_offers_it():
    table = on_pages(ON_PHONES, (*DEALT, "roll", "=yes"))
    while not table.on_show.hints:
        table.wait(0.05)
    table.tap("roll")
    assert table.screen == "deal"
