"""The one owner of all state. A step handles what is due, in order of time, and never waits."""

from collections import deque
from collections.abc import Callable, Iterable

from device.loop.cue_player import CuePlayer
from device.loop.gestures import Gestures
from device.loop.output import Job, Output
from device.saves.preferences import VOLUMES
from device.session.shell import Shell
from device.ui.cues import Cue
from drivers.buttons import Buttons, Edge
from drivers.buttons.filter import ButtonFilters
from drivers.clock import NEVER, Clock
from drivers.wiring import Button


class Gadget:
    """Takes presses to the pages, their cues to the buzzer, and their screens to the output."""

    def __init__(
        self,
        shell: Shell,
        buttons: Buttons,
        player: CuePlayer,
        output: Output,
        clock: Clock,
        contacts: ButtonFilters | None = None,
    ) -> None:
        self.shell = shell
        self.buttons = buttons
        self.player = player
        self.output = output
        self._clock = clock
        self._contacts = contacts or ButtonFilters(buttons)
        self._gestures = Gestures(shell, self._play)
        self._redraw = NEVER
        self._volume = VOLUMES[-1]
        self._requests: deque[Callable[[], None]] = deque()
        self._play("boot")
        self.step()

    @property
    def due(self) -> float:
        """When to step next, if no edge comes first."""
        return min(*self._deadlines(), self.player.due, self._redraw)

    def step(self) -> None:
        """Handle the edges that have arrived and the deadlines that have passed."""
        now = self._clock()
        self._contacts.collect(now)
        self._catch_up(now)
        while self._requests:
            self._requests.popleft()()
        if self.player.due <= now:
            self.player.expire()
        self._publish(now)

    def call_soon(self, action: Callable[[], None]) -> None:
        """Have the loop do something in its next step. This is safe to call from any thread."""
        self._requests.append(action)
        self.buttons.wake()

    def cancel_presses(self) -> None:
        """Let the buttons that are down come up without effect, as when a window loses focus."""
        self._gestures.cancel()

    def decide(self, button: Button) -> None:
        """Act on a button's latest edge without waiting to see whether it was noise."""
        self._feed(self._contacts.decide(button, self._clock()))
        self._publish(self._clock())

    @property
    def typing(self) -> bool:
        """Whether a name is being spelled, so that a keyboard's letters are not buttons."""
        return self.shell.typing

    @property
    def language(self) -> str:
        return self.shell.session.language

    def type_text(self, text: str) -> None:
        """Add letters to the name being spelled. A backspace deletes one."""
        self._play(self.shell.type_text(text, self._clock()))

    def change_volume(self, step: int) -> None:
        """Go up or down by a level."""
        self._play(self.shell.change_volume(step, self._clock()))

    def _deadlines(self) -> tuple[float, float, float]:
        """A page's timer waits for a press that came before it, and a hold for its release too."""
        contacts, timer, hold = self._contacts, self.shell.due, self._gestures.due
        return (
            timer if timer <= contacts.pressing_since else NEVER,
            hold if hold <= contacts.undecided_since else NEVER,
            contacts.due,
        )

    def _catch_up(self, until: float) -> None:
        while (due := min(deadlines := self._deadlines())) <= until:
            timer, hold, _ = deadlines
            if due == timer:
                self._play(self.shell.expire(due))
            elif due == hold:
                self._gestures.expire()
            else:
                self._feed(self._contacts.expire())

    def _feed(self, edges: Iterable[Edge]) -> None:
        for edge in edges:
            self._gestures.feed(edge)

    def _play(self, cue: Cue | None) -> None:
        settings = self.shell.session.settings
        if settings.volume != self._volume:
            self._volume = settings.volume
            self.player.set_volume(settings.volume)
        # The self-test's scale is no test if it can be muted.
        if cue and (settings.sound or cue == "scale"):
            self.player.play(cue)

    def _publish(self, now: float) -> None:
        screen, (light, light_changes) = self.shell.screen(now), self.shell.light(now)
        self._redraw = min(screen.until, light_changes)
        self.output.submit(Job(self.shell.session.saved(), screen, light))
