"""Where the server listens, and what it says when it cannot."""

import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
import zxingcpp
from ifaddr import IP, Adapter
from PIL import Image, ImageOps

from device.cli.phones import phones_in_replay
from device.loop.phones.link import DEFAULT_PORT, Listen
from device.phones.addresses import home_addresses, join_address
from device.ui.phone import Network
from tests.support.processes import ROOT, eventually

PHONES = "game = 'hilarium'\nhilarium.cards = 'phones'"


@pytest.fixture(autouse=True)
def looking_often(monkeypatch):
    monkeypatch.setattr("device.phones.server.SECONDS_BETWEEN_LOOKS", 0.01)
    monkeypatch.setattr("device.loop.phones.starter.SECONDS_BETWEEN_TRIES", 0.01)


def is_listening(port):
    with socket.socket() as asking:
        return asking.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.parametrize(
    ("home", "other"),
    [
        ("wlan0", "docker0"),
        ("enp3s0", "wg0"),
        ("eth0", "virbr0"),
        ("en0", "utun3"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "Hyper-V Virtual Ethernet Adapter"),
        ("Realtek PCIe GbE Family Controller", "TAP-Windows Adapter V9"),
    ],
)
def test_only_private_addresses_are_found_and_the_home_networks_comes_first(
    monkeypatch, home, other
):
    not_private = ["127.0.0.1", "169.254.1.1", "100.64.0.1", "203.0.113.9", ("fd00::1", 0, 0)]
    found = {other: ["192.168.56.1"], home: [*not_private, "10.0.0.7"]}
    adapters = [Adapter(name, name, [IP(ip, 24, name) for ip in found[name]]) for name in found]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert home_addresses() == ["10.0.0.7", "192.168.56.1"]


def test_the_server_follows_a_network_that_comes_late_and_goes_again(monkeypatch, serve):
    served = serve(host=None)
    assert served.network.problem == "no_network"
    monkeypatch.setattr("device.phones.listeners.home_addresses", lambda: ["127.0.0.1"])
    port = served.next_network().port
    assert (served.url, is_listening(port)) == (f"http://127.0.0.1:{port}/abcd", True)
    monkeypatch.setattr("device.phones.listeners.home_addresses", list)
    assert (served.next_network().problem, is_listening(port)) == ("no_network", False)


def test_a_busy_port_is_named_and_taken_once_it_is_free(serve):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        port = other_program.getsockname()[1]
        served = serve(port=port)
        assert served.network == Network((), "busy_port", port)
    assert served.next_network().problem is None


def test_nothing_answers_once_phones_are_given_up_until_they_are_chosen_again(served, phone):
    url, port = served.url, served.network.port
    served.server.serve(None)
    assert (served.next_network().addresses, is_listening(port)) == ((), False)
    assert served.gone == served.phones
    served.server.serve("abcd")
    served.next_network()
    assert (served.url, phone.listen().stream.status) == (url, 200)


def test_a_missing_extra_is_named_and_used_once_it_is_installed(monkeypatch, new_table):
    with monkeypatch.context() as without:
        without.setitem(sys.modules, "device.phones.server", None)
        table = new_table(PHONES, phones=phones_in_replay(Listen("127.0.0.1", 0)))
        table.roll()
        assert "extra is not installed" in table.words
    eventually(lambda: table.wait(0) or table.join)


def test_with_phones_off_nothing_of_the_server_is_imported(tmp_path):
    (tmp_path / "empty").write_text("")
    program = "import sys, device.cli.main as cli; cli.main(sys.argv[1:]); print(*sys.modules)"
    arguments = ["replay", "-", "--listen", "127.0.0.1:0", "--config", tmp_path / "empty"]
    command = [sys.executable, "-c", program, *arguments]
    modules = subprocess.check_output(command, input="tap roll", text=True, cwd=ROOT).split()
    assert "device.loop.gadget" in modules
    assert not {"asyncio", "device.phones", "ifaddr", "segno", "starlette", "uvicorn"} & {*modules}


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("0.0.0.0", "Name one of this machine's private addresses"),
        ("203.0.113.9:80", "not a private address"),
        ("::1", "must be an IPv4 address"),
        ("127.0.0.1:65536", "from 0 to 65535"),
        ("127.0.0.1:", "from 0 to 65535"),
    ],
)
def test_a_bad_address_to_listen_on_is_refused(pantobox, address, words):
    status, _out, errors = pantobox("replay", "none", "--listen", address)
    assert (status, words in errors) == (2, True)


@pytest.mark.parametrize(("flags", "offered"), [((), True), (("--no-phones",), False)])
def test_run_offers_phones_unless_it_is_told_not_to(pantobox, monkeypatch, flags, offered):
    rooms = []

    def look_and_stop(daemon):
        rooms.append(daemon.gadget.shell.session.household.phones)

    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setattr("device.loop.daemon.Daemon.run", look_and_stop)
    assert pantobox("run", *flags)[0] == 0
    assert [room.offered for room in rooms] == [offered]


def test_replay_serves_only_with_listen_and_then_from_its_first_line(pantobox, tmp_path):
    (tmp_path / "c.toml").write_text(PHONES)
    (tmp_path / "script").write_text("status\ntap roll\nstatus")
    replay = ("replay", "script", "--config", "c.toml")
    out = pantobox(*replay)[1]
    assert (out.count('"join": null'), "--listen" in out) == (2, True)
    assert pantobox(*replay, "--listen", "localhost:0")[1].count('"join": "http://127.0.0.1:') == 2


@pytest.mark.parametrize("panel", ["ssd1306", "ssd1331", "ssd1351"])
@pytest.mark.parametrize(
    ("host", "port", "modules"),
    [("10.0.0.7", 80, 25), ("192.168.200.200", DEFAULT_PORT, 25), ("192.168.200.200", 65535, 29)],
)
def test_the_code_can_be_read_from_the_panels_pixels(new_table, panel, host, port, modules):
    address = join_address(host, port, "wmwm")

    def server(events):
        events.network_changed(Network((address,), None, port))
        return SimpleNamespace(serve=lambda code: None, publish=lambda views: None, close=list)

    table = new_table(f"{PHONES}\ndisplay.panel = '{panel}'", phones=server)
    table.roll()
    table.wait(1)
    # Around the panel there is only the dark of its frame.
    picture = ImageOps.expand(table.rig.board.upright_picture(), 8)
    photo = ImageOps.scale(picture, 4, Image.Resampling.NEAREST)
    assert [code.text for code in zxingcpp.read_barcodes(photo)] == [address.url]
    assert len(address.code) == modules
    assert f"{host}:{port}/wmwm" in "".join(table.text)
