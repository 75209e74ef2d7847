"""Hedbanz on phones: the card and the clock show on every one but the Guesser's."""

import math

from device.games.hedbanz.game import URGENT_SECONDS, HedbanzGame
from device.games.hedbanz.moves import Guess, Reveal, SwapCard
from device.games.hedbanz.recap import cards_to_recap
from device.games.hedbanz.screens import who_acts
from device.games.phone_side import PhoneSide
from device.languages.marking import _, joined
from device.ui.people import label_of
from device.ui.phone import CardView, PhoneButton, PhoneView, Tap
from device.ui.screen import Row
from rules.hedbanz import StartClock

_CORRECT = PhoneButton("CORRECT", "correct")
_SWAP = PhoneButton("SWAP", "swap")


class HedbanzPhones(PhoneSide):
    """A phone that is passed round, or that a team shares, shows the card only when asked."""

    can_be_passed_round = True

    def __init__(self, game: HedbanzGame) -> None:
        self._game = game

    @property
    def has_secrets_out(self) -> bool:
        return self._game.state.in_turn and not self._game.finished

    def view(self, phone: str, seat: int | None, now: float) -> PhoneView:
        game = self._game
        state = game.state
        guesser = label_of(state.table.seats[state.guesser])
        if game.finished:
            winners = joined(", ", [label_of(state.table.seats[each]) for each in state.winners])
            return PhoneView("waiting", headline=winners, message=_("WINS!"), mood="good")
        if game.stage == "ready":
            rows = [
                Row(card.text, "✓" if guessed else "✗") for card, guessed in cards_to_recap(state)
            ]
            headline = _("{name} is next", name=guesser)
            message = _("Press ROLL on the gadget.")
            return PhoneView("waiting", headline=headline, message=message, rows=tuple(rows))
        seconds = math.ceil(game.seconds_left(now))
        is_urgent = game.stage != "actor" and seconds <= URGENT_SECONDS
        view = PhoneView("turn", seconds=seconds, mood="urgent" if is_urgent else "plain")
        if self._may_see(phone, seat):
            return self._for_actor(view)
        if self._must_ask(seat):
            name = _("the Guesser") if state.table.teams else guesser
            ask = PhoneButton(_("Show the card"), "reveal")
            return view._replace(headline=_("Hide me from {name}", name=name), buttons=(ask,))
        return view._replace(headline=_("You guess!"), message=who_acts(state))

    def move_for(self, tap: Tap, phone: str, seat: int | None, now: float) -> object:
        game = self._game
        if tap.kind == "reveal" and self._must_ask(seat):
            return Reveal(phone)
        if not self._may_see(phone, seat):
            return None
        card = game.state.card
        # After the buzzer no card is on show, but a guess that was called in time still counts.
        is_for_this_card = game.stage == "time_up" or (card and tap.cards == (card.text,))
        if tap.kind in ("correct", "swap") and is_for_this_card:
            return Guess() if tap.kind == "correct" else SwapCard()
        return StartClock() if tap.kind == "start" else None

    def _must_ask(self, seat: int | None) -> bool:
        state = self._game.state
        return seat is None or (state.table.teams and seat == state.guesser)

    def _may_see(self, phone: str, seat: int | None) -> bool:
        if self._must_ask(seat):
            return phone in self._game.revealed_on
        return seat != self._game.state.guesser

    def _for_actor(self, view: PhoneView) -> PhoneView:
        game = self._game
        card = game.state.card
        if game.stage == "time_up":
            return view._replace(
                headline=_("TIME!"), buttons=(_CORRECT, _SWAP._replace(enabled=False))
            )
        if game.state.team_is_done or card is None:
            return view._replace(message=_("Press ROLL on the gadget."))
        start = PhoneButton(_("Start the clock"), "start")
        offered = (_CORRECT, _SWAP) if game.stage == "clock" else (start,)
        buttons = tuple(button._replace(cards=(card.text,)) for button in offered)
        face = CardView(card.text, card.picture)
        return view._replace(message=who_acts(game.state), card=face, buttons=buttons)
