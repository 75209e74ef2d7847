"""The page that names a mistake in the config file, until ROLL plays on."""

from device.input_errors import ConfigError
from device.languages.marking import _
from device.ui.page import Page
from device.ui.response import CLOSE, Response
from device.ui.screen import Hints, Prose, Screen
from drivers.clock import NEVER, later
from drivers.wiring import Button

_ALARMS = 10
_SECONDS_BETWEEN_ALARMS = 2


class BadConfigPage(Page):
    """Shows the cause, after the number of its line if one line is at fault.

    With `alarm` it also beeps again and again, for when the panel may be dark.
    """

    def __init__(self, error: ConfigError, *, alarm: bool) -> None:
        super().__init__()
        line, cause = error.line, error.brief
        self._text = _("Line {line}: {cause}", line=line, cause=cause) if line else cause
        self._alarm = alarm

    def shown(self, now: float) -> None:
        if self._alarm and self.timers.due == NEVER:
            beep = Response("warning", even_if_muted=True)
            for number in range(1, _ALARMS + 1):
                self.timers.call_at(later(now, number * _SECONDS_BETWEEN_ALARMS), lambda at: beep)

    def screen(self, now: float) -> Screen:
        hints: Hints = (("roll", _("play on")),)
        return Screen("bad_config", Prose(self._text), hints, title="pantobox.toml")

    def press(self, button: Button, now: float) -> Response | None:
        return CLOSE if button == "roll" else None
