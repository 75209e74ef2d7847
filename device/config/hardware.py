"""The hardware sections of the config, and the check that no pin does two jobs."""

from typing import Any

from device.options import BadSetting, Setting, boolean, integer, one_of, section, with_hint
from drivers.wiring import (
    BACKENDS,
    BUTTONS,
    HEADER_PINS,
    PANELS,
    SPI_SPEEDS,
    ButtonWiring,
    BuzzerWiring,
    DisplayWiring,
    GpioWiring,
    Wiring,
)

_PIN = integer(0, len(HEADER_PINS) - 1)
# luma takes pin 0 to mean that there is none.
_PANEL_PIN = integer(1, len(HEADER_PINS) - 1)


def _display(**values: Any) -> DisplayWiring:
    color = DisplayWiring(**values).model.color
    bus = values.setdefault("bus", "spi" if color else "i2c")
    if color and bus != "spi":
        raise BadSetting(f'.bus must be "spi" for the {values["panel"]}, which has no I2C')
    values.setdefault("port", 0 if bus == "spi" else 1)
    display = DisplayWiring(**values)
    return display._replace(reset=display.reset_pin)


SECTIONS: dict[str, Setting] = {
    "buttons": section(dict.fromkeys(BUTTONS, _PIN), ButtonWiring),
    "buzzer": section(
        {"pin": _PIN, "type": one_of(("passive", "active")), "active_high": boolean()}, BuzzerWiring
    ),
    "display": section(
        {
            "panel": one_of(PANELS),
            "bus": one_of(("i2c", "spi")),
            "port": integer(0, 99),
            "address": with_hint(
                integer(0x03, 0x77), "A panel marked 0x78 is at 0x3C, and 0x7A is at 0x3D"
            ),
            "dc": _PANEL_PIN,
            "reset": _PANEL_PIN,
            "rotate": one_of((0, 180)),
            "bgr": boolean(),
            "spi_hz": one_of(SPI_SPEEDS),
        },
        _display,
    ),
    "gpio": section({"backend": one_of(BACKENDS), "chip": integer(0, 99)}, GpioWiring),
}


def without_clashing_reset(wiring: Wiring) -> Wiring:
    """Drop an I2C panel's reset pin if that pin has another job.

    Release 1.0.0 ignored `reset` on I2C, so such a config was valid, and has to stay so.
    """
    display = wiring.display
    taken = (*display.bus_pins.values(), *wiring.buttons, wiring.buzzer.pin)
    if display.bus == "i2c" and display.reset in taken:
        return wiring._replace(display=display._replace(reset=None))
    return wiring


def check_pins(wiring: Wiring) -> None:
    """Raise BadSetting if two parts are on one pin."""
    display = wiring.display
    users = {
        pin: f"the panel's {display.bus.upper()} bus ({signal})"
        for signal, pin in display.bus_pins.items()
    }
    claims = {"display.dc": display.dc} if display.bus == "spi" else {}
    if display.reset_pin is not None:
        claims["display.reset"] = display.reset_pin
    claims |= {f"buttons.{button}": pin for button, pin in wiring.buttons.pins.items()}
    claims["buzzer.pin"] = wiring.buzzer.pin
    for key, pin in claims.items():
        if pin in users:
            taken = {*users, *claims.values()}
            free = ", ".join(str(n) for n in range(2, len(HEADER_PINS)) if n not in taken)
            raise BadSetting(f".{key} is pin {pin}, already used by {users[pin]}. Free: {free}")
        users[pin] = key
