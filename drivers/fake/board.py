"""A simulated Pi with its parts: buttons to push, a buzzer to hear and a panel to look at."""

import math

from PIL import Image

from drivers.clock import Clock
from drivers.fake.oled import oled_for
from drivers.fake.pins import FakePins
from drivers.fake.ports import FakePort, FakeSMBus, FakeSpiDev
from drivers.wiring import Button, Wiring

_ACTIVE_BUZZER_HERTZ = 2300


class FakeBoard:
    """The parts that `wiring` describes. Drivers use `pins` and `port`, and a test the rest."""

    def __init__(self, wiring: Wiring, clock: Clock) -> None:
        self.wiring = wiring
        self.pins = FakePins(clock)
        self.oled = oled_for(wiring.display.panel)
        self.buzzer_pin = self.pins.pin(wiring.buzzer.pin)
        self._switches = {name: self.pins.pin(pin) for name, pin in wiring.buttons.pins.items()}
        for switch in self._switches.values():
            switch.pull = "up"
        self.port: FakePort
        if wiring.display.bus == "spi":
            dc_pin = self.pins.pin(wiring.display.dc)
            self.port = FakeSpiDev(self.oled, lambda: dc_pin.state)
        else:
            self.port = FakeSMBus(self.oled, wiring.display.address)
        if wiring.display.reset is not None:
            self._reset_pin = self.pins.pin(wiring.display.reset)
            self._reset_pin.listener = self._follow_reset

    def _follow_reset(self) -> None:
        if not self._reset_pin.state:
            self.oled.power_up()

    def push(self, button: Button, down: bool) -> None:
        switch = self._switches[button]
        if down:
            switch.drive_low()
        else:
            switch.drive_high()

    def is_down(self, button: Button) -> bool:
        return not self._switches[button].state

    def upright_picture(self) -> Image.Image:
        """What the players see. A panel that is set to rotate is mounted upside down."""
        return self.oled.picture().rotate(self.wiring.display.rotate)

    @property
    def tone(self) -> int | None:
        """The pitch that the buzzer is making."""
        pin = self.buzzer_pin
        buzzer = self.wiring.buzzer
        if pin.function != "output":
            return None
        if buzzer.type == "active":
            return _ACTIVE_BUZZER_HERTZ if bool(pin.state) == buzzer.active_high else None
        return pin.frequency if 0 < pin.state < 1 else None

    @property
    def loudness(self) -> float:
        """The strength of that pitch, from 0 in silence to 1 at full volume."""
        if self.tone is None:
            return 0.0
        if self.wiring.buzzer.type == "active":
            return 1.0
        return math.sin(math.pi * self.buzzer_pin.state)
