"""The self-test on the panel. Every step ends by itself, since any part may be the broken one."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from device.languages.marking import _
from device.selftest.checks import Finding, pin_name
from device.selftest.pins import Parts
from device.ui.cues import Cue
from device.ui.page import Nav, Page
from device.ui.questions import Heading, Reader
from device.ui.screen import Body, Pattern, Poster, Prose, Screen
from drivers.wiring import BUTTONS, Button, Wiring, pin_label

_PATTERN_SECONDS, _SCALE_SECONDS, _BUTTON_SECONDS = 5, 2.5, 6
_POLL_SECONDS = 0.2


class Listener(NamedTuple):
    """Follows a self-test from a shell. `report` gets each line to print, and `finish` the end."""

    report: Callable[[str], None]
    finish: Callable[[], None]


class SelfTest(Page):
    """Checks the bus and the saves, shows a pattern, plays a scale, and asks for each button.

    `checks` may be slow, so it is run through `in_background`. With no `listener`, the findings
    are shown on the panel at the end.
    """

    def __init__(
        self,
        nav: Nav,
        wiring: Wiring,
        is_down: Callable[[Button], bool],
        checks: Callable[[], Iterator[Finding]],
        in_background: Callable[[Callable[[], None]], None],
        parts: Parts | None = None,
        listener: Listener | None = None,
    ) -> None:
        super().__init__(nav)
        self.findings: list[Finding] = []
        self.complete = False
        listener = listener or Listener(lambda line: None, self._show_findings)
        self.report = listener.report
        self.finish = listener.finish
        self._parts = parts
        self._drivers = parts.drivers(wiring.buzzer) if parts else []
        self._wiring = wiring
        self._is_down = is_down
        self._body: Body = Poster(_("Checking"))
        self._wanted: Button | None = None
        self._checked: list[list[Finding]] = []
        in_background(lambda: self._checked.append(list(checks())))
        self.schedule(_POLL_SECONDS, self._collect)

    def screen(self, now: float) -> Screen:
        title = "" if isinstance(self._body, Pattern) else _("Self-test")
        return Screen("selftest", self._body, title=title)

    def press(self, button: Button) -> Cue | None:
        if self._wanted is None:
            return None
        pin = pin_name(self._wiring.buttons.pins[self._wanted])
        if button == self._wanted:
            return self._judge(True, _("works on {pin}", pin=pin))
        fix = _(
            "{button} was pressed instead. Its wire belongs on {pin}",
            button=button.upper(),
            pin=pin,
        )
        return self._judge(False, fix)

    def _note(self, finding: Finding) -> None:
        self.findings.append(finding)
        self.report(f"{'ok  ' if finding.ok else 'FAIL'}  {finding.part}: {finding.text}")

    def _collect(self) -> None:
        if not self._checked:
            self.schedule(_POLL_SECONDS, self._collect)
            return
        for finding in (*self._drivers, *self._checked[0]):
            self._note(finding)
        self._show_pattern()

    def _show_pattern(self) -> None:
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
        if display.reset_pin is None:
            fix += ". If it has a RES pin and is dark, wire that up and set reset in [display]"
        else:
            fix += f". RES belongs on {pin_label(display.reset_pin)}"
        self.report(f"look  panel: two whole frames run round its edge. {fix}")
        self.schedule(_PATTERN_SECONDS, self._play_scale)

    def _play_scale(self) -> Cue:
        pin = pin_name(self._wiring.buzzer.pin)
        self._body = Prose(_("Hear a scale? If not, check the buzzer on {pin}", pin=pin))
        self.report(
            f"hear  buzzer: eight rising notes. If none, check the transistor on {pin}. "
            'If they do not rise, set type = "active". If it never stops, change active_high'
        )
        self.schedule(_SCALE_SECONDS, partial(self._ask_for, BUTTONS[0]))
        return "scale"

    def _ask_for(self, button: Button) -> None:
        self._wanted, self._body = button, Poster(button.upper(), lines=(_("Press it now"),))
        self.report(f"press {button.upper()}")
        self.schedule(_BUTTON_SECONDS, partial(self._give_up_on, button))

    def _give_up_on(self, button: Button) -> Cue:
        pin = pin_name(self._wiring.buttons.pins[button])
        if self._is_down(button):
            fix = _("Stuck down. Check the switch, and {pin} for a short", pin=pin)
        else:
            fix = _("No press seen. Check the wires to {pin} and to ground", pin=pin)
        return self._judge(False, fix)

    def _judge(self, ok: bool, text: str) -> Cue:
        assert self._wanted
        self.cancel()
        self._note(Finding(ok, self._wanted.upper(), text))
        rest, self._wanted = BUTTONS[BUTTONS.index(self._wanted) + 1 :], None
        if rest:
            self._ask_for(rest[0])
        else:
            self._conclude()
        return "correct" if ok else "warning"

    def _conclude(self) -> None:
        for finding in self._parts.noise(self._wiring.buttons) if self._parts else ():
            self._note(finding)
        self.complete = True
        self.finish()

    def _show_findings(self) -> None:
        failures = [_page(each) for each in self.findings if not each.ok]
        self.nav.close()
        heading = Heading("selftest", _("To fix") if failures else _("Self-test"))
        facts = [*self._drivers, *(each for each in self.findings if each.fact)]
        pages = [*(failures or [_("Every check passed.")]), *map(_page, facts)]
        self.nav.open(Reader(self.nav, heading, pages))


def _page(finding: Finding) -> str:
    return _("{part}: {finding}", part=finding.part, finding=finding.text)
