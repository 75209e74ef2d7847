"""Each phone's stream of server-sent events, and the views that go out on them."""

import asyncio

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from device.loop.phones.link import PhoneEvents
from device.phones import limits
from device.phones.view_json import view_json
from device.ui.phone import PhoneView, PhoneViews

_NO_VIEWS = PhoneViews({}, "en", None)
_PING = b"event: ping\ndata: {}\n\n"
_REPLACED = b"event: replaced\ndata: {}\n\n"


class Streams:
    """The open streams, of which each phone has at most one."""

    def __init__(self, events: PhoneEvents) -> None:
        self._events = events
        self._open: dict[str, Stream] = {}
        self._views = _NO_VIEWS

    def __contains__(self, phone: str) -> bool:
        return phone in self._open

    @property
    def language(self) -> str:
        return self._views.language

    def publish(self, views: PhoneViews) -> None:
        """Send each phone its view, if that has changed."""
        before = self._views
        self._views = views
        all_change = (views.language, views.join) != (before.language, before.join)
        for phone, view in views.by_phone.items():
            if phone in self._open and (all_change or view != before.by_phone.get(phone)):
                self._show(view, self._open[phone])

    def add(self, phone: str, stream: "Stream") -> None:
        """The newest stream of a phone wins, and the loop does not hear of the change."""
        if older := self._open.get(phone):
            older.put(_REPLACED)
        else:
            self._events.connected(phone)
        self._open[phone] = stream
        if view := self._views.by_phone.get(phone):
            self._show(view, stream)

    def remove(self, phone: str, stream: "Stream") -> None:
        if self._open.get(phone) is stream:
            del self._open[phone]
            self._events.disconnected(phone)

    def _show(self, view: PhoneView, stream: "Stream") -> None:
        data = view_json(view, self._views.language, self._views.join)
        stream.shows_a_clock = view.seconds is not None
        stream.put(f"event: view\ndata: {data}\n\n".encode())


class Stream(Response):
    """A response that goes on until the phone leaves, or opens a newer one."""

    def __init__(self, streams: Streams, phone: str) -> None:
        self.status_code = 200
        self.init_headers({"content-type": "text/event-stream", "connection": "close"})
        self._streams = streams
        self._phone = phone
        self.shows_a_clock = False
        # None says that the phone has gone.
        self._waiting: asyncio.Queue[bytes | None] = asyncio.Queue()

    def put(self, event: bytes) -> None:
        self._waiting.put_nowait(event)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._streams.add(self._phone, self)
        watching = asyncio.create_task(self._watch(receive))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            while event := await self._next_event():
                goes_on = event != _REPLACED
                await send({"type": "http.response.body", "body": event, "more_body": goes_on})
                if not goes_on:
                    break
        finally:
            self._streams.remove(self._phone, self)
            watching.cancel()

    async def _next_event(self) -> bytes | None:
        """Pings let each end notice that the other has gone, and soon if a clock would freeze."""
        silence = (
            limits.SECONDS_BETWEEN_PINGS_WITH_CLOCK
            if self.shows_a_clock
            else limits.SECONDS_BETWEEN_PINGS
        )
        try:
            async with asyncio.timeout(silence):
                return await self._waiting.get()
        except TimeoutError:
            return _PING

    async def _watch(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self._waiting.put_nowait(None)
