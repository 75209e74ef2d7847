"""Cards on the screen: which list they come from, and which card the Guesser gets."""

from collections.abc import Iterator, Sequence

from device.games.household import Household
from device.languages.marking import _
from device.words import built_in
from rules.hedbanz import Card, State, Table
from rules.hedbanz_cards import Discard, Draw


def discards(state: State, household: Household) -> Iterator[Discard]:
    """Put away each card from another list, and each that was dealt for a turn but never shown."""
    sources = [_list_in_use(state.table, household)[0], _easy_list(state.table, household)[0]]
    guesser = state.table.players[state.guesser]
    for card in state.held:
        is_unused = card.owner != guesser and not household.deck.has_shown(card.text)
        if card.source not in sources or is_unused:
            yield Discard(card)


def choose_card(state: State, household: Household) -> Draw | None:
    """A new card for the Guesser, unless the word list is still being read."""
    list_for = _easy_list if state.needs_a_picture else _list_in_use
    source, cards = list_for(state.table, household)
    if not cards:
        return None
    in_hands = {card.text for card in state.held}
    just_played = state.played[-1].card.text if state.played else ""
    deck = household.deck
    drawn = deck.draw(cards, {*in_hands, just_played}) or deck.draw(cards, in_hands)
    drawn = drawn or deck.draw(cards, {just_played}) or cards[0]
    return Draw(Card(state.table.players[state.guesser], drawn.text, drawn.picture, source))


def lacks_pictures(table: Table, household: Household) -> bool:
    """Whether the family's own list is in play, and has no card that a child could use."""
    own = household.own_list
    return table.deck == "own" and own is not None and bool(own.cards) and not own.picture_cards


def word_list_warning(table: Table, household: Household) -> str:
    """What is wrong with the family's word list, if they have named one or want to play one."""
    own = household.own_list
    if own is None:
        return ""
    has_easy_seats = any(map(table.gets_easy_cards, range(len(table.players))))
    if has_easy_seats and table.cards != "paper" and lacks_pictures(table, household):
        return _("Our list has no pictures. Easy cards are mine.")
    if table.deck != "own" or own.cards:
        return own.problem
    return _("{problem}. Using my cards.", problem=own.problem or _("No word list is set"))


def _list_in_use(table: Table, household: Household) -> tuple[str, Sequence[built_in.Card]]:
    """The name of the list that new cards come from, and its cards."""
    own = household.own_list
    language = household.language
    own_name = f"own{household.preferences.chosen.get('hedbanz.words', '')}"
    if table.deck == "own" and own is None:
        return own_name, ()
    if table.deck == "own" and own and own.cards:
        return own_name, own.cards
    if table.deck == "pictures":
        return f"{language} pictures", built_in.picture_cards(language)
    return language, built_in.built_in_cards(language)


def _easy_list(table: Table, household: Household) -> tuple[str, Sequence[built_in.Card]]:
    """The same for a card that must have a picture. If that list has none, ours stand in."""
    if lacks_pictures(table, household):
        return f"{household.language} pictures", built_in.picture_cards(household.language)
    name, cards = _list_in_use(table, household)
    own = household.own_list
    if own and cards is own.cards:
        return name, own.picture_cards
    return name, built_in.picture_cards(household.language) if cards else ()
