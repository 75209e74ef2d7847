"""The page of Hedbanz: which move each button makes, and which screen each stage shows."""

from random import Random

from device.games.ending import RESULT_LOCK, leave_result, result_screen
from device.games.hedbanz import screens
from device.games.hedbanz.choosing_cards import missed_cards
from device.games.hedbanz.game import HedbanzGame, tumble_seconds
from device.games.hedbanz.menu import may_lack_cards, menu_entries
from device.games.hedbanz.moves import Guess, Pause, Preview, ShowMissed, SwapCard
from device.games.hedbanz.packs import word_list_warning
from device.games.hedbanz.recap import MissedCards, with_recap
from device.games.hedbanz.undo import next_to_undo
from device.games.menu_entries import GameEntries
from device.games.page import LATE_SLAP, GamePage, open_menu
from device.games.running import Undo
from device.languages.marking import _, pgettext
from device.ui.questions import Option
from device.ui.response import CLICK, Response
from device.ui.screen import CardFace, Screen
from device.ui.timers import has_passed
from drivers.clock import NEVER, later
from drivers.wiring import Button
from rules.colors import COLORS
from rules.hedbanz import CallTeam, EndTurn, Roll, Score, StartClock

_DOUBLE_ROLL = 0.5
_PREVIEW_HOLD = 0.5
_SIGN_SECONDS = 1.0
# A SWAP that comes sooner after a late CORRECT is another slap, and no answer to the hint.
_TIME_TO_READ = 0.7


