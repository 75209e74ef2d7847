"""The listening sockets, which follow the machine's addresses as they come and go."""

import asyncio
import errno
import socket

from starlette.types import ASGIApp
from uvicorn import Config
from uvicorn.server import ServerState

from device.loop.phones.link import Listen
from device.phones import limits
from device.phones.addresses import home_addresses, join_address
from device.phones.connection import Connection
from device.ui.phone import Network

# Windows refuses access to a port that it has set aside.
_PORT_IS_TAKEN = (errno.EADDRINUSE, errno.EACCES)


class Listeners:
    """Hands the connections to uvicorn.

    uvicorn's own `Server` is not used, because it cannot change its addresses while it runs, and
    it wakes ten times a second.
    """

    def __init__(self, app: ASGIApp, listen: Listen) -> None:
        self._host = listen.host
        self._port = listen.port
        self._by_host: dict[str, asyncio.Server] = {}
        self._state = ServerState()
        self._config = Config(
            app,
            http=Connection,
            ws="none",
            lifespan="off",
            interface="asgi3",
            proxy_headers=False,
            timeout_keep_alive=limits.SECONDS_FOR_A_REQUEST,
            h11_max_incomplete_event_size=limits.LONGEST_HEAD,
            # An access log would hold the code, and warnings would let anybody fill the journal.
            access_log=False,
            log_config=None,
            log_level="error",
        )
        self._config.load()

    async def open(self, code: str) -> Network:
        """Listen on the addresses that there are now, and on no others."""
        hosts = self._hosts()
        for host in self._by_host.keys() - hosts:
            self._by_host.pop(host).close()
        for host in hosts:
            try:
                await self._listen_on(host)
            except OSError as error:
                # Offering only a less likely address would hide why no phone can join.
                if error.errno in _PORT_IS_TAKEN and host == hosts[0]:
                    return Network((), "busy_port", self._port)
        served = [host for host in hosts if host in self._by_host]
        if not served:
            return Network((), "no_network", self._port)
        addresses = tuple(join_address(host, self._port, code) for host in served)
        return Network(addresses, None, self._port)

    async def close(self) -> None:
        """Stop listening, and hang up on every phone."""
        while self._by_host:
            self._by_host.popitem()[1].close()
        # A connection that has just been accepted takes two turns of the event loop to be known.
        for _turn in range(2):
            await asyncio.sleep(0)
        for connection in list(self._state.connections):
            connection.transport.abort()
        await asyncio.sleep(0)
        await asyncio.gather(*self._state.tasks)

    def _hosts(self) -> list[str]:
        try:
            return [self._host] if self._host else home_addresses()
        except OSError:
            # A service that is shut off from the network may not even list the interfaces.
            return []

    async def _listen_on(self, host: str) -> None:
        if host in self._by_host:
            return
        # This sets SO_REUSEADDR, so that a restart gets its port back, except on Windows, where
        # that would let two programs share the port.
        listening = socket.create_server((host, self._port))
        self._port = listening.getsockname()[1]
        self._by_host[host] = await asyncio.get_running_loop().create_server(
            lambda: Connection(self._config, self._state, {}), sock=listening
        )
