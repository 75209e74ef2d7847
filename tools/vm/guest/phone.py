"""A phone with no browser: it makes the same requests as the page does."""

import json
import uuid
from http.client import HTTPConnection
from threading import Thread

_PATIENCE_SECONDS = 60


class Phone:
    """It opens the page and follows the events. `view` is the latest that it was sent."""

    def __init__(self, host, port, code):
        self._address = (host, port)
        self._code = code
        self._headers = {}
        self.view = {"name": None}
        page = self._ask("GET", "")
        self.page = page.read().decode()
        self._headers = {
            "Cookie": page.headers["Set-Cookie"].split(";")[0],
            "Origin": f"http://{host}:{port}",
            "Content-Type": "application/json",
        }
        Thread(target=self._follow, args=[self._ask("GET", "/events")], daemon=True).start()

    @property
    def cards(self):
        hand = self.view.get("hand")
        return [place["text"] for place in hand["places"] if place["text"]] if hand else []

    def sit(self, seat):
        tap = {"id": uuid.uuid4().hex, "kind": "sit", "seat": seat, "cards": []}
        self._ask("POST", "/tap", json.dumps(tap)).close()

    def _ask(self, method, path, body=None):
        connection = HTTPConnection(*self._address, timeout=_PATIENCE_SECONDS)
        connection.request(method, f"/{self._code}{path}", body, self._headers)
        answer = connection.getresponse()
        if answer.status not in (200, 204):
            raise OSError(f"{method} {path} was answered with {answer.status}")
        return answer

    def _follow(self, stream):
        event = None
        for line in stream:
            field, _, value = line.decode().partition(":")
            if field == "event":
                event = value.strip()
            elif field == "data" and event == "view":
                self.view = json.loads(value)
