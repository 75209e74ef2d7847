"""The checks that every request must pass, and the headers that every answer carries."""

from http import HTTPStatus

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from device.phones import limits

# Nobody on the internet can own a name that ends like this, and so point it at the gadget.
_RESERVED_SUFFIXES = (".home.arpa", ".internal", ".local", ".localhost", ".test")
_POLICY = (
    b"default-src 'self'; img-src 'self' data:; "
    b"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = (
    (b"cache-control", b"no-store"),
    (b"content-security-policy", _POLICY),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
)


def refusal(status: HTTPStatus) -> Response:
    """An answer that gives nothing away, and hangs up without reading the rest of the request."""
    return PlainTextResponse(status.phrase, status, {"connection": "close"})


class Guard:
    """Lets a request through to `app` only if no other site can have made a browser send it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        objection = _objection_to(scope)
        answer = refusal(objection) if objection else self._app
        await answer(scope, receive, send_with_headers)


def _objection_to(scope: Scope) -> HTTPStatus | None:
    size = len(scope["raw_path"]) + len(scope["query_string"])
    size += sum(len(name) + len(value) for name, value in scope["headers"])
    if size > limits.LONGEST_HEAD:
        return HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
    headers = Headers(scope=scope)
    if int(headers.get("content-length", 0)) > limits.LONGEST_TAP:
        return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    host = headers.get("host", "").lower()
    name = host.partition(":")[0]
    if name != scope["server"][0] and name != "localhost" and not name.endswith(_RESERVED_SUFFIXES):
        return HTTPStatus.FORBIDDEN
    # A browser names the origin of every POST, so one with none does not come from another site.
    origin = headers.get("origin")
    if origin is not None and origin.lower() != f"http://{host}":
        return HTTPStatus.FORBIDDEN
    return None
