"""The kernel's I2C and SPI devices, with a model of a panel on the far end."""

from collections.abc import Callable, Iterable
from typing import Any

from drivers.fake.oled import FakeOled
from drivers.system import i2c_failure

_I2C_DATA = 0x40


class FakePort:
    """A bus whose panel can be unplugged, and which counts the bytes that cross it."""

    def __init__(self, oled: FakeOled) -> None:
        self.oled = oled
        self.plugged = True
        self.bytes_sent = 0

    def unplug(self) -> None:
        self.plugged = False
        self.oled.power_up()

    def plug(self) -> None:
        self.plugged = True

    def close(self) -> None:
        """The model holds nothing that needs closing."""

    def _deliver(self, is_data: bool, values: bytes) -> None:
        if is_data:
            self.oled.data(values)
        else:
            self.oled.command(values)


class FakeSMBus(FakePort):
    """Stands in for smbus2's SMBus. A write fails unless the panel is there to answer."""

    def __init__(self, oled: FakeOled, address: int) -> None:
        super().__init__(oled)
        self._address = address

    def write_i2c_block_data(self, address: int, control: int, values: Iterable[int]) -> None:
        self._transfer(address, bytes((control, *values)))

    def i2c_rdwr(self, message: Any) -> None:
        self._transfer(message.addr, bytes(message))

    def _transfer(self, address: int, message: bytes) -> None:
        if not self.plugged or address != self._address:
            raise i2c_failure()
        self.bytes_sent += 1 + len(message)
        self._deliver(message[0] == _I2C_DATA, message[1:])


class FakeSpiDev(FakePort):
    """Stands in for spidev's SpiDev. As on real SPI, a write succeeds even with no panel."""

    def __init__(self, oled: FakeOled, dc_level: Callable[[], float]) -> None:
        super().__init__(oled)
        self._dc_level = dc_level

    def open(self, port: int, device: int) -> None:
        """Any port will do."""

    def writebytes(self, values: Iterable[int]) -> None:
        message = bytes(values)
        self.bytes_sent += len(message)
        if self.plugged:
            self._deliver(bool(self._dc_level()), message)
