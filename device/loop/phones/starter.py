"""Loads the server for phones when they are first chosen, so that it costs other tables nothing."""

import importlib
from threading import Event, Lock, Thread

from device.loop.phones.link import MakePhoneServer, PhoneEvents, PhoneServer
from device.ui.phone import Network, PhoneViews
from drivers.fault_log import FaultLog

SECONDS_BETWEEN_TRIES = 10


class ServerOnDemand:
    """A `PhoneServer` that stands in for the one that `load` imports and makes, on a thread.

    One that `waits` does not return from `serve` until the first try at that is over.
    """

    def __init__(self, load: MakePhoneServer, events: PhoneEvents, *, waits: bool) -> None:
        self._load = load
        self._events = events
        self._waits = waits
        self._server: PhoneServer | None = None
        self._code: str | None = None
        self._views: PhoneViews | None = None
        self._lock = Lock()
        self._tried = Event()
        self._closing = Event()
        self._loader = Thread(target=self._keep_trying, name="phones loader", daemon=True)

    def serve(self, code: str | None) -> None:
        with self._lock:
            if code == self._code:
                return
            self._code = code
            if self._server:
                self._server.serve(code)
            elif self._loader.ident is None:
                self._loader.start()
        if self._waits:
            self._tried.wait()

    def publish(self, views: PhoneViews) -> None:
        with self._lock:
            if views == self._views:
                return
            self._views = views
            if self._server:
                self._server.publish(views)

    def close(self) -> None:
        self._closing.set()
        if self._loader.is_alive():
            self._loader.join()
        with self._lock:
            if self._server:
                self._server.close()
            self._server = None

    def _keep_trying(self) -> None:
        failures = FaultLog("loading the server for phones")
        while not self._closing.is_set():
            try:
                self._take_over(self._load(self._events))
                return
            # A library that is too old or half installed needs the same cure as a missing one.
            except Exception as error:
                failures.failed(error, traceback=not isinstance(error, ImportError))
                self._events.network_changed(Network(problem="no_extra"))
            finally:
                self._tried.set()
            self._closing.wait(SECONDS_BETWEEN_TRIES)
            importlib.invalidate_caches()

    def _take_over(self, server: PhoneServer) -> None:
        with self._lock:
            self._server = server
            server.serve(self._code)
            if self._views:
                server.publish(self._views)


class NotListening:
    """A `PhoneServer` that serves nothing, and says so."""

    def __init__(self, events: PhoneEvents) -> None:
        events.network_changed(Network(problem="not_listening"))

    def serve(self, code: str | None) -> None:
        """There is nowhere to listen."""

    def publish(self, views: PhoneViews) -> None:
        """No phone can have joined."""

    def close(self) -> None:
        """There is nothing to let go of."""
