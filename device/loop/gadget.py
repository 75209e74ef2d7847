"""The one owner of all state. A step handles what is due, in order of time, and never waits."""

from device.flow.shell import Shell
from device.loop.gestures import Gestures
from device.loop.output import Job, Output
from device.sounds import Cue, Player
from drivers.buttons import Buttons, Edge
from drivers.clock import NEVER, Clock
from drivers.debounce import Debouncer
from drivers.wiring import BUTTONS


class Gadget:
    def __init__(
        self, shell: Shell, buttons: Buttons, player: Player, output: Output, clock: Clock
    ) -> None:
        self.shell = shell
        self.buttons = buttons
        self.player = player
        self.output = output
        self._clock = clock
        self._debouncers = {name: Debouncer(name, buttons.is_down(name)) for name in BUTTONS}
        self._gestures = Gestures(shell, self._play)
        self._redraw = NEVER
        self._play("boot")
        self.step()

    @property
    def due(self) -> float:
        """When to step next, if no edge comes first."""
        return min(self._next_deadline(), self.player.due, self._redraw)

    def step(self) -> None:
        now = self._clock()
        for edge in self.buttons.edges():
            self._catch_up(edge.at)
            self._feed(edge)
        self._check_pins(now)
        self._catch_up(now)
        if self.player.due <= now:
            self.player.expire()
        self._publish(now)

    def _check_pins(self, now: float) -> None:
        """A backend can lose an edge, so the pin has the last word on a lockout and on a hold."""
        for button, debouncer in self._debouncers.items():
            if debouncer.due <= now:
                self._feed(Edge(button, self.buttons.is_down(button), now))
            elif self._gestures.due <= now and not self.buttons.is_down(button):
                self._feed(Edge(button, False, now))

    def _feed(self, edge: Edge) -> None:
        if clean := self._debouncers[edge.button].feed(edge):
            self._gestures.feed(clean)

    def _next_deadline(self) -> float:
        lockout = min(debouncer.due for debouncer in self._debouncers.values())
        return min(lockout, self._gestures.due, self.shell.due)

    def _catch_up(self, until: float) -> None:
        while (due := self._next_deadline()) <= until:
            if due == self.shell.due:
                self._play(self.shell.expire(due))
            elif due == self._gestures.due:
                self._gestures.expire()
            elif clean := min(self._debouncers.values(), key=lambda each: each.due).expire():
                self._gestures.feed(clean)

    def _play(self, cue: Cue | None) -> None:
        # The self-test's scale is no test if it can be muted.
        if cue and (self.shell.session.settings.sound or cue == "scale"):
            self.player.play(cue)

    def _publish(self, now: float) -> None:
        screen, (light, light_changes) = self.shell.screen(now), self.shell.light(now)
        self._redraw = min(screen.until, light_changes)
        self.output.submit(Job(self.shell.session.saved(), screen, light))
