"""Hedbanz on phones: the card and the clock show on every one but the Guesser's."""

import math

from device.games.hedbanz.choosing_cards import waiting_cards
from device.games.hedbanz.game import LATE_HINT_SECONDS, URGENT_SECONDS, HedbanzGame
from device.games.hedbanz.how_to_play import how_to_play
from device.games.hedbanz.moves import Guess, HedbanzMove, NewHolder, Reveal, SwapCard
from device.games.hedbanz.recap import cards_to_recap
from device.games.hedbanz.screens import last_round, who_acts
from device.games.naming import name_of
from device.games.phones.side import NEXT_GAME, PhoneSide
from device.languages.marking import _, joined, ngettext
from device.ui.phone import CardView, PhoneButton, PhoneView, Tap
from device.ui.screen import Row
from device.ui.timers import has_passed
from rules.hedbanz import Join, Rename, Score, StartClock, Swap
from rules.seats import NameChange

_PRESS_ROLL = _("Press ROLL on the gadget.")
_TOO_LATE = _("Guessed in time? Hold BACK on the gadget, and choose “late guess”.")
_JUST_COUNTED = _("That one counted. Wait a moment.")


class HedbanzPhones(PhoneSide[HedbanzMove]):
    """A phone that is passed round, or that a team shares, shows the card only when asked.

    A tap counts only while its phone still has the same button, for the same card and moment.
    """

    can_be_passed_round = True

    def __init__(self, game: HedbanzGame) -> None:
        self._game = game

    @property
    def has_secrets_out(self) -> bool:
        return self._game.state.in_turn and not self._game.finished

    def view(self, phone: str, seat: int | None, now: float) -> PhoneView:
        game = self._game
        if game.finished:
            return self._result()
        if game.stage == "ready":
            view = self._between_turns(seat, now)
        else:
            view = self._turn(phone, seat, now)
        if game.stage == "paused" and game.turn_goes_on:
            view = _paused(view)
        return view._replace(corner=last_round(game.state))

    def _turn(self, phone: str, seat: int | None, now: float) -> PhoneView:
        game = self._game
        seconds = math.ceil(game.seconds_left(now))
        is_urgent = game.stage != "actor" and seconds <= URGENT_SECONDS
        view = PhoneView("turn", seconds=seconds, mood="urgent" if is_urgent else "plain")
        if game.stage == "time_up":
            view = view._replace(headline=_("TIME!"))
            return self._after_the_buzzer(view, seat, now) if self._may_see(phone, seat) else view
        if game.state.team_is_done:
            team = name_of(game.state.table, game.state.guesser)
            view = view._replace(headline=joined(" ", [team, _("has no tokens left!")]))
        if not game.turn_goes_on or game.state.card is None:
            return view._replace(message=_PRESS_ROLL)
        if self._may_see(phone, seat):
            return self._with_the_card(view, seat, now)
        return self._asking(view) if self._must_ask(seat) else self._for_guesser(view, now)

    def move_for(self, tap: Tap, phone: str, seat: int | None, now: float) -> HedbanzMove | None:
        open_guess = self._game.state.open_guess
        if tap.kind == "correct" and open_guess and open_guess.card:
            # It has arrived after its turn. The game counts nothing, but says how to count it.
            return Guess() if tap.cards == (open_guess.card.text,) else None
        if not any(_is_tap_on(button, tap) for button in self.view(phone, seat, now).buttons):
            return None
        if tap.kind == "reveal":
            return Reveal(phone)
        if tap.kind == "start":
            return StartClock()
        return Guess() if tap.kind == "correct" else SwapCard()

    def move_for_new_holder(self, seat: int) -> HedbanzMove | None:
        game = self._game
        return NewHolder(seat) if waiting_cards(game.state, seat, game.household) else None

    def renaming(self, seat: int, name: str, change: NameChange) -> HedbanzMove:
        return Rename(seat, name, change, by_phone=True)

    @property
    def seats_to_add(self) -> int:
        return len(self._game.state.table.unworn)

    @property
    def when_newcomers_play(self) -> str:
        game = self._game
        is_closed = game.finished or (game.state.table.is_couple and not game.state.has_room)
        return NEXT_GAME if is_closed else _("You play from the next turn.")

    def moves_to_seat(self, name: str, empty_seat: int | None) -> list[HedbanzMove]:
        state = self._game.state
        if state.in_turn or state.winners:
            return []
        if empty_seat is not None:
            return [self.renaming(empty_seat, name, "reseating")]
        if not state.has_room:
            return []
        # A color that is not playing may have this name already, or somebody else's.
        wearers = {color: state.table.seat_of(color).name for color in state.table.unworn}
        color = min(wearers, key=lambda color: (wearers[color] != name, bool(wearers[color])))
        return [Join(color, by_phone=True), self.renaming(len(state.seats), name, "reseating")]

    @property
    def has_teams(self) -> bool:
        return self._game.state.table.teams

    def label_to_choose(self, seat: int) -> str:
        table = self._game.state.table
        if table.seats[seat].name or not table.gets_easy_cards(seat):
            return ""
        return joined(": ", [name_of(table, seat), _("easy cards")])

    def is_in_use(self, seat: int) -> bool:
        """A Guesser needs no phone, so whoever is on easy cards or has guessed one is there."""
        if self._game.state.table.gets_easy_cards(seat):
            return True
        history = self._game.history
        state = history.start
        for move in history.moves:
            if isinstance(move, Score | Swap) and state.guesser == seat:
                return True
            state = move.apply(state)
        return False

    @property
    def takes_cards(self) -> bool:
        game = self._game
        return game.state.table.deck != "pictures" and game.household.guest_cards.is_ticked

    def _must_ask(self, seat: int | None) -> bool:
        state = self._game.state
        return seat is None or (state.table.teams and seat == state.guesser)

    def _may_see(self, phone: str, seat: int | None) -> bool:
        if self._must_ask(seat):
            return phone in self._game.revealed_on
        return seat != self._game.state.guesser

    @property
    def _this_turn(self) -> str:
        return f"{self._game.number}.{self._game.state.turns}"

    @property
    def _this_card(self) -> str:
        """A moment that changes with each guess, swap and undo, and tells nothing of the card."""
        return f"{self._this_turn}.{len(self._game.history.moves)}.{self._game.undos}"

    @property
    def _recap(self) -> tuple[Row, ...]:
        state = self._game.state
        played = [] if state.in_turn else cards_to_recap(state)
        return tuple(Row(card.text, "✓" if guessed else "✗") for card, guessed in played)

    def _result(self) -> PhoneView:
        state = self._game.state
        winners = joined(", ", [name_of(state.table, each) for each in state.winners])
        message = _("WINS!") if len(state.winners) == 1 else _("WINNERS!")
        if run := self._game.run:
            turns = ngettext("{count} TURN", "{count} TURNS", run.turns)
            message = joined(" ", [_("You did it together!"), turns])
        if self._game.pressed_late:
            message = _TOO_LATE
        return PhoneView(
            "waiting", headline=winners, message=message, mood="good", rows=self._recap
        )

    def _between_turns(self, seat: int | None, now: float) -> PhoneView:
        game = self._game
        state = game.state
        headline = _("{name} is next", name=name_of(state.table, state.guesser))
        if seat in state.away:
            headline = _("You are sitting out")
        has_just_ended = not has_passed(LATE_HINT_SECONDS, game.stage_began_at, now)
        may_be_late = state.late_scorers and (has_just_ended or game.pressed_late)
        message = _TOO_LATE if may_be_late else _PRESS_ROLL
        if game.untouched:
            message = joined(" ", [how_to_play(state.table)[0], message])
        return PhoneView("waiting", headline=headline, message=message, rows=self._recap)

    def _asking(self, view: PhoneView) -> PhoneView:
        state = self._game.state
        hide = _("Hide me from {name}", name=name_of(state.table, state.guesser))
        if state.table.teams:
            hide = _("Hide me from the Guesser")
        ask = PhoneButton(_("Show the card"), "reveal", moment=self._this_turn)
        return view._replace(headline=hide, message=who_acts(state), buttons=(ask,))

    def _for_guesser(self, view: PhoneView, now: float) -> PhoneView:
        game = self._game
        view = view._replace(headline=_("You guess!"), message=who_acts(game.state))
        if game.stage != "clock":
            return view
        swap = self._swap(now)._replace(cards=())
        return view._replace(
            message=view.message if swap.enabled else _JUST_COUNTED, buttons=(swap,)
        )

    def _with_the_card(self, view: PhoneView, seat: int | None, now: float) -> PhoneView:
        game = self._game
        card = game.state.card
        assert card
        if game.stage == "clock":
            buttons = self._scoring_buttons(seat, now)
            why_not = _JUST_COUNTED
        else:
            moment = f"{self._this_turn}.{game.seconds_left(now):g}"
            start = PhoneButton(_("Start the clock"), "start", cards=(card.text,), moment=moment)
            buttons = (start._replace(enabled=not game.is_covered),)
            why_not = _("Close the menu on the gadget first.")
        who = _("You act!") if seat in game.state.actors else who_acts(game.state)
        message = who if all(button.enabled for button in buttons) else why_not
        face = CardView(card.text, card.picture)
        return view._replace(message=message, card=face, buttons=buttons)

    def _after_the_buzzer(self, view: PhoneView, seat: int | None, now: float) -> PhoneView:
        game = self._game
        message = ""
        if game.state.grace_used or game.has_just_counted(Score, now):
            message = _("That one counted.")
        elif game.is_too_late(now):
            message = _TOO_LATE
        return view._replace(message=message, buttons=self._scoring_buttons(seat, now))

    def _scoring_buttons(self, seat: int | None, now: float) -> tuple[PhoneButton, ...]:
        """CORRECT is for whoever sees the card. SWAP costs a token, so only Actors have it."""
        game = self._game
        counts = not (game.has_just_counted(Score, now) or game.is_too_late(now))
        swap = self._swap(now)
        correct = swap._replace(label="CORRECT", kind="correct", enabled=counts)
        return (correct, swap) if seat is None or seat in game.state.actors else (correct,)

    def _swap(self, now: float) -> PhoneButton:
        game = self._game
        counts = game.stage == "clock" and not game.has_just_counted(Swap, now)
        cards = (game.shown_card.text,) if game.shown_card else ()
        return PhoneButton("SWAP", "swap", enabled=counts, cards=cards, moment=self._this_card)


def _paused(view: PhoneView) -> PhoneView:
    if view.headline:
        return view._replace(message=_("Paused"))
    return view._replace(headline=_("Paused"))


def _is_tap_on(button: PhoneButton, tap: Tap) -> bool:
    """A tap that has no moment is judged by its card, which CORRECT and SWAP must then name."""
    if tap.kind != button.kind:
        return False
    if tap.moment:
        return (tap.moment, tap.cards) == (button.moment, button.cards)
    return tap.cards == button.cards if tap.cards else tap.kind in ("start", "reveal")
