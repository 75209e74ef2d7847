"""A passive buzzer plays a pitch through PWM; an active one only switches on and off."""

from typing import Protocol

from gpiozero import Factory, OutputDevice

from drivers.wiring import BuzzerWiring


class Buzzer(Protocol):
    def sound(self, hertz: int) -> None: ...

    def silence(self) -> None: ...

    def close(self) -> None: ...


class ActiveBuzzer:
    def __init__(self, wiring: BuzzerWiring, pins: Factory) -> None:
        self._output = OutputDevice(wiring.pin, active_high=wiring.active_high, pin_factory=pins)

    def sound(self, hertz: int) -> None:
        self._output.on()

    def silence(self) -> None:
        self._output.off()

    def close(self) -> None:
        self.silence()
        self._output.close()


class PassiveBuzzer(ActiveBuzzer):
    """Drives the pin itself: gpiozero's TonalBuzzer has no active_high and can stop high."""

    def sound(self, hertz: int) -> None:
        self._output.pin.frequency = hertz
        self._output.pin.state = 0.5

    def silence(self) -> None:
        # Stopping PWM leaves the pin wherever the wave was, so the idle level comes second.
        self._output.pin.frequency = None
        super().silence()


def open_buzzer(wiring: BuzzerWiring, pins: Factory) -> Buzzer:
    return (ActiveBuzzer if wiring.type == "active" else PassiveBuzzer)(wiring, pins)
