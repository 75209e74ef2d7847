"""A running game of Hilarium: what follows from each move, from the deal to the last reveal."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from device.games.hilarium.dealer import COUNTDOWN, Dealer, Play
from device.games.hilarium.draft import FIRST_STEP, Draft, Step, steps
from device.games.hilarium.moves import (
    Answer,
    Deal,
    EndRound,
    Fanfare,
    GoOn,
    GoTo,
    HilariumMove,
    StepBy,
    UndoFine,
)
from device.games.hilarium.options import OPTIONS
from device.games.hilarium.progress import Progress, Stage
from device.games.hilarium.reveal import reveals
from device.games.hilarium.undo import next_between_rounds, undo
from device.games.household import Household
from device.games.naming import name_of
from device.games.running import NOTHING_TO_UNDO, RunningGame, Undo
from device.languages.marking import _
from device.options import Values
from device.ui.cues import Cue
from device.ui.response import CLICK, Response, refusal
from device.ui.screen import signed
from device.words.built_in import built_in_actions
from drivers.clock import NEVER, later
from rules.hilarium import (
    PAIRS,
    Ante,
    Fine,
    FinishNow,
    Fix,
    Join,
    LeaveRound,
    Rename,
    Settle,
    SitOut,
    State,
    UseCards,
)
from rules.hilarium_dealer import deal
from rules.miscount import find_miscounts
from rules.moves import IllegalMove, Move, with_item
from rules.seats import LearnName

_DEALING_SECONDS = 1
# For this long, a hand on a phone tells its player of their fine.
_SECONDS_OF_A_FINE = 6
# The sound for each way from one stage to another. There are no other ways.
_TRANSITIONS: dict[tuple[Stage, Stage], Cue] = {
    ("deal", "face"): "deal",
    ("face", "acting"): "start",
    ("face", "deal"): "click",
    ("acting", "tally"): "stop",
    ("acting", "exchange"): "swap",
    ("acting", "face"): "click",
    ("exchange", "acting"): "start",
    ("tally", "acting"): "click",
}


class HilariumGame(RunningGame[State, HilariumMove]):
    """A game of Hilarium, round by round.

    `undoable` counts the fines, fixes and sittings out just made, which an undo takes back first.
    `dealer` has the cards of a round that is played on phones.
    """

    options = OPTIONS

    def __init__(self, progress: Progress, household: Household, number: int) -> None:
        super().__init__(progress.history, household, number)
        self.stage = progress.stage
        self.step = progress.step
        self.undoable = progress.undoable
        self.fanfare_since = -NEVER
        self.fine_is_news_until = -NEVER
        self.dealer = Dealer(progress.dealt, -NEVER) if progress.dealt else None
        self._drafts = progress.drafts

    @property
    def uses_phones(self) -> bool:
        return self.state.table.cards == "phones"

    @property
    def actions(self) -> Sequence[str]:
        """The texts of this round's cards on phones, by their numbers.

        Each game takes the next of our decks, and each round the other face of it.
        """
        every_action = built_in_actions(self.household.language)
        face = 2 * (self.number - 1) + (self.state.round - 1) % 2
        first = face * PAIRS % len(every_action)
        return (*every_action[first : first + PAIRS], _("Gotcha"))

    @property
    def finished(self) -> bool:
        return self.stage == "final"

    @property
    def is_between_rounds(self) -> bool:
        return self.stage in ("deal", "out", "final")

    @property
    def untouched(self) -> bool:
        return self.stage == "deal" and self.history.latest(Settle, Fine, Fix) is None

    @property
    def has_scores(self) -> bool:
        return (
            self.stage in ("tally", "on_phones")
            or self.history.latest(Settle, Fine, Fix) is not None
        )

    @property
    def winners(self) -> Sequence[int]:
        return self.state.winners if self.finished else ()

    @property
    def draft(self) -> Draft:
        """This round's tally so far."""
        seats = len(self.state.seats)
        if self.state.round > len(self._drafts):
            return Draft.blank(seats)
        return self._drafts[self.state.round - 1].for_seats(seats)

    @property
    def is_miscounted(self) -> bool:
        return bool(find_miscounts(self.state, self.draft.tally(self.state)))

    @property
    def can_undo_a_fine(self) -> bool:
        """A fine from before a settlement may have decided who went out, so it has to stay."""
        latest = self.history.latest(Fine, Settle)
        is_fine = latest is not None and isinstance(self.history.moves[latest], Fine)
        return is_fine and not self.state.settled

    @property
    def next_to_undo(self) -> int | None:
        """Where in the history the move is that an Undo would now take back."""
        if self.undoable:
            return self.history.latest(Fine, Fix, LeaveRound)
        return next_between_rounds(self.history) if self.is_between_rounds else None

    def progress(self) -> Progress:
        dealt = self.dealer.dealt if self.dealer else None
        return Progress(self.history, self._drafts, self.stage, self.step, self.undoable, dealt)

    def status(self, now: float) -> dict[str, object]:
        state = self.state
        players = state.table.players
        return {
            "players": players,
            "bucks": state.bucks,
            "round": state.round,
            "face": state.face,
            "pot": state.pot,
            "out": [players[seat] for seat in state.out],
            "winners": [players[seat] for seat in state.winners],
            "away": [players[seat] for seat in state.next_seating.away],
            **self._cards_for_status(),
        }

    def set_dealers_timers(self, now: float) -> None:
        """Time the sounds and exchanges of a round on phones. No timer outlasts a restart."""
        assert self.dealer
        self.dealer.set_timers(self.timers, self.submit, now)
        if now < self.fine_is_news_until:
            self.timers.call_at(self.fine_is_news_until, lambda now: None)

    def _cards_for_status(self) -> dict[str, object]:
        if not self.uses_phones:
            return {}
        if self.dealer is None:
            return {"hands": [[] for _seat in self.state.seats], "ante": None}
        dealt = self.dealer.dealt
        actions = self.actions
        hands = [[actions[card] for card in dealt.cards_of(seat)] for seat in self.state.seats]
        return {"hands": hands, "ante": actions[dealt.ante]}

    def _pass_on(self, move: Move[State], before: State, *, undone: bool) -> None:
        super()._pass_on(move, before, undone=undone)
        table = self.state.table
        seating = self.state.next_seating
        match move:
            case SitOut(seat) | LeaveRound(seat):
                self.household.follow_presence(OPTIONS, table.players[seat], seating)
            case Join(key):
                self.household.follow_presence(OPTIONS, key, seating)
            case UseCards():
                cards: Values = {"cards": table.cards, "deck_cards": table.deck_cards}
                self.household.settings.change(OPTIONS, cards)

    def _take(self, move: HilariumMove, now: float) -> Response | None:
        match move:
            case Join() | Rename() if move.by_phone:
                return self._play_and_greet(move)
            case Fine() | Fix() if not self.state.settled:
                response = self._correct(move, now)
                self.undoable += 1
                return response
            case LeaveRound() if not self.state.settled:
                return self._leave_round(move, now)
            case Fine() | Fix() | LeaveRound():
                return refusal(_("Press ROLL to go on, then try again."))
            case Undo() if self.undoable or self.is_between_rounds:
                return self._undo(self.next_to_undo, now)
            case UndoFine() if self.can_undo_a_fine:
                return self._undo(self.history.latest(Fine), now)
        if self.dealer and self.stage == "on_phones":
            return self._handle_on_phones(self.dealer, move, now)
        answer = self._handle(move, now)
        if answer:
            self.undoable = 0
        return answer

    def _handle_on_phones(self, dealer: Dealer, move: HilariumMove, now: float) -> Response | None:
        """The round goes on around a fine, so playing a card leaves that to be undone."""
        response = dealer.play(move, now) if isinstance(move, Play) else None
        if isinstance(move, EndRound) or dealer.dealt.stopped:
            self._play(Settle(dealer.dealt.tally()))
            self._enter("paid", now)
            self.undoable = 0
            return Response("stop")
        if response:
            self.set_dealers_timers(now)
        return response

    def _handle(self, move: HilariumMove, now: float) -> Response | None:
        match move:
            case GoTo(stage) if (self.stage, stage) in _TRANSITIONS and not self.uses_phones:
                cue = _TRANSITIONS[self.stage, stage]
                self._enter(stage, now)
                return Response(cue)
            case Deal(shuffled) if self.stage == "deal" and self.uses_phones:
                return self._deal(shuffled, now)
            case Fanfare() if self.stage == "acting":
                self.fanfare_since = now
                if self.draft.value(self.state, FIRST_STEP) is None:
                    self._keep(replace(self.draft, pot_answered=False))
                return Response("pot")
            case Answer(step, value) if self.stage == "tally":
                self._keep(self.draft.with_answer(step, value))
                return CLICK
            case StepBy(count) if self.stage == "tally":
                return self._step_by(count, now)
            case GoOn() if self.stage == "paid":
                return self._after_settling(now)
            case Settle():
                return self._settle(move, now)
            case GoOn() if self.stage == "out":
                return self._next_round(now)
            case SitOut() | Join() | Rename() | FinishNow() if self.stage == "deal":
                response = self._play_and_greet(move)
                return self._reveal(now) if self.state.over else response
            case UseCards() if self.stage == "deal":
                self._play(move)
                return CLICK
        return None

    def _enter(self, stage: Stage, now: float, step: Step = FIRST_STEP) -> None:
        self._begin_stage(now)
        self.stage = stage
        self.step = step
        self.fanfare_since = -NEVER

    def _deal(self, shuffled: Sequence[int], now: float) -> Response:
        dealt = deal(shuffled, len(self.state.seats), self.state.next_seating.playing)
        # Somebody may have left this round while it was still on paper.
        dealt = replace(dealt, gone=self.state.leaving)
        self._enter("on_phones", now)
        self.dealer = Dealer(dealt, later(now, COUNTDOWN + _DEALING_SECONDS))
        self.set_dealers_timers(now)
        return Response("deal")

    def _keep(self, draft: Draft) -> None:
        missing = (Draft.blank(len(self.state.seats)),) * (self.state.round - len(self._drafts))
        self._drafts = with_item(self._drafts + missing, self.state.round - 1, draft)

    def _step_by(self, count: int, now: float) -> Response | None:
        order = steps(self.state)
        index = order.index(self.step) + count
        if index not in range(len(order)):
            return None
        self._enter("tally", now, order[index])
        return Response("warning") if self.step.name == "review" and self.is_miscounted else CLICK

    def _settle(self, move: Settle, now: float) -> Response:
        self._play(move)
        self._keep(self.draft.with_tally(move.tally))
        return self._after_settling(now)

    def _after_settling(self, now: float) -> Response:
        if not self.state.just_out:
            return self._next_round(now)
        self._enter("out", now)
        return Response("out")

    def _next_round(self, now: float) -> Response:
        deferred = self.draft.deferred
        self._keep(replace(self.draft, deferred=()))
        self.dealer = None
        if self.state.over:
            return self._reveal(now)
        self._play(Ante())
        for move in deferred:
            # Its seat may be out by now.
            with suppress(IllegalMove):
                self._play(move)
        self._enter("deal", now)
        return Response("settle")

    def _reveal(self, now: float) -> Response:
        self._enter("final", now)
        _first, *rest = reveals(self.state)
        for delay, place in rest:
            self.timers.play_at(later(now, delay), "win" if place == 1 else "reveal")
        return Response("reveal" if rest else "win")

    def _leave_round(self, move: LeaveRound, now: float) -> Response:
        """On phones this cannot be undone, since the hand is shuffled back."""
        self._play(move)
        name = name_of(self.state.table, move.seat)
        if self.dealer is None:
            self.undoable += 1
            return Response(notice=_("{name}: hand under the pile", name=name))
        self.undoable = 0
        self.dealer.let_leave(move.seat, self.household.shuffler, now)
        self.set_dealers_timers(now)
        return Response(notice=_("{name} sits out", name=name))

    def _correct(self, move: Fine | Fix, now: float) -> Response:
        self._play(move)
        if isinstance(move, Fix):
            name = name_of(self.state.table, move.seat)
            return Response(notice=_("{change}: {name}", change=signed(move.change), name=name))
        name = name_of(self.state.table, move.offender)
        self.fine_is_news_until = later(now, _SECONDS_OF_A_FINE)
        if self.dealer:
            self.set_dealers_timers(now)
        if self.state.offenses[move.offender] == 1:
            return Response("warning", _("Warning: {name}", name=name))
        return Response("fine", _("Fined: {name}", name=name))

    def _undo(self, index: int | None, now: float) -> Response:
        """Take back the move at this place in the history. For a Settle, reopen its tally."""
        if index is None:
            return NOTHING_TO_UNDO
        if isinstance(self.history.moves[index], Settle):
            return self._reopen(index, now)
        if self.finished:
            self._enter("deal", now)
        move, *since = self.history.moves[index:]
        without_it, notice = undo(self.history, index)
        self._take_back(move, without_it)
        # The menu can undo a fine that is older than those that BACK still may.
        if sum(isinstance(each, Fine | Fix | LeaveRound) for each in since) < self.undoable:
            self.undoable -= 1
        return Response("undo", notice)

    def _reopen(self, settlement: int, now: float) -> Response:
        later_moves = self.history.moves[settlement:]
        corrections = tuple(move for move in later_moves if isinstance(move, Fine | Fix))
        names = tuple(move for move in later_moves if isinstance(move, LearnName))
        self.history = self.history.before(settlement).followed_by(names)
        self._keep(replace(self.draft, deferred=corrections + self.draft.deferred))
        self._enter("tally", now, Step("review"))
        return Response("undo")
