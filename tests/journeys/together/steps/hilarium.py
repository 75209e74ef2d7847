"""Steps that play Hilarium, with paper cards and on phones."""

from itertools import combinations

from tests.journeys.together.oracle.expect import expect
from tests.journeys.together.oracle.hilarium import GOTCHA
from tests.journeys.together.steps.step import step


def hand_button(evening, seat, kind, cards, partner=None):
    """A seat's phone, and the tap that its page would send for these cards."""
    phone = evening.table.seated[seat].phone
    hand = evening.gadget.views()[phone].hand
    button = next(each for each in hand.partners if partner in (None, each.seat))
    return phone, button._replace(kind=kind, seat=partner, cards=cards, moment=hand.moment)


def possible_plays(evening):
    """Each true play that those with a phone can make: its card, and the seats that hold that."""
    gadget = evening.gadget
    game = gadget.game
    views = gadget.views()
    held = [
        (seat, card)
        for seat, person in enumerate(evening.table.seated)
        if person.phone in views
        for card in game["hands"][seat]
        if card != GOTCHA and views[person.phone].hand.enabled
    ]
    plays = [(card, [seat]) for seat, card in held if card == game["ante"]]
    for (seat, card), (other_seat, other_card) in combinations(held, 2):
        if card == other_card:
            plays.append((card, [seat, other_seat]))
    return plays


def play_a_card(evening, card, seats):
    gadget = evening.gadget
    this_round = evening.table.round
    first, *others = seats
    if not others:
        taps = [hand_button(evening, first, "pot", (card,))]
        this_round.pot_taker = first
    elif others == [first]:
        taps = [hand_button(evening, first, "pair", (card, card))]
        this_round.matched[first] += 2
    else:
        taps = [
            hand_button(evening, first, "show", (card,), others[0]),
            hand_button(evening, others[0], "show", (card,), first),
        ]
        this_round.matched.update(seats)
    for phone, button in taps:
        gadget.tap(phone, button)
        if evening.chance.random() < 0.15:
            seen = gadget.views()[phone]
            gadget.tap(phone, button)
            expect("a phone after a doubled tap", gadget.views()[phone], seen)
            evening.events.add("a doubled tap")
    still_held = any(card in hand for hand in gadget.game["hands"])
    assert not still_held, f"a true play was not taken: {card}"
    evening.wait(0.7)
    if evening.chance.random() < 0.1:
        views = gadget.views()
        gadget.tap(*taps[0])
        expect("the phones after a late tap", gadget.views(), views)
        evening.events.add("a late tap")


@step(8, "deal")
def deal(evening):
    gadget, table = evening.gadget, evening.table
    table.deal(gadget.game)
    gadget.press("roll")
    if table.round:
        evening.wait(4)
    else:
        gadget.press("roll")


@step(14, "acting")
def play_some_cards(evening):
    if not evening.table.round:
        return
    for _ in range(evening.chance.randint(1, 10)):
        if evening.gadget.screen.name == "acting" and (plays := possible_plays(evening)):
            play_a_card(evening, *evening.chance.choice(plays))


@step(4, "acting")
def stop(evening):
    """On paper, the tally names people by chance, and takes the usual numbers."""
    gadget = evening.gadget
    gadget.press("roll")
    if evening.table.round:
        gadget.pick("yes")
        return
    gadget.wait(1.6)
    for _question in ("pot", "gotcha"):
        gadget.pick(evening.chance.choice(gadget.choices()))
    while gadget.screen.name in ("left", "matched"):
        gadget.press("roll")


@step(20, "review", "out")
def go_on(evening):
    evening.gadget.press("roll")
    if evening.gadget.screen.name == "confirm":
        evening.gadget.pick("yes")
    evening.table.round = None


@step(1, "acting")
def sit_out_in_mid_round(evening):
    gadget, table = evening.gadget, evening.table
    game = gadget.game
    in_round = [key for key in game["players"] if key not in (*game["away"], *game["out"])]
    if len(in_round) > 2:
        key = evening.chance.choice(in_round)
        gadget.menu("sit out", key)
        table.sit_out_in_mid_round(game["players"].index(key))
        evening.events.add("leaving")
        # If they go broke in this round, they are out and not away, and play the next game.
        evening.next_players[table.name] = None


@step(1, "lost_phone")
def wait_for_a_lost_phone(evening):
    evening.gadget.pick("wait")


STEPS = (deal, play_some_cards, stop, go_on, sit_out_in_mid_round, wait_for_a_lost_phone)
