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
_FIRST_RETRY = 0.125
_LONGEST_RETRY = 1.0
# A lit panel is sent its settings and its whole picture again this often, because one that lost
# power for a moment answers as before but is blank. I2C does it less often, since it is slower
# and a longer absence shows there as an error.
_REFRESH_SECONDS = {"i2c": 4.4, "spi": 2.8}


class OledPanel:
    """Sends only what has changed, and opens the bus again after any fault."""

    def __init__(self, wiring: DisplayWiring, open_bus: Callable[[], Bus], clock: Clock) -> None:
        self.due = NEVER
        self._wiring = wiring
        self._open_bus = open_bus
        self._clock = clock
        self._controller = Controller(wiring)
        self._faults = FaultLog(f"panel on {wiring.node}")
        self._retry = _FIRST_RETRY
        self._bus: Bus | None = None
        self._shown: Picture | None = None
        self._light: Light | None = None
        width, height = wiring.model.size
        self._frame_bytes = width * height * 2 if wiring.model.color else width * height // 8

    def show(self, image: Image.Image, light: Light) -> None:
        now = self._clock()
        waiting_to_retry = self._bus is None and now < self.due < NEVER
        if waiting_to_retry and light != "off":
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
        self._bus = None
        self._shown = None
        self._light = None

    def _send(self, image: Image.Image, light: Light, now: float) -> None:
        if self._bus is None:
            self._bus = self._open_bus()
            self._controller.bus = self._bus
        if light == "off":
            self._blank(image)
            return
        self._paint(self._controller.rotated(image), now)
        if light != self._light:
            self._controller.light(_CONTRAST[light])
            self._light = light

    def _blank(self, image: Image.Image) -> None:
        if self._light != "off":
            self._controller.darken()
            black = Picture(Image.new(image.mode, image.size))
            self._controller.send(self._controller.writes_between(self._shown, black))
        self._shown = None
        self._light = "off"
        self.due = NEVER

    def _paint(self, picture: Picture, now: float) -> None:
        """Send what has changed, or everything if a refresh is due."""
        shown = self._shown if now < self.due else None
        # If a write fails part of the way, we no longer know what is on the panel.
        self._shown = None
        writes = self._controller.writes_between(shown, picture)
        # A change to three quarters of the frame or more is sent whole, and counts as a refresh.
        # That takes in a new screen, but not a new card, which is less and must come fast.
        if sum(len(write.data) for write in writes) >= self._frame_bytes * 3 // 4:
            self._controller.set_up()
            self._light = None
            self.due = later(now, _REFRESH_SECONDS[self._wiring.bus])
            if shown:
                writes = self._controller.writes_between(None, picture)
        self._controller.send(writes)
        self._shown = picture
