"""The page of Hilarium: which move each button makes, and which screen each stage shows."""

from functools import partial
from random import Random
from typing import Any

from device.games.ending import leave_result, result_screen
from device.games.hilarium import dealt_screens, screens
from device.games.hilarium.corrections import ask_to_end_round
from device.games.hilarium.dealer import shuffled_deck
from device.games.hilarium.draft import FIRST_STEP, Step
from device.games.hilarium.game import HilariumGame
from device.games.hilarium.lost_phone import LOOK_EVERY, LostPhonePage, lost_seat
from device.games.hilarium.menu import menu_entries
from device.games.hilarium.moves import Answer, Deal, Fanfare, GoOn, GoTo, HilariumMove, StepBy
from device.games.hilarium.progress import Stage
from device.games.hilarium.reveal import reveals
from device.games.hilarium.tally import list_of_answers, tally_question
from device.games.menu_entries import GameEntries
from device.games.page import LATE_SLAP, UNDO_HINT, GamePage, open_menu
from device.games.running import Undo
from device.languages.marking import _, pgettext
from device.ui.questions import Question, confirm
from device.ui.response import CLICK, Response, refusal
from device.ui.screen import Hints, Screen
from device.ui.timers import has_passed
from drivers.clock import NEVER, later
from drivers.wiring import Button
from rules.hilarium import Settle

_RECOUNT_HINT: Hints = (("back", pgettext("hint", "recount")),)
_MOVES: dict[tuple[Stage, Button], HilariumMove] = {
    ("deal", "roll"): GoTo("face"),
    ("deal", "back"): Undo(),
    ("face", "roll"): GoTo("acting"),
    ("face", "back"): GoTo("deal"),
    ("acting", "correct"): Fanfare(),
    ("acting", "swap"): GoTo("exchange"),
    ("acting", "back"): GoTo("face"),
    ("exchange", "roll"): GoTo("acting"),
    ("out", "roll"): GoOn(),
    ("out", "back"): Undo(),
    ("final", "back"): Undo(),
}


