"""Turns the raw edges of the buttons into presses and releases, without their noise and chatter."""

from collections import deque

from drivers.buttons import Buttons, Edge
from drivers.clock import NEVER, later
from drivers.wiring import BUTTONS, Button

# A shorter pulse is noise wherever it comes. To begin a press, a pulse has to be a little longer.
NOISE_SECONDS, PRESS_SECONDS = 0.0005, 0.001
RELEASE_SECONDS = 0.040
# A healthy switch bounces for no longer than this, and its pulses follow each other closely.
_BOUNCE_SECONDS, _BOUNCE_GAP = 0.010, 0.003
# An edge that the pin's level calls for is taken as lost if it has not come by then.
_LATEST_EDGE = 0.050


class ButtonFilter:
    """The switch of one button. `spikes` and `chatters` count its faults, for the self-test."""

    def __init__(self, button: Button, down: bool) -> None:
        self.button = button
        self.spikes = self.chatters = 0
        self._edges: deque[Edge] = deque()
        self._closed = self._held = self._release_owed = down
        self._changed_at = self._agreed_at = self._first_edge = -NEVER
        self._opened_at = self._give_up_at = NEVER
        self._stray_pulses = 0

    @property
    def idle(self) -> bool:
        return not (self._closed or self._held or self._edges)

    @property
    def pressing_since(self) -> float:
        """The first edge of a pulse that will be known for a press or for noise in a moment."""
        pressing = self._closed and not self._held and self._give_up_at == NEVER
        return self._first_edge if pressing else NEVER

    @property
    def undecided_since(self) -> float:
        """The time of a press or a release that may still be reported."""
        if self._give_up_at != NEVER:
            return min(self._agreed_at, self._opened_at)
        return self._opened_at if self._release_owed else self.pressing_since

    @property
    def due(self) -> float:
        if self._edges:
            return min(self._edges[0].at, self._verdict_due)
        return self._verdict_due if self._give_up_at == NEVER else self._give_up_at

    def add(self, edge: Edge) -> None:
        self._edges.append(edge)
        self._give_up_at = NEVER

    def compare(self, down: bool, now: float) -> None:
        """Check the edges against the pin's level, since a backend can be late or lose one."""
        last = self._edges[-1] if self._edges else Edge(self.button, self._closed, self._changed_at)
        if down == last.down:
            self._agreed_at, self._give_up_at = now, NEVER
        elif self._give_up_at == NEVER:
            self._agreed_at = max(self._agreed_at, last.at)
            self._give_up_at = later(now, _LATEST_EDGE)

    def expire(self) -> Edge | None:
        """Do what is due, and return the press or the release that it decides, if any."""
        if not self._edges and self._give_up_at != NEVER:
            self.add(Edge(self.button, not self._closed, self._agreed_at))
        elif self._edges and self._edges[0].at < self._verdict_due:
            self._follow(self._edges.popleft())
        elif not self._held:
            return self._press()
        elif self._closed:
            self._hold_on()
        else:
            release = self.early_release()
            self._held, self._opened_at = False, NEVER
            return release
        return None

    def early_press(self, now: float) -> Edge | None:
        """Take a closing at this very moment for a press, without waiting to see if it lasts."""
        return self._press() if self.pressing_since != NEVER and self._changed_at == now else None

    def early_release(self) -> Edge | None:
        """Take an open line for a release. What follows within 40 ms is still no new press."""
        if self._closed or not self._release_owed:
            return None
        self._release_owed = False
        return Edge(self.button, False, self._opened_at)

    @property
    def _verdict_due(self) -> float:
        if not self._closed:
            return later(self._opened_at, RELEASE_SECONDS) if self._held else NEVER
        if not self._held:
            return later(self._changed_at, PRESS_SECONDS)
        return NEVER if self._opened_at == NEVER else later(self._changed_at, NOISE_SECONDS)

    def _follow(self, edge: Edge) -> None:
        if not (edge.down or self._closed or self._held):
            # The kernel reads the level a moment after an edge, so a spike may show only its end.
            self._follow(edge._replace(down=True))
        if edge.down == self._closed:
            return
        at = max(edge.at, self._changed_at)
        if self._held:
            self._opened_at = min(self._opened_at, at)
        elif not edge.down:
            self.spikes += 1
            self._stray_pulses += 1
        elif at - self._changed_at > _BOUNCE_GAP or at - self._first_edge > _BOUNCE_SECONDS:
            self._first_edge, self._stray_pulses = at, 0
        if self._held and not edge.down and at - self._changed_at > _BOUNCE_SECONDS:
            # The line was firmly closed. If it had opened before in this press, that was a break.
            self.chatters += self._changed_at - self._first_edge > _BOUNCE_SECONDS
        self._closed, self._changed_at = edge.down, at

    def _press(self) -> Edge:
        # The pulses that led up to a press were its bounce.
        self.spikes -= self._stray_pulses
        self._stray_pulses = 0
        self._held = self._release_owed = True
        return Edge(self.button, True, self._first_edge)

    def _hold_on(self) -> None:
        self.chatters += self._changed_at - self._opened_at > _BOUNCE_SECONDS
        self._opened_at = NEVER


class ButtonFilters:
    """All four buttons, whose noisy edges come from `raw`.

    Presses and releases come out in the order of their first edges.
    """

    def __init__(self, buttons: Buttons) -> None:
        self.by_button = {name: ButtonFilter(name, buttons.is_down(name)) for name in BUTTONS}
        self.raw = buttons
        self._decided: list[Edge] = []

    @property
    def due(self) -> float:
        return min([each.due for each in self.by_button.values()])

    @property
    def pressing_since(self) -> float:
        return min([each.pressing_since for each in self.by_button.values()])

    @property
    def undecided_since(self) -> float:
        return min([each.undecided_since for each in self.by_button.values()])

    def collect(self, now: float) -> None:
        """Take in the edges that have arrived."""
        for edge in self.raw.edges():
            self.by_button[edge.button].add(edge)
        for contact in self.by_button.values():
            if not contact.idle:
                contact.compare(self.raw.is_down(contact.button), now)

    def expire(self) -> list[Edge]:
        """Do the first thing that is due, and return the presses and releases that are now sure."""
        if edge := min(self.by_button.values(), key=lambda each: each.due).expire():
            self._decided.append(edge)
        return self._take(self.undecided_since)

    def decide(self, button: Button, now: float) -> list[Edge]:
        """Believe a button as it is now. This is for scripts, in which no time need pass."""
        contact = self.by_button[button]
        edge = contact.early_press(now) or contact.early_release()
        if edge is None:
            return []
        earlier = [each for each in self.by_button.values() if each.undecided_since <= edge.at]
        self._decided += filter(None, [*(each.early_release() for each in earlier), edge])
        return self._take(edge.at)

    def _take(self, until: float) -> list[Edge]:
        sure = sorted((edge for edge in self._decided if edge.at <= until), key=lambda e: e.at)
        self._decided = [edge for edge in self._decided if edge.at > until]
        return sure
