"""Hands presses and moves on, and adds what lies over every page: notices, dimming, power-off."""

from collections.abc import Callable

from device.languages.marking import _
from device.saves.preferences import VOLUMES
from device.session.home import HomePage, ResumePage
from device.session.menu import VOLUME_NAMES, main_menu
from device.session.new_list import play_new_list
from device.session.phones.desk import PhoneDesk
from device.session.session import Session
from device.ui.keys import Key, PauseKey, RowKey, Typed, VolumeKey
from device.ui.page import Page
from device.ui.phone import Tap
from device.ui.response import CLOSE, SILENCE, MakeMove, Response, refusal
from device.ui.screen import Poster, Screen
from device.ui.spell import SpellPage
from device.ui.stack import PageStack
from device.ui.timers import Timers
from device.words.pack import Pack
from drivers.clock import NEVER, later
from drivers.panel import Light
from drivers.wiring import Button

DIM_AFTER = 120
BLANK_AFTER = 600
_NOTICE_SECONDS = 2.5
# People act for minutes without a press, but nobody does for an hour.
_LONGEST_ACTING = 3600
_GOODBYE_SECONDS = 0.8


class Shell:
    """What the buttons talk to and the panel shows, whichever page is on top.

    Its methods return what happened, for the loop to sound, or None if nothing did. A `warning`
    stays on show from the start until the first press. The gadget switches itself off after
    `power_off_minutes` without a press, unless that is 0.
    """

    def __init__(
        self,
        session: Session,
        self_test: Callable[[], Page],
        warning: str,
        power_off_minutes: int,
        now: float,
    ) -> None:
        self.session = session
        self.self_test = self_test
        self.phones = PhoneDesk(session)
        self.is_off = False
        home = HomePage(session)
        self._pages = PageStack(lambda: session.page or home)
        self._menu: Page | None = None
        self._warning = warning
        self._notice = ""
        self._notice_ends = now
        self._last_press = now
        self._last_play = now
        self._idle_limit = 60 * power_off_minutes or NEVER
        self._countdown: int | None = None
        self._off_at: float | None = None
        if session.game:
            self._pages.follow(Response(open=ResumePage(session.definition.name)))
        self._pages.announce(now)

    @property
    def in_question(self) -> bool:
        """Whether a list or a number is on top."""
        return self._pages.top.is_question

    @property
    def typing(self) -> bool:
        """Whether a name is being spelled."""
        return isinstance(self._pages.top, SpellPage)

    @property
    def due(self) -> float:
        if self._off_at is None:
            return min(self._next_timers.due, self._abandoned_at)
        return NEVER if self.is_off else self._off_at

    def expire(self, now: float) -> Response | None:
        """Do what is due at this time."""
        if self._off_at is not None:
            self.is_off = True
            return None
        timers = self._next_timers
        if self._abandoned_at < timers.due:
            return self.power_off(now)
        if self._pages.top.keeps_panel_lit:
            self._last_play = now
        return self._carry_out(timers.expire(), now)

    def wake(self, now: float) -> bool:
        """Light the panel for a press. False if the press should do nothing more."""
        if self._off_at is not None:
            return False
        was_lit = self.light(now)[0] != "off"
        self._last_press = now
        self._last_play = now
        if not was_lit:
            self._pages.top.shown(now)
        return was_lit

    def press(self, button: Button, now: float) -> Response | None:
        return self._after_press(self._pages.top.press(button, now), now)

    def release(self, button: Button) -> None:
        self._pages.top.release(button)

    def submit(self, move: MakeMove, now: float) -> Response | None:
        """Make a move that comes from elsewhere than the buttons. The pages stay as they are."""
        if self._off_at is not None:
            return None
        self.wake(now)
        # After a restart, somebody who plays on has answered the question whether to go on.
        if isinstance(self._pages.top, ResumePage):
            self._carry_out(CLOSE, now)
        return self._after_press(move(now), now)

    def take_tap(self, phone: str, tap: Tap, now: float) -> Response | None:
        """Act on a tap from a phone."""
        response = self.phones.take(phone, tap, now)
        if response and response.move:
            return self.submit(response.move, now)
        if response:
            self.wake(now)
        return self._carry_out(response, now)

    def connect_phone(self, phone: str, now: float) -> None:
        """A phone that is back after a restart may have been waiting for a seat."""
        self.session.household.phones.connect(phone)
        self._carry_out(self.phones.follow_game(now), now)

    def take_key(self, key: Key, now: float) -> Response | None:
        if not self.wake(now):
            return None
        match key:
            case Typed(text):
                response = self._pages.top.type_text(text, now)
            case PauseKey():
                response = self._pages.top.pause_or_resume(now)
            case VolumeKey(step):
                response = self._change_volume(step)
            case RowKey(row):
                return self.press("roll", now) if self._pages.top.select_row(row) else None
        return self._after_press(response, now)

    def play_word_list(self, pack: Pack, now: float) -> Response | None:
        """Play a list that a simulator was handed, or say what is wrong with it."""
        self.wake(now)
        language = self._pages.top.language or self.session.household.language
        return self._after_press(play_new_list(self.session, pack, language), now)

    def open(self, page: Page, now: float) -> None:
        """Put a page over whatever is on show."""
        self._carry_out(Response(open=page), now)

    def open_menu(self, now: float) -> Response | None:
        if self._menu and self._menu in self._pages:
            return self._after_press(Response("menu", back_to=self._menu), now)
        # After a restart the game has not been on top yet, but the menu pauses it all the same.
        if isinstance(self._pages.top, ResumePage) and self.session.page:
            self.session.page.covered(now)
        self._menu = main_menu(self.session, self.self_test)
        return self._after_press(Response("menu", open=self._menu), now)

    def count_down(self, seconds: int | None) -> None:
        """Show how long BACK has yet to be held to switch off, or with None stop showing that."""
        self._countdown = seconds

    def leave(self, now: float) -> None:
        """Tell the page on show that the program is ending, so that a running clock is paused."""
        self._pages.top.covered(now)

    def power_off(self, now: float) -> Response:
        """Say goodbye, and be off once that has been heard."""
        self._off_at = later(now, _GOODBYE_SECONDS)
        return Response("goodbye")

    def light(self, now: float) -> tuple[Light, float]:
        """How bright the panel is, and until when."""
        if self.is_off:
            return "off", NEVER
        if self._pages.top.keeps_panel_lit:
            return "on", NEVER
        if now < (dims := later(self._last_press, DIM_AFTER)):
            return "on", dims
        if now < (blanks := later(self._last_press, BLANK_AFTER)):
            return "dim", blanks
        return "off", NEVER

    def screen(self, now: float) -> Screen:
        language = self._pages.top.language or self.session.household.language
        return self._screen(now)._replace(language=language, font=self.session.household.shelf.font)

    @property
    def _next_timers(self) -> Timers:
        """The top page's timers or the game's, whichever are due first."""
        of_page = self._pages.top.timers
        game = self.session.game
        return game.timers if game and game.timers.due <= of_page.due else of_page

    @property
    def _abandoned_at(self) -> float:
        grace = _LONGEST_ACTING if self._pages.top.keeps_panel_lit else 0
        return later(self._last_play, self._idle_limit + grace)

    def _change_volume(self, step: int) -> Response:
        settings = self.session.household.settings
        level = min(max(settings.saved.volume + step, VOLUMES[0]), VOLUMES[-1])
        settings.set_volume(level)
        return Response(notice=_("Volume: {level}", level=VOLUME_NAMES[level]))

    def _after_press(self, response: Response | None, now: float) -> Response | None:
        """A press that does something also takes away the words that were on show."""
        if response:
            self._warning = ""
            self._notice = ""
        return self._carry_out(response, now)

    def _carry_out(self, response: Response | None, now: float) -> Response | None:
        if response is None:
            return None
        if response.open_menu:
            return self.open_menu(now)
        self._pages.follow(response)
        if response.move:
            response = response.move(now) or refusal()
        elif response.leave == "home":
            response = self.session.go_home()
        elif response.leave == "rematch":
            response = self.session.start_offered_game()
            self._pages.follow(response)
        self._pages.announce(now)
        if isinstance(self._pages.top, ResumePage) and self.session.game:
            self.session.game.is_covered = False
        greeting = self.phones.follow_game(now) or SILENCE
        if notice := response.notice or greeting.notice:
            self._notice = notice
            self._notice_ends = later(now, _NOTICE_SECONDS)
        return self.power_off(now) if response.power_off else response

    def _screen(self, now: float) -> Screen:
        if self._off_at is not None:
            unplug = () if self.session.is_on_a_pc else (_("Unplug when the green light stops"),)
            return Screen("off", Poster(_("Bye!"), lines=unplug))
        if self._countdown:
            headline = _("Off in {seconds}", seconds=self._countdown)
            poster = Poster(headline, lines=(_("Let go to stay on"),))
            return Screen("powering_off", poster, title=_("Power off"))
        screen = self._pages.top.screen(now)
        if self._warning:
            return screen._replace(warning=self._warning)
        if self._notice and now < self._notice_ends:
            until = min(screen.until, self._notice_ends)
            return screen._replace(notice=self._notice, until=until)
        return screen
