"""The option `--listen`, and the server for phones that each command gets."""

from argparse import ArgumentParser, ArgumentTypeError
from functools import partial
from ipaddress import IPv4Address

from device.input_errors import quoted
from device.loop.phones.link import (
    Listen,
    MakePhoneServer,
    PhoneEvents,
    PhoneServer,
    is_private,
)
from device.loop.phones.starter import NotListening, ServerOnDemand

_HIGHEST_PORT = 65535
_EXAMPLE = "such as 192.168.1.23, or 127.0.0.1 for this machine alone"


def add_listen(parser: ArgumentParser, *, can_refuse_phones: bool = False) -> None:
    either = parser.add_mutually_exclusive_group()
    add = either.add_argument
    add("--listen", type=_listen, metavar="ADDRESS[:PORT]", help="serve phones at this address")
    if can_refuse_phones:
        add("--no-phones", action="store_true", help="do not offer phones")


def phones_in_real_time(listen: Listen | None) -> MakePhoneServer:
    return _on_demand(listen or Listen(), waits=False)


def phones_in_replay(listen: Listen | None) -> MakePhoneServer:
    return _on_demand(listen, waits=True) if listen else NotListening


def _on_demand(listen: Listen, *, waits: bool) -> MakePhoneServer:
    def load(events: PhoneEvents) -> PhoneServer:
        from device.phones.server import WebServer

        return WebServer(events, listen)

    return partial(ServerOnDemand, load, waits=waits)


def _listen(text: str) -> Listen:
    host, colon, port = text.strip().lower().partition(":")
    try:
        address = IPv4Address("127.0.0.1" if host == "localhost" else host)
    except ValueError:
        raise ArgumentTypeError(f"{quoted(text)} must be an IPv4 address, {_EXAMPLE}") from None
    if address.is_unspecified:
        raise ArgumentTypeError(
            f"{address} means every address, public ones too. Name one of this machine's private "
            f"addresses, {_EXAMPLE}. Without --listen, sim and run use all the private ones"
        )
    if not (address.is_loopback or is_private(address)):
        raise ArgumentTypeError(f"{address} is not a private address. Name one {_EXAMPLE}")
    if not colon:
        return Listen(str(address))
    if not port.isdecimal() or int(port) > _HIGHEST_PORT:
        raise ArgumentTypeError(f"the port must be from 0 to {_HIGHEST_PORT}, not {quoted(port)}")
    return Listen(str(address), int(port))
