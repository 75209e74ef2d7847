"""The server for phones, on a thread of its own."""

import asyncio
from collections.abc import Coroutine
from threading import Thread
from typing import Any

from device.loop.phones.link import Listen, PhoneEvents
from device.phones.door import Door
from device.phones.listeners import Listeners
from device.phones.routes import Routes
from device.phones.streams import Streams
from device.ui.phone import Network, PhoneViews

SECONDS_BETWEEN_LOOKS = 5


class WebServer:
    """A `PhoneServer`. Each call returns when the server's thread has done what it asks."""

    def __init__(self, events: PhoneEvents, listen: Listen) -> None:
        self._events = events
        self._door = Door()
        self._streams = Streams(events)
        self._listeners = Listeners(Routes(self._door, self._streams, events).app(), listen)
        self._network = Network()
        self._changing = asyncio.Lock()
        # The usual kind of loop on Windows stops listening for good if one accept fails.
        self._loop = asyncio.SelectorEventLoop()
        self._watching = self._loop.create_task(self._watch_the_network())
        self._thread = Thread(target=self._loop.run_forever, name="phones", daemon=True)
        self._thread.start()

    def serve(self, code: str | None) -> None:
        self._run(self._use_code(code))

    def publish(self, views: PhoneViews) -> None:
        """Waiting for the views to be written keeps drawing from competing with them."""
        self._run(self._publish(views))

    def close(self) -> None:
        self._run(self._finish())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _publish(self, views: PhoneViews) -> None:
        self._streams.publish(views)
        # The streams write in the next turn of the event loop.
        await asyncio.sleep(0)

    async def _use_code(self, code: str | None) -> None:
        self._door.code = code
        await self._follow_the_network()

    async def _finish(self) -> None:
        await self._use_code(None)
        self._watching.cancel()
        await asyncio.wait([self._watching])

    async def _watch_the_network(self) -> None:
        """Wi-Fi may come up late or change its address, and a busy port may be freed."""
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            await self._follow_the_network()

    async def _follow_the_network(self) -> None:
        async with self._changing:
            if self._door.code:
                network = await self._listeners.open(self._door.code)
            else:
                await self._listeners.close()
                network = Network()
            if network != self._network:
                self._network = network
                self._events.network_changed(network)
