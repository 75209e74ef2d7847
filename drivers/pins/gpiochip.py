"""Asks the kernel which GPIO chip is the Pi's header, and who holds a pin.

It asks directly, so that every backend gets the same answers. RPi.GPIO has no way to ask, and
lgpio sleeps for 100 ms whenever it closes a chip.
"""

import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from drivers.pins.errors import EdgesRefused, NoChip, NoPermission, PinBusy, PinFault

DEVICES = Path("/dev")
_LABELS = ("pinctrl-bcm2835", "pinctrl-bcm2711", "pinctrl-rp1")

# From linux/gpio.h: each request's number, and the layout of its answer.
_CHIP_INFO = 0x8044B401, struct.Struct("32s32sI")  # name, label, lines
_LINE_INFO = 0xC100B405, struct.Struct("32s32sIIQ176x")  # name, holder, line, attributes, flags
_LINE_IS_USED = 1


def chip_path(chip: int) -> str:
    """The device file of a GPIO chip."""
    return str(DEVICES / f"gpiochip{chip}")


def find_chip(chosen: int | None) -> int | None:
    """The number of the header's GPIO chip, or None if the machine has no GPIO chips.

    `chosen` is the number from the config, if it gives one. Otherwise the chip is found by its
    label. Raises NoChip or NoPermission.
    """
    numbers = sorted(
        int(node.name.removeprefix("gpiochip")) for node in DEVICES.glob("gpiochip[0-9]*")
    )
    if not numbers:
        return chosen
    refused = []
    for chip in numbers if chosen is None else [chosen]:
        try:
            label = _text(_ask(chip, _CHIP_INFO, b"", b"", 0)[1])
        except PermissionError:
            refused.append(chip)
        except OSError:
            continue
        else:
            if chip == chosen or label in _LABELS:
                return chip
    if refused:
        raise NoPermission(chip_path(refused[0]))
    raise NoChip(chosen)


def require_free(pin: int, chip: int | None) -> None:
    """Raise PinBusy if a program or a driver holds the pin as a GPIO."""
    # A pin that is given to the PWM hardware may show as used too, but has no holder.
    if holder := _holder(pin, chip):
        raise PinBusy(pin, holder)


@contextmanager
def naming_pin_holder(pin: int, chip: int | None) -> Iterator[None]:
    """Turn any backend's error from taking a busy pin into PinBusy, with the holder's name."""
    try:
        yield
    except Exception as error:
        holder = _holder(pin, chip)
        if holder is not None or "busy" in str(error).lower():
            raise PinBusy(pin, holder or "") from error
        raise


@contextmanager
def naming_edge_errors(pin: int, backend: str) -> Iterator[None]:
    """Turn any backend's error from starting edge detection into EdgesRefused."""
    try:
        yield
    except PinFault:
        raise
    except Exception as error:
        raise EdgesRefused(pin, backend, error) from error


def _holder(pin: int, chip: int | None) -> str | None:
    """The name of whatever holds the pin, which may be empty. None means free or unknown."""
    with suppress(OSError, PinFault):
        chip = find_chip(chip)
        if chip is not None:
            _, holder, _, _, flags = _ask(chip, _LINE_INFO, b"", b"", pin, 0, 0)
            return _text(holder) if flags & _LINE_IS_USED else None
    return None


def _ask(chip: int, question: tuple[int, struct.Struct], *fields: object) -> tuple[Any, ...]:
    # Windows has no such module, and never gets here.
    import fcntl

    request, layout = question
    with Path(chip_path(chip)).open("r+b", buffering=0) as device:
        return layout.unpack(fcntl.ioctl(device, request, layout.pack(*fields)))


def _text(field: bytes) -> str:
    return field.partition(b"\0")[0].decode(errors="replace")