class HedbanzPage(GamePage):
    """While CORRECT is held, it may also show the Guesser's hidden count or the Actor the card."""

    def __init__(self, game: HedbanzGame, dice: Random) -> None:
        super().__init__()
        self.game = game
        self._dice = dice
        self._has_rolled = False
        self._slapped_at = -NEVER
        self._recap_ended_for: float | None = None
        # A look at a secret lasts only as long as the state that it was taken in.
        self._peeking_at: object = None

    @property
    def keeps_panel_lit(self) -> bool:
        return self.game.stage in ("clock", "time_up")

    def menu_entries(self) -> GameEntries:
        entries = menu_entries(self.game)
        missed = Option("missed cards", self._show_missed, _("missed cards"))
        return entries._replace(cards=[missed]) if self._has_missed_cards else entries

    def press(self, button: Button, now: float) -> Response | None:
        game = self.game
        # After an undo or a change in the menu, the tokens matter more than the last cards.
        if button == "back" or has_passed(LATE_SLAP, game.stage_began_at, now):
            self._recap_ended_for = game.stage_began_at
        if button == "back":
            return game.submit(Undo(), now)
        if button == "correct" and game.finished:
            if not has_passed(RESULT_LOCK, game.stage_began_at, now):
                return game.submit(Guess(), now)
            return self._show_missed() if self._has_missed_cards else None
        if game.finished:
            return leave_result(game, button, now)
        if button == "correct":
            self._slapped_at = now
        match game.stage, button:
            case _, "swap" if game.pressed_late and has_passed(
                _TIME_TO_READ, self._slapped_at, now
            ):
                return Response(open_menu=True)
            case "ready", "roll":
                return self._roll(now)
            case "ready", "swap":
                return open_menu(game, now)
            case "ready", "correct":
                return self._peek_at_tokens(now) or game.submit(Guess(), now)
            case "actor", "correct":
                return self._hold_for_preview(now)
            case "paused", "roll" if not game.turn_goes_on:
                game.submit(EndTurn(), now)
                return CLICK
            case _, "roll":
                return game.submit(StartClock(), now)
        return game.submit(Guess() if button == "correct" else SwapCard(), now)

    def pause_or_resume(self, now: float) -> Response | None:
        if self.game.stage == "paused" and not self.game.finished:
            return self.press("roll", now)
        return self.game.submit(Pause(), now)

    def release(self, button: Button) -> None:
        if button == "correct":
            self._stop_peeking()

    def shown(self, now: float) -> None:
        self.game.come_into_view(now)

    def covered(self, now: float) -> None:
        self._stop_peeking()
        self.game.go_out_of_view(now)

    def screen(self, now: float) -> Screen:
        screen = self._screen_of_stage(now)
        if not self.game.pressed_late:
            return screen
        # One SWAP opens the menu, and another selects its last entry. On a result it would leave.
        where = _("Late guess? Hold BACK") if self.game.finished else _("Late guess? SWAP twice")
        return screen._replace(notice=where)

    def _screen_of_stage(self, now: float) -> Screen:
        game = self.game
        state = game.state
        peeking = self._peeking_at is state
        if game.finished:
            return self._win_screen(now)
        match game.stage:
            case "ready":
                return self._ready_screen(peeking, now)
            case "actor" if peeking and (card := self._card_face()):
                return Screen("actor", card)
            case "actor":
                return screens.actor(state, game.stage_began_at, now, game.counting_in)
            case "clock":
                return screens.clock(state, game.deadline, now, self._sign(now), self._card_face())
            case "paused":
                return screens.paused(state, game.seconds_left(now))
            case "time_up":
                return screens.time_up(state, game.stage_began_at, now, bool(game.shown_card))

    @property
    def _has_missed_cards(self) -> bool:
        return self.game.finished and bool(missed_cards(self.game.state, self.game.household))

    def _show_missed(self) -> Response:
        cards = missed_cards(self.game.state, self.game.household)
        lists = self.game.household.shelf.lists
        page = MissedCards(cards, {text for pack in lists for text in pack.undrawn})
        return Response(open=page, move=self.game.making(ShowMissed()))

    def _ready_screen(self, peeking: bool, now: float) -> Screen:
        game = self.game
        screen = screens.ready(game.state, peeking, next_to_undo(game.history) is not None)
        if may_lack_cards(game):
            screen = screen._replace(title=screens.NO_CARDS)
        if not self._has_rolled:
            warning = word_list_warning(game.state.table, game.household.shelf)
            screen = screen._replace(warning=warning)
        if game.uses_phones and not game.household.phones.connected:
            screen = screen._replace(title=_("No phone has joined"))
        if game.uses_phones or self._recap_ended_for == game.stage_began_at:
            return screen
        return with_recap(screen, game.state, game.stage_began_at, now)

    def _win_screen(self, now: float) -> Screen:
        game = self.game
        household = game.household
        if run := game.run:
            poster = screens.run(run.turns, household.wins.best_before(run))
        else:
            poster = screens.win(game.state)
        screen = result_screen(game, "win", poster, now)
        if self._has_missed_cards and has_passed(RESULT_LOCK, game.stage_began_at, now):
            return screen._replace(hints=(*screen.hints, ("correct", pgettext("hint", "missed"))))
        return screen

    def _roll(self, now: float) -> Response | None:
        """Roll, unless this is the second half of the press that closed the menu."""
        if not has_passed(_DOUBLE_ROLL, self.game.seats_changed_at, now):
            return None
        self._has_rolled = True
        move = CallTeam() if self.game.state.table.teams else Roll(self._dice.choice(COLORS))
        return self.game.submit(move, now)

    def _peek_at_tokens(self, now: float) -> Response | None:
        game = self.game
        is_late_slap = not has_passed(LATE_SLAP, game.guesser_changed_at, now)
        if is_late_slap or not game.state.table.hidden_tokens:
            return None
        self._peeking_at = game.state
        return CLICK

    def _hold_for_preview(self, now: float) -> Response | None:
        game = self.game
        if not self._card_face() or not has_passed(
            tumble_seconds(game.state), game.stage_began_at, now
        ):
            return None
        held_long_enough = max(later(now, _PREVIEW_HOLD), game.card_may_show_at)
        self.timers.call_at(held_long_enough, self._preview)
        return CLICK

    def _preview(self, now: float) -> None:
        if self.game.submit(Preview(), now):
            self._peeking_at = self.game.state

    def _stop_peeking(self) -> None:
        self._peeking_at = None
        self.timers.cancel()

    def _card_face(self) -> CardFace | None:
        """The card for the panel, which shows none if the phones do."""
        card = None if self.game.uses_phones else self.game.state.card
        return CardFace(card.text, card.picture) if card else None

    def _sign(self, now: float) -> str:
        """The mark for a guess or a swap that has just been counted."""
        counted = self.game.last_counted
        fresh = [kind for kind, at in counted.items() if now - at < _SIGN_SECONDS]
        if not fresh:
            return ""
        return "✓" if max(fresh, key=counted.__getitem__) is Score else "✗"
