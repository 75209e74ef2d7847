"""Whole games on phones in Chromium, against the real command."""

import re
from contextlib import contextmanager
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tools.browser.phone import seat_everybody

pytestmark = pytest.mark.xdist_group("waiting")

NAMES = ["Mia", "Dad", "<b>Gran</b>", "Leo"]
COLORS = ["Red", "Blue", "Green"]


def hilarium_config(rounds):
    return f"game = 'hilarium'\n[hilarium]\ncards = 'phones'\nplayers = {NAMES}\nrounds = {rounds}"


def hedbanz_config(tokens):
    return f"[hedbanz]\ncards = 'phones'\nplayers = ['red', 'blue', 'green']\ntokens = {tokens}"


def reload(gadget, phone):
    phone.page.reload()


def lose_the_connection(gadget, phone):
    phone.context.set_offline(True)
    phone.is_in_trouble("Not connected")
    assert phone.page.locator("#card").text_content().strip() == ""
    phone.context.set_offline(False)


def kill_the_gadget(gadget, phone):
    gadget.kill()
    phone.is_in_trouble("Not connected")
    gadget.start()


MISHAPS = (reload, lose_the_connection, kill_the_gadget)


def deal(gadget):
    gadget.roll()
    gadget.wait(4)


def play_one(gadget, phones):
    """Take the pot or make a match. If nobody can, wait for the exchange."""
    game = gadget.game
    places = [(seat, card) for seat, hand in enumerate(game["hands"]) for card in hand]
    holders_of_ante = [seat for seat, card in places if card == game["ante"]]
    twins = [(a, b, card) for (a, card), (b, other) in combinations(places, 2) if card == other]
    if holders_of_ante:
        phones[holders_of_ante[0]].button(game["ante"]).tap()
        phones[holders_of_ante[0]].pot.tap()
    elif not twins:
        gadget.wait(4.1)
    else:
        one, other, card = twins[0]
        if one == other:
            expect(phones[one].button(card)).to_have_count(2)
            phones[one].button(card).nth(0).tap()
            phones[one].button(card).nth(1).tap()
        else:
            phones[one].show(card, NAMES[other])
            phones[other].show(card, NAMES[one])
    gadget.until(lambda status: status["game"]["hands"] != game["hands"])


def check_hands(gadget, phones):
    for phone, hand in zip(phones, gadget.game["hands"], strict=True):
        expect(phone.places.filter(has_text=re.compile(r"\w"))).to_contain_text(hand)


def play_through_mishaps(gadget, phones):
    for mishap, phone in zip(MISHAPS, phones, strict=False):
        play_one(gadget, phones)
        hands = gadget.game["hands"]
        mishap(gadget, phone)
        check_hands(gadget, phones)
        assert gadget.game["hands"] == hands
    play_one(gadget, phones)


def check_the_winner(gadget, phones):
    assert gadget.screen == "final"
    gadget.wait(30)
    for phone in phones:
        phone.says("WINS!" if len(gadget.game["winners"]) == 1 else "WINNERS!")
        phone.says(gadget.game["winners"][0])


def stop_early(gadget):
    gadget.roll()
    gadget.do("wait 1", "tap correct")
    gadget.roll()


def test_a_tap_just_after_stop_costs_nobody_their_seat(new_gadget, new_phone):
    gadget = new_gadget(hilarium_config(rounds=1))
    (phone,) = seat_everybody(gadget, new_phone, ["Mia"])
    deal(gadget)
    where_a_name_was = phone.middle_of("Dad")
    stop_early(gadget)
    phone.says("STOP!")
    phone.page.touchscreen.tap(*where_a_name_was)
    gadget.roll()
    check_the_winner(gadget, [phone])
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Mia")


@pytest.mark.usefixtures("full_form")
def test_a_round_of_hilarium_goes_on_through_every_mishap(new_gadget, new_phone):
    gadget = new_gadget(hilarium_config(rounds=1))
    phones = seat_everybody(gadget, new_phone, NAMES)
    deal(gadget)
    play_through_mishaps(gadget, phones)
    stop_early(gadget)
    gadget.roll()
    check_the_winner(gadget, phones)


