"""A family of four, whose youngest gets easy cards, plays three games on each of 30 evenings."""

from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from tools.player.player import Player

# Playing the evenings takes seconds, so one process does it for all of these tests.
pytestmark = pytest.mark.xdist_group("thirty evenings")
CONFIG = "[hedbanz]\ncards = 'screen'\neasy = ['red']"


class Seen(NamedTuple):
    evening: int
    is_easy: bool
    is_repeat: bool


def play_game(table, chance):
    """Yields each card that is shown, and whether the child has to guess it or act it alone."""
    while table.screen != "win":
        while table.screen != "clock":
            table.roll()
        state = table.session.game.state
        for button in chance.choices(["correct", "swap"], [6, 1], k=chance.choice([0, 1, 1, 2])):
            yield table.card, state.needs_a_picture
            table.do(1.6, f"tap {button}")
            if table.screen == "win":
                return
        yield table.card, state.needs_a_picture
        table.do(20, 3)


@cache
def thirty_evenings():
    table = Player(config=CONFIG)
    chance = Random(1)
    known = set()
    seen = []
    for evening in range(1, 31):
        for _ in range(3):
            # A card that was not guessed waits for its Guesser, so it counts only the first time.
            cards = dict(reversed(list(play_game(table, chance))))
            seen += [Seen(evening, is_easy, card in known) for card, is_easy in cards.items()]
            known.update(cards)
            table.do(5, "roll")
        table.seed = evening
        table.restart()
    return seen


def test_six_evenings_use_at_least_360_cards():
    assert len(thirty_evenings()) >= 5 * 360


def test_no_card_for_the_adults_is_a_repeat():
    assert [card for card in thirty_evenings() if card.is_repeat and not card.is_easy] == []


def test_no_easy_card_is_a_repeat_in_the_first_twelve_evenings():
    assert [card for card in thirty_evenings() if card.is_repeat and card.evening <= 12] == []
