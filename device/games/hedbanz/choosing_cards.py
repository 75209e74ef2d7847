"""Cards on the screen: which packs they come from, and which card the Guesser gets."""

from collections.abc import Iterator, Sequence

from device.games.hedbanz import guest_cards
from device.games.hedbanz.packs import in_play, is_being_read
from device.games.household import Household
from device.games.household.guest_cards import GUESTS
from device.words import pack
from device.words.deck import Deck
from device.words.own_list.card_list import CardList
from device.words.pack import Mix, mix_of
from rules.hedbanz import Card, State, Table
from rules.hedbanz_cards import Discard, Draw, GiveUp, Miss

# Fewer pictures than this would come round again within a game or two.
_ENOUGH_PICTURES = 20
_OWN = "own"


def put_away(state: State, household: Household) -> Iterator[Discard | Miss]:
    """The moves that take every card that cannot be played out of its hand."""
    table = state.table
    for card in state.held:
        is_shown = household.deck.has_shown(card.text)
        is_dealt_for_now = card.owner == table.players[state.guesser]
        is_wanted = is_dealt_for_now or (is_shown and card.owner in table.players)
        is_wanted = is_wanted and not guest_cards.must_go(card, state, household)
        # All of a team but one have acted its card, and one of them may guess next.
        if table.teams and is_shown and not state.in_turn:
            yield Miss(card)
        elif not (is_wanted and _is_from_a_pack_in_play(card, table, household)):
            yield Discard(card)


def follow_new_mix(state: State, household: Household) -> list[Discard]:
    """A card that the others have acted waits on if the new mix has it. Any other is put back."""
    table = state.table
    waiting = {card.text for card in acted_cards(state, household)}
    packs = in_play(table, household.shelf) if waiting else []
    parts = (each.picture_cards if table.deck == "pictures" else each.cards for each in packs)
    staying = {card.text for part in parts for card in part if card.text in waiting}
    return [Discard(card) for card in state.held if card.text not in staying]


def choose_card(state: State, household: Household) -> Draw | None:
    """A new card for the Guesser, unless the packs are still being read.

    It is none that waits for somebody, nor the one played last. If that leaves none, ours stand in.
    """
    table = state.table
    if is_being_read(table, household.shelf):
        return None
    played_last = [played.card for played in (*state.last_played, *state.played)[-1:]]
    avoided = [*state.held, *played_last]
    taken = guest_cards.barred_cards(table, table.players[state.guesser], household)
    taken |= {card.text for card in avoided}
    mix = mix_of(*in_play(table, household.shelf))
    source = household.language
    if new_from_guests := guest_cards.new_cards(state, household):
        drawn: pack.Card | None = household.shuffler.choice(new_from_guests)
    elif state.needs_a_picture or table.deck == "pictures":
        drawn = _draw_picture(mix, taken, household.deck)
    elif any(map(table.gets_easy_cards, state.playing)):
        drawn = _draw_sparing_pictures(mix, taken, household.deck)
    else:
        drawn = household.deck.draw(mix, taken)
    if drawn in household.guest_cards.pack.cards:
        source = GUESTS
    elif drawn and _is_on_a_list(drawn.text, table, household):
        source = _OWN
    if drawn is None:
        source = _source_of_stand_ins(household)
        ours = mix_of(*household.shelf.family_packs).picture_cards
        drawn = household.deck.draw(ours, taken | _texts_like(avoided, ours))
    if drawn is None:
        return None
    return Draw(Card(table.players[state.guesser], drawn.text, drawn.picture, source))


def acted_cards(state: State, household: Household) -> list[Card]:
    """The cards that have been shown, and are still in a hand."""
    return [card for card in state.held if household.deck.has_shown(card.text)]


def missed_cards(state: State, household: Household) -> list[Card]:
    """The cards that were given up, and those that were acted and are still in a hand."""
    return [*state.missed, *acted_cards(state, household)]


def waiting_cards(state: State, seat: int, household: Household) -> list[Card]:
    """This seat's cards that the others have seen."""
    owner = state.table.players[seat]
    return [card for card in acted_cards(state, household) if card.owner == owner]


def give_up_missed(state: State, household: Household) -> Iterator[GiveUp | Discard]:
    """The moves that put the missed cards out of play for good, so that everybody may see them."""
    texts = {card.text for card in missed_cards(state, household)}
    yield from (GiveUp(card) for card in state.held if card.text in texts)
    # These are in no hand now, but an undo would put them back into one.
    yield from (Discard(card) for card, _guessed in state.played if card.text in texts)


def _draw_picture(mix: Mix, taken: set[str], deck: Deck) -> pack.Card | None:
    """If the packs have only a few pictures, each is dealt only once."""
    cards = mix.picture_cards
    if len(cards) < _ENOUGH_PICTURES:
        taken = taken | {card.text for card in cards if deck.has_seen(card.text)}
    return deck.draw(cards, taken)


def _draw_sparing_pictures(mix: Mix, taken: set[str], deck: Deck) -> pack.Card | None:
    """Leave the pictures to those on easy cards, for as long as there are other unseen cards."""
    drawn = deck.draw(mix, taken | {card.text for card in mix.picture_cards})
    return drawn if drawn and not deck.has_seen(drawn.text) else deck.draw(mix, taken)


def _is_from_a_pack_in_play(card: Card, table: Table, household: Household) -> bool:
    """Until the packs have been read there is no telling, so every card stays."""
    if is_being_read(table, household.shelf):
        return True
    if any(card.text in each.dealt_on(table.cards).undrawn for each in household.shelf.lists):
        return False
    if card.source == GUESTS:
        return pack.Card(card.text) in guest_cards.cards_in_play(table, household)
    if card.source == _OWN:
        return _is_on_a_list(card.text, table, household)
    if card.source == household.language:
        return any(each.kind in ("family", "adults") for each in in_play(table, household.shelf))
    return card.source == _source_of_stand_ins(household)


def _is_on_a_list(text: str, table: Table, household: Household) -> bool:
    """Whether one of the family's lists in play has this card. It may have been edited since."""
    parts = (each.cards for each in in_play(table, household.shelf))
    return any(cards.has_text(text) for cards in parts if isinstance(cards, CardList))


def _source_of_stand_ins(household: Household) -> str:
    return f"{household.language} pictures"


def _texts_like(avoided: Sequence[Card], cards: Sequence[pack.Card]) -> set[str]:
    """Those of our picture cards that would give one of these away, by its picture."""
    pictures = {card.picture for card in avoided}
    return {card.text for card in cards if card.picture in pictures}
