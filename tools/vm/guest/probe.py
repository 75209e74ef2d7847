"""Tries each way of sending to the scene's own listeners, and prints the ways that were refused.

The scene `phones` runs it once as root, and once inside the service's sandbox.
"""

import socket
import sys

_SECONDS_TO_CONNECT = 2


def tcp(address):
    with socket.socket() as sender:
        sender.settimeout(_SECONDS_TO_CONNECT)
        sender.connect(address)


def tcp_fast_open(address):
    """This opens a connection with no call of connect."""
    with socket.socket() as sender:
        # Python's own timeout would give up before the connection had been tried.
        seconds = _SECONDS_TO_CONNECT.to_bytes(16, sys.byteorder)
        sender.setsockopt(socket.SOL_SOCKET, socket.SO_SNDTIMEO, seconds)
        sender.sendto(b"hello", socket.MSG_FASTOPEN, address)


def udp(address):
    with socket.socket(type=socket.SOCK_DGRAM) as sender:
        sender.sendto(b"hello", address)


WAYS = (tcp, tcp_fast_open, udp)

if __name__ == "__main__":
    host, port = sys.argv[1:]
    for way in WAYS:
        try:
            way((host, int(port)))
        except OSError as error:
            print(f"{way.__name__} was refused: {error}")
