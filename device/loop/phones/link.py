"""What the loop needs of a server for phones, and what such a server tells the loop."""

from collections.abc import Callable
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple, Protocol

from device.ui.phone import Network, PhoneViews, Tap

# It is fixed, so that phones come back after a restart. With four digits, any address fits into
# a QR code of version 2.
DEFAULT_PORT = 7268
_PRIVATE_NETWORKS = ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")


class Listen(NamedTuple):
    """Where to serve phones. No `host` means every private address, and port 0 any free port."""

    host: str | None = None
    port: int = DEFAULT_PORT


def is_private(address: IPv4Address) -> bool:
    """Whether a home network can have this address. Python's own `is_private` allows more."""
    return any(address in IPv4Network(network) for network in _PRIVATE_NETWORKS)


class PhoneEvents(Protocol):
    """A server calls these from any thread. They return at once, and the loop acts in order."""

    def network_changed(self, network: Network) -> None: ...

    def connected(self, phone: str) -> None: ...

    def disconnected(self, phone: str) -> None: ...

    def tapped(self, phone: str, tap: Tap) -> None: ...


class PhoneServer(Protocol):
    """Serves the page to phones. The loop never calls it, and no call waits for a phone."""

    def serve(self, code: str | None) -> None:
        """Answer requests that have this code from now on, or with None stop listening."""

    def publish(self, views: PhoneViews) -> None:
        """Send each phone its view, if that has changed."""

    def close(self) -> None: ...


MakePhoneServer = Callable[[PhoneEvents], PhoneServer]