@pytest.mark.usefixtures("full_form")
def test_four_phones_play_hilarium_to_the_last_card(new_gadget, new_phone):
    gadget = new_gadget(hilarium_config(rounds=2))
    phones = seat_everybody(gadget, new_phone, NAMES)
    for _round in range(2):
        deal(gadget)
        play_through_mishaps(gadget, phones)
        while gadget.screen == "acting":
            play_one(gadget, phones)
        assert [] in gadget.game["hands"]
        for phone in phones:
            phone.says("STOP!")
        gadget.roll()
    check_the_winner(gadget, phones)


def start_turn(gadget, phones):
    """Roll, and return the Guesser's phone and an Actor's."""
    gadget.roll()
    game = gadget.game
    guesser = phones[game["players"].index(game["guesser"])]
    actor = phones[game["players"].index(game["actors"][0])]
    actor.tap("Start the clock")
    gadget.until(lambda status: status["screen"] == "clock")
    return guesser, actor


def call(gadget, guesser, actor, button):
    gadget.wait(1.6)
    game = gadget.game
    expect(actor.page.get_by_text(game["card"], exact=True)).to_be_visible()
    guesser.says("You guess!")
    assert guesser.page.get_by_text(game["card"], exact=True).count() == 0
    actor.tap(button)
    gadget.until(lambda status: status["game"]["tokens"] != game["tokens"])


@pytest.mark.usefixtures("full_form")
def test_a_phone_wins_a_short_game_of_hedbanz(new_gadget, new_phone):
    gadget = new_gadget(hedbanz_config(tokens=1))
    guesser, actor = seat_everybody(gadget, new_phone, COLORS[:2])
    start_turn(gadget, [guesser, actor, actor])
    lose_the_connection(gadget, actor)
    call(gadget, guesser, actor, "CORRECT")
    guesser.says("WINNERS!")
    assert "red" in gadget.game["winners"]


@contextmanager
def taps_held_back(gadget, phone):
    phone.page.route("**/tap", lambda route: None)
    yield
    with phone.page.expect_response("**/tap"):
        phone.page.unroute_all(behavior="ignoreErrors")
    gadget.wait(0.1)


def test_a_guess_scores_once_if_its_tap_is_doubled_or_held_back_across_the_buzzer(
    new_gadget, new_phone
):
    gadget = new_gadget(hedbanz_config(tokens=8))
    (actor,) = seat_everybody(gadget, new_phone, ["Blue"])
    start_turn(gadget, [actor] * 3)
    gadget.wait(1.6)
    expect(actor.button("CORRECT")).to_be_enabled()
    spot = actor.middle_of("CORRECT")
    requests = []
    actor.page.on("request", lambda request: requests.append(request))
    actor.page.touchscreen.tap(*spot)
    actor.page.touchscreen.tap(*spot)
    gadget.until(lambda status: status["game"]["tokens"][0] == 7)
    gadget.wait(gadget.game["seconds_left"] - 2)
    expect(actor.page.get_by_text(gadget.game["card"], exact=True)).to_be_visible()
    assert len({request.post_data for request in requests if request.post_data}) == 1

    with taps_held_back(gadget, actor):
        actor.tap("CORRECT")
        gadget.do("tap correct", "wait 2.1")
        actor.says("TIME!")
    assert gadget.game["tokens"][0] == 6


@pytest.mark.usefixtures("full_form")
def test_three_phones_play_hedbanz_to_the_end_through_every_mishap(new_gadget, new_phone):
    gadget = new_gadget(hedbanz_config(tokens=8))
    phones = seat_everybody(gadget, new_phone, COLORS)
    for mishap in MISHAPS:
        guesser, actor = start_turn(gadget, phones)
        call(gadget, guesser, actor, "CORRECT")
        before = gadget.game
        mishap(gadget, actor)
        expect(actor.page.get_by_text(before["card"], exact=True)).to_be_visible()
        assert gadget.game["tokens"] == before["tokens"]
        if mishap is kill_the_gadget:
            actor.tap("Start the clock")
            gadget.until(lambda status: status["screen"] == "clock")
        call(gadget, guesser, actor, "SWAP")
        gadget.wait(gadget.game["seconds_left"] + 2.1)
        guesser.says("is next")
    guesser, actor = start_turn(gadget, phones)
    while not gadget.game["winners"]:
        call(gadget, guesser, actor, "CORRECT")
    for phone in phones:
        phone.says("WINS!" if len(gadget.game["winners"]) == 1 else "WINNERS!")
        phone.says(gadget.game["winners"][0].capitalize())
