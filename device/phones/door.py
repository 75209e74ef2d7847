"""Who is let in: the code in the address, and the secret token by which a phone is known."""

import re
import secrets
from collections import deque
from hashlib import sha256
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import Response

from device.phones import limits

_COOKIE = "pantobox"
_COOKIE_SECONDS = 365 * 24 * 60 * 60
_TOKEN_BYTES = 16
_TOKEN = re.compile("[0-9a-f]{32}")
_ID_LENGTH = 24
_STRAYS = re.compile(r"[/.\s]")


class Visitor:
    """The sender of a request. One that `is_new` came with no token, and has been given one.

    `phone` is a digest of the token, so that the token itself goes no further than here.
    """

    def __init__(self, request: Request) -> None:
        token = request.cookies.get(_COOKIE, "")
        self.is_new = not _TOKEN.fullmatch(token)
        self._token = secrets.token_hex(_TOKEN_BYTES) if self.is_new else token
        self.phone = sha256(self._token.encode()).hexdigest()[:_ID_LENGTH]
        self.address = request.client.host if request.client else ""

    def hand_token(self, response: Response) -> Response:
        # A "strict" cookie may be left out when a camera app opens the page, which costs the seat.
        if self.is_new:
            response.set_cookie(
                _COOKIE, self._token, _COOKIE_SECONDS, httponly=True, samesite="lax"
            )
        return response


class Door:
    """Checks codes. While `code` is None, none is right."""

    def __init__(self) -> None:
        self.code: str | None = None
        self._wrong_codes = limits.Allowance(limits.WRONG_CODES)
        self._joined: deque[str] = deque(maxlen=limits.MOST_SENDERS_REMEMBERED)

    def code_in(self, typed: str) -> str:
        """What was typed, less any stray slash, dot or space, if that leaves a possible code."""
        code = _STRAYS.sub("", typed)
        return code if len(code) == len(self.code or "") else typed

    def seconds_to_wait(self, visitor: Visitor) -> int:
        return self._wrong_codes.seconds_to_wait(visitor.address)

    def objection_to(self, visitor: Visitor, code: str) -> HTTPStatus | None:
        """Why this visitor may not come in with this code, if there is a reason.

        After too many wrong codes an address is refused the right one too, or else it could go on
        guessing. That does not apply to a phone which has already joined.
        """
        # Browsers ask for files such as favicon.ico by themselves, and those are no guesses.
        if self.code is None or not code.isalnum():
            return HTTPStatus.NOT_FOUND
        has_joined = visitor.phone in self._joined
        if not has_joined and self.seconds_to_wait(visitor):
            return HTTPStatus.TOO_MANY_REQUESTS
        if not secrets.compare_digest(code.lower().encode(), self.code.encode()):
            is_within_limit = self._wrong_codes.take(visitor.address)
            return HTTPStatus.NOT_FOUND if is_within_limit else HTTPStatus.TOO_MANY_REQUESTS
        if not has_joined:
            self._joined.append(visitor.phone)
        return None
