"""The cards of Hedbanz: who has seen which, and whether the Guesser was dealt a fair one."""

from collections import defaultdict

from tests.journeys.together.oracle.hedbanz import Turn

GUESTS_CARD = "Guest's "
# A card may have the same text as a seat's label, which gives nothing away.
_COLORS = {"Red", "Orange", "Yellow", "Green", "Blue", "Purple"}


def texts_in(shown):
    """Every text in a screen or a view."""
    texts = set()
    for part in shown:
        if isinstance(part, str):
            texts.add(part)
        elif isinstance(part, tuple):
            texts |= texts_in(part)
    return texts - _COLORS


class Cards:
    """Follows the cards through an evening. `own_list` says which of its cards have a picture.

    The gadget does not tell when it puts a card away, so each seat has two sets of cards: those
    that it `may_hold`, and those that are surely `waiting` for it. Time is counted in looks.
    `last_acted` has when each card was last on show in a turn, and `last_out` when it was last
    either dealt or on show anywhere.
    """

    def __init__(self, own_list, family):
        self._own_list = own_list
        self._family = family
        self._now = 0
        self._last_out = {}
        self._last_acted = {}
        self._dealt_as_easy = set()
        self._seen_on_phone = defaultdict(set)
        self.begin_game(None)

    def begin_game(self, table):
        self._table = table
        self._may_hold = defaultdict(set)
        self._waiting = defaultdict(set)
        self._played = []
        self._occupants = {}
        self._turn = None
        self._asked_to_see = set()

    def ask_to_see(self, phone):
        self._asked_to_see.add(phone)

    def page_to(self, seat, card):
        """This seat looks at a guest's card on the gadget, where the others may see it too."""
        assert not any(card in cards for cards in self._waiting.values()), f"{card} is waiting"
        self._table.seated[seat].knows |= {card}

    def play(self, turn):
        """The card of this turn is guessed or swapped. Returns what takes that back."""
        for cards in (*self._may_hold.values(), *self._waiting.values()):
            cards.discard(turn.card)
        self._played.append(turn.card)

        def take_back():
            self._played.pop()
            self._may_hold[turn.guesser].add(turn.card)

        return take_back

    def check(self, game, screen, views):
        self._now += 1
        turn = Turn.of(game)
        is_on = bool(turn.actors) and not game["winners"]
        if self._turn and not (turn.actors and turn.number == self._turn.number):
            self._end_turn()
        self._follow_the_seats()
        if game["winners"]:
            self._waiting.clear()
        elif turn.card:
            self._note_card(turn)
        if turn.actors:
            self._turn = turn
        is_on_phones = self._table.place == "phones" and game["seconds_left"] > 0
        if is_on and turn.card and (screen.name == "clock" or is_on_phones):
            self._waiting[turn.guesser].add(turn.card)
        self._look_at_panel(turn, screen)
        for phone, view in views.items():
            self._look_at_phone(turn, phone, view)
        if is_on and turn.card:
            self._check_guesser(turn)

    def _end_turn(self):
        """A team's next Guesser is one of those who have just acted."""
        seat = self._turn.guesser
        if self._table.teams:
            acted = {card for card in self._waiting.pop(seat, ()) if card in self._last_acted}
            self._table.seated[seat].seen |= acted
        self._turn = None
        self._asked_to_see.clear()

    def _follow_the_seats(self):
        """A card need not wait for a seat that has got another person or phone."""
        occupants = {seat: (who, who.phone) for seat, who in enumerate(self._table.seated)}
        for seat, occupant in self._occupants.items():
            if occupants.get(seat) != occupant:
                self._waiting[seat].clear()
        self._occupants = occupants

    def _needs_a_picture(self, turn):
        lone_actor = turn.actors if len(turn.actors) == 1 else ()
        return any(self._table.seated[seat].easy for seat in (turn.guesser, *lone_actor))

    def _note_card(self, turn):
        card = turn.card
        is_new = card not in self._may_hold[turn.guesser]
        if self._needs_a_picture(turn):
            self._dealt_as_easy.add(card)
        elif is_new:
            self._dealt_as_easy.discard(card)
        if is_new:
            self._check_deal(turn)
        self._may_hold[turn.guesser].add(card)
        self._last_out[card] = self._now

    def _is_of_a_short_mix(self, card):
        """Guests' cards are mixed with whatever else is played."""
        is_a_guests = card.startswith(GUESTS_CARD)
        return card in self._own_list or (is_a_guests and bool(self._own_list))

    def _other_cards_like(self, card):
        """The cards of the own list that could have been dealt in place of this one."""
        is_easy = card in self._dealt_as_easy
        fitting = {text for text, picture in self._own_list.items() if picture or not is_easy}
        return fitting - {card}

    def _check_deal(self, turn):
        card = turn.card
        if not self._needs_a_picture(turn):
            waiting = self._waiting[turn.guesser]
            waiting = waiting & set(self._own_list) if self._own_list else waiting
            assert not waiting, f"a waiting card was lost: {waiting}"
        if card not in self._last_acted:
            return
        # Our own deck is far longer than an evening.
        assert self._is_of_a_short_mix(card), f"one of our cards came twice: {card}"
        # By the rules, the card that was played last is not dealt next.
        free = self._other_cards_like(card).difference(self._played[-1:], *self._may_hold.values())
        older = {each for each in free if self._last_out.get(each, 0) < self._last_acted[card]}
        assert not older, f"a card came before those longer unseen: {card}, {sorted(older)}"

    def _check_guesser(self, turn):
        card = turn.card
        guesser = self._table.seated[turn.guesser]
        assert card not in guesser.knows, f"the Guesser knows the card: {guesser}, {card}"
        if card in guesser.seen or card in self._seen_on_phone[guesser.phone]:
            unseen = self._other_cards_like(card) - set(self._last_out)
            is_unavoidable = self._is_of_a_short_mix(card) and not unseen
            assert is_unavoidable, f"the Guesser has seen the card: {guesser}, {card}"

    def _look_at_panel(self, turn, screen):
        seats = set(range(len(self._table.seated)))
        if screen.name in ("actor", "clock"):
            seats.discard(turn.guesser)
            self._check_picture(turn, screen.body)
        self._show(screen, seats)

    def _look_at_phone(self, turn, phone, view):
        seats = set(range(len(self._table.seated)))
        owners = {seat for seat in seats if self._table.seated[seat].phone == phone}
        is_shared = phone in self._family.shared
        self._check_picture(turn, view.card)
        if phone in self._asked_to_see and (is_shared or self._table.teams):
            self._show(view, (seats if is_shared else owners) - {turn.guesser})
        elif is_shared:
            self._show(view, seats)
        else:
            self._seen_on_phone[phone] |= self._show(view, owners)

    def _check_picture(self, turn, face):
        if hasattr(face, "picture") and self._needs_a_picture(turn):
            assert face.picture, f"an easy card has no picture: {face.text}"

    def _show(self, shown, seats):
        """These seats see a screen or a view. Returns the cards on it."""
        buttonless = shown._replace(buttons=()) if hasattr(shown, "buttons") else shown
        cards = texts_in(buttonless) & self._last_out.keys()
        for card in cards:
            self._last_out[card] = self._now
            if self._turn and card == self._turn.card:
                self._last_acted[card] = self._now
        for seat in seats:
            person = self._table.seated[seat]
            given_away = cards & self._waiting[seat]
            assert not given_away, f"a card is shown to whom it waits for: {person}, {given_away}"
            person.seen |= cards
        return cards
