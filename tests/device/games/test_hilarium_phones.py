"""Hilarium on phones, with only the pages: what each tap does, and what each phone is shown."""

from itertools import count

import pytest

from device.ui.phone import Tap
from tools.player.player import on_pages

ADA, BO, CY = range(3)
_ids = count()


def dealt(rounds=4, players=("Ada", "Bo", "Cy")):
    config = f"hilarium = {{cards = 'phones', players = {list(players)}, rounds = {rounds}}}"
    return on_pages(f"game = 'hilarium'\n{config}", ("roll", "phones join", "roll", "roll", 4))


@pytest.fixture
def table():
    return dealt()


def view(table, seat):
    return table.rig.shell.phones.views(table.rig.clock.now).by_phone[f"phone {seat}"]


def tap_of(table, seat, kind, partner=None, *cards):
    """A tap as this phone would make it now, which can be sent at any time, and more than once."""
    moment = view(table, seat).hand.moment

    def send():
        tap = Tap(f"tap {next(_ids)}", kind, partner, cards, moment)
        table.rig.shell.take_tap(f"phone {seat}", tap, table.rig.clock.now)

    return send


def tap(table, *what):
    tap_of(table, *what)()


def dud(table, seat):
    """A card of this hand whose twin is nowhere in play."""
    in_play = [table.ante, *(card for hand in table.hands for card in hand), "Gotcha"]
    return next(card for card in table.hands[seat] if in_play.count(card) == 1)


def twins(table):
    """Two seats, and a card that both hold."""
    for _ in range(20):
        for one, other in ((ADA, BO), (ADA, CY), (BO, CY)):
            for card in table.hands[one]:
                if card in table.hands[other]:
                    return one, other, card
        table.do("phones match", 4)
    raise AssertionError("no two hands have the same card")


def next_round(table):
    table.do("phones stop", "roll", "roll", 4)


def test_choosing_another_card_withdraws_the_offer(table):
    one, other, card = twins(table)
    tap(table, one, "show", other, dud(table, one))
    tap(table, one, "withdraw")
    tap(table, other, "show", one, card)
    tap(table, one, "show", other, card)
    assert view(table, one).message != "No match"
    assert card not in table.hands[one]


def test_a_withdrawal_leaves_the_offers_of_others(table):
    tap(table, ADA, "show", BO, dud(table, ADA))
    tap(table, BO, "withdraw")
    assert view(table, ADA).hand.offered == dud(table, ADA)


@pytest.mark.parametrize("delay", [0, 0.3, 2.5])
@pytest.mark.parametrize("doubler", [ADA, BO])
def test_a_doubled_show_that_misses_opens_no_offer(table, doubler, delay):
    shows = [tap_of(table, seat, "show", 1 - seat, dud(table, seat)) for seat in (ADA, BO)]
    for send in shows:
        send()
    table.wait(delay)
    shows[doubler]()
    assert view(table, doubler).message == "No match"


def test_a_doubled_show_that_matches_leaves_the_result_on_show(table):
    one, other, card = twins(table)
    tap(table, one, "show", other, card)
    send = tap_of(table, other, "show", one, card)
    send()
    after_one = view(table, other)
    send()
    assert view(table, other) == after_one


@pytest.mark.parametrize("delay", [0, 0.3, 5])
def test_a_doubled_try_for_the_pot_is_one_miss(table, delay):
    send = tap_of(table, ADA, "pot", None, dud(table, ADA))
    send()
    table.wait(delay)
    send()
    assert view(table, ADA).hand.enabled


def test_a_second_tap_too_quick_to_have_read_the_result_is_a_double_tap_too(table):
    for _ in range(2):
        tap(table, ADA, "pot", None, dud(table, ADA))
        table.wait(0.3)
    assert view(table, ADA).hand.enabled


def test_a_card_can_be_shown_again_by_somebody_who_has_seen_it_miss(table):
    one, other, card = twins(table)
    tap(table, one, "show", other, card)
    tap(table, other, "show", one, dud(table, other))
    table.wait(1)
    tap(table, one, "show", other, card)
    tap(table, other, "show", one, card)
    assert card not in table.hands[one]


def test_a_tap_that_is_held_back_does_nothing_in_a_later_round_with_the_same_cards(table):
    actions = table.session.game.actions
    held_back = {card: tap_of(table, ADA, "show", BO, card) for card in actions}
    next_round(table)
    next_round(table)
    held_back[dud(table, ADA)]()
    assert view(table, ADA).hand.offered == ""


def test_each_round_and_each_game_has_other_actions_than_the_one_before():
    table = dealt(rounds=2)
    seen = []
    for _ in range(3):
        seen.append({card for hand in table.hands for card in hand} - {"Gotcha"})
        table.do("phones stop", "roll", 3, "roll", 4)
        if table.screen == "deal":
            table.do("roll", 4)
    assert len(set().union(*seen)) == sum(map(len, seen))


def test_back_undoes_a_fine_although_cards_have_been_played_since(table):
    table.do(*("menu", "=no-counting fine", "=Ada", "=Bo") * 2)
    tap(table, ADA, "show", BO, dud(table, ADA))
    table.do("phones match", "back")
    assert table.bucks == [90, 90, 90]


def test_no_phone_names_the_winner_before_the_panel_does():
    table = dealt(rounds=1)
    table.do("phones stop", "roll")
    assert table.on_show.body.headline.endswith("place")
    while table.on_show.body.headline.endswith("place"):
        assert view(table, ADA).headline == "Look at the gadget!"
        table.wait(0.1)
    table.wait(3)
    assert view(table, ADA).headline == ", ".join(table.winners)


@pytest.mark.parametrize(("poorer", "says"), [(["Cy"], "WINNERS!"), (["Bo", "Cy"], "WINS!")])
def test_phones_and_panel_agree_on_the_winners(table, poorer, says):
    table.do("roll", "=yes", "roll")
    for name, bucks in zip(table.players, table.bucks, strict=True):
        change = (100 if name in poorer else 200) - bucks
        table.do("menu", "=fix a score", f"={name}", f"={change}")
    table.do("swap", "=finish now", "=yes", 3)
    lit = [row.label for row in table.on_show.body.rows if row.lit]
    assert view(table, CY).headline == ", ".join(lit)
    assert view(table, CY).message == says


def test_two_play_to_the_end():
    table = dealt(rounds=1, players=("Ada", "Bo"))
    table.do("phones stop", "roll")
    assert table.screen == "final"
    assert sum(table.bucks) > 600
