"""A running game of Hedbanz: what follows from each move, and the clock of a turn."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from device.games.hedbanz import choosing_cards
from device.games.hedbanz.moves import (
    Guess,
    HedbanzMove,
    NewHolder,
    Pause,
    Preview,
    Reveal,
    ShowMissed,
    SwapCard,
)
from device.games.hedbanz.next_game import keep_for_next_game
from device.games.hedbanz.options import OPTIONS
from device.games.hedbanz.packs import word_list_warning
from device.games.hedbanz.progress import Progress, Stage
from device.games.hedbanz.status import status_of
from device.games.hedbanz.undo import next_to_undo, undo
from device.games.household import Household
from device.games.running import NOTHING_TO_UNDO, RunningGame, Undo
from device.languages.marking import _
from device.saves.scoreboard import Run
from device.ui.people import label_of
from device.ui.response import CLICK, SILENCE, Response, refusal
from device.ui.timers import has_passed
from drivers.clock import NEVER, later
from rules.colors import Color
from rules.hedbanz import (
    CallTeam,
    Card,
    EndTurn,
    FinishNow,
    FinishRound,
    Fix,
    Join,
    LateGuess,
    OpenGuess,
    Rename,
    Roll,
    Score,
    SetSeconds,
    SitOut,
    SkipTurn,
    StartClock,
    State,
    Swap,
)
from rules.hedbanz_cards import Discard, GiveUp, MarkEasy, UseCards
from rules.moves import History, IllegalMove, Move

TUMBLE_SECONDS = 0.6
COUNT_IN = 3
URGENT_SECONDS = 5
TIME_UP_SECONDS = 2
# After a turn, phones go on saying how to count a late guess for this long.
LATE_HINT_SECONDS = 4
_DOUBLE_SLAP = 1.5
_TIME_TO_HIDE = 1.0


def tumble_seconds(state: State) -> float:
    """How long the die rolls. Teams have none, and for a couple it would decide nothing."""
    return 0 if state.table.teams or state.table.is_couple else TUMBLE_SECONDS


def _longest_turn(history: History[State]) -> int:
    """The most seconds that any turn's clock has started with."""
    seconds = history.start.table.seconds
    lengths = []
    for move in history.moves:
        if isinstance(move, SetSeconds):
            seconds = move.seconds
        elif isinstance(move, StartClock):
            lengths.append(seconds)
    return max(lengths, default=seconds)


