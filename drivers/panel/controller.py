"""Drives the panel's controller through one luma device, even as the bus is closed and reopened.

luma sets a panel up only while it builds a device, and never frees one. So the device is built once
with no bus, and the set-up that it sends is kept to be sent again whenever it is needed.
"""

from collections.abc import Iterable
from typing import Any

import luma.oled.device
from PIL import Image

from drivers.bus import Bus
from drivers.panel.frame_diff import DIFFERS, AreaWrite, Picture
from drivers.wiring import DisplayWiring

_DISPLAY_OFF = 0xAE


class _RecordingBus:
    """A bus that records what is written to it, to be played to a real one later."""

    def __init__(self) -> None:
        self._writes: list[tuple[bool, list[int]]] = []

    def command(self, *values: int) -> None:
        # Without luma's leading "display off", a lit panel can be set up again with no blink.
        if values[0] == _DISPLAY_OFF:
            values = values[1:]
        if values:
            self._writes.append((True, list(values)))

    def data(self, values: list[int]) -> None:
        self._writes.append((False, values))

    def cleanup(self) -> None:
        self._writes.clear()

    def play(self, bus: Bus) -> None:
        for is_command, values in self._writes:
            if is_command:
                bus.command(*values)
            else:
                bus.data(values)


class Controller:
    """The panel's controller. luma's device writes to it, and it passes that on to `bus`."""

    def __init__(self, wiring: DisplayWiring) -> None:
        self._setup = _RecordingBus()
        self.bus: Bus = self._setup
        self._differ = DIFFERS[wiring.panel]
        self._device = _build(wiring, self)

    def command(self, *values: int) -> None:
        self.bus.command(*values)

    def data(self, values: list[int]) -> None:
        self.bus.data(values)

    def cleanup(self) -> None:
        """Do nothing when luma calls this at exit, since whoever opened the bus closes it."""

    def set_up(self) -> None:
        """Send the settings that a panel needs after power-on. A lit one shows no change."""
        self._setup.play(self.bus)

    def rotated(self, image: Image.Image) -> Picture:
        """Rotate a frame to match how the panel is mounted."""
        return Picture(self._device.preprocess(image))

    def writes_between(self, old: Picture | None, new: Picture) -> list[AreaWrite]:
        """The writes that make `old` into `new`. With no `old`, they cover the whole panel."""
        return list(self._differ(old, new))

    def send(self, writes: Iterable[AreaWrite]) -> None:
        for commands, data in writes:
            for command in commands:
                self._device.command(*command)
            self._device.data(list(data))

    def light(self, contrast: int) -> None:
        self._device.contrast(contrast)
        self._device.show()

    def darken(self) -> None:
        self._device.hide()


def _build(wiring: DisplayWiring, controller: Controller) -> Any:
    """Build luma's device, so that its set-up commands go to the controller's recording bus."""
    setup = controller.bus

    class Device(getattr(luma.oled.device, wiring.panel)):  # type: ignore[misc]
        def contrast(self, level: int) -> None:
            # luma's constructor goes on to light the panel, which is no part of the set-up.
            if controller.bus is setup:
                controller.bus = _RecordingBus()
            super().contrast(level)

        def clear(self) -> None:
            """The first frame is sent whole, so luma's slow clearing is not needed."""

    # Only the SSD1351 takes notice of `bgr`.
    device = Device(controller, rotate=wiring.rotate // 90, bgr=wiring.bgr)
    device.persist = True
    return device
