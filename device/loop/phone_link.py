"""What the loop needs of a server for phones, and what such a server tells the loop."""

from collections.abc import Callable
from typing import Protocol

from device.ui.phone import Network, PhoneViews, Tap


class PhoneEvents(Protocol):
    """A server calls these from any thread. They return at once, and the loop acts in order."""

    def network_changed(self, network: Network) -> None: ...

    def connected(self, phone: str) -> None: ...

    def disconnected(self, phone: str) -> None: ...

    def tapped(self, phone: str, tap: Tap) -> None: ...


class PhoneServer(Protocol):
    """Serves the page to phones. Only `close` may wait for anything."""

    def serve(self, code: str | None) -> None:
        """Answer requests that have this code from now on, or with None stop listening."""

    def publish(self, views: PhoneViews) -> None:
        """Send each phone its view, if that has changed."""

    def close(self) -> None: ...


MakePhoneServer = Callable[[PhoneEvents], PhoneServer]
