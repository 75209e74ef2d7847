"""The hardware sections of the config, and the check that no pin does two jobs."""

from typing import Any

from device.config.setting import BadSetting, Setting, hinted, one_of, section, switch, whole
from drivers.wiring import (
    BACKENDS,
    BUTTONS,
    HEADER_PINS,
    PANELS,
    ButtonWiring,
    BuzzerWiring,
    DisplayWiring,
    GpioWiring,
    Wiring,
)

_PIN = whole(0, len(HEADER_PINS) - 1)
# luma takes pin 0 to mean that there is none.
_PANEL_PIN = whole(1, len(HEADER_PINS) - 1)


def _display(**values: Any) -> DisplayWiring:
    color = DisplayWiring(**values).model.color
    bus = values.setdefault("bus", "spi" if color else "i2c")
    if color and bus != "spi":
        raise BadSetting(f'.bus must be "spi" for the {values["panel"]}, which has no I2C')
    values.setdefault("port", 0 if bus == "spi" else 1)
    return DisplayWiring(**values)


SECTIONS: dict[str, Setting] = {
    "buttons": section(dict.fromkeys(BUTTONS, _PIN), ButtonWiring),
    "buzzer": section(
        {"pin": _PIN, "type": one_of(("passive", "active")), "active_high": switch()}, BuzzerWiring
    ),
    "display": section(
        {
            "panel": one_of(PANELS),
            "bus": one_of(("i2c", "spi")),
            "port": whole(0, 99),
            "address": hinted(
                whole(0x03, 0x77), "A panel marked 0x78 is at 0x3C, and 0x7A is at 0x3D"
            ),
            "dc": _PANEL_PIN,
            "reset": _PANEL_PIN,
            "rotate": one_of((0, 180)),
        },
        _display,
    ),
    "gpio": section({"backend": one_of(BACKENDS), "chip": whole(0, 99)}, GpioWiring),
}


def check_pins(wiring: Wiring) -> None:
    display = wiring.display
    users = {
        pin: f"the panel's {display.bus.upper()} bus ({signal})"
        for signal, pin in display.bus_pins.items()
    }
    claims = (
        {"display.dc": display.dc, "display.reset": display.reset} if display.bus == "spi" else {}
    )
    claims |= {f"buttons.{button}": pin for button, pin in wiring.buttons.pins.items()}
    claims["buzzer.pin"] = wiring.buzzer.pin
    for key, pin in claims.items():
        if pin in users:
            taken = {*users, *claims.values()}
            free = ", ".join(str(n) for n in range(2, len(HEADER_PINS)) if n not in taken)
            raise BadSetting(f".{key} is pin {pin}, already used by {users[pin]}. Free: {free}")
        users[pin] = key
