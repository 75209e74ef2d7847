"""Checks that every honest Hilarium tally passes. They only warn, since old decks lose cards."""

from rules.hilarium import HAND, State, Table, Tally


def cards_to_count(table: Table, *, pot_taken: bool) -> int:
    """The deck without the Gotcha, the ante card and, once played, the ante card's twin."""
    return table.deck_cards - (3 if pot_taken else 2)


def miscounts(state: State, tally: Tally) -> tuple[str, ...]:
    """What is off, the most telling first."""
    matched = sum(tally.matched)
    counted = matched + sum(tally.left)
    expected = cards_to_count(state.table, pot_taken=tally.pot_taker is not None)
    hands = [tally.left[seat] + (seat == tally.gotcha) for seat in state.playing]
    checks = (
        (counted == expected, f"{counted} cards counted, {expected} expected"),
        (matched % 2 == 0, f"{matched} matched: not an even number"),
        (max(hands) <= HAND, f"{HAND} left plus Gotcha: a hand holds {HAND}"),
        (min(hands) == 0 or tally.left[tally.gotcha], "No hand is empty: the Gotcha counts"),
        (min(hands) == 0 or not tally.left[tally.gotcha], "No hand is empty, but one must be"),
    )
    return tuple(problem for holds, problem in checks if not holds)
