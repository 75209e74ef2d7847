"""A game of Hedbanz: what each button does on each screen, and the clock."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from device.games.hedbanz import screens
from device.games.hedbanz import undo as corrections
from device.games.hedbanz.hands import caution
from device.games.hedbanz.more import may_lack_cards, open_more
from device.games.hedbanz.progress import Progress, Stage
from device.games.more import close_more
from device.games.page import LATE_SLAP, Context, Flow
from device.languages.marking import _
from device.ui.cues import Cue
from device.ui.page import Action
from device.ui.questions import Option
from device.ui.screen import Screen
from device.words.built_in import Card
from drivers.clock import NEVER, later
from drivers.wiring import Button
from rules.colors import COLORS, Color
from rules.hedbanz import (
    EndTurn,
    FinishNow,
    Fix,
    Roll,
    Score,
    StartClock,
    State,
    Swap,
    Table,
    new_game,
)
from rules.moves import History, IllegalMove, Move

DOUBLE_SLAP = 1.5
_DOUBLE_ROLL = 0.5
_SIGN_SECONDS = 1.0
_TIME_TO_HIDE = 1.0
_PREVIEW_HOLD = 0.5


def begin(table: Table) -> Progress:
    """A new game at this table."""
    return Progress(History.begin(new_game(table)), "ready", table.seconds)


class HedbanzFlow(Flow[State]):
    """A game of Hedbanz, turn by turn.

    A win is not a stage. It lies over the one that it happened in, which an undo then finds again.
    """

    def __init__(self, context: Context, progress: Progress) -> None:
        super().__init__(context, progress.history)
        self._stage = progress.stage
        self._left_at_last_press = progress.seconds_left
        self._cards = progress.cards
        self._deadline = -NEVER
        self._counted: dict[Button, float] = {}
        self._peeking = self._counting_in = self._has_rolled = False
        self._last_guesser = self._guesser
        self._turn_changed_at = self._left_more_at = -NEVER
        self._holding_since = NEVER
        if self._stage == "time_up":
            self.schedule(0, self._next_turn)

    @property
    def finished(self) -> bool:
        return bool(self.state.winners)

    @property
    def untouched(self) -> bool:
        return self.history.latest(Roll, Fix, FinishNow) is None

    @property
    def has_scores(self) -> bool:
        return self.history.latest(Score, Swap, Fix, FinishNow) is not None

    @property
    def winners(self) -> Sequence[str]:
        seats = screens.seats_of(self.state.table) if self.finished else []
        return [seats[seat].name or seats[seat].choice for seat in self.state.winners]

    @property
    def busy(self) -> bool:
        return self._stage in ("clock", "time_up")

    def progress(self) -> Progress:
        stage = "paused" if self._stage == "clock" else self._stage
        return Progress(self.history, stage, self._left_at_last_press, self._cards)

    def for_next_table(self) -> Mapping[str, object]:
        state, table = self.state, self.state.table
        return {
            "players": tuple(table.players[seat] for seat in state.playing),
            "second_colors": () if state.away else table.second_colors,
            "names": table.names,
            "cards": table.cards,
            "deck": table.deck,
        }

    def prepare(self) -> None:
        if self._stage == "time_up" or self._guesser != self._last_guesser:
            self._last_guesser = self._guesser
            self._turn_changed_at = max(self._turn_changed_at, self.nav.now)
        if self.state.table.cards == "screen" and not self.finished:
            self._cards = self._cards.dealt_to(self._guesser, self.state.table, self.household)
            on_show = self._stage == "clock" or (self._stage == "actor" and self._peeking)
            if on_show and self._card:
                self.household.deck.mark_seen(self._card)

    def check(self) -> None:
        super().check()
        self.progress().check()

    def screen(self, now: float) -> Screen:
        state, card = self.state, self._card
        if self.finished:
            return self.result_screen("win", screens.win(state), now)
        match self._stage:
            case "ready":
                screen = screens.ready(state, self._peeking, corrections.can_undo(self.history))
                warning = "" if self._has_rolled else caution(state.table, self.household)
                title = screens.NO_CARDS if may_lack_cards(self) else ""
                return screen._replace(title=title, warning=warning)
            case "actor" if self._peeking and card:
                return screens.preview(card)
            case "actor":
                return screens.actor(state, self.since, now, self._counting_in)
            case "clock":
                return screens.clock(state, self._deadline, now, self._sign(now), card)
            case "paused":
                return screens.paused(state, self._left_at_last_press)
            case "time_up":
                return screens.time_up(state, self.since, now)

    def press(self, button: Button) -> Cue | None:
        self._left_at_last_press = self._left(self.nav.now)
        if button == "back":
            return self._undo()
        if self.finished:
            return self.leave_result(button)
        match self._stage, button:
            case "ready", "roll" if self.waited(self._left_more_at, _DOUBLE_ROLL):
                return self._roll()
            case "ready", "swap":
                self._peeking = False
                return open_more(self)
            case "ready", "correct" if self.state.table.hidden_tokens:
                return self._peek() if self.waited(self._turn_changed_at, LATE_SLAP) else None
            case "actor", "correct" if self._card and self.waited(
                self.since, screens.TUMBLE_SECONDS
            ):
                self._holding_since = now = self.nav.now
                wait = max(_PREVIEW_HOLD, self._hidden_at - now)
                self.schedule(wait, partial(self._preview, now))
                return "click"
            case "paused", "roll" if not self._left_at_last_press:
                self._next_turn()
                return "click"
            case "actor" | "paused", "roll" if not self._card or self.nav.now >= self._hidden_at:
                return self._run_clock()
            case "clock" | "time_up", "correct" | "swap":
                return self._guess(button)
        return None

    def release(self, button: Button) -> None:
        if button == "correct":
            self._peeking, self._holding_since = False, NEVER

    def interrupt(self) -> None:
        self._peeking = self._counting_in = False
        if self._stage == "clock":
            self._pause()
        elif self._stage == "actor":
            self.cancel()

    def change(self, move: Move[State], notice: str = "") -> Cue | None:
        super().change(move, notice)
        self._left_more_at = self.nav.now
        return self._won()

    def status(self, now: float) -> dict[str, object]:
        state, players, card = self.state, self.state.table.players, self._card
        return {
            "players": players,
            "tokens": state.tokens,
            "bank": state.bank,
            "colors": {players[seat]: state.colors(seat) for seat in state.seats},
            "guesser": players[state.guesser],
            "die": state.die,
            "actors": [players[seat] for seat in state.actors],
            "seconds_left": round(self._left(now), 3),
            "winners": [players[seat] for seat in state.winners],
            "away": [players[seat] for seat in state.away],
            "card": card.text if card else None,
        }

    def menu(self, close: Callable[[], None]) -> Sequence[Option[Action]]:
        def done(fix: Fix) -> Cue | None:
            close()
            if fix.change:
                self.play(fix)
            return self._won()

        return [corrections.fix_entry(self, done)]

    @property
    def _guesser(self) -> Color:
        return self.state.table.players[self.state.guesser]

    @property
    def _card(self) -> Card | None:
        """The Guesser's card, or None with paper cards. After a win it is the card that won."""
        cards = self._cards.held_by(self._guesser) or self._cards.played[-1:]
        return cards[0] if cards and self.state.table.cards == "screen" else None

    @property
    def _hidden_at(self) -> float:
        """When the instruction to hide the card will have been in view for long enough."""
        tumble = screens.TUMBLE_SECONDS if self._stage == "actor" else 0
        return later(max(self.since + tumble, self.nav.uncovered_at), _TIME_TO_HIDE)

    def _preview(self, holding_since: float) -> None:
        self._peeking = holding_since == self._holding_since

    def _enter(self, stage: Stage) -> None:
        self.arrive()
        self._stage, self._peeking, self._counting_in = stage, False, False

    def _left(self, now: float) -> float:
        if self._stage != "clock":
            return self._left_at_last_press
        return max(0.0, min(later(self._deadline, -now), self._left_at_last_press))

    def _peek(self) -> Cue:
        self._peeking = True
        return "click"

    def _roll(self) -> Cue:
        die = self.context.dice.choice(COLORS)
        self.play(Roll(die))
        self._enter("actor")
        self._has_rolled = True
        self.schedule_cue(
            screens.TUMBLE_SECONDS, "everyone" if screens.everyone_acts(self.state) else die
        )
        if self.state.table.auto_start:
            self._counting_in = True
            for second in range(screens.COUNT_IN):
                self.schedule_cue(screens.TUMBLE_SECONDS + second, "count")
            self.schedule(screens.TUMBLE_SECONDS + screens.COUNT_IN, self._run_clock)
        return "roll"

    def _run_clock(self) -> Cue:
        self.prepare()
        if self.state.table.cards == "screen" and not self._card:
            self.nav.notice = _("Still reading cards")
            return "nope"
        if not self.state.clock_started:
            self.play(StartClock())
        self._enter("clock")
        left = self._left_at_last_press
        self._deadline = later(self.nav.now, left)
        for second in range(1, min(screens.URGENT_SECONDS, int(left)) + 1):
            self.schedule_cue(left - second, "tick")
        self.schedule(left, self._ring)
        return "start"

    def _pause(self) -> None:
        self._left_at_last_press = self._left(self.nav.now)
        self._enter("paused")

    def _ring(self) -> Cue:
        self._left_at_last_press = 0.0
        self._enter("time_up")
        self.schedule(screens.TIME_UP_SECONDS, self._next_turn)
        return "time_up"

    def _next_turn(self) -> None:
        self.play(EndTurn())
        self._left_at_last_press = self.state.table.seconds
        self._cards = replace(self._cards, played=())
        self._enter("ready")

    def _guess(self, button: Button) -> Cue | None:
        """A press counts by the time of its edge, which may be before an alarm that has rung."""
        now = self.nav.now
        if not self.waited(self._counted.get(button, -NEVER), DOUBLE_SLAP):
            return None
        try:
            self.play((Score if button == "correct" else Swap)(later(self._deadline, -now)))
        except IllegalMove:
            return None
        self._counted[button] = now
        if self._card:
            self._cards = self._cards.after_playing(self._guesser)
        return self._won() or ("correct" if button == "correct" else "swap")

    def _won(self) -> Cue | None:
        if not self.finished:
            return None
        close_more(self)
        self._enter("paused" if self.state.clock_started else self._stage)
        return "win"

    def _sign(self, now: float) -> str:
        fresh = [button for button, at in self._counted.items() if now - at < _SIGN_SECONDS]
        if not fresh:
            return ""
        return "✓" if max(fresh, key=self._counted.__getitem__) == "correct" else "✗"

    def _undo(self) -> Cue:
        if self._stage != "ready" and corrections.would_change_seats(self.history):
            self.nav.notice = _("Undo that between turns")
            return "nope"
        if self.finished:
            self.nav.uncovered_at = self.nav.now
        move = corrections.undo(self)
        if move is None:
            return self.nothing_to_undo()
        if isinstance(move, Score | Swap) and self._cards.played:
            self._cards = self._cards.after_undo(self._guesser)
        self._counted.clear()
        self._peeking = False
        return "undo"
