"""Dealing the cards that guests have written: new ones first, and none to somebody who knows it."""

from collections.abc import Sequence

from device.games.hedbanz.packs import in_play
from device.games.household import Household
from device.games.household.guest_cards import GUESTS
from device.words import pack
from rules.colors import Color
from rules.hedbanz import Card, State, Table


def cards_in_play(table: Table, household: Household) -> Sequence[pack.Card]:
    theirs = household.guest_cards.pack
    return theirs.cards if theirs.cards and theirs in in_play(table, household.shelf) else ()


def barred_cards(table: Table, color: Color, household: Household) -> set[str]:
    """The texts that this color must not be given to guess, in small letters."""
    seat = table.seat_of(color)
    holder_of = household.phones.holder_of
    known = household.guest_cards.known_to(seat, holder_of(seat))
    if table.teams:
        # Somebody who has no seat of their own may be in any team.
        phones = {team: holder_of(team) for team in table.seats}
        known |= household.guest_cards.known_to_others(phones)
    return {text.casefold() for text in known}


def new_cards(state: State, household: Household) -> list[pack.Card]:
    """Those that the Guesser could be dealt, and that have never been played."""
    table = state.table
    if state.needs_a_picture or table.deck == "pictures":
        return []
    taken = barred_cards(table, table.players[state.guesser], household)
    taken |= {card.text.casefold() for card in state.held}
    free = (card for card in cards_in_play(table, household) if card.text.casefold() not in taken)
    return [card for card in free if not household.deck.has_seen(card.text)]


def must_go(card: Card, state: State, household: Household) -> bool:
    """Whether a held card is known to its owner, or is unplayed and makes way for a guest's."""
    if card.text.casefold() in barred_cards(state.table, card.owner, household):
        return True
    is_unplayed = not (state.in_turn or household.deck.has_shown(card.text))
    return is_unplayed and card.source != GUESTS and bool(new_cards(state, household))
