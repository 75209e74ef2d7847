"""A gpiozero pin factory on libgpiod v2. It sleeps until an edge, and has the kernel's times."""

import os
import select
from threading import RLock, Thread
from typing import Any

import gpiod
from gpiod.line import Bias, Direction, Edge, Value
from gpiozero import PinEdgeDetectUnsupported, PinSetInput
from gpiozero.pins.local import LocalPiFactory, LocalPiPin

from drivers.pins.errors import OUR_NAME
from drivers.pins.gpiochip import chip_path, naming_edge_errors, naming_pin_holder
from drivers.pins.software_pwm import SoftwarePwm

_BIASES = {"up": Bias.PULL_UP, "down": Bias.PULL_DOWN, "floating": Bias.DISABLED}
_EDGES = {"both": Edge.BOTH, "rising": Edge.RISING, "falling": Edge.FALLING, "none": Edge.NONE}
_DIRECTIONS = {"input": Direction.INPUT, "output": Direction.OUTPUT}
# How many edges the kernel queues for a pin. This is the most that it allows, because one bouncing
# press can fill its default of 16.
_EDGES_KEPT = 1024


class GpiodFactory(LocalPiFactory):  # type: ignore[misc]
    """The pins of /dev/gpiochip`chip`."""

    def __init__(self, chip: int) -> None:
        super().__init__()
        self.pin_class = _Pin
        self.chip = chip
        self._device = gpiod.Chip(chip_path(chip))
        self._watcher = _Watcher()

    def close(self) -> None:
        if self._device:
            super().close()
            self._watcher.close()
            self._device.close()


class _Watcher:
    """One thread that waits for the edges of every pin, and reports them oldest first."""

    def __init__(self) -> None:
        self._lock = RLock()
        self._watched: dict[int, tuple[_Pin, gpiod.LineRequest]] = {}
        self._poll = select.epoll()
        self._closing = os.eventfd(0)
        self._poll.register(self._closing, select.EPOLLIN)
        self._thread = Thread(target=self._run, name="edges", daemon=True)
        self._thread.start()

    def add(self, pin: "_Pin", request: gpiod.LineRequest) -> None:
        with self._lock:
            self._watched[request.fd] = (pin, request)
            self._poll.register(request.fd, select.EPOLLIN)

    def remove(self, request: gpiod.LineRequest) -> None:
        with self._lock:
            if self._watched.pop(request.fd, None):
                self._poll.unregister(request.fd)

    def close(self) -> None:
        os.eventfd_write(self._closing, 1)
        self._thread.join()
        self._poll.close()
        os.close(self._closing)

    def _run(self) -> None:
        while self._closing not in dict(self._poll.poll()):
            for pin, event in sorted(self._read(), key=lambda edge: edge[1].timestamp_ns):
                if report := pin.when_changed:
                    rising = event.event_type is event.Type.RISING_EDGE
                    report(event.timestamp_ns / 1e9, int(rising))

    def _read(self) -> list[tuple["_Pin", gpiod.EdgeEvent]]:
        # Ask again under the lock: a pin may have been closed since, and reading would block.
        with self._lock:
            ready = [self._watched[fd] for fd, _ in self._poll.poll(0) if fd in self._watched]
            return [(pin, event) for pin, request in ready for event in request.read_edge_events()]


class _Pin(LocalPiPin):  # type: ignore[misc]
    """One GPIO pin.

    Its line is requested from the kernel only once its direction is known, so that an output starts
    at the right level.
    """

    def __init__(self, factory: GpiodFactory, info: Any) -> None:
        super().__init__(factory, info)
        self._request: gpiod.LineRequest | None = None
        self._function = "input"
        self._pull = info.pull or "floating"
        self._edges = "both"
        self._state: float = 0
        self._frequency: float | None = None
        self._pwm: SoftwarePwm | None = None

    def close(self) -> None:
        self.when_changed = None
        if self._pwm:
            self._pwm.close()
        if self._request:
            self._request.release()
        self._request = None
        self._pwm = None
        self._frequency = None

    def output_with_state(self, state: float) -> None:
        # The pull resistor stays set after we exit, so the pin rests even if we are killed.
        self._function = "output"
        self._pull = "up" if state else "down"
        self._state = state
        self._configure()

    def _configure(self, edges: str = "none") -> gpiod.LineRequest:
        settings = gpiod.LineSettings(
            direction=_DIRECTIONS[self._function],
            edge_detection=_EDGES[edges],
            bias=_BIASES[self._pull],
            output_value=Value.ACTIVE if self._state else Value.INACTIVE,
        )
        if self._request:
            self._request.reconfigure_lines({self._number: settings})
            return self._request
        with naming_pin_holder(self._number, self.factory.chip):
            request: gpiod.LineRequest = self.factory._device.request_lines(
                {self._number: settings}, consumer=OUR_NAME, event_buffer_size=_EDGES_KEPT
            )
        self._request = request
        return request

    def _line(self) -> gpiod.LineRequest:
        return self._request or self._configure()

    def _get_function(self) -> str:
        return self._function

    def _set_function(self, value: str) -> None:
        self._function = value
        self._configure()

    def _get_pull(self) -> str:
        return self._pull

    def _set_pull(self, value: str) -> None:
        self._pull = value
        self._configure(self._edges if self.when_changed else "none")

    def _get_state(self) -> float:
        if self._function == "output":
            return self._state
        return int(self._line().get_value(self._number) is Value.ACTIVE)

    def _set_state(self, value: float) -> None:
        if self._function != "output":
            raise PinSetInput(f"cannot set the state of {self!r}, which is an input")
        self._state = value
        if self._frequency and 0 < value < 1:
            self._pwm = self._pwm or SoftwarePwm(self._write)
            self._pwm.play(self._frequency, value)
            return
        if self._pwm:
            self._pwm.stop()
        self._write(bool(value))

    def _write(self, level: bool) -> None:
        self._line().set_value(self._number, Value.ACTIVE if level else Value.INACTIVE)

    def _get_frequency(self) -> float | None:
        return self._frequency

    def _set_frequency(self, value: float | None) -> None:
        self._frequency = value
        self._set_state(self._state if value else self._pull == "up")

    def _set_bounce(self, value: float | None) -> None:
        if value:
            raise PinEdgeDetectUnsupported("this backend reports every edge, and does not debounce")

    def _get_edges(self) -> str:
        return self._edges

    def _set_edges(self, value: str) -> None:
        self._edges = value
        if self.when_changed:
            self._configure(value)

    def _enable_event_detect(self) -> None:
        with naming_edge_errors(self._number, "gpiod"):
            self.factory._watcher.add(self, self._configure(self._edges))

    def _disable_event_detect(self) -> None:
        if self._request:
            self.factory._watcher.remove(self._request)
            self._configure()
