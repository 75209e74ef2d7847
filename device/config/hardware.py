"""The hardware sections of the config, and the check that no pin does two jobs."""

from typing import Any

from device.input_errors import ConfigError
from device.languages.marking import _
from device.options import Setting, Values, boolean, integer, one_of, part_of, section, with_hint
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
# Every SPI module has a RES pin, and most I2C modules have none.
_SPI_RESET_PIN = 25
# Pins 0 and 1 are meant for the memory chip of an add-on board, so we never suggest them.
_PINS_TO_SUGGEST = range(2, len(HEADER_PINS))


def _checked_display(**values: Any) -> Values:
    if DisplayWiring(**values).model.color and values.get("bus") == "i2c":
        panel = values["panel"]
        cure = _('Use "spi". The {panel} has no I2C.', panel=panel)
        raise ConfigError(("bus",), f'must be "spi" for the {panel}, which has no I2C', cure)
    return values


SECTIONS: dict[str, Setting] = {
    "buttons": section(dict.fromkeys(BUTTONS, _PIN)),
    "buzzer": section(
        {
            "pin": _PIN,
            "type": one_of(("passive", "active")),
            "active_high": boolean(),
        }
    ),
    "display": section(
        {
            "panel": one_of(PANELS),
            "bus": one_of(("i2c", "spi")),
            "port": integer(0, 99),
            "address": with_hint(
                integer(0x03, 0x77), _("A panel marked 0x78 is at 0x3C, and 0x7A is at 0x3D.")
            ),
            "dc": _PANEL_PIN,
            "reset": _PANEL_PIN,
            "rotate": one_of((0, 180)),
            "bgr": boolean(),
            "spi_hz": one_of(SPI_SPEEDS),
        },
        _checked_display,
    ),
    "gpio": section(
        {
            "backend": one_of(BACKENDS),
            "chip": integer(0, 99),
        }
    ),
}


def wiring_from(settings: Values) -> Wiring:
    """The wiring that these settings give, with every default filled in."""
    return Wiring(
        ButtonWiring(**part_of("buttons", settings)),
        BuzzerWiring(**part_of("buzzer", settings)),
        _display_from(part_of("display", settings)),
        GpioWiring(**part_of("gpio", settings)),
    )


def pins_by_key(wiring: Wiring) -> dict[str, int]:
    """Each pin that the gadget drives or reads, by the key that sets it."""
    pins = {}
    if wiring.display.bus == "spi":
        pins["display.dc"] = wiring.display.dc
    if wiring.display.reset is not None:
        pins["display.reset"] = wiring.display.reset
    for button, pin in wiring.buttons.pins.items():
        pins[f"buttons.{button}"] = pin
    pins["buzzer.pin"] = wiring.buzzer.pin
    return pins


def check_pins(settings: Values) -> None:
    """Raise ConfigError if these settings put two parts on one pin."""
    wiring = wiring_from(settings)
    bus = f"the panel's {wiring.display.bus.upper()} bus"
    users = {pin: f"{bus} ({signal})" for signal, pin in wiring.display.bus_pins.items()}
    pins = pins_by_key(wiring)
    # The defaults take their pins first, so that a clash is blamed on a key that is in the file.
    for key in sorted(pins, key=lambda key: key in settings):
        pin = pins[key]
        if pin in users:
            raise pin_taken(wiring, key, users[pin])
        users[pin] = key


def pin_taken(wiring: Wiring, key: str, user: str) -> ConfigError:
    """The error for a key whose pin already has another user."""
    pins = pins_by_key(wiring)
    taken = {*pins.values(), *wiring.display.bus_pins.values()}
    free = [str(pin) for pin in _PINS_TO_SUGGEST if pin not in taken]
    message = f"is pin {pins[key]}, already used by {user}. Free: {', '.join(free)}"
    cure = _("Pin {pin} is taken. Use another, such as {free}.", pin=pins[key], free=free[0])
    return ConfigError(tuple(key.split(".")), message, cure)


def _display_from(values: dict[str, Any]) -> DisplayWiring:
    if DisplayWiring(**values).model.color:
        values = {"bus": "spi", **values}
    if values.get("bus") == "spi":
        values = {"port": 0, "reset": _SPI_RESET_PIN, **values}
    return DisplayWiring(**values)
