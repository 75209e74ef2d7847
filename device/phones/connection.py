"""A connection as uvicorn handles it, with limits that keep one phone from holding up the rest."""

import asyncio
import socket
import sys
from contextlib import suppress

from uvicorn.protocols.http.h11_impl import H11Protocol

from device.phones import limits

_TOO_MANY = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-length: 0\r\n\r\n"
# Each system has its own option for how long to go on sending to a phone that does not answer.
# Python has no name for macOS's TCP_RXT_CONNDROPTIME, or for TCP_MAXRT on Windows.
if sys.platform == "linux":
    _GIVE_UP = (socket.TCP_USER_TIMEOUT, limits.SECONDS_WITHOUT_ANSWER * 1000)
elif sys.platform == "win32":
    _GIVE_UP = (5, limits.SECONDS_WITHOUT_ANSWER)
else:
    _GIVE_UP = (0x80, limits.SECONDS_WITHOUT_ANSWER)


class Connection(H11Protocol):
    """It is dropped if it is one too many, is slow to ask, or does not take what it is sent."""

    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if self._is_one_too_many():
            self.connections.discard(self)
            transport.write(_TOO_MANY)
            transport.close()
            return
        transport.set_write_buffer_limits(limits.MOST_UNSENT_BYTES)
        # A phone may have hung up already.
        with suppress(OSError):
            ours = transport.get_extra_info("socket")
            ours.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            ours.setsockopt(socket.IPPROTO_TCP, *_GIVE_UP)
        self._expect_a_request()

    def on_response_complete(self) -> None:
        self._expect_a_request()
        super().on_response_complete()

    def pause_writing(self) -> None:
        """Too much is unsent. The page connects again, and then gets only the newest view."""
        self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_deadline()
        super().connection_lost(exc)

    def _is_one_too_many(self) -> bool:
        if self.client is None or len(self.connections) > limits.MOST_CONNECTIONS:
            return True
        clients = [each.client for each in self.connections if isinstance(each, Connection)]
        addresses = [client[0] for client in clients if client]
        return addresses.count(self.client[0]) > limits.MOST_CONNECTIONS_PER_ADDRESS

    def _expect_a_request(self) -> None:
        self._cancel_deadline()
        self._deadline = self.loop.call_later(limits.SECONDS_FOR_A_REQUEST, self._drop_if_idle)

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()

    def _drop_if_idle(self) -> None:
        exchange = self.cycle
        is_streaming = exchange and exchange.response_started and not exchange.response_complete
        if not is_streaming:
            self.transport.abort()
