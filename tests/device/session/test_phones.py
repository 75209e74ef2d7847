"""Games on phones, with the server left out."""

from itertools import combinations

import pytest

from device.ui.phone import Network
from tests.support.phones import ADDRESS, Phones, deal, seated
from tools.gallery.explore import texts_in

HILARIUM = "game = 'hilarium'\nhilarium = {cards = 'phones', rounds = 2}"
HEDBANZ = "hedbanz = {cards = 'phones', players = ['red', 'blue', 'green']}"


def play_one(table, phones):
    """Make a match or take the pot, by what the phones show. Else wait for the dealer."""
    seats = [seat for seat, hand in enumerate(table.hands) if hand]
    places = [(seat, card) for seat in seats for card in phones.hand(seat)]
    for (one, card), (other, other_card) in combinations(places, 2):
        if card == other_card and one == other:
            return phones.tap(one, "pair", None, card, card)
        if card == other_card:
            phones.tap(one, "show", other, card)
            return phones.tap(other, "show", one, card)
    for seat, card in places:
        if card == table.ante:
            return phones.tap(seat, "pot", None, card)
    return table.wait(4.1)


def test_nothing_is_served_until_phones_are_chosen(new_table):
    phones = Phones()
    phones.table = table = new_table(phones=phones)
    table.roll()
    assert (phones.code, table.join) == (None, None)
    table.more("phones")
    table.wait(0.1)
    assert (table.screen, table.join, len(phones.code)) == ("phones", ADDRESS.url, 4)
    table.roll()
    table.more("cards")
    assert (phones.code, table.join) == (None, None)


def test_a_gadget_with_no_network_does_not_offer_phones(table):
    table.roll()
    table.more()
    assert "phones" not in table.menu_choices()


def test_the_screen_says_who_has_joined_or_why_nobody_may_have(new_table):
    phones = Phones()
    phones.table = table = new_table(HILARIUM, phones=phones)
    table.roll()
    table.wait(30)
    assert "Shade the screen" in table.words
    assert "192.168.1.23:8080/abcd" in table.words
    table.wait(12)
    assert "firewall" in table.words
    assert "192.168.1.23:8080/abcd" in table.words
    phones.connect(2)
    phones.tap(2, "sit", 2)
    assert {"192.168.1.23", "Seat 3"} <= set(table.text)


@pytest.mark.parametrize(
    ("problem", "words"),
    [("busy_port", "8080 is busy"), ("no_network", "no home network"), ("no_extra", "extra")],
)
def test_a_problem_is_named_and_the_other_ways_to_play_remain(new_table, problem, words):
    phones = Phones()
    table = new_table(HILARIUM, phones=phones)
    table.roll()
    phones.events.network_changed(Network((), problem, 8080))
    table.wait(0.1)
    assert words in table.words
    table.roll()
    table.more("cards", "paper")
    table.roll()
    assert table.screen == "face"


def test_a_game_is_dealt_played_and_settled_with_no_tally_and_no_leak(new_table):
    table, phones = seated(new_table, HILARIUM, range(4))
    for _ in range(2):
        deal(table)
        while table.screen == "acting":
            hands = table.hands
            for seat, hand in enumerate(hands):
                assert phones.hand(seat) == hand
                others = {card for cards in hands for card in cards} - {*hand, table.ante}
                assert not others & set(texts_in(phones[seat]))
            assert not {card for cards in hands for card in cards} & set(table.text)
            before, pot = table.bucks, table.pot
            play_one(table, phones)
        left = sum(map(len, table.hands)) - 1
        taken = table.pot == 0
        paid = 10 * (53 - taken - 2 * left) - 30 + pot * taken
        assert (table.screen, sum(table.bucks) - sum(before)) == ("review", paid)
        assert {"deal", "count", "start", "correct", "stop"} <= set(table.listen())
        table.wait(1)
        table.roll()
    assert table.screen == "final"


def test_a_restart_brings_back_the_same_hands_and_play_goes_on_with_no_press(new_table):
    table, phones = seated(new_table, HILARIUM, range(4))
    deal(table)
    play_one(table, phones)
    hands = table.hands
    table.restart()
    phones.connect(*range(4))
    assert [phones.hand(seat) for seat in range(4)] == hands
    play_one(table, phones)
    assert (table.screen, table.hands != hands) == ("acting", True)


def test_a_tap_that_is_sent_twice_counts_once_and_none_counts_in_the_countdown(new_table):
    table, phones = seated(new_table, HILARIUM, range(4))
    table.roll()
    card = next(card for card in phones.hand(0) if card not in (table.ante, "Gotcha"))
    phones.tap(0, "pot", None, card)
    assert "Get ready" in phones[0].message
    table.wait(4)
    for _ in range(2):
        phones.tap(0, "pot", None, card, tap_id="same")
    assert (phones[0].message, phones[0].hand.enabled) == ("No match", True)


def test_a_taken_seat_moves_only_by_a_press_on_the_gadget(new_table):
    table, phones = seated(new_table, HILARIUM, range(4))
    deal(table)
    phones.connect("new")
    phones.tap("new", "sit", 1)
    phones.tap(0, "stand_up")
    assert (phones["new"].name, phones[0].name) == ("seats", "hand")
    table.menu("move a seat", "2")
    phones.tap("new", "sit", 1)
    assert (phones.hand("new"), phones[1].name) == (table.hands[1], "seats")


