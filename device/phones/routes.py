"""What the server answers: the page and its files, a stream of views, and taps."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus

from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp

from device.loop.phones.link import PhoneEvents
from device.phones import limits, pages
from device.phones.door import Door, Visitor
from device.phones.guard import Guard, refusal
from device.phones.streams import Stream, Streams
from device.phones.taps import read_tap

# The system's own table is not used, because on Windows it may call JavaScript plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
}


class Routes:
    """The application. The page's files are read once, so that no request waits for the disk."""

    def __init__(self, door: Door, streams: Streams, events: PhoneEvents) -> None:
        self._door = door
        self._streams = streams
        self._events = events
        self._taps = limits.Allowance(limits.TAPS)
        self._new_streams = limits.Allowance(limits.NEW_STREAMS)
        self._files = {
            path.name: (path.read_bytes(), _MEDIA_TYPES[path.suffix])
            for path in pages.FOLDER.iterdir()
            if path.suffix in _MEDIA_TYPES
        }

    def app(self) -> ASGIApp:
        routes = [
            Route("/{code}/tap", self._with_code(self._tap), methods=["POST"]),
            Route("/page/{name}.{suffix}", self._file),
            Route("/{code}/events", self._with_code(self._stream)),
            Route("/{code}/cookie", self._with_code(self._cookie)),
            Route("/{typed:path}", self._page),
        ]
        return Guard(Router(routes, redirect_slashes=False))

    def _with_code(
        self, answer: Callable[[Request, Visitor], Awaitable[Response]]
    ) -> Callable[[Request], Awaitable[Response]]:
        async def check_and_answer(request: Request) -> Response:
            visitor = Visitor(request)
            if objection := self._door.objection_to(visitor, request.path_params["code"]):
                return refusal(objection)
            return await answer(request, visitor)

        return check_and_answer

    async def _file(self, request: Request) -> Response:
        name = "{name}.{suffix}".format_map(request.path_params)
        if name not in self._files:
            return refusal(HTTPStatus.NOT_FOUND)
        content, media_type = self._files[name]
        return Response(content, media_type=media_type)

    async def _page(self, request: Request) -> Response:
        """The code is in the address, or comes from the field on the door's page."""
        visitor = Visitor(request)
        language = self._streams.language
        in_address = request.path_params["typed"]
        code = self._door.code_in(in_address or request.query_params.get("code", ""))
        if objection := self._door.objection_to(visitor, code):
            is_wrong = code != "" and objection == HTTPStatus.NOT_FOUND
            page = pages.door_page(language, is_wrong, self._door.seconds_to_wait(visitor))
            return HTMLResponse(page, objection, {"connection": "close"})
        if code != in_address:
            return visitor.hand_token(RedirectResponse(f"/{code}", HTTPStatus.SEE_OTHER))
        return visitor.hand_token(HTMLResponse(pages.game_page(language)))

    async def _cookie(self, request: Request, visitor: Visitor) -> Response:
        """Whether the browser has kept its token, which the page's scripts may not read."""
        return Response(status_code=HTTPStatus.FORBIDDEN if visitor.is_new else HTTPStatus.OK)

    async def _stream(self, request: Request, visitor: Visitor) -> Response:
        # Starlette would let HEAD through, and that must not take the place of a phone's stream.
        if request.method != "GET":
            return refusal(HTTPStatus.METHOD_NOT_ALLOWED)
        if not self._new_streams.take(visitor.address):
            return refusal(HTTPStatus.TOO_MANY_REQUESTS)
        return visitor.hand_token(Stream(self._streams, visitor.phone))

    async def _tap(self, request: Request, visitor: Visitor) -> Response:
        if visitor.is_new:
            return refusal(HTTPStatus.FORBIDDEN)
        # Tokens are free, so those that have no stream share the allowance of their address.
        sender = visitor.phone if visitor.phone in self._streams else visitor.address
        if not self._taps.take(sender):
            return refusal(HTTPStatus.TOO_MANY_REQUESTS)
        body = b""
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > limits.LONGEST_TAP:
                    return refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        except ClientDisconnect:
            return refusal(HTTPStatus.BAD_REQUEST)
        tap = read_tap(body)
        if tap is None:
            return refusal(HTTPStatus.BAD_REQUEST)
        self._events.tapped(visitor.phone, tap)
        return Response(status_code=HTTPStatus.NO_CONTENT)
