"""What can go wrong with the pins."""

from drivers.wiring import pin_label

# The name under which the kernel lists the pins that we hold through gpiod.
OUR_NAME = "pantobox"
_LGPIO_NAME = "lg"
_STOP_SERVICE = "If it is the service, run: sudo systemctl stop pantobox"


class PinFault(Exception):
    """We could not have the pins this time. The message says why, and what to do."""


class PinBusy(PinFault):
    """Something else has `pin`. `holder` is the kernel's name for it, or empty if it has none."""

    def __init__(self, pin: int, holder: str) -> None:
        self.pin = pin
        self.holder = "lgpio" if holder == _LGPIO_NAME else holder
        if holder == OUR_NAME:
            who = "another Pantobox"
            cure = _STOP_SERVICE
        elif holder in (_LGPIO_NAME, ""):
            who = "a program that uses lgpio" if holder else "another program"
            cure = f"{_STOP_SERVICE}. To find any other, run: sudo fuser -v /dev/gpiochip*"
        else:
            who = f'"{holder}"'
            cure = (
                "Stop that program, or take its overlay out of /boot/firmware/config.txt, "
                "or choose another pin in the config"
            )
        super().__init__(f"GPIO busy: {pin_label(pin)} is held by {who}. {cure}")


class NoChip(PinFault):
    """The header's GPIO chip is not there. `chip` is the number that the config gave, if any."""

    def __init__(self, chip: int | None) -> None:
        self.chip = chip
        super().__init__(
            "no GPIO chip has the label of a Raspberry Pi's header. "
            "Find its number with gpiodetect, and set chip in [gpio]"
            if chip is None
            else f"there is no /dev/gpiochip{chip}. "
            "Remove chip from [gpio], and the header's chip is found by its label"
        )


class NoPermission(PinFault):
    """This user may not open the device file `node`."""

    def __init__(self, node: str) -> None:
        self.node = node
        super().__init__(
            f"no permission for {node}. Run: sudo adduser $USER gpio, and log in again. "
            "For the service, run the installer again"
        )


class EdgesRefused(PinFault):
    """The pin is ours, but `backend` cannot have the kernel report its changes."""

    def __init__(self, pin: int, backend: str, cause: object) -> None:
        self.pin = pin
        self.backend = backend
        cure = (
            "RPi.GPIO cannot do it on kernel 6.6 or later. "
            'Run the installer again, and set backend = "auto" in [gpio]'
            if backend == "rpigpio"
            else "Move that button to another pin, and remove chip from [gpio] if it is set"
        )
        super().__init__(f"edge detection was refused on {pin_label(pin)}: {cause}. {cure}")
