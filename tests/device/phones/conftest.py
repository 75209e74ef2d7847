from contextlib import ExitStack, closing
from queue import SimpleQueue

import pytest

from device.loop.phones.link import Listen
from device.phones.server import WebServer
from device.ui.phone import PhoneView, PhoneViews
from tools.player.phone import Phone


class Served:
    """The real server with no gadget behind it. It keeps what the loop would be told."""

    def __init__(self, listen):
        self.networks = SimpleQueue()
        self.phones = []
        self.gone = []
        self.taps = []
        self.server = WebServer(self, listen)

    def network_changed(self, network):
        self.networks.put(network)

    def connected(self, phone):
        self.phones.append(phone)

    def disconnected(self, phone):
        self.gone.append(phone)

    def tapped(self, phone, tap):
        self.taps.append(tap)

    def next_network(self):
        self.network = self.networks.get(timeout=10)
        return self.network

    @property
    def url(self):
        return self.network.addresses[0].url

    def show(self, headline):
        views = dict.fromkeys(self.phones, PhoneView("waiting", headline=headline))
        self.server.publish(PhoneViews(views, "en", None))


@pytest.fixture
def opened():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(opened):
    def serve(host="127.0.0.1", port=0):
        served = Served(Listen(host, port))
        opened.callback(served.server.close)
        served.server.serve("abcd")
        served.next_network()
        return served

    return serve


@pytest.fixture
def served(serve):
    return serve()


@pytest.fixture
def new_phone(opened):
    return lambda url: opened.enter_context(closing(Phone(url)))


@pytest.fixture
def phone(served, new_phone):
    """A phone that has loaded the page and opened its stream."""
    phone = new_phone(served.url)
    phone.ask("/abcd")
    return phone.listen()
