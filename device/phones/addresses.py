"""Finds this machine's addresses on the home network, and makes the QR code for each."""

from functools import lru_cache
from ipaddress import IPv4Address

import ifaddr
import segno

from device.loop.phones.link import is_private
from device.ui.phone import Address

# Linux and macOS begin the names of bridges, tunnels and virtual adapters with these.
_VIRTUAL_PREFIXES = (
    *("br-", "bridge", "cni", "docker", "lxc", "lxd", "podman", "vbox", "veth", "virbr", "vmnet"),
    *("feth", "ipsec", "nordlynx", "ppp", "tailscale", "tap", "tun", "utun", "vnic", "wg", "zt"),
)
# Windows describes an adapter in words.
_VIRTUAL_WORDS = (
    *("anyconnect", "bluetooth", "hyper-v", "loopback", "tunnel", "virtual", "vmware", "vpn"),
    *("wintun", "wireguard", "zerotier"),
)
_HOME_PREFIXES = ("en", "eth", "wl")
_HOME_WORDS = ("802.11", "ethernet", "gbe", "wi-fi", "wifi", "wireless")
# Home routers mostly hand out addresses that begin with 192, and containers ones with 172.
_FIRST_BYTES = (192, 10, 172)


def home_addresses() -> list[str]:
    """The private IPv4 addresses of the interfaces, with the likeliest to reach a phone first."""
    ranks = {}
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            if isinstance(each.ip, str) and is_private(address := IPv4Address(each.ip)):
                by_range = _FIRST_BYTES.index(address.packed[0])
                ranks[each.ip] = (_rank_of(adapter.nice_name.lower()), by_range)
    return sorted(ranks, key=ranks.__getitem__)


def _rank_of(name: str) -> int:
    if name.startswith(_VIRTUAL_PREFIXES) or any(word in name for word in _VIRTUAL_WORDS):
        return 2
    if name.startswith(_HOME_PREFIXES) or any(word in name for word in _HOME_WORDS):
        return 0
    return 1


@lru_cache(maxsize=16)
def join_address(host: str, port: int, code: str) -> Address:
    """The address with the coarsest QR code that can hold it, since the panel is small."""
    url = f"http://{host}:{port}/{code}"
    matrix = segno.make_qr(url, error="L", boost_error=False).matrix
    rows = ("".join("#" if is_dark else "." for is_dark in row) for row in matrix)
    return Address(url, tuple(rows))
