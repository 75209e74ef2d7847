"""Our cards, for tests that look a card up or check that each one fits."""

import os
from functools import cache

from device.fonts.font import CARD
from device.words.built_in import built_in_packs, family_cards

_HARDEST = 3


def all_cards(language="en"):
    return [card for pack in built_in_packs(language) for card in pack.cards]


def picture_cards(language="en"):
    return [card for card in family_cards(language) if card.picture]


def texts_of(*names, language="en"):
    packs = [pack for pack in built_in_packs(language) if pack.name in names]
    return {card.text for pack in packs for card in pack.cards}


def is_for_adults(card, language):
    return card.hint in [pack.title for pack in built_in_packs(language) if pack.kind == "adults"]


@cache
def cards_to_fit(language):
    """Of each sort of card, the widest and those with the widest words. EVERY_CARD=1 gives all."""
    cards = all_cards(language)
    if os.environ.get("EVERY_CARD"):
        return cards
    family = family_cards(language)
    sorts = [
        picture_cards(language),
        [card for card in family if not card.picture],
        cards[len(family) :],
    ]
    widths = {letter: CARD.width(letter) + 1 for letter in set("".join(c.text for c in cards))}

    def width(text):
        return sum(map(widths.get, text))

    measures = [lambda card: width(card.text), lambda card: max(map(width, card.text.split(" ")))]
    hardest = (sorted(sort, key=measure)[-_HARDEST:] for sort in sorts for measure in measures)
    return sorted({card for some in hardest for card in some})
