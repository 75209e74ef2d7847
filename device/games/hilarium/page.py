"""A game of Hilarium: what each button does on each screen, from the deal to the last reveal."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Self

from device.games.hilarium import corrections, screens
from device.games.hilarium.draft import FIRST_STEP, Draft, Step, steps
from device.games.hilarium.more import open_more
from device.games.hilarium.progress import Progress, Stage
from device.games.hilarium.reveal import final_screen, start_reveal
from device.games.hilarium.tally import list_counts, tally_question
from device.games.page import LATE_SLAP, Context, Flow
from device.languages.marking import _
from device.ui.cues import Cue
from device.ui.page import Action
from device.ui.questions import Option, Question, confirm
from device.ui.screen import Screen
from drivers.clock import NEVER
from drivers.wiring import Button
from rules.hilarium import (
    PLAYER_COUNTS,
    Ante,
    Fine,
    FinishNow,
    Fix,
    Join,
    Rename,
    Settle,
    SitOut,
    State,
    Table,
    new_game,
)
from rules.miscount import find_miscounts
from rules.moves import History, IllegalMove, Move, with_item

_SEAT_CHANGES = (SitOut, Join, Rename)
_TURNS: dict[tuple[Stage, Button], tuple[Stage, Cue]] = {
    ("deal", "roll"): ("face", "deal"),
    ("face", "roll"): ("acting", "start"),
    ("face", "back"): ("deal", "click"),
    ("acting", "roll"): ("tally", "stop"),
    ("acting", "swap"): ("exchange", "swap"),
    ("acting", "back"): ("face", "click"),
    ("exchange", "roll"): ("acting", "start"),
    ("exchange", "back"): ("acting", "click"),
}


def begin(table: Table) -> Progress:
    """A new game at this table."""
    history = History.begin(new_game(table)).play(Ante())
    return Progress(history, (Draft.blank(len(table.players)),))


class HilariumFlow(Flow[State]):
    """A game of Hilarium, round by round."""

    def __init__(self, context: Context, progress: Progress) -> None:
        super().__init__(context, progress.history)
        # Playing the moves again fills in what a save from release 1.0.0 left out of the state.
        self.history = progress.history.before(len(progress.history.moves))
        self._drafts = progress.drafts
        self._stage = progress.stage
        self._step = Step(*progress.step)
        self._undoable = progress.undoable
        self._fanfare_since = self._stopped_at = -NEVER

    @property
    def finished(self) -> bool:
        return self._stage == "final"

    @property
    def untouched(self) -> bool:
        return self._stage == "deal" and self.history.latest(Settle, Fine, Fix) is None

    @property
    def has_scores(self) -> bool:
        return self._stage == "tally" or self.history.latest(Settle, Fine, Fix) is not None

    @property
    def winners(self) -> Sequence[str]:
        return [self.state.table.players[seat] for seat in self.state.winners if self.finished]

    @property
    def busy(self) -> bool:
        return self._stage == "acting"

    @property
    def asks(self) -> bool:
        return self._stage == "tally" and self._step.name != "review"

    def progress(self) -> Progress:
        return Progress(self.history, self._drafts, self._stage, self._step, self._undoable)

    def for_next_table(self) -> Mapping[str, object]:
        """A table needs three seats, so one who sits out may have to keep theirs."""
        state, table = self.state, self.state.table
        leaving = state.away[: len(state.seats) - PLAYER_COUNTS[0]]
        players = tuple(table.players[seat] for seat in state.seats if seat not in leaving)
        return {"players": players, "deck_cards": table.deck_cards}

    def carry_on_from(self, before: Self) -> None:
        away = [before.state.table.players[seat] for seat in before.state.away]
        for seat, name in enumerate(self.state.table.players):
            if name in away and len(self.state.playing) > 2:
                self.play(SitOut(seat))

    def check(self) -> None:
        super().check()
        self.progress().check()

    def screen(self, now: float) -> Screen:
        match self._stage:
            case "deal":
                return screens.deal(self.state)
            case "face":
                return screens.face(self.state)
            case "acting":
                return screens.acting(self.state, self._fanfare_since, now)
            case "exchange":
                return screens.exchange()
            case "tally" if self.asks:
                return screens.stop(self._question().screen(now), self._stopped_at, now)
            case "tally":
                return screens.review(self.state, self._draft.tally(self.state))
            case "out":
                return screens.out(self.state)
            case "final":
                return final_screen(self, now)

    def press(self, button: Button) -> Cue | None:
        if button == "back" and self._undoable:
            self._undoable -= 1
            return corrections.undo(self, Fine, Fix)
        second_stop = button == "roll" and not self.waited(self._stopped_at, LATE_SLAP)
        if second_stop:
            return None
        self._stopped_at = -NEVER
        cue = self._answer(button) if self.asks else self._act(button)
        if cue:
            self._undoable = 0
        return cue

    def interrupt(self) -> None:
        self.cancel()

    def change(self, move: Move[State], notice: str = "") -> Cue | None:
        super().change(move, notice)
        self._undoable = 0
        return self._reveal() if self.state.over else None

    def status(self, now: float) -> dict[str, object]:
        state, players = self.state, self.state.table.players
        return {
            "players": players,
            "bucks": state.bucks,
            "round": state.round,
            "face": state.face,
            "pot": state.pot,
            "out": [players[seat] for seat in state.out],
            "winners": [players[seat] for seat in state.winners],
            "away": [players[seat] for seat in state.away],
        }

    def menu(self, close: Callable[[], None]) -> Sequence[Option[Action]]:
        def done(change: int) -> None:
            close()
            self._undoable = max(0, self._undoable + change)

        return [] if self.state.settled else corrections.menu(self, done)

    @property
    def _draft(self) -> Draft:
        seats = len(self.state.seats)
        if self.state.round > len(self._drafts):
            return Draft.blank(seats)
        return self._drafts[self.state.round - 1].for_seats(seats)

    def _keep(self, draft: Draft) -> None:
        missing = (Draft.blank(len(self.state.seats)),) * (self.state.round - len(self._drafts))
        self._drafts = with_item(self._drafts + missing, self.state.round - 1, draft)

    def _enter(self, stage: Stage, step: Step = FIRST_STEP) -> None:
        self.arrive()
        self._stage, self._step, self._fanfare_since = stage, step, -NEVER

    def _step_by(self, count: int) -> None:
        order = steps(self.state)
        self._enter("tally", order[order.index(self._step) + count])

    def _act(self, button: Button) -> Cue | None:
        if (self._stage, button) in _TURNS:
            stage, cue = _TURNS[self._stage, button]
            self._enter(stage)
            if cue == "stop":
                self._stopped_at = self.nav.now
            return cue
        match self._stage, button:
            case "acting", "correct":
                self._fanfare_since = self.nav.now
                if self._draft.value(self.state, FIRST_STEP) is None:
                    self._keep(replace(self._draft, pot_answered=False))
                return "pot"
            case "tally", "roll" if self._miscounted():
                confirm(self.nav, _("Settle anyway?"), _("settle"), self._settle)
                return "click"
            case "tally", "roll":
                return self._settle()
            case "tally", "correct" if self._miscounted():
                list_counts(self.nav, self.state, lambda: self._draft, self._keep)
                return "click"
            case "tally", "back":
                return self._step_back()
            case "out", "roll":
                return self._go_on()
            case "deal", "swap":
                return open_more(self)
            case "deal" | "out" | "final", "back":
                return self._undo()
            case "final", _:
                return self.leave_result(button)
        return None

    def _question(self) -> Question[Any]:
        return tally_question(
            self.nav, self.state, self._draft, self._step, self._accept, self._step_back
        )

    def _answer(self, button: Button) -> Cue | None:
        step, question = self._step, self._question()
        cue = question.press(button)
        if cue and button in ("correct", "swap"):
            self._keep(self._draft.entering(step, question.value))
        return cue

    def _accept(self, value: int | None) -> Cue | None:
        self._keep(self._draft.entering(self._step, value))
        self._step_by(+1)
        return "warning" if not self.asks and self._miscounted() else None

    def _miscounted(self) -> bool:
        return bool(find_miscounts(self.state, self._draft.tally(self.state)))

    def _step_back(self) -> Cue:
        if self._step == FIRST_STEP:
            self._enter("acting")
        else:
            self._step_by(-1)
        return "click"

    def _settle(self) -> Cue:
        self.nav.back_to(self)
        self.play(Settle(self._draft.tally(self.state)))
        if not screens.just_out(self.state):
            return self._go_on()
        self._enter("out")
        return "out"

    def _go_on(self) -> Cue:
        deferred = self._draft.deferred
        self._keep(replace(self._draft, deferred=()))
        if self.state.over:
            return self._reveal()
        self.play(Ante())
        for move in deferred:
            # The recount may have put its seat out.
            with suppress(IllegalMove):
                self.play(move)
        self._enter("deal")
        return "settle"

    def _undo(self) -> Cue:
        """Take back what was done under `more` since the last round, or else reopen its tally."""
        index = self.history.latest(Settle, FinishNow, *_SEAT_CHANGES)
        if index is None or isinstance(self.history.moves[index], Settle):
            return self._reopen()
        if self.finished:
            self._enter("deal")
        return corrections.undo(self, Fine, Fix, FinishNow, *_SEAT_CHANGES)

    def _reopen(self) -> Cue:
        index = self.history.latest(Settle)
        if index is None:
            return self.nothing_to_undo()
        since = tuple(move for move in self.history.moves[index:] if isinstance(move, Fine | Fix))
        self.history = self.history.before(index)
        self._keep(replace(self._draft, deferred=since + self._draft.deferred))
        self._enter("tally", Step("review"))
        return "undo"

    def _reveal(self) -> Cue:
        self._enter("final")
        return start_reveal(self)
