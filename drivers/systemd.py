"""Tells systemd that we are ready and alive. Outside a service it does nothing."""

import os
import socket
from contextlib import suppress

from drivers.clock import NEVER

# The watchdog is told this many times in each of its periods, so one late notice does no harm.
_NOTICES_PER_PERIOD = 3
_LONGEST_EXIT_SECONDS = 180


class ServiceManager:
    """Sends notices to systemd. `due` is when its watchdog next needs to hear from us."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        period = int(os.environ.get("WATCHDOG_USEC") or 0) / 1e6
        self._interval = period / _NOTICES_PER_PERIOD if period else NEVER
        self.due = NEVER

    def ready(self, now: float) -> None:
        """Say that the start is complete."""
        self._notify(b"READY=1")
        self.due = now + self._interval

    def alive(self, now: float) -> None:
        """Reassure the watchdog, if that is due."""
        if now >= self.due:
            self._notify(b"WATCHDOG=1")
            self.due = now + self._interval

    def allow_slow_exit(self) -> None:
        """Have the watchdog wait, since a slow disk can hold up even the exit of the process."""
        if self._interval != NEVER:
            self._notify(f"WATCHDOG_USEC={_LONGEST_EXIT_SECONDS * 1_000_000}".encode())

    def _notify(self, message: bytes) -> None:
        if self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
                manager.sendto(message, socket.MSG_DONTWAIT, self._address)
