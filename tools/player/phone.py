"""Plays a phone over real sockets, as the page does, for the tests and the benchmark."""

import json
import secrets
from http.client import HTTPConnection
from itertools import combinations
from urllib.parse import urlsplit

_PATIENCE = 10
_MOST_PINGS = 10


class Phone:
    """A phone that has scanned `url`. `received` holds every byte of its events so far."""

    def __init__(self, url):
        self.url = urlsplit(url)
        self.cookie = ""
        self.received = b""
        self.view = None
        self.stream = None
        self._asking = self._connection()

    def _connection(self):
        return HTTPConnection(self.url.netloc, timeout=_PATIENCE)

    def ask(self, path, body=None, **headers):
        """GET a path, or POST a body to it. The answer has been read, as its `body`."""
        self.send(path, body, **headers)
        return self.answer()

    def send(self, path, body=None, **headers):
        method = "GET" if body is None else "POST"
        self._asking.request(method, path, body, {"Cookie": self.cookie, **headers})

    def answer(self):
        answer = self._asking.getresponse()
        answer.body = answer.read()
        self._keep_cookie(answer)
        return answer

    def _keep_cookie(self, answer):
        self.cookie = answer.getheader("set-cookie", self.cookie).partition(";")[0]

    def listen(self):
        """Open a stream of events, and leave any older one to whoever has kept it."""
        connection = self._connection()
        connection.request("GET", f"{self.url.path}/events", headers={"Cookie": self.cookie})
        self.stream = connection.getresponse()
        self._listening = connection
        self._keep_cookie(self.stream)
        return self

    def next_event(self):
        """The name and data of the next event, or two empty strings if the stream has ended."""
        lines = [self.stream.readline() for _ in range(3)]
        self.received += b"".join(lines)
        return [line.decode().partition(": ")[2].strip() for line in lines[:2]]

    def next_view_as_sent(self):
        for _ in range(_MOST_PINGS):
            name, data = self.next_event()
            if name != "ping":
                assert name == "view", f"expected a view, not {name!r}"
                return data
        raise AssertionError(f"no view came after {self.view}")

    def next_view(self):
        self.view = json.loads(self.next_view_as_sent())
        return self.view

    def wait_for(self, is_wanted):
        while self.view is None or not is_wanted(self.view):
            self.next_view()
        return self.view

    def send_tap(self, kind, seat=None, *cards):
        tap = {"id": secrets.token_hex(8), "kind": kind, "seat": seat, "cards": cards}
        self.send(f"{self.url.path}/tap", json.dumps(tap).encode())

    def tap(self, kind, seat=None, *cards):
        self.send_tap(kind, seat, *cards)
        return self.answer().status

    def hang_up(self):
        """Close the connection for requests. The next request opens another."""
        self._asking.close()

    def close(self):
        self.hang_up()
        if self.stream:
            self.stream.close()
            self._listening.close()


def hand_in(view):
    places = view["hand"]["places"] if view["hand"] else []
    return [place["text"] for place in places if place["text"]]


def taps_for_a_match(hands):
    """Who has to tap what for one match among these hands. It is empty if there is none."""
    places = [(seat, card) for seat, hand in enumerate(hands) for card in hand]
    for (one, card), (other, other_card) in combinations(places, 2):
        if card == other_card and one == other:
            return [(one, ("pair", None, card, card))]
        if card == other_card:
            return [(one, ("show", other, card)), (other, ("show", one, card))]
    return []