class HedbanzGame(RunningGame[State, HedbanzMove]):
    """A game of Hedbanz, turn by turn.

    A win leaves `stage` as it was, apart from pausing the clock, so that an undo can go on from
    there. `last_counted` has the time of the latest Score and of the latest Swap.
    `revealed_on` has the phones that have been asked to show this turn's cards.
    `pressed_late` is whether the table should be told how to count a CORRECT that came too late.
    """

    options = OPTIONS

    def __init__(self, progress: Progress, household: Household, number: int) -> None:
        super().__init__(progress.history, household, number)
        self.stage = progress.stage
        self.deadline = -NEVER
        self.counting_in = False
        self.last_counted: dict[type, float] = {}
        self.revealed_on: set[str] = set()
        self.pressed_late = False
        self.undos = 0
        self.guesser_changed_at = -NEVER
        self.seats_changed_at = -NEVER
        self._seconds_at_last_press = progress.seconds_left
        self._in_view_since = NEVER

    @property
    def uses_phones(self) -> bool:
        return self.state.table.cards == "phones"

    @property
    def untouched(self) -> bool:
        return self.history.latest(Roll, CallTeam, Fix, FinishNow, FinishRound) is None

    @property
    def has_scores(self) -> bool:
        return self.history.latest(Score, Swap, LateGuess, Fix, FinishNow, FinishRound) is not None

    @property
    def winners(self) -> Sequence[int]:
        return self.state.winners

    @property
    def card_may_show_at(self) -> float:
        """When the instruction to hide the card will have been on the panel for long enough."""
        tumble = tumble_seconds(self.state) if self.stage == "actor" else 0
        return later(max(self.stage_began_at + tumble, self._in_view_since), _TIME_TO_HIDE)

    @property
    def turn_goes_on(self) -> bool:
        """Whether a turn has begun, and has both time and tokens left to play for."""
        state = self.state
        return state.in_turn and self._seconds_at_last_press > 0 and not state.team_is_done

    @property
    def shown_card(self) -> Card | None:
        """The card to guess, unless it was drawn too late for anybody to see it."""
        card = self.state.card
        return card if card and self.household.deck.has_shown(card.text) else None

    @property
    def run(self) -> Run | None:
        """A couple's result, if a guess has ended their game."""
        state = self.state
        table = state.table
        if not (table.is_couple and self.finished) or state.finished_early:
            return None
        if self.history.latest(Score, LateGuess, Fix) == self.history.latest(Fix):
            return None
        deck = " ".join([table.deck, *sorted(table.packs)])
        cards = deck if table.cards != "paper" else "paper"
        easy = sum(map(table.gets_easy_cards, state.seats))
        seconds = _longest_turn(self.history)
        settings = f"{table.tokens} tokens, {seconds} s, {cards}, {easy} easy"
        return Run(self.number, self._winning_people, settings, state.turns)

    def seconds_left(self, now: float) -> float:
        if self.stage != "clock":
            return self._seconds_at_last_press
        return max(0.0, min(later(self.deadline, -now), self._seconds_at_last_press))

    def progress(self) -> Progress:
        stage = "paused" if self.stage == "clock" else self.stage
        return Progress(self.history, stage, self._seconds_at_last_press)

    def status(self, now: float) -> dict[str, object]:
        return status_of(self.state, self.seconds_left(now))

    def has_just_counted(self, kind: type[Score | Swap], now: float) -> bool:
        """Whether another guess, or another swap, would be taken for the same slap."""
        return not has_passed(_DOUBLE_SLAP, self.last_counted.get(kind, -NEVER), now)

    def is_too_late(self, now: float) -> bool:
        return not self.state.is_in_time(later(self.deadline, -now))

    def use_current_cards(self) -> None:
        """Put away the cards that cannot be played, and see that the Guesser has one."""
        for move in choosing_cards.put_away(self.state, self.household):
            self._play(move)
        if self.state.table.cards == "paper" or self.finished:
            return
        if not self.state.card and (draw := choosing_cards.choose_card(self.state, self.household)):
            self._play(draw)
        # Phones show the card from the start of a turn, and the panel only with the clock.
        if self.turn_goes_on and (self.stage == "clock" or self.uses_phones):
            self._spend_the_card()

    def come_into_view(self, now: float) -> None:
        """The game is on the panel again, so the instruction to hide the card can be read."""
        self._in_view_since = now
        self.is_covered = False
        # A game that was saved as its alarm rang has lost the timer that ends the turn.
        if self.stage == "time_up" and self.timers.due == NEVER:
            self.timers.call_at(now, partial(self.submit, EndTurn()))

    def go_out_of_view(self, now: float) -> None:
        """Another page covers the game. That pauses its clock, and calls off a count-in."""
        self._in_view_since = NEVER
        self.is_covered = True
        self.pressed_late = False
        self.counting_in = False
        if self.stage == "clock":
            self.submit(Pause(), now)
        elif self.stage == "actor":
            self.timers.cancel()

    def _record_result(self) -> None:
        super()._record_result()
        if self.run:
            self.household.wins.record_run(self.run)

    def _pass_on(self, move: Move[State], before: State, *, undone: bool) -> None:
        super()._pass_on(move, before, undone=undone)
        keep_for_next_game(self.household, move, before.table, self.state)
        if isinstance(move, Rename) and move.change != "correcting" and self.stage == "ready":
            for seat, person in enumerate(before.table.seats):
                if person != self.state.table.seats[seat]:
                    self._put_away_card_of(seat)

    def _put_away_card_of(self, seat: int) -> None:
        for card in choosing_cards.waiting_cards(self.state, seat, self.household):
            self._play(GiveUp(card))
        # These are in no hand now, but an undo would put them back into one.
        for card, _guessed in self.state.played if seat == self.state.guesser else ():
            self._play(Discard(card))

    def _take(self, move: HedbanzMove, now: float) -> Response | None:
        self._seconds_at_last_press = self.seconds_left(now)
        guesser = self.state.table.players[self.state.guesser]
        was_finished = self.finished
        response = self._handle(move, now)
        if self.state.table.players[self.state.guesser] != guesser:
            self.guesser_changed_at = now
        self.use_current_cards()
        if self.finished and not was_finished:
            self.revealed_on.clear()
            self._enter("paused" if self.state.clock_started else self.stage, now)
            return Response("win")
        if self.stage == "clock" and self.state.team_is_done:
            # The clock only pauses, so that the team can go on if its last guess is undone.
            self._enter("paused", now)
            return Response("pot")
        self._time_the_phones(now)
        return response

    def _handle(self, move: HedbanzMove, now: float) -> Response | None:
        match move:
            case Roll() | CallTeam():
                return self._begin_turn(move, now)
            case StartClock() if self.stage in ("actor", "paused") and not self.finished:
                return self._start_clock(now)
            case Guess() | SwapCard() if self.stage in ("clock", "time_up"):
                return self._count(Score if isinstance(move, Guess) else Swap, now)
            case Guess() if self.state.late_scorers:
                return self._refuse_as_late()
            case LateGuess():
                return self._count_late_guess(now)
            case Pause() if self.stage == "clock":
                self._enter("paused", now)
                return CLICK
            case EndTurn():
                return self._end_turn(now)
            case Undo():
                return self._undo(now)
            case Fix():
                self._play(move)
                return CLICK
            case FinishNow() if self.state.table.teams:
                self._change_seats(FinishRound(), now)
                return Response(notice=_("The others get their turn"))
            case Join() | Rename() if move.by_phone:
                return self._play_and_greet(move)
            case Join(color) if self.state.table.teams:
                return self._change_seats(Join(color, self._has_just_missed_its_turn(color)), now)
            case SitOut() | Join() | Rename() | SkipTurn() | FinishNow():
                return self._change_seats(move, now)
            case UseCards():
                return self._use_cards(move, now)
            case SetSeconds() if self.stage != "clock":
                return self._set_seconds(move)
            case MarkEasy() if self.stage == "ready":
                self._play(move)
                name = label_of(self.state.table.seat_of(move.color))
                return Response(notice=_("Easy cards for {name}", name=name) if move.easy else "")
            case NewHolder(seat):
                self._put_away_card_of(seat)
                return CLICK
            case Reveal(phone) if self.state.in_turn:
                self.revealed_on.add(phone)
                return SILENCE
            case ShowMissed() if self.finished:
                for giving_up in choosing_cards.give_up_missed(self.state, self.household):
                    self._play(giving_up)
                return CLICK
            case Preview() if self.stage == "actor" and now >= self.card_may_show_at:
                self._spend_the_card()
                return SILENCE
        return None

    def _enter(self, stage: Stage, now: float) -> None:
        self._begin_stage(now)
        self.stage = stage
        self.counting_in = False

    def _begin_turn(self, move: Roll | CallTeam, now: float) -> Response:
        self._play(move)
        self._enter("actor", now)
        self.pressed_late = False
        state = self.state
        tumble = tumble_seconds(state)
        landed = later(now, tumble)
        if tumble:
            assert state.die
            self.timers.play_at(landed, state.die if len(state.actors) == 1 else "everyone")
        if state.table.auto_start:
            self.counting_in = True
            for second in range(COUNT_IN):
                self.timers.play_at(later(landed, second), "count")
            self.timers.call_at(later(landed, COUNT_IN), partial(self.submit, StartClock()))
        return Response("roll" if tumble else state.table.players[state.actors[0]])

    def _start_clock(self, now: float) -> Response | None:
        cards = self.state.table.cards
        if cards != "paper" and not self.state.card:
            return refusal(_("Still reading cards"))
        if cards == "screen" and now < self.card_may_show_at:
            return None
        # The menu pauses the game, so a phone must not start the clock behind it.
        if cards == "phones" and self._in_view_since == NEVER:
            return None
        if not self.state.clock_started:
            self._play(StartClock())
        self._enter("clock", now)
        self.deadline = later(now, self._seconds_at_last_press)
        for second in range(1, min(URGENT_SECONDS, int(self._seconds_at_last_press)) + 1):
            self.timers.play_at(later(self.deadline, -second), "tick")
        self.timers.call_at(self.deadline, self._ring)
        return Response("start")

    def _ring(self, now: float) -> Response:
        self._seconds_at_last_press = 0.0
        self._enter("time_up", now)
        self.timers.call_at(later(now, TIME_UP_SECONDS), partial(self.submit, EndTurn()))
        self._time_the_phones(now)
        return Response("time_up")

    def _end_turn(self, now: float) -> Response:
        state = self.state
        players = state.table.players
        actors = tuple(players[seat] for seat in state.actors)
        self._play(EndTurn(OpenGuess(players[state.guesser], actors, self.shown_card)))
        self.revealed_on.clear()
        self._seconds_at_last_press = state.table.seconds
        self._enter("ready", now)
        return SILENCE

    def _time_the_phones(self, now: float) -> None:
        """Wake the loop whenever a phone's buttons or words change with no press."""
        changes = [later(at, _DOUBLE_SLAP) for at in self.last_counted.values()]
        changes.append(later(self.deadline, self.state.table.grace_seconds))
        changes.append(later(self.stage_began_at, LATE_HINT_SECONDS))
        for at in changes:
            if self.uses_phones and at > now:
                self.timers.call_at(at, lambda now: None)

    def _count(self, kind: type[Score | Swap], now: float) -> Response | None:
        if self.has_just_counted(kind, now):
            return None
        if kind is Score and self.is_too_late(now) and not self.state.grace_used:
            return self._refuse_as_late()
        self._play(kind(later(self.deadline, -now)))
        self.last_counted[kind] = now
        return Response("correct" if kind is Score else "swap")

    def _refuse_as_late(self) -> Response:
        self.pressed_late = True
        return refusal()

    def _count_late_guess(self, now: float) -> Response:
        if self.stage == "time_up" and self.state.in_turn:
            self._end_turn(now)
        self._play(LateGuess())
        self.pressed_late = False
        self.seats_changed_at = now
        return Response("correct", _("Late guess counted"))

    def _has_just_missed_its_turn(self, color: Color) -> bool:
        """Whether this team would be next, had it come back before the last turn ended."""
        ended = self.history.latest(EndTurn, SkipTurn)
        last = -1 if ended is None else self.history.before(ended).state.guesser
        state = replace(Join(color).apply(self.state), guesser=last)
        return (
            color in self.state.table.players and state.table.players[state.next_guesser] == color
        )

    def _change_seats(self, move: Move[State], now: float) -> Response:
        response = self._play_and_greet(move)
        self.seats_changed_at = now
        return response

    def _use_cards(self, move: UseCards, now: float) -> Response:
        # In mid-turn there may now be a card to hide, so the clock waits for that.
        if self.stage in ("actor", "clock"):
            self._enter("paused" if self.stage == "clock" else "actor", now)
        place_changes = move.cards not in (None, self.state.table.cards)
        self._play(move)
        if move.deck is not None or move.packs is not None:
            for discard in choosing_cards.follow_new_mix(self.state, self.household):
                self._play(discard)
        if not place_changes or move.cards == "phones":
            return CLICK
        if move.cards == "paper":
            return Response(notice=_("Cards on paper"))
        warning = word_list_warning(self.state.table, self.household.shelf)
        return Response(notice=warning or _("Cards on the screen"))

    def _set_seconds(self, move: SetSeconds) -> Response:
        """A clock that has started gains no time, but has no more than the new length left."""
        self._play(move)
        most = self._seconds_at_last_press if self.state.clock_started else move.seconds
        self._seconds_at_last_press = min(most, move.seconds)
        return CLICK

    def _undo(self, now: float) -> Response:
        index = next_to_undo(self.history)
        if index is None:
            return NOTHING_TO_UNDO
        # In mid-turn, a change of seats would change who scores and who may see the card.
        move = self.history.moves[index]
        moves_a_person = isinstance(move, Rename) and not move.is_same_person
        if self.stage != "ready" and (moves_a_person or isinstance(move, SitOut | Join)):
            return refusal(_("Undo that between turns"))
        if self.finished:
            self._in_view_since = max(self._in_view_since, now)
        try:
            without_it, notice = undo(self.history, index)
        except IllegalMove:
            # Without a team that joined a last round, the game would have ended before its turn.
            return NOTHING_TO_UNDO
        self._take_back(move, without_it)
        self.last_counted.clear()
        self.undos += 1
        return Response("undo", notice)

    def _spend_the_card(self) -> None:
        if self.state.card:
            self.household.deck.mark_shown(self.state.card.text)
