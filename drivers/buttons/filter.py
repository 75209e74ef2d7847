"""Turns the raw edges of the buttons into presses and releases, without their noise and chatter."""

from collections import deque

from drivers.buttons import Buttons, Edge
from drivers.clock import NEVER, later
from drivers.wiring import BUTTONS, Button

# While a button is held, a closing that is shorter than this is noise.
NOISE_SECONDS = 0.0005
# The line must stay closed for this long to count as a press.
PRESS_SECONDS = 0.001
# The line must stay open for this long to count as a release.
RELEASE_SECONDS = 0.040
# A healthy switch bounces for no longer than this.
_BOUNCE_SECONDS = 0.010
# The pulses of one bounce are no further apart than this.
_BOUNCE_GAP = 0.003
# When a pin's level has changed but no edge has said so, we wait this long for the edge. After
# that we assume that the backend lost it, and make one up.
_LATEST_EDGE = 0.050


class ButtonFilter:
    """Decides which of one button's edges are real presses and releases.

    The line is "closed" or "open" as its latest edge says, whereas the button is "held" from the
    moment that we believe in a press until we believe in its release.

    Two kinds of fault are counted for the self-test. `spikes` are pulses too short to be a press,
    and `chatters` are breaks in the middle of a press.
    """

    def __init__(self, button: Button, down: bool) -> None:
        self.button = button
        self.spikes = 0
        self.chatters = 0
        self._edges: deque[Edge] = deque()
        self._closed = down
        self._held = down
        self._release_owed = down  # The button is held, and its release is not yet reported.
        self._changed_at = -NEVER  # When the line last closed or opened.
        self._agreed_at = -NEVER  # When the pin's level last agreed with the edges.
        self._first_edge = -NEVER  # When the latest press, or what may become one, began.
        self._opened_at = NEVER  # When the line of a held button opened, if it has.
        self._give_up_at = NEVER  # When to stop waiting for a missing edge.
        self._stray_pulses = 0

    @property
    def idle(self) -> bool:
        return not (self._closed or self._held or self._edges)

    @property
    def pressing_since(self) -> float:
        """When a pulse began that is not yet known to be a press or noise, or else NEVER."""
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
        """When `expire` next has something to do."""
        if self._edges:
            return min(self._edges[0].at, self._verdict_due)
        return self._verdict_due if self._give_up_at == NEVER else self._give_up_at

    def add(self, edge: Edge) -> None:
        if self._spike_lost_its_end(edge):
            self._edges.append(Edge(self.button, False, self._agreed_at))
        self._edges.append(edge)
        self._give_up_at = NEVER

    def compare(self, down: bool, now: float) -> None:
        """Check the edges against the pin's level, since a backend can be late or lose one."""
        last = self._edges[-1] if self._edges else Edge(self.button, self._closed, self._changed_at)
        if down == last.down:
            self._agreed_at = now
            self._give_up_at = NEVER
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
            self._held = False
            self._opened_at = NEVER
            return release
        return None

    def early_press(self, now: float) -> Edge | None:
        """Report a press at once if the line has just closed, without waiting to see it last."""
        return self._press() if self.pressing_since != NEVER and self._changed_at == now else None

    def early_release(self) -> Edge | None:
        """Report a release at once if the line is open.

        The button still counts as held for RELEASE_SECONDS, so a bounce in that time is not a new
        press.
        """
        if self._closed or not self._release_owed:
            return None
        self._release_owed = False
        return Edge(self.button, False, self._opened_at)

    @property
    def _verdict_due(self) -> float:
        """When the line will have stayed as it is for long enough to be believed."""
        if not self._closed:
            return later(self._opened_at, RELEASE_SECONDS) if self._held else NEVER
        if not self._held:
            return later(self._changed_at, PRESS_SECONDS)
        return NEVER if self._opened_at == NEVER else later(self._changed_at, NOISE_SECONDS)

    def _spike_lost_its_end(self, edge: Edge) -> bool:
        """Whether this edge is too new to be the opening that we saw on the pin and are awaiting.

        That opening was then lost, and two spikes must not be joined into one press.
        """
        if self._held or not self._closed or self._edges or self._give_up_at == NEVER:
            return False
        seen_open_at = self._give_up_at - _LATEST_EDGE
        return edge.at > later(seen_open_at, PRESS_SECONDS)

    def _follow(self, edge: Edge) -> None:
        """Bring the state of the line up to date with one edge, and count any fault."""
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
            self._first_edge = at
            self._stray_pulses = 0
        if self._held and not edge.down and at - self._changed_at > _BOUNCE_SECONDS:
            # The line was firmly closed. If it had opened before in this press, that was a break.
            had_opened_before = self._changed_at - self._first_edge > _BOUNCE_SECONDS
            if had_opened_before:
                self.chatters += 1
        self._closed = edge.down
        self._changed_at = at

    def _press(self) -> Edge:
        # The short pulses just before a press were its bounce, so they are not spikes after all.
        self.spikes -= self._stray_pulses
        self._stray_pulses = 0
        self._held = True
        self._release_owed = True
        return Edge(self.button, True, self._first_edge)

    def _hold_on(self) -> None:
        """Carry on with the press, because the line closed again before it counted as a release."""
        if self._changed_at - self._opened_at > _BOUNCE_SECONDS:
            self.chatters += 1
        self._opened_at = NEVER


class ButtonFilters:
    """All four buttons, whose noisy edges come from `raw`.

    Presses and releases come out in the order of their first edges. `due`, `pressing_since` and
    `undecided_since` are the earliest of any button.
    """

    def __init__(self, buttons: Buttons) -> None:
        self.by_button = {name: ButtonFilter(name, buttons.is_down(name)) for name in BUTTONS}
        self.raw = buttons
        self._decided: list[Edge] = []
        self._note_times()

    def collect(self, now: float) -> None:
        """Take in the edges that have arrived."""
        for edge in self.raw.edges():
            self.by_button[edge.button].add(edge)
        busy = [each for each in self.by_button.values() if not each.idle]
        for button_filter in busy:
            button_filter.compare(self.raw.is_down(button_filter.button), now)
        if busy:
            self._note_times()

    def expire(self) -> list[Edge]:
        """Do the first thing that is due, and return the presses and releases that are now sure."""
        first_due = min(self.by_button.values(), key=lambda each: each.due)
        edge = first_due.expire()
        if edge:
            self._decided.append(edge)
        self._note_times()
        return self._take(self.undecided_since)

    def decide(self, button: Button, now: float) -> list[Edge]:
        """Report a button's press or release at once, for scripts in which no time passes."""
        button_filter = self.by_button[button]
        edge = button_filter.early_press(now) or button_filter.early_release()
        if edge is None:
            return []
        earlier = [each for each in self.by_button.values() if each.undecided_since <= edge.at]
        for each in earlier:
            release = each.early_release()
            if release:
                self._decided.append(release)
        self._decided.append(edge)
        self._note_times()
        return self._take(edge.at)

    def _note_times(self) -> None:
        """The loop asks for these many times between one change and the next."""
        filters = self.by_button.values()
        self.due = min([each.due for each in filters])
        self.pressing_since = min([each.pressing_since for each in filters])
        self.undecided_since = min([each.undecided_since for each in filters])

    def _take(self, until: float) -> list[Edge]:
        """Remove and return the decided presses and releases up to this time, oldest first."""
        sure = sorted((edge for edge in self._decided if edge.at <= until), key=lambda e: e.at)
        self._decided = [edge for edge in self._decided if edge.at > until]
        return sure
