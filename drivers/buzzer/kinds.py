"""The kinds of buzzer. A passive one plays a pitch through PWM; an active one goes on and off."""

import logging

from gpiozero import Factory, OutputDevice

from drivers.buzzer import Buzzer
from drivers.buzzer.hardware_pwm import HardwarePwm, find_channel
from drivers.pins.backends import backend_of, is_real
from drivers.pins.gpiochip import require_free
from drivers.wiring import BuzzerWiring

# For each volume, this is the share of a cycle in which the buzzer is on. By calculation, with
# 330 Ω across a piezo of 12 nF, the lower two are 9 and 17 dB below the loudest at 4 kHz.
_DUTIES = {1: 0.03, 2: 0.1, 3: 0.5}
_LOUDEST = _DUTIES[3]
_RESTING_HERTZ = 500

_log = logging.getLogger("pantobox")


class ActiveBuzzer:
    """A buzzer that makes its own note, at its own loudness."""

    def __init__(self, wiring: BuzzerWiring, pins: Factory) -> None:
        self._output = OutputDevice(wiring.pin, active_high=wiring.active_high, pin_factory=pins)

    def sound(self, hertz: int) -> None:
        self._output.on()

    def silence(self) -> None:
        self._output.off()

    def set_volume(self, level: int) -> None:
        """An active buzzer has only one loudness."""

    def close(self) -> None:
        self.silence()
        self._output.close()


class PassiveBuzzer(ActiveBuzzer):
    """A buzzer that plays any pitch, by software PWM.

    gpiozero's TonalBuzzer is not used, because it has no `active_high` and can leave the pin high
    when it stops.
    """

    def __init__(self, wiring: BuzzerWiring, pins: Factory) -> None:
        super().__init__(wiring, pins)
        self._duty = _LOUDEST

    def set_volume(self, level: int) -> None:
        self._duty = _DUTIES[level]

    def sound(self, hertz: int) -> None:
        self._output.pin.frequency = hertz
        self._output.pin.state = self._duty if self._output.active_high else 1 - self._duty

    def silence(self) -> None:
        # Stopping PWM leaves the pin wherever the wave was, so the idle level comes second.
        if self._output.pin.frequency:
            self._output.pin.frequency = None
        super().silence()


class _LgpioBuzzer(PassiveBuzzer):
    """A passive buzzer under lgpio, which keeps a flat wave running between notes.

    With no wave to make, lgpio's thread sleeps for 20 ms at a time, which would cut up to that much
    from the start of each note.
    """

    def __init__(self, wiring: BuzzerWiring, pins: Factory) -> None:
        super().__init__(wiring, pins)
        self.silence()

    def silence(self) -> None:
        self._output.off()
        self._output.pin.frequency = _RESTING_HERTZ

    def close(self) -> None:
        super().silence()
        self._output.close()


class HardwareBuzzer:
    """Plays by the Pi's PWM hardware. It never claims the pin, as that would disconnect it."""

    def __init__(self, pwm: HardwarePwm) -> None:
        self._pwm = pwm
        self._duty = _LOUDEST

    def set_volume(self, level: int) -> None:
        self._duty = _DUTIES[level]

    def sound(self, hertz: int) -> None:
        self._pwm.play(hertz, self._duty)

    def silence(self) -> None:
        self._pwm.stop()

    def close(self) -> None:
        self._pwm.close()


def open_buzzer(wiring: BuzzerWiring, pins: Factory) -> Buzzer:
    """Open the buzzer, silent, on hardware PWM if its pin has that. Raises PinFault."""
    if wiring.type == "active":
        return ActiveBuzzer(wiring, pins)
    channel = find_channel(wiring.pin) if is_real(pins) else None
    if channel:
        require_free(wiring.pin, getattr(pins, "chip", None))
        try:
            return HardwareBuzzer(HardwarePwm(channel, wiring.active_high))
        except OSError as error:
            cure = "Run the installer again, and reboot"
            _log.warning("hardware PWM: %s; playing by software PWM. %s", error, cure)
    if backend_of(pins) == "lgpio":
        return _LgpioBuzzer(wiring, pins)
    return PassiveBuzzer(wiring, pins)
