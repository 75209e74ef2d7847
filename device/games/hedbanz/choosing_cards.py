"""Cards on the screen: which list they come from, and which card the Guesser gets."""

from collections.abc import Iterator, Sequence

from device.games.household import Household
from device.languages.marking import _
from device.words import built_in
from device.words.own_list.playable import OwnList
from rules.hedbanz import Card, State, Table
from rules.hedbanz_cards import Discard, Draw, GiveUp, Miss

_NamedList = tuple[str, Sequence[built_in.Card]]


def put_away(state: State, household: Household) -> Iterator[Discard | Miss]:
    """The moves that take every card that cannot be played out of its hand."""
    table = state.table
    for card in state.held:
        is_shown = household.deck.has_shown(card.text)
        is_dealt_for_now = card.owner == table.players[state.guesser]
        is_wanted = is_dealt_for_now or (is_shown and card.owner in table.players)
        # All of a team but one have acted its card, and one of them may guess next.
        if table.teams and is_shown and not state.in_turn:
            yield Miss(card)
        elif not (is_wanted and _is_from_a_list_in_use(card, table, household)):
            yield Discard(card)


def choose_card(state: State, household: Household) -> Draw | None:
    """A new card for the Guesser, unless the word list is still being read.

    It is none that waits for somebody, nor the one played last. If that leaves none, ours stand in.
    """
    table = state.table
    if _is_being_read(table, household):
        return None
    played_last = [played.card for played in (*state.last_played, *state.played)[-1:]]
    avoided = [*state.held, *played_last]
    list_for = _easy_list if state.needs_a_picture else _list_in_use
    source, cards = list_for(table, household)
    drawn = household.deck.draw(cards, {card.text for card in avoided})
    if drawn is None:
        source, cards = _our_pictures(household)
        drawn = household.deck.draw(cards, _texts_like(avoided, cards))
    if drawn is None:
        return None
    return Draw(Card(table.players[state.guesser], drawn.text, drawn.picture, source))


def missed_cards(state: State, household: Household) -> list[Card]:
    """The cards that were given up, and those that were acted and are still in a hand."""
    return [*state.missed, *(card for card in state.held if household.deck.has_shown(card.text))]


def waiting_cards(state: State, seat: int, household: Household) -> list[Card]:
    """This seat's cards that the others have seen."""
    hand = [card for card in state.held if card.owner == state.table.players[seat]]
    return [card for card in hand if household.deck.has_shown(card.text)]


def give_up_missed(state: State, household: Household) -> Iterator[GiveUp | Discard]:
    """The moves that put the missed cards out of play for good, so that everybody may see them."""
    texts = {card.text for card in missed_cards(state, household)}
    yield from (GiveUp(card) for card in state.held if card.text in texts)
    # These are in no hand now, but an undo would put them back into one.
    yield from (Discard(card) for card, _guessed in state.played if card.text in texts)


def lacks_pictures(table: Table, household: Household) -> bool:
    """Whether the family's own list is in play, and has no card that a child could use."""
    own = _own_list(table, household)
    return table.deck == "own" and own is not None and bool(own.cards) and not own.picture_cards


def word_list_warning(table: Table, household: Household) -> str:
    """What is wrong with the family's word list, if they have named one or want to play one."""
    own = _own_list(table, household)
    if own is None:
        return ""
    has_easy_seats = any(map(table.gets_easy_cards, range(len(table.players))))
    if has_easy_seats and table.cards != "paper" and lacks_pictures(table, household):
        return _("Our list has no pictures. Easy cards are mine.")
    if table.deck != "own" or own.cards:
        return own.problem
    return _("{problem}. Using my cards.", problem=own.problem or _("No word list is set"))


def _own_list(table: Table, household: Household) -> OwnList | None:
    return household.own_list.dealt_on(table.cards) if household.own_list else None


def _is_being_read(table: Table, household: Household) -> bool:
    return table.deck == "own" and household.own_list is None


def _is_from_a_list_in_use(card: Card, table: Table, household: Household) -> bool:
    """Until the word list has been read there is no telling, so every card stays."""
    own = _own_list(table, household)
    if own and card.text in own.undrawn:
        return False
    sources = [_list_in_use(table, household)[0], _our_pictures(household)[0]]
    return card.source in sources or _is_being_read(table, household)


def _list_in_use(table: Table, household: Household) -> _NamedList:
    """The list that new cards come from."""
    own = _own_list(table, household)
    if table.deck == "own" and own and own.cards:
        return f"own{household.settings.saved.chosen.get('hedbanz.words', '')}", own.cards
    if table.deck == "pictures":
        return _our_pictures(household)
    return household.language, built_in.built_in_cards(household.language)


def _easy_list(table: Table, household: Household) -> _NamedList:
    """The cards of that list that have a picture."""
    name, cards = _list_in_use(table, household)
    own = _own_list(table, household)
    if own and cards is own.cards:
        return name, own.picture_cards
    return name, built_in.picture_cards(household.language)


def _our_pictures(household: Household) -> _NamedList:
    return f"{household.language} pictures", built_in.picture_cards(household.language)


def _texts_like(avoided: Sequence[Card], cards: Sequence[built_in.Card]) -> set[str]:
    """Those of our picture cards that would give one of these away, by word or by picture."""
    words = {card.text.casefold() for card in avoided}
    pictures = {card.picture for card in avoided}
    return {
        card.text for card in cards if card.text.casefold() in words or card.picture in pictures
    }
