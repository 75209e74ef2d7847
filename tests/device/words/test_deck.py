"""Which card the deck gives, before and after its list is used up."""

from random import Random

import pytest

from device.words.deck import Deck
from device.words.pack import Card

ANIMALS = [Card(text) for text in ("Cat", "Dog", "Owl", "Fox", "Hen")]


def having_shown(*prompts, seed=1):
    deck = Deck("", Random(seed))
    for prompt in prompts:
        deck.mark_shown(prompt)
    return deck


def play(deck, cards, count, taken=()):
    shown = []
    for _ in range(count):
        shown.append(deck.draw(cards, taken).text)
        deck.mark_shown(shown[-1])
    return shown


def test_every_card_comes_once_and_then_again_in_the_same_order(monkeypatch):
    monkeypatch.setattr("device.words.deck._CARDS_AT_ONCE", 64)
    shown = play(having_shown(), [Card(f"Card {number}") for number in range(200)], 600)
    assert len(set(shown[:200])) == 200
    assert shown == shown[:200] * 3


def test_any_unseen_card_may_come():
    decks = [having_shown("Cat", "Dog", seed=seed) for seed in range(30)]
    assert {deck.draw(ANIMALS, ()).text for deck in decks} == {"Owl", "Fox", "Hen"}


def test_a_taken_card_is_passed_over_even_if_it_is_the_only_unseen_one():
    deck = having_shown("Dog", "Owl", "Fox", "Hen")
    assert deck.draw(ANIMALS, {"Cat", "Dog"}).text == "Owl"


@pytest.mark.parametrize("cards", [ANIMALS, []])
def test_there_is_no_card_if_all_are_taken(cards):
    assert having_shown("Cat").draw(cards, {card.text for card in ANIMALS}) is None


def test_a_used_up_list_forgets_only_the_card_that_is_drawn():
    deck = having_shown("Kite", "Owl", "Cat", "Dog", "Fox", "Hen")
    deck.draw(ANIMALS, ())
    assert [card.text for card in ANIMALS if not deck.has_shown(card.text)] == ["Owl"]
    assert deck.has_shown("Kite")


@pytest.mark.parametrize("seed", range(8))
def test_a_card_that_was_drawn_again_but_never_shown_keeps_its_place(seed):
    deck = having_shown("Cat", "Dog", seed=seed)
    deck.draw([Card("Dog")], ())
    assert play(deck, ANIMALS, 5)[3:] == ["Cat", "Dog"]


def test_a_card_that_is_shown_again_from_another_list_goes_to_the_back():
    deck = having_shown("Cat", "Dog", "Owl", "Fox", "Hen")
    play(deck, ANIMALS, 1)
    play(deck, [Card("Owl")], 1)
    assert play(deck, ANIMALS, 5) == ["Dog", "Fox", "Hen", "Cat", "Owl"]


def test_the_order_lasts_through_a_restart():
    deck = Deck(having_shown("Hen", "Cat", "Fox", "Dog", "Owl").seen, Random(2))
    assert play(deck, ANIMALS, 5) == ["Hen", "Cat", "Fox", "Dog", "Owl"]


def test_a_used_up_list_is_gone_through_only_once_though_another_is_drawn_from_by_turns():
    class Counted(list):
        looks = 0

        def __getitem__(self, place):
            self.looks += 1
            return super().__getitem__(place)

    texts = [f"Card {number}" for number in range(500)]
    deck, cards = having_shown(*texts), Counted(map(Card, texts))
    for _ in range(50):
        play(deck, cards, 1)
        play(deck, ANIMALS, 1)
    assert len(cards) <= cards.looks < 2 * len(cards)


def test_a_card_that_was_seen_in_other_capitals_comes_after_the_unseen():
    deck = Deck("", Random(1))
    deck.mark_shown("cheetah")
    assert {deck.draw([Card("Cheetah"), Card("Yak")], ()) for _ in range(9)} == {Card("Yak")}


def test_a_card_that_is_taken_in_other_capitals_is_not_drawn():
    assert Deck("", Random(1)).draw([Card("Otter")], {"OTTER"}) is None
