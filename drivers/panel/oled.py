"""An OLED that keeps its picture through missing, loose and replugged wires."""

from collections.abc import Callable
from contextlib import suppress

from PIL import Image

from drivers.bus import BUS_ERRORS, Bus
from drivers.clock import NEVER, Clock, later
from drivers.fault_log import FaultLog
from drivers.panel import Light
from drivers.panel.controller import Controller
from drivers.panel.frame_diff import Picture
from drivers.wiring import DisplayWiring

_CONTRAST = {"on": 255, "dim": 16}
_FIRST_RETRY, _LONGEST_RETRY = 0.125, 1.0
# A panel that lost power for a moment answers as before, but is blank and has lost its settings.
# So a lit one is sent everything again this often. I2C is slower, but tells of a longer absence.
_REFRESH_SECONDS = {"i2c": 4.4, "spi": 2.8}


class OledPanel:
    """Sends only what has changed, and opens the bus again after any fault."""

    def __init__(self, wiring: DisplayWiring, open_bus: Callable[[], Bus], clock: Clock) -> None:
        self.due = NEVER
        self._wiring = wiring
        self._open_bus = open_bus
        self._clock = clock
        self._chip = Controller(wiring)
        self._faults = FaultLog(f"panel on {wiring.node}")
        self._retry = _FIRST_RETRY
        self._bus: Bus | None = None
        self._shown: Picture | None = None
        self._light: Light | None = None
        width, height = wiring.model.size
        self._frame_bytes = width * height * 2 if wiring.model.color else width * height // 8

    def show(self, image: Image.Image, light: Light) -> None:
        now = self._clock()
        if self._bus is None and now < self.due < NEVER and light != "off":
            return
        try:
            self._send(image, light, now)
        except BUS_ERRORS as error:
            self._faults.failed(f"{error}; playing on by sound")
            self.close()
            self.due = later(now, self._retry)
            self._retry = min(2 * self._retry, _LONGEST_RETRY)
        else:
            self._faults.worked()
            self._retry = _FIRST_RETRY

    def close(self) -> None:
        if self._bus:
            with suppress(*BUS_ERRORS):
                self._bus.cleanup()
        self._bus = self._shown = self._light = None

    def _send(self, image: Image.Image, light: Light, now: float) -> None:
        if self._bus is None:
            self._bus = self._chip.bus = self._open_bus()
        if light == "off":
            self._blank(image)
            return
        self._paint(self._chip.turned(image), now)
        if light != self._light:
            self._chip.light(_CONTRAST[light])
            self._light = light

    def _blank(self, image: Image.Image) -> None:
        if self._light != "off":
            self._chip.darken()
            black = Picture(Image.new(image.mode, image.size))
            self._chip.send(self._chip.patches(self._shown, black))
        self._shown, self._light, self.due = None, "off", NEVER

    def _paint(self, picture: Picture, now: float) -> None:
        shown, self._shown = self._shown if now < self.due else None, None
        patches = self._chip.patches(shown, picture)
        # A new screen is most of a frame anyway, so it is sent whole and counts as a refresh.
        # A new card is about half of one, and should not wait for the other half.
        if sum(len(patch.data) for patch in patches) >= self._frame_bytes * 5 // 8:
            self._chip.set_up()
            self._light = None
            self.due = later(now, _REFRESH_SECONDS[self._wiring.bus])
            if shown:
                patches = self._chip.patches(None, picture)
        self._chip.send(patches)
        self._shown = picture
