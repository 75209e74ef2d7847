"""The self-test on the panel. Every step ends by itself, since any part may be the broken one."""

from collections.abc import Callable, Iterator
from functools import partial

from device.flow.page import Nav, Page
from device.flow.questions import Heading, Reader
from device.screens.model import Body, Pattern, Poster, Prose, Screen
from device.selftest.checks import Finding
from device.sounds import Cue
from drivers.wiring import BUTTONS, Button, Wiring, pin_label

_PATTERN_SECONDS, _SCALE_SECONDS, _BUTTON_SECONDS = 5, 2.5, 6
_POLL_SECONDS = 0.2


class SelfTest(Page):
    """`report` hears every instruction and finding, and `finish` the end; the command uses them."""

    def __init__(
        self,
        nav: Nav,
        wiring: Wiring,
        is_down: Callable[[Button], bool],
        checks: Callable[[], Iterator[Finding]],
        in_background: Callable[[Callable[[], None]], None],
    ) -> None:
        super().__init__(nav)
        self.findings: list[Finding] = []
        self.complete = False
        self.report: Callable[[str], None] = lambda line: None
        self.finish: Callable[[], None] = self._show_findings
        self._wiring = wiring
        self._is_down = is_down
        self._body: Body = Poster("Checking")
        self._wanted: Button | None = None
        self._checked: list[list[Finding]] = []
        in_background(lambda: self._checked.append(list(checks())))
        self.schedule(_POLL_SECONDS, self._collect)

    def screen(self, now: float) -> Screen:
        return Screen(
            "selftest", self._body, title="" if isinstance(self._body, Pattern) else "Self-test"
        )

    def press(self, button: Button) -> Cue | None:
        if self._wanted is None:
            return None
        wanted, pins = self._wanted, self._wiring.buttons.pins
        if button == wanted:
            return self._judge(True, f"works on {pin_label(pins[wanted])}")
        heard = f"{button.upper()} was pressed instead"
        return self._judge(False, f"{heard}. Its wire belongs on {pin_label(pins[wanted])}")

    def _note(self, finding: Finding) -> None:
        self.findings.append(finding)
        self.report(f"{'ok  ' if finding.ok else 'FAIL'}  {finding.part}: {finding.text}")

    def _collect(self) -> None:
        if not self._checked:
            self.schedule(_POLL_SECONDS, self._collect)
            return
        for finding in self._checked[0]:
            self._note(finding)
        self._show_pattern()

    def _show_pattern(self) -> None:
        display = self._wiring.display
        if display.model.color:
            self._body = Pattern("Two whole frames?\nRed on the left?")
            fix = "If not, check panel and rotate in [display]"
        else:
            other = "ssd1306" if display.panel == "sh1106" else "sh1106"
            self._body = Pattern(f"Two whole frames?\nIf not, set\npanel = {other}")
            fix = f'If there is noise, or a side is cut off, set panel = "{other}" in [display]'
        if display.bus == "spi":
            fix += (
                f". If dark, check DC to {pin_label(display.dc)}, RES to {pin_label(display.reset)}"
            )
        self.report(f"look  panel: two whole frames run round its edge. {fix}")
        self.schedule(_PATTERN_SECONDS, self._play_scale)

    def _play_scale(self) -> Cue:
        pin = pin_label(self._wiring.buzzer.pin)
        self._body = Prose(f"Hear a scale? If not, check the buzzer on {pin}")
        self.report(
            f"hear  buzzer: eight rising notes. If none, check the transistor on {pin}. "
            'If they do not rise, set type = "active". If it never stops, change active_high'
        )
        self.schedule(_SCALE_SECONDS, partial(self._ask_for, BUTTONS[0]))
        return "scale"

    def _ask_for(self, button: Button) -> None:
        self._wanted, self._body = button, Poster(button.upper(), lines=("Press it now",))
        self.report(f"press {button.upper()}")
        self.schedule(_BUTTON_SECONDS, partial(self._give_up_on, button))

    def _give_up_on(self, button: Button) -> Cue:
        pin = pin_label(self._wiring.buttons.pins[button])
        if self._is_down(button):
            return self._judge(False, f"Stuck down. Check the switch, and {pin} for a short")
        return self._judge(False, f"No press seen. Check the wires to {pin} and to ground")

    def _judge(self, ok: bool, text: str) -> Cue:
        assert self._wanted
        self.cancel()
        self._note(Finding(ok, self._wanted.upper(), text))
        rest, self._wanted = BUTTONS[BUTTONS.index(self._wanted) + 1 :], None
        if rest:
            self._ask_for(rest[0])
        else:
            self.complete = True
            self.finish()
        return "correct" if ok else "warning"

    def _show_findings(self) -> None:
        failures = [f"{each.part}: {each.text}" for each in self.findings if not each.ok]
        self.nav.close()
        heading = Heading("selftest", "To fix" if failures else "Self-test")
        self.nav.open(Reader(self.nav, heading, failures or ["Every check passed."]))
