"""Buttons that close a GPIO pin to ground."""

from collections.abc import Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue

from gpiozero import DigitalInputDevice, Factory

from drivers.buttons import Edge
from drivers.clock import Clock
from drivers.wiring import Button, ButtonWiring

# An edge that claims to be more seconds old than this is dated now instead. Older kernels stamp
# edges with the wall clock, which makes their age nonsense.
_OLDEST_BELIEVABLE = 10.0


class _Switch:
    """One button's pin, which puts each edge in the queue with the time that it happened."""

    def __init__(
        self, button: Button, device: DigitalInputDevice, clock: Clock, queue: "_Queue"
    ) -> None:
        self.device = device
        self._button = button
        self._clock = clock
        self._queue = queue
        self._factory = device.pin_factory
        device.pin.when_changed = self._changed

    def _changed(self, ticks: float, level: int) -> None:
        # This must stay simple, because under lgpio one exception ends every button's callbacks.
        age = self._factory.ticks_diff(self._factory.ticks(), ticks)
        at = self._clock() - (age if 0 <= age < _OLDEST_BELIEVABLE else 0)
        self._queue.put(Edge(self._button, not level, at))


_Queue = SimpleQueue[Edge | None]


class GpioButtons:
    """Reads the buttons from GPIO pins.

    gpiozero's own Button class is not used, because it would add a polling thread for each button.
    """

    def __init__(self, wiring: ButtonWiring, pins: Factory, clock: Clock) -> None:
        self._queue: _Queue = SimpleQueue()
        self._woken_by: Edge | None = None
        self._switches = {
            button: _Switch(
                button, DigitalInputDevice(pin, pull_up=True, pin_factory=pins), clock, self._queue
            )
            for button, pin in wiring.pins.items()
        }

    def is_down(self, button: Button) -> bool:
        return bool(self._switches[button].device.value)

    def edges(self) -> Iterator[Edge]:
        edge = self._woken_by
        self._woken_by = None
        if edge:
            yield edge
        while not self._queue.empty():
            # `wake` puts None in the queue.
            edge = self._queue.get()
            if edge:
                yield edge

    def wait(self, timeout: float | None) -> None:
        if self._woken_by is None:
            with suppress(Empty):
                self._woken_by = self._queue.get(timeout=timeout)

    def wake(self) -> None:
        self._queue.put(None)

    def close(self) -> None:
        for switch in self._switches.values():
            switch.device.close()
