"""The self-test on the panel. Every step ends by itself, since any part may be the broken one."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from device.games.household.background import RunInBackground
from device.languages.marking import _
from device.selftest.checks import Finding, pin_name
from device.selftest.pins import Parts
from device.ui.cues import Cue
from device.ui.page import Page
from device.ui.questions import Heading, TextPages
from device.ui.response import Response
from device.ui.screen import Body, Pattern, Poster, Prose, Screen
from drivers.clock import NEVER, later
from drivers.wiring import BUTTONS, Button, Wiring, pin_label

_PATTERN_SECONDS = 5
_SCALE_SECONDS = 2.5
_BUTTON_SECONDS = 6
_POLL_SECONDS = 0.2


class Listener(NamedTuple):
    """Follows a self-test from a shell. `report` gets each line to print, and `finish` the end."""

    report: Callable[[str], None]
    finish: Callable[[], None]


class SelfTest(Page):
    """Checks the bus and the saves, shows a pattern, plays a scale, and asks for each button.

    `checks` may be slow, so it is run in the background. With no `listener`, the findings are
    shown on the panel at the end.
    """

    def __init__(
        self,
        wiring: Wiring,
        parts: Parts,
        checks: Callable[[], Iterator[Finding]],
        in_background: RunInBackground,
        listener: Listener | None,
    ) -> None:
        super().__init__()
        self.findings: list[Finding] = []
        self.complete = False
        self._listener = listener
        self._parts = parts
        self._drivers = parts.drivers(wiring.buzzer)
        self._wiring = wiring
        self._body: Body = Poster(_("Checking"))
        self._wanted: Button | None = None
        self._checked: list[list[Finding]] = []
        in_background(lambda: list(checks()), self._checked.append)

    def shown(self, now: float) -> None:
        if self.timers.due == NEVER and not self.complete:
            self.timers.call_at(later(now, _POLL_SECONDS), self._collect)

    def screen(self, now: float) -> Screen:
        title = "" if isinstance(self._body, Pattern) else _("Self-test")
        return Screen("selftest", self._body, title=title)

    def press(self, button: Button, now: float) -> Response | None:
        if self._wanted is None:
            return None
        pin = pin_name(self._wiring.buttons.pins[self._wanted])
        if button == self._wanted:
            return self._judge(True, _("works on {pin}", pin=pin), now)
        fix = _(
            "{button} was pressed instead. Its wire belongs on {pin}",
            button=button.upper(),
            pin=pin,
        )
        return self._judge(False, fix, now)

    def _report(self, line: str) -> None:
        if self._listener:
            self._listener.report(line)

    def _note(self, finding: Finding) -> None:
        self.findings.append(finding)
        self._report(f"{'ok  ' if finding.ok else 'FAIL'}  {finding.part}: {finding.text}")

    def _collect(self, now: float) -> None:
        if not self._checked:
            self.timers.call_at(later(now, _POLL_SECONDS), self._collect)
            return
        for finding in (*self._drivers, *self._checked[0]):
            self._note(finding)
        self._show_pattern(now)

    def _show_pattern(self, now: float) -> None:
        display = self._wiring.display
        if display.model.color:
            self._body = Pattern(_("Two whole frames?\nRed on the left?"))
            fix = "Red is on the left. If not, check panel, rotate and bgr in [display]"
        else:
            other = "ssd1306" if display.panel == "sh1106" else "sh1106"
            self._body = Pattern(_("Two whole frames?\nIf not, set\npanel = {other}", other=other))
            fix = f'If there is noise, or a side is cut off, set panel = "{other}" in [display]'
        if display.bus == "spi":
            fix += f". If dark, check DC to {pin_label(display.dc)}"
        if display.reset is None:
            fix += ". If it has a RES pin and is dark, wire that up and set reset in [display]"
        else:
            fix += f". RES belongs on {pin_label(display.reset)}"
        self._report(f"look  panel: two whole frames run round its edge. {fix}")
        self.timers.call_at(later(now, _PATTERN_SECONDS), self._play_scale)

    def _play_scale(self, now: float) -> Response:
        pin = pin_name(self._wiring.buzzer.pin)
        self._body = Prose(_("Hear a scale? If not, check the buzzer on {pin}", pin=pin))
        self._report(
            f"hear  buzzer: eight rising notes. If none, check the transistor on {pin}. "
            'If they do not rise, set type = "active". If it never stops, change active_high'
        )
        self.timers.call_at(later(now, _SCALE_SECONDS), partial(self._ask_for, BUTTONS[0]))
        # The scale would be no test if it could be muted.
        return Response("scale", even_if_muted=True)

    def _ask_for(self, button: Button, now: float) -> None:
        self._wanted = button
        self._body = Poster(button.upper(), lines=(_("Press it now"),))
        self._report(f"press {button.upper()}")
        self.timers.call_at(later(now, _BUTTON_SECONDS), partial(self._give_up_on, button))

    def _give_up_on(self, button: Button, now: float) -> Response:
        pin = pin_name(self._wiring.buttons.pins[button])
        if self._parts.buttons.raw.is_down(button):
            fix = _("Stuck down. Check the switch, and {pin} for a short", pin=pin)
        else:
            fix = _("No press seen. Check the wires to {pin} and to ground", pin=pin)
        return self._judge(False, fix, now)

    def _judge(self, ok: bool, text: str, now: float) -> Response:
        assert self._wanted
        self.timers.cancel()
        self._note(Finding(ok, self._wanted.upper(), text))
        rest = BUTTONS[BUTTONS.index(self._wanted) + 1 :]
        self._wanted = None
        cue: Cue = "correct" if ok else "warning"
        if rest:
            self._ask_for(rest[0], now)
            return Response(cue)
        for finding in self._parts.noise(self._wiring.buttons):
            self._note(finding)
        self.complete = True
        if self._listener:
            self._listener.finish()
            return Response(cue)
        return Response(cue, close=1, open=self._findings_page())

    def _findings_page(self) -> Page:
        failures = [_page(each) for each in self.findings if not each.ok]
        heading = Heading("selftest", _("To fix") if failures else _("Self-test"))
        facts = [*self._drivers, *(each for each in self.findings if each.fact)]
        pages = [*(failures or [_("Every check passed.")]), *map(_page, facts)]
        return TextPages(heading, pages)


def _page(finding: Finding) -> str:
    return _("{part}: {finding}", part=finding.part, finding=finding.text)
