"""The page that names a mistake in the config file, until ROLL plays on."""

from collections.abc import Callable

from device.languages.marking import _
from device.ui.cues import Cue
from device.ui.page import Nav, Page
from device.ui.screen import Hints, Prose, Screen
from drivers.wiring import Button

_ALARMS, _SECONDS_BETWEEN_ALARMS = 10, 2


class MistakePage(Page):
    """`line` is None if the file as a whole is at fault."""

    def __init__(self, nav: Nav, line: int | None, cause: str) -> None:
        super().__init__(nav)
        self._text = _("Line {line}: {cause}", line=line, cause=cause) if line else cause

    def sound_alarm(self, play: Callable[[Cue], None]) -> None:
        """Beep again and again, for when the panel may be dark. A page's own cues can be muted."""
        for number in range(1, _ALARMS + 1):
            self.schedule(number * _SECONDS_BETWEEN_ALARMS, lambda: play("warning"))

    def screen(self, now: float) -> Screen:
        hints: Hints = (("roll", _("play on")),)
        return Screen("bad_config", Prose(self._text), hints, title="pantobox.toml")

    def press(self, button: Button) -> Cue | None:
        if button != "roll":
            return None
        self.nav.close()
        return "click"
