"""Puts what the drivers know about the pins into words for the panel."""

from collections.abc import Iterator
from typing import NamedTuple

from gpiozero import Factory

from device.languages.marking import _, ngettext
from device.selftest.checks import Finding, pin_name
from drivers.buttons.filter import ButtonFilters
from drivers.buzzer import Buzzer
from drivers.buzzer.hardware_pwm import PWM_PINS
from drivers.buzzer.kinds import HardwareBuzzer
from drivers.pins.backends import backend_of, is_real
from drivers.wiring import ButtonWiring, BuzzerWiring


class Parts(NamedTuple):
    """The drivers of a running gadget, which the self-test asks how they are doing."""

    pins: Factory
    buzzer: Buzzer
    buttons: ButtonFilters

    def drivers(self, wiring: BuzzerWiring) -> list[Finding]:
        """Name the backend and the kind of PWM. Any of them plays, so none is a failure."""
        backend = backend_of(self.pins) if is_real(self.pins) else "mock"
        return [
            Finding(True, _("pins"), _("{backend} backend", backend=backend)),
            Finding(True, _("buzzer"), self._kind_of_pwm(wiring)),
        ]

    def noise(self, wiring: ButtonWiring) -> Iterator[Finding]:
        """A failure for each button that has had spikes or chatter since the start."""
        for button, contact in self.buttons.by_button.items():
            if contact.spikes:
                noisy = ngettext(
                    "Noisy: {count} spike. Fit a pull-up and a capacitor on {pin}",
                    "Noisy: {count} spikes. Fit a pull-up and a capacitor on {pin}",
                    contact.spikes,
                    pin=pin_name(wiring.pins[button]),
                )
                yield Finding(False, button.upper(), noisy)
            if contact.chatters:
                chatters = _("It chatters. Tighten its leads, or replace the switch")
                yield Finding(False, button.upper(), chatters)

    def _kind_of_pwm(self, wiring: BuzzerWiring) -> str:
        if isinstance(self.buzzer, HardwareBuzzer):
            return _("hardware PWM")
        if wiring.type == "active":
            return _("active, so no PWM")
        if not is_real(self.pins):
            return _("software PWM")
        if wiring.pin in PWM_PINS:
            return _("software PWM. For cleaner notes, run the installer and reboot")
        return _("software PWM. For cleaner notes, move it to {pin}", pin=pin_name(18))
