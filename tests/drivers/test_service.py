import socket
from contextlib import suppress

from drivers.clock import NEVER
from drivers.systemd import ServiceManager
from tests.support.processes import need_linux


def test_it_signals_ready_and_feeds_the_watchdog_three_times_a_period(tmp_path, monkeypatch):
    need_linux("systemd's socket")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NOTIFY_SOCKET", "notify")
    monkeypatch.setenv("WATCHDOG_USEC", "9000000")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("notify")
        service, heard = ServiceManager(), []
        service.ready(0)
        for second in range(10):
            service.alive(second)
        service.allow_slow_exit()
        with suppress(BlockingIOError):
            while True:
                heard.append(systemd.recv(99, socket.MSG_DONTWAIT))
    assert heard == [b"READY=1", *[b"WATCHDOG=1"] * 3, b"WATCHDOG_USEC=180000000"]


def test_outside_a_service_it_never_wakes_the_loop():
    service = ServiceManager()
    service.ready(0)
    assert service.due == NEVER
