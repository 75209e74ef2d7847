"""Checks that every honest Hilarium tally passes. They only warn, since old decks lose cards."""

from dataclasses import replace
from typing import Literal, NamedTuple

from rules.hilarium import HAND, State, Table, Tally

Kind = Literal["total", "odd_matches", "hand_too_big", "gotcha_in_hand", "no_empty_hand", "net"]


class Miscount(NamedTuple):
    """One thing that is off, with the number that was `found` and the one that was `expected`."""

    kind: Kind
    found: int = 0
    expected: int = 0


def cards_to_count(table: Table, *, pot_taken: bool) -> int:
    """The deck without the Gotcha, the ante card and, once played, the ante card's twin."""
    return table.deck_size - (3 if pot_taken else 2)


def find_miscounts(state: State, tally: Tally) -> tuple[Miscount, ...]:
    """What is off in a tally, the most telling first."""
    return (_in_quick_tally if state.table.tally == "quick" else _in_full_tally)(state, tally)


def pot_explains(state: State, tally: Tally) -> bool:
    """Whether a miscount would go away if the pot had been taken after all, or had not been."""
    other_way = replace(tally, pot_taker=state.playing[0] if tally.pot_taker is None else None)
    return bool(find_miscounts(state, tally)) and not find_miscounts(state, other_way)


def _in_quick_tally(state: State, tally: Tally) -> tuple[Miscount, ...]:
    """Only matched less left is known for each seat. With the deck's size, that gives both totals.

    They must be whole numbers, the matches must come in pairs, and the hands must hold the rest.
    """
    net = sum(tally.matched) - sum(tally.left)
    cards = cards_to_count(state.table, pot_taken=tally.pot_taker is not None)
    matched, left = (cards + net) / 2, (cards - net) / 2
    fits = matched % 2 == 0 and sum(tally.left) <= left <= HAND * (len(state.playing) - 1)
    return () if fits else (Miscount("net", net),)


def _in_full_tally(state: State, tally: Tally) -> tuple[Miscount, ...]:
    matched = sum(tally.matched)
    counted = matched + sum(tally.left)
    expected = cards_to_count(state.table, pot_taken=tally.pot_taker is not None)
    hands = [tally.left[seat] + (seat == tally.gotcha) for seat in state.playing]
    holds_only_the_gotcha = tally.gotcha is not None and not tally.left[tally.gotcha]
    checks = (
        (counted == expected, Miscount("total", counted, expected)),
        (matched % 2 == 0, Miscount("odd_matches", matched)),
        (max(hands) <= HAND, Miscount("hand_too_big", max(hands), HAND)),
        (min(hands) == 0 or not holds_only_the_gotcha, Miscount("gotcha_in_hand")),
        (min(hands) == 0 or holds_only_the_gotcha, Miscount("no_empty_hand")),
    )
    return tuple(miscount for holds, miscount in checks if not holds)