class HilariumPage(GamePage):
    """During a tally it holds the question for the present step, and hands presses on to that."""

    def __init__(self, game: HilariumGame, dice: Random) -> None:
        super().__init__()
        self.game = game
        self._stopped_at = -NEVER
        self._asked: tuple[Step, Question[Any]] | None = None

    @property
    def keeps_panel_lit(self) -> bool:
        return self.game.stage in ("acting", "on_phones")

    @property
    def is_question(self) -> bool:
        return self.game.stage == "tally" and self.game.step.name != "review"

    def menu_entries(self) -> GameEntries:
        return menu_entries(self.game)

    def shown(self, now: float) -> None:
        self._asked = None
        if self.game.stage == "on_phones":
            self.game.set_dealers_timers(now)
            self._wait_for_lost_phones(now)

    def press(self, button: Button, now: float) -> Response | None:
        game = self.game
        if button == "back" and game.undoable:
            return game.submit(Undo(), now)
        # Several people hit ROLL for Stop, and only the first of them means anything.
        if button == "roll" and not has_passed(LATE_SLAP, self._stopped_at, now):
            return None
        self._stopped_at = -NEVER
        if game.stage == "tally":
            return self._press_in_tally(button, now)
        self._asked = None
        match game.stage, button:
            case "deal", "roll" if game.uses_phones:
                self._wait_for_lost_phones(now)
                players = len(game.state.next_seating.playing)
                deck = shuffled_deck(game.household.shuffler, players)
                return game.submit(Deal(deck), now)
            case "on_phones", "roll":
                return Response(open=ask_to_end_round(game))
            case "on_phones", "back":
                return refusal(_("No undo: cards have been seen"))
            case "paid", "roll" if has_passed(LATE_SLAP, game.stage_began_at, now):
                return game.submit(GoOn(), now)
            case "acting", "roll":
                self._stopped_at = now
                return game.submit(GoTo("tally"), now)
            case "exchange", "back":
                game.submit(GoTo("acting"), now)
                return CLICK
            case "deal", "swap":
                return open_menu(game, now)
            case "final", "roll" | "swap":
                return leave_result(game, button, now)
        move = _MOVES.get((game.stage, button))
        return game.submit(move, now) if move else None

    def type_text(self, text: str, now: float) -> Response | None:
        if not self.is_question:
            return None
        return self._enter_answer(self._question.type_text(text, now), now)

    def select_row(self, row: int) -> bool:
        return self.is_question and self._question.select_row(row)

    def screen(self, now: float) -> Screen:
        """Where BACK undoes, its hint says what the game would really take back, if anything."""
        game = self.game
        screen = self._screen_of_stage(now)
        others = tuple(hint for hint in screen.hints if hint[0] != "back")
        if others != screen.hints and (game.undoable or game.is_between_rounds):
            return screen._replace(hints=others + self._undo_hint())
        return screen

    def _undo_hint(self) -> Hints:
        index = self.game.next_to_undo
        if index is None:
            return ()
        return _RECOUNT_HINT if isinstance(self.game.history.moves[index], Settle) else UNDO_HINT

    def _screen_of_stage(self, now: float) -> Screen:
        game = self.game
        match game.stage:
            case "deal":
                seats = game.state.table.seats
                is_here = game.household.phones.is_here
                missing = [seat for seat in game.state.playing if not is_here(seats[seat])]
                return screens.deal(game.state, missing)
            case "on_phones":
                assert game.dealer
                return dealt_screens.acting(game.state, game.dealer, now)
            case "paid":
                assert game.dealer
                before = game.history.before(game.history.latest(Settle) or 0).state
                return dealt_screens.paid(
                    before, game.dealer.dealt.tally(), game.stage_began_at, now
                )
            case "face":
                return screens.face(game.state)
            case "acting":
                return screens.acting(game.state, game.fanfare_since, now)
            case "exchange":
                return screens.exchange()
            case "tally" if self.is_question:
                return screens.stop(self._question.screen(now), self._stopped_at, now)
            case "tally":
                return screens.review(game.state, game.draft.tally(game.state))
            case "out":
                return screens.out(game.state)
            case "final":
                return self._final_screen(now)

    @property
    def _question(self) -> Question[Any]:
        game = self.game
        if self._asked is None or self._asked[0] != game.step:
            onward = Response(move=game.making(StepBy(1)))
            question = tally_question(game, game.step, lambda value: onward)
            self._asked = (game.step, question)
        return self._asked[1]

    def _wait_for_lost_phones(self, since: float) -> None:
        def look(now: float) -> Response | None:
            if self.game.stage != "on_phones":
                return None
            seat = lost_seat(self.game, since, now)
            if seat is not None:
                return Response("warning", open=LostPhonePage(self.game, seat))
            self.timers.call_at(later(now, LOOK_EVERY), look)
            return None

        self.timers.cancel()
        self.timers.call_at(later(since, LOOK_EVERY), look)

    def _press_in_tally(self, button: Button, now: float) -> Response | None:
        game = self.game
        if button == "back":
            self._asked = None
            return game.submit(GoTo("acting") if game.step == FIRST_STEP else StepBy(-1), now)
        if not self.is_question:
            return self._press_on_review(button, now)
        return self._enter_answer(self._question.press(button, now), now)

    def _enter_answer(self, response: Response | None, now: float) -> Response | None:
        """Each change is entered at once, so that a power cut loses none."""
        if response and not response.notice:
            self.game.submit(Answer(self.game.step, self._question.value), now)
        return response

    def _press_on_review(self, button: Button, now: float) -> Response | None:
        game = self.game
        if button != "roll":
            return Response(open=list_of_answers(game)) if button == "correct" else None
        settle = Settle(game.draft.tally(game.state))
        if not game.is_miscounted:
            return game.submit(settle, now)
        page = confirm(_("Settle anyway?"), _("settle"), partial(game.sending, settle))
        return Response(open=page)

    def _final_screen(self, now: float) -> Screen:
        game = self.game
        all_reveals = reveals(game.state)
        times = [later(game.stage_began_at, delay) for delay, _place in all_reveals[1:]]
        to_come = [time for time in times if now < time]
        delay, best_shown = all_reveals[-1 - len(to_come)]
        poster = screens.final(game.state, best_shown)
        if to_come:
            return Screen("final", poster, UNDO_HINT, until=to_come[0])
        return result_screen(game, "final", poster, now, after=delay)