def test_a_phone_keeps_its_seat_when_that_is_named_but_not_when_somebody_else_gets_it(new_table):
    table, phones = seated(new_table, HILARIUM, range(4))
    table.more("names", "1", "Dad")
    table.tap("back")
    assert phones[0].title == "Dad"
    table.more("names", "Dad", "Gran")
    assert phones[0].headline == "Who are you?"


def test_after_30_seconds_without_a_phone_its_player_can_be_sat_out(new_table):
    table, phones = seated(new_table, HILARIUM, range(4))
    deal(table)
    for phone in range(4):
        phones.lose(phone)
    table.wait(29)
    assert table.screen == "acting"
    table.wait(2)
    assert (table.screen, table.choices()) == ("lost_phone", ["wait", "move it", "sit out"])
    lost = table.seat
    phones.connect(*range(4))
    table.wait(1)
    assert table.screen == "acting"
    for phone in range(4):
        phones.lose(phone)
    table.wait(31)
    table.choose("sit out")
    phones.connect(*range(4))
    while table.screen == "acting":
        play_one(table, phones)
    table.wait(1)
    table.roll()
    assert (table.screen, table.away, table.pot % 40) == ("deal", [lost], 30)


def test_roll_ends_a_round_only_after_a_yes_and_back_undoes_nothing(new_table):
    table, _phones = seated(new_table, HILARIUM, range(4))
    deal(table)
    hands = table.hands
    table.tap("back")
    table.roll(2)
    assert (table.screen, table.hands) == ("acting", hands)
    table.roll()
    table.choose("yes")
    costs = [10 * len(hand) + 20 * ("Gotcha" in hand) for hand in hands]
    assert table.bucks == [90 - cost for cost in costs]
    table.wait(1)
    table.roll()
    table.tap("back")
    assert (table.screen, table.round) == ("deal", 2)


def test_hedbanz_shows_the_card_on_every_phone_but_the_guessers_and_not_on_the_panel(new_table):
    table, phones = seated(new_table, HEDBANZ, range(3))
    table.load_die("blue")
    table.roll()
    phones.tap(0, "start")
    assert table.screen == "actor"
    phones.tap(1, "start")
    card = table.card
    assert (phones[1].card.text, phones[2].card.text, phones[2].seconds) == (card, card, 20)
    assert (card in texts_in(phones[0]), card in table.words) == (False, False)
    phones.tap(0, "correct", None, card)
    for phone in (1, 2):
        phones.tap(phone, "correct", None, card)
        table.wait(2)
    assert table.tokens == {"red": 11, "blue": 11, "green": 12}
    assert phones[1].card.text == table.card != card
    table.finish_turn()
    assert [row.label for row in phones[0].rows] == [card]


def test_one_phone_that_is_passed_round_shows_the_card_only_when_asked(new_table):
    table, phones = seated(new_table, HEDBANZ, ())
    phones.connect("ours")
    phones.tap("ours", "share")
    for _ in range(2):
        table.start_turn()
        assert table.card not in texts_in(phones["ours"])
        phones.tap("ours", "reveal")
        assert phones["ours"].card.text == table.card
        table.finish_turn()


def test_a_phone_that_once_had_a_name_does_not_become_that_person_again(new_table):
    table, phones = seated(new_table, HEDBANZ + "\nhilarium.players = ['Mum', 'Bo', 'Cy']", ())
    table.menu("end game", "yes")
    table.tap("correct")
    table.roll()
    table.more("cards", "phones")
    phones.connect("lent", "other")
    phones.tap("lent", "sit", 0)
    table.menu("end game", "yes")
    table.tap("correct")
    table.roll(2)
    phones.tap("lent", "sit", 1)
    phones.tap("other", "sit", 0)
    table.more("names", "red", "Mum")
    assert (phones["lent"].title, phones["other"].title) == ("Blue", "Mum")


def test_a_phone_cannot_start_the_clock_behind_the_menu(new_table):
    table, phones = seated(new_table, HEDBANZ, range(3))
    table.roll()
    table.menu()
    phones.tap(1, "start")
    table.wait(5)
    assert table.seconds_left == 20


def test_back_takes_back_a_change_of_cards_before_it_reopens_a_tally(new_table):
    table = new_table("game = 'hilarium'", phones=Phones())
    table.tally((0, 1, 1, 2), (14, 12, 12, 10))
    table.roll()
    table.more("cards", "phones")
    table.tap("back", "back")
    assert (table.screen, "Undid the change of cards" in table.words) == ("deal", True)


@pytest.fixture
def make_views_while(new_table, monkeypatch):
    """Has a phone connect, and moves a button meanwhile. Returns the cues begun at each view."""

    def make_views_while(move_a_button):
        table, phones = seated(new_table, HEDBANZ, range(3), lazy=False)
        table.wait(2)
        table.listen()
        gadget = table.rig.gadget
        make_view = gadget.shell.phones._view
        cues = []

        def make_view_and_move(*arguments):
            cues.append(list(gadget.player.started))
            move_a_button(table.rig.board)
            return make_view(*arguments)

        monkeypatch.setattr(gadget.shell.phones, "_view", make_view_and_move)
        phones.connect("newcomer")
        return cues, phones

    return make_views_while


def test_a_press_waits_for_only_one_phones_view(make_views_while):
    cues, _phones = make_views_while(lambda board: board.push("roll", True))
    assert cues[:2] == [[], ["roll"]]


def test_a_noisy_wire_does_not_keep_views_from_the_phones(make_views_while):
    def spike(board):
        board.push("roll", True)
        board.push("roll", False)

    _cues, phones = make_views_while(spike)
    assert phones["newcomer"].name == "seats"
