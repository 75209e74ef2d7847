"""The one owner of all state. A step handles what is due, in order of time, and never waits."""

from collections.abc import Iterable
from pathlib import Path

from device.loop.cue_player import CuePlayer
from device.loop.gestures import Gestures
from device.loop.inbox import Inbox
from device.loop.output import Output, Snapshot
from device.loop.phones.events import PhoneEventsForLoop
from device.loop.phones.link import MakePhoneServer
from device.session.shell import Shell
from device.ui.keys import Key
from device.ui.page import Page
from device.ui.response import Response
from device.words.pack import Pack
from drivers.buttons import Edge
from drivers.buttons.filter import ButtonFilters
from drivers.clock import NEVER, Clock
from drivers.wiring import Button


class Gadget:
    """Takes presses and moves to the shell, its cues to the buzzer, and its screens to the output.

    Its methods are for the loop's own thread. Another thread puts a call to one into `inbox`.
    """

    def __init__(
        self,
        shell: Shell,
        buttons: ButtonFilters,
        player: CuePlayer,
        output: Output,
        inbox: Inbox,
        clock: Clock,
        make_server: MakePhoneServer | None,
    ) -> None:
        self.shell = shell
        self.buttons = buttons
        self.player = player
        self.output = output
        self.inbox = inbox
        self._clock = clock
        self._gestures = Gestures(shell, self._sound)
        self._redraw_at = NEVER
        self._has_given_way = False
        if make_server:
            output.use_phones(make_server(PhoneEventsForLoop(shell, inbox, clock, self._sound)))
        self._sound(Response("boot"))
        self.step()

    @property
    def due(self) -> float:
        """When to step next, if no edge comes first."""
        if self._is_judging_a_press:
            return min(*self._deadlines(), self.player.due)
        if self.inbox:
            return self._clock()
        return min(*self._deadlines(), self.player.due, self._redraw_at)

    @property
    def language(self) -> str:
        return self.shell.session.household.language

    def step(self) -> None:
        """Handle what has arrived or fallen due. A press goes ahead of whatever is in the inbox."""
        now = self._handle_buttons_and_deadlines()
        while self.inbox and not self._is_judging_a_press:
            self.inbox.run_next()
            now = self._handle_buttons_and_deadlines()
        if not self._is_judging_a_press:
            # Never twice running, so that a noisy wire cannot hold up the save and the screens.
            self._publish(now, may_give_way=not self._has_given_way)

    def open(self, page: Page) -> None:
        """Put a page over whatever is on show."""
        self.shell.open(page, self._clock())
        self._publish(self._clock())

    def take_key(self, key: Key) -> None:
        self._sound(self.shell.take_key(key, self._clock()))

    def play_word_file(self, path: Path) -> None:
        """Have a word list read, and then play it or say what is wrong with it."""

        def play(pack: Pack) -> None:
            self._sound(self.shell.play_word_list(pack, self._clock()))

        self.shell.session.household.shelf.try_file(path, play)

    def leave(self) -> None:
        """Have the game saved as it stands at this moment, because the program is ending."""
        self.shell.leave(self._clock())
        self._publish(self._clock())

    def cancel_presses(self) -> None:
        """Let the buttons that are down come up without effect, as when a window loses focus."""
        self._gestures.cancel()

    def decide(self, button: Button) -> None:
        """Act on a button's latest edge without waiting to see whether it was noise."""
        self._feed(self.buttons.decide(button, self._clock()))
        self._publish(self._clock())

    @property
    def _is_judging_a_press(self) -> bool:
        """For this millisecond, the inbox and the views wait, so that they cannot delay a sound."""
        return self.buttons.pressing_since != NEVER

    def _deadlines(self) -> tuple[float, float, float]:
        """When the next timer, the next held button and the buttons' filter are due.

        It takes a moment to tell a press or a release from noise. A timer that falls due meanwhile
        waits for the verdict, so that a guess just before the buzzer is counted first. A hold waits
        as well, because the button may already have been let go.
        """
        timer = self.shell.due
        hold = self._gestures.due
        if timer > self.buttons.pressing_since:
            timer = NEVER
        if hold > self.buttons.undecided_since:
            hold = NEVER
        return timer, hold, self.buttons.due

    def _handle_buttons_and_deadlines(self) -> float:
        """Handle them up to this moment, and return its time."""
        now = self._clock()
        self.buttons.collect(now)
        self._catch_up(now)
        if self.player.due <= now:
            self.player.expire()
        return now

    def _catch_up(self, until: float) -> None:
        while True:
            timer, hold, filters = self._deadlines()
            due = min(timer, hold, filters)
            if due > until:
                return
            if due == timer:
                self._sound(self.shell.expire(due))
            elif due == hold:
                self._gestures.expire()
            else:
                self._feed(self.buttons.expire())

    def _feed(self, edges: Iterable[Edge]) -> None:
        for edge in edges:
            self._gestures.feed(edge)

    def _sound(self, response: Response | None) -> None:
        preferences = self.shell.session.household.settings.saved
        self.player.set_volume(preferences.volume)
        if response and response.cue and (preferences.sound or response.even_if_muted):
            self.player.play(response.cue)

    def _has_a_new_edge(self) -> bool:
        now = self._clock()
        self.buttons.collect(now)
        return self.buttons.due <= now

    def _publish(self, now: float, *, may_give_way: bool = False) -> None:
        """The phones' views are slow to make, so they may give way to a press until next step."""
        screen = self.shell.screen(now)
        light, light_changes_at = self.shell.light(now)
        self._redraw_at = min(screen.until, light_changes_at)
        session = self.shell.session
        views = None
        if session.wants_phones:
            views = self.shell.phones.views(now, lambda: may_give_way and self._has_a_new_edge())
        self._has_given_way = session.wants_phones and views is None
        if not self._has_given_way:
            self.output.submit(Snapshot(session.saved(), screen, light, views))
