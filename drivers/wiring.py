"""What is connected where. Pins are BCM numbers."""

from typing import Literal, NamedTuple, get_args

Button = Literal["roll", "correct", "swap", "back"]
BUTTONS: tuple[Button, ...] = get_args(Button)
# These are in order of preference.
BACKENDS = ("auto", "gpiod", "lgpio", "rpigpio", "mock")
# luma refuses any other speed.
SPI_SPEEDS = (500_000, *(mhz * 10**6 for mhz in (1, 2, 4, 8, *range(16, 49, 4), 50, 52)))


class PanelModel(NamedTuple):
    """What drawing needs to know of a panel: its width and height, and whether it has color."""

    size: tuple[int, int]
    color: bool


PANELS = {
    "ssd1306": PanelModel((128, 64), color=False),
    "sh1106": PanelModel((128, 64), color=False),
    "ssd1309": PanelModel((128, 64), color=False),
    "ssd1331": PanelModel((96, 64), color=True),
    "ssd1351": PanelModel((128, 128), color=True),
}

# Ports that are not listed come from overlays, whose pins we cannot know.
_BUS_PINS = {
    ("i2c", 0): {"SDA": 0, "SCL": 1},
    ("i2c", 1): {"SDA": 2, "SCL": 3},
    ("spi", 0): {"MOSI": 10, "SCLK": 11, "CE0": 8, "MISO": 9, "CE1": 7},
    ("spi", 1): {"MOSI": 20, "SCLK": 21, "CE0": 18, "MISO": 19},
}
# The header's physical pin for BCM 0, 1, 2 and so on.
HEADER_PINS = (
    *(27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33),
    *(8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13),
)


def pin_label(bcm: int) -> str:
    """Name a pin both ways, as in "GPIO17 (pin 11)"."""
    return f"GPIO{bcm} (pin {HEADER_PINS[bcm]})"


class ButtonWiring(NamedTuple):
    """The [buttons] section of the config."""

    roll: int = 17
    correct: int = 27
    swap: int = 22
    back: int = 23

    @property
    def pins(self) -> dict[Button, int]:
        return dict(zip(BUTTONS, self, strict=True))


class BuzzerWiring(NamedTuple):
    """The [buzzer] section of the config."""

    pin: int = 18
    type: str = "passive"
    active_high: bool = True


class DisplayWiring(NamedTuple):
    """The [display] section of the config. `reset` is None if the panel has no RES pin."""

    panel: str = "ssd1306"
    bus: str = "i2c"
    port: int = 1
    address: int = 0x3C
    dc: int = 24
    reset: int | None = None
    rotate: int = 0
    bgr: bool = True
    spi_hz: int = 4_000_000

    @property
    def model(self) -> PanelModel:
        return PANELS[self.panel]

    @property
    def bus_pins(self) -> dict[str, int]:
        """The pins that the bus itself takes, by the name of their signal."""
        return _BUS_PINS.get((self.bus, self.port), {})

    @property
    def node(self) -> str:
        """The bus's device file."""
        return f"/dev/i2c-{self.port}" if self.bus == "i2c" else f"/dev/spidev{self.port}.0"


class GpioWiring(NamedTuple):
    """The [gpio] section of the config."""

    backend: str = "auto"
    chip: int | None = None


class Wiring(NamedTuple):
    """All the hardware sections of the config."""

    buttons: ButtonWiring = ButtonWiring()
    buzzer: BuzzerWiring = BuzzerWiring()
    display: DisplayWiring = DisplayWiring()
    gpio: GpioWiring = GpioWiring()
