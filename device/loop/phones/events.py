"""Hands what a server hears from phones over to the loop."""

from collections.abc import Callable

from device.loop.inbox import Inbox
from device.session.shell import Shell
from device.ui.phone import Network, Tap
from device.ui.response import Response
from drivers.clock import Clock


class PhoneEventsForLoop:
    """Each event waits in the inbox for the loop's next step. `sound` plays what comes of a tap."""

    def __init__(
        self, shell: Shell, inbox: Inbox, clock: Clock, sound: Callable[[Response | None], None]
    ) -> None:
        self._shell = shell
        self._room = shell.session.household.phones
        self._inbox = inbox
        self._clock = clock
        self._sound = sound

    def network_changed(self, network: Network) -> None:
        self._inbox.put(lambda: self._room.use_network(network))

    def connected(self, phone: str) -> None:
        self._inbox.put(lambda: self._shell.connect_phone(phone, self._clock()))

    def disconnected(self, phone: str) -> None:
        self._inbox.put(lambda: self._room.disconnect(phone, self._clock()))

    def tapped(self, phone: str, tap: Tap) -> None:
        self._inbox.put(lambda: self._sound(self._shell.take_tap(phone, tap, self._clock())))
