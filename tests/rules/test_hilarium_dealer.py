"""The dealer of a round on phones, and what each seat may know of it."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from rules.hilarium_acting import Acting, Show, TryPair, TryPot, view_of
from rules.hilarium_dealer import DECK, GOTCHA, Exchange, Leave, Match, OwnPair, Round, deal
from rules.moves import IllegalMove
from tools import bots

ANTE = 20


def cards(*hands, pile=()):
    filled = tuple((*hand, *[None] * (5 - len(hand))) for hand in hands)
    return Round(filled, (0,) * len(hands), tuple(pile), ANTE, tuple(range(len(hands))))


def play(dealt, *moves):
    acting = Acting(dealt)
    for move in moves:
        acting = move.apply(acting)
    return acting


THREE = cards((1, 2, 3, 4, 5), (1, 6, 7, 8, GOTCHA), (9, 9, 10, 11, ANTE), pile=(12, 13, 14, 15))


def test_rounds_of_bots_end_with_every_card_accounted_for_and_no_warning():
    counts = bots.play_rounds(range(140))
    assert counts["rounds"] == 140
    assert min(counts["exchanges"], counts["phones dropped out"]) > 5


@pytest.mark.parametrize("seed", range(7))
def test_no_view_depends_on_what_its_seat_may_not_know(seed):
    dice = random.Random(seed)
    for acting, now in bots.play_round(seed, Counter()):
        dealt, seat = acting.dealt, dice.choice(acting.dealt.playing)
        others = [other for other in dealt.playing if other != seat]
        hidden = [*dealt.pile, *(card for other in others for card in dealt.hands[other])]
        dice.shuffle(hidden)
        hands = [
            tuple(hidden.pop() for _ in hand) if other in others else hand
            for other, hand in enumerate(dealt.hands)
        ]
        mixed_up = replace(
            acting,
            dealt=replace(dealt, hands=tuple(hands), pile=tuple(hidden)),
            offers=tuple(offer for offer in acting.offers if offer.seat == seat),
            news=tuple(news for news in acting.news if news.seat == seat),
        )
        assert view_of(mixed_up, seat, now) == view_of(acting, seat, now)


def test_the_gotcha_is_never_the_ante_card():
    deck = sorted(DECK, key=lambda card: card != GOTCHA)
    deck.insert(15, deck.pop(0))
    with pytest.raises(IllegalMove, match="Gotcha"):
        deal(deck, 3, (0, 1, 2))


def test_a_match_takes_both_players_and_passes_the_gotcha_in_place_of_a_draw():
    shown = play(THREE, Show(0, 1, 1, at=0))
    assert (shown.dealt, view_of(shown, 1, 0)) == (THREE, view_of(Acting(THREE), 1, 0))
    acting = Show(1, 1, 0, at=7.9).apply(shown)
    assert acting.dealt.hands[:2] == ((GOTCHA, 2, 3, 4, 5), (12, 6, 7, 8, 13))
    assert acting.dealt.matched == (1, 1, 0)
    outcomes = [view_of(acting, seat, 8).outcome for seat in range(3)]
    assert outcomes == ["got_gotcha", "gave_gotcha", None]


def test_an_offer_lasts_eight_seconds_and_a_new_one_replaces_it():
    assert play(THREE, Show(0, 1, 1, at=0), Show(1, 1, 0, at=8)).dealt == THREE
    assert play(THREE, Show(0, 1, 1, at=0), Show(0, 1, 2, at=1), Show(1, 1, 0, at=2)).dealt == THREE


def test_a_miss_costs_nothing_but_the_second_running_locks_for_three_seconds():
    once = play(THREE, Show(0, 2, 1, at=0), Show(1, 6, 0, at=0))
    twice = TryPot(0, 2, at=1).apply(once)
    assert (twice.dealt, once.is_locked(0, 0), twice.is_locked(1, 1)) == (THREE, False, False)
    with pytest.raises(IllegalMove, match="wait"):
        Show(0, 1, 1, at=3.9).apply(twice)
    assert Show(0, 1, 1, at=4).apply(twice).offer_of(0, 4)


def test_an_own_pair_scores_two_and_keeps_the_gotcha():
    dealt = OwnPair(1, 0).apply(cards((1, 1, GOTCHA, 2, 3), (4,), (5,), pile=(6, 7, 8)))
    assert (dealt.hands[0], dealt.matched) == ((6, 7, GOTCHA, 2, 3), (2, 0, 0))
    with pytest.raises(IllegalMove):
        play(THREE, TryPair(0, 1, 1, at=0))


def test_the_pot_goes_to_the_twin_of_the_ante_card_and_scores_no_card():
    tally = play(THREE, TryPot(2, ANTE, at=0)).dealt.tally()
    assert (tally.pot_taker, tally.matched) == (2, (0, 0, 0))


def test_whoever_showed_first_draws_the_last_card():
    last = cards((1, 2), (1, 3), (GOTCHA,), pile=(2,))
    dealt = play(last, Show(1, 1, 0, at=0), Show(0, 1, 1, at=1)).dealt
    assert (dealt.cards_of(0), dealt.cards_of(1)) == ([2], [2, 3])


def test_somebody_who_is_handed_the_gotcha_for_their_last_card_has_not_stopped_the_round():
    dealt = Match(1, 0, 1).apply(cards((1,), (1, 2, GOTCHA), (2,)))
    assert (dealt.cards_of(0), dealt.stopped) == ([GOTCHA], False)
    assert Match(2, 1, 2).apply(dealt).stopped


def test_one_exchange_ends_a_jam_and_never_moves_the_gotcha():
    stuck = cards((1, 2, 3, 4, GOTCHA), (5, 6, 7, 8, 9), pile=(10, 11, 12, 13, 14, 9))
    dealt = Exchange().apply(stuck)
    assert (stuck.has_a_match, dealt.has_a_match, GOTCHA in dealt.hands[0]) == (False, True, True)
    with pytest.raises(IllegalMove):
        Exchange().apply(dealt)


def test_a_leavers_cards_go_back_and_the_others_draw_up_to_five():
    dealt = Leave(1, (GOTCHA, 2, 1)).apply(cards((1, 3, 4, 5), (1, 2, GOTCHA), (2, 3, 4, 5)))
    assert (dealt.playing, dealt.hands[0][4], len(dealt.pile)) == ((0, 2), GOTCHA, 1)


@pytest.mark.parametrize(("third_hand", "drawn"), [((), 2), ([(16, 17, 18, 19, 21)], 13)])
def test_only_two_players_draws_are_steered_to_a_match(third_hand, drawn):
    dealt = cards((1, 2, 3, 4, 5), (1, 6, 7, 8, 9), *third_hand, pile=(12, 13, 14, 2))
    assert Match(1, 0, 1).apply(dealt).hands[1][0] == drawn
