"""Hands gestures to the top page, and adds what lies over every page: notices, dimming, off."""

from collections.abc import Callable
from functools import partial

from device.languages.marking import _
from device.saves.preferences import VOLUMES
from device.session.menu import VOLUME_NAMES, main_menu
from device.session.session import Evening
from device.ui.cues import Cue
from device.ui.page import Action, Page
from device.ui.screen import Poster, Screen
from device.ui.spell import Spell
from drivers.clock import NEVER, later
from drivers.panel import Light
from drivers.wiring import Button

DIM_AFTER, BLANK_AFTER = 120, 600
_NOTICE_SECONDS = 2.5
# People act for minutes without a press, but nobody does for an hour.
_LONGEST_ACTING = 3600
_GOODBYE_SECONDS = 0.8
_GOODBYE = Screen("off", Poster(_("Bye!"), lines=(_("Unplug when the green light stops"),)))


class Shell:
    """What the buttons talk to and the panel shows, whichever page is on top.

    A `warning` stays on show from the start until the first press. The gadget switches itself off
    after `power_off_minutes` without a press, unless that is 0.
    """

    def __init__(
        self,
        session: Evening,
        self_test: Callable[[], Page],
        warning: str,
        power_off_minutes: int = 0,
    ) -> None:
        self._patience = 60 * power_off_minutes or NEVER
        self.session = session
        self.off = False
        self.countdown: int | None = None
        self._nav = session.nav
        self.self_test = self_test
        self._warning = warning
        self._menu: Page | None = None
        self._last_press = self._last_play = self._notice_ends = self._nav.now
        self._off_at: float | None = None

    @property
    def asks(self) -> bool:
        """Whether a list or a number is on top."""
        return self._nav.top.asks

    @property
    def typing(self) -> bool:
        """Whether a name is being spelled."""
        return isinstance(self._nav.top, Spell)

    @property
    def due(self) -> float:
        if self._off_at is None:
            return min(self._nav.top.due, self._abandoned_at)
        return NEVER if self.off else self._off_at

    def expire(self, at: float) -> Cue | None:
        """Do what was due at this time."""
        self._nav.now = at
        if self._off_at is not None:
            self.off = True
            return None
        if self._abandoned_at < self._nav.top.due:
            return self.power_off(at)
        if self._nav.top.busy:
            self._last_play = at
        cue = self._nav.top.expire()
        self.session.note_changes()
        return cue

    @property
    def _abandoned_at(self) -> float:
        grace = _LONGEST_ACTING if self._nav.top.busy else 0
        return later(self._last_play, self._patience + grace)

    def wake(self, at: float) -> bool:
        """Light the panel for a press. False if the press should do nothing more."""
        if self._off_at is not None:
            return False
        awake = self.light(at)[0] != "off"
        self._last_press = self._last_play = at
        if not awake:
            self._nav.uncovered_at = at
        return awake

    def press(self, button: Button, at: float) -> Cue | None:
        """Hand a press to the top page. It returns a cue unless it ignored the press."""
        return self._handle(partial(self._nav.top.press, button), at)

    def type_text(self, text: str, at: float) -> Cue | None:
        """Hand typed letters to the top page."""
        return self._handle(partial(self._nav.top.type_text, text), at) if self.wake(at) else None

    def change_volume(self, step: int, at: float) -> Cue | None:
        """Go up or down by a level, as a simulator's volume keys do."""

        def change() -> Cue:
            level = self.session.settings.volume + step
            self.session.set_volume(min(max(level, VOLUMES[0]), VOLUMES[-1]))
            self._nav.notice = _(
                "Volume: {level}", level=VOLUME_NAMES[self.session.settings.volume]
            )
            return "click"

        return self._handle(change, at) if self.wake(at) else None

    def _handle(self, action: Action, at: float) -> Cue | None:
        self._nav.now = at
        earlier, self._nav.notice = self._nav.notice, ""
        cue = action()
        self.session.note_changes()
        if cue is None:
            self._nav.notice = earlier
        else:
            self._warning, self._notice_ends = "", later(at, _NOTICE_SECONDS)
        return cue

    def release(self, button: Button) -> None:
        self._nav.top.release(button)

    def open_menu(self, at: float) -> Cue:
        self._nav.now = at
        self._nav.notice = self._warning = ""
        if self._menu and self._menu in self._nav.pages:
            self._nav.back_to(self._menu)
        else:
            self._nav.top.interrupt()
            self._menu = main_menu(
                self.session, self.self_test, lambda: self.power_off(self._nav.now)
            )
            self._nav.open(self._menu)
        return "menu"

    def power_off(self, at: float) -> Cue:
        """Say goodbye, and become `off` once that has been heard."""
        self._off_at = later(at, _GOODBYE_SECONDS)
        return "goodbye"

    def light(self, now: float) -> tuple[Light, float]:
        """How bright the panel is, and until when."""
        if self.off:
            return "off", NEVER
        if self._nav.top.busy:
            return "on", NEVER
        if now < (dims := later(self._last_press, DIM_AFTER)):
            return "on", dims
        if now < (blanks := later(self._last_press, BLANK_AFTER)):
            return "dim", blanks
        return "off", NEVER

    def screen(self, now: float) -> Screen:
        return self._screen(now)._replace(language=self.session.language)

    def _screen(self, now: float) -> Screen:
        if self._off_at is not None:
            return _GOODBYE
        if self.countdown:
            headline = _("Off in {seconds}", seconds=self.countdown)
            poster = Poster(headline, lines=(_("Let go to stay on"),))
            return Screen("powering_off", poster, title=_("Power off"))
        screen = self._nav.top.screen(now)
        if self._warning:
            return screen._replace(warning=self._warning)
        if self._nav.notice and now < self._notice_ends:
            until = min(screen.until, self._notice_ends)
            return screen._replace(notice=self._nav.notice, until=until)
        return screen
