"""Guests in Chromium, from a gadget that has never been used: they scan, type a name and play."""

from collections import Counter
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.test_playing import call, deal, start_turn

pytestmark = pytest.mark.xdist_group("waiting")

GUESTS = ["Mia", "Zoë", "<b>Gran</b>", "{Leo}", "Łukasz"]
NO_COOKIES = """
    const fetchWithCookies = fetch;
    window.fetch = (url, options) => fetchWithCookies(url, {...options, credentials: "omit"});
"""
NO_DIALOG = "delete window.HTMLDialogElement"
_MOST_PRESSES = 30


def choose(gadget, *choices):
    for choice in choices:
        for _ in range(_MOST_PRESSES):
            if gadget.do()["choice"] == choice:
                break
            gadget.do("wait 0.2", "tap correct")
        gadget.roll()


def roll_on_to(gadget, screen):
    """Take the usual answer to every question, except that the cards go on phones."""
    for _ in range(_MOST_PRESSES):
        if gadget.screen == screen:
            return
        if gadget.screen == "cards":
            choose(gadget, "phones")
        else:
            gadget.roll()
    raise AssertionError(f"ROLL does not lead to {screen}")


@pytest.fixture
def gadget(new_gadget):
    gadget = new_gadget("hilarium.rounds = 2", "--first-start")
    roll_on_to(gadget, "phones")
    return gadget


@pytest.fixture
def url(gadget):
    return gadget.until(lambda status: status["join"])["join"]


def join(phone, name):
    with phone.page.expect_navigation():
        phone.send_text(name)
    phone.says("You are in!")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text(name)
    return phone


def add_cards(phone, *cards):
    for card in cards:
        phone.send_text(card)
        expect(phone.field).to_have_value("")
    with phone.page.expect_navigation():
        phone.tap("Close")


def test_a_guest_puts_a_wrong_code_right_and_then_joins_and_writes_with_no_dialog(url, new_phone):
    phone = new_phone(url[:-1], script=NO_DIALOG)
    phone.send_text(url[-4:])
    phone.says("Who are you?")
    expect(phone.page.get_by_text("Hedbanz", exact=True)).to_be_visible()
    phone.send_text("7")
    phone.is_in_trouble("Add a letter first")
    join(phone, "<b>Gran</b>")
    add_cards(phone, "<i>Pizza</i>")
    expect(phone.page.get_by_text("1 card so far.")).to_be_visible()


@pytest.mark.usefixtures("full_form")
def test_a_guest_who_blocks_cookies_is_told_so(url, new_phone):
    new_phone(url, script=NO_COOKIES).is_in_trouble("Cookies are blocked")


def cards_of(seat):
    return [f"Mime {letter} of guest {seat}" for letter in "AB"]


def play_hedbanz(gadget, phones):
    """Play to the end, counting the tokens by hand. Returns the cards that were guessed."""
    guessed = []
    tokens = dict(zip(gadget.game["players"], gadget.game["tokens"], strict=True))
    while not gadget.game["winners"]:
        guesser, actor = start_turn(gadget, phones)
        for _ in range(4):
            if (game := gadget.game)["winners"]:
                break
            assert game["card"] not in cards_of(phones.index(guesser))
            guessed.append(game["card"])
            call(gadget, guesser, actor, "CORRECT")
            for color in (game["guesser"], *game["actors"]):
                tokens[color] -= 1
            assert gadget.game["tokens"] == list(tokens.values())
        gadget.wait(25)
    return guessed


def play_a_round(gadget, phones):
    """Returns what each seat has matched, by our own count, and who took the pot."""
    matched, pot_taker = Counter(), None
    while gadget.screen == "acting":
        game = gadget.game
        places = [(seat, card) for seat, hand in enumerate(game["hands"]) for card in hand]
        holders = [seat for seat, card in places if card == game["ante"]]
        twins = [(a, b, card) for (a, card), (b, other) in combinations(places, 2) if card == other]
        if holders:
            pot_taker = holders[0]
            phones[pot_taker].button(game["ante"]).tap()
            phones[pot_taker].pot.tap()
        elif twins:
            one, other, card = twins[0]
            matched.update([one, other])
            show_twins(phones, one, other, card)
        else:
            gadget.wait(4.1)
        gadget.until(lambda status, game=game: status["game"]["hands"] != game["hands"])
    return matched, pot_taker


def show_twins(phones, one, other, card):
    if one == other:
        expect(phones[one].button(card)).to_have_count(2)
        phones[one].button(card).nth(0).tap()
        phones[one].button(card).nth(1).tap()
    else:
        phones[one].show(card, GUESTS[other])
        phones[other].show(card, GUESTS[one])


def check_payouts(gadget, phones, before, matched, pot_taker):
    after = gadget.game
    for seat, phone in enumerate(phones):
        hand = after["hands"][seat]
        lines = [10 * matched[seat], -10 * sum(card != "Gotcha" for card in hand)]
        lines += [-30] * ("Gotcha" in hand) + [before["pot"]] * (seat == pot_taker)
        shown = [f"{amount:+}".replace("-", "−") if amount else "0" for amount in lines]
        expect(phone.page.locator("li b").first).to_be_visible()
        *values, total = phone.page.locator("li b").all_inner_texts()
        assert values == shown
        assert int(total.replace("−", "-")) == sum(lines)
        assert after["bucks"][seat] - before["bucks"][seat] == sum(lines)


@pytest.mark.usefixtures("full_form")
def test_five_guests_play_both_games_to_the_end(gadget, url, new_phone):
    phones = [join(new_phone(url), name) for name in GUESTS[:4]]
    for seat, phone in enumerate(phones):
        add_cards(phone, *cards_of(seat))
    roll_on_to(gadget, "ready")
    start_turn(gadget, phones)
    phones.append(join(new_phone(url), GUESTS[4]))
    phones[4].says("You play from the next turn.")
    gadget.wait(25)
    phones[4].says("is next")
    add_cards(phones[4], *cards_of(4))
    assert set(cards_of(4)) & set(play_hedbanz(gadget, phones))
    for phone in phones:
        phone.says("WIN")

    gadget.do("wait 4", "tap swap", "wait 1", "tap correct")
    roll_on_to(gadget, "deal")
    assert gadget.game["players"] == GUESTS
    for _round in range(2):
        deal(gadget)
        before = gadget.game
        check_payouts(gadget, phones, before, *play_a_round(gadget, phones))
        gadget.roll()
    gadget.wait(4)
    bucks = gadget.game["bucks"]
    for phone, own in zip(phones, bucks, strict=True):
        place = 1 + sum(other > own for other in bucks)
        expect(phone.page.get_by_role("listitem").first).to_have_text(f"Your place {place}")
