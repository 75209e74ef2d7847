"""The scene of the phones. Its home network is a dummy interface, so no packet leaves the guest."""

import socket
import sys
from pathlib import Path
from select import select
from time import sleep

from tools.player.phone import Phone, hand_in
from tools.vm.guest import probe
from tools.vm.guest.gadget import INSTALLER, open_save, rehearsed, shell, within

_ADDRESS = "192.168.77.1"
_LISTENERS_PORT = 4000
_PLAYERS = 3
_HAND = 5
_LONGER_THAN_ANY_GUARD = 2
_MOST_TAPS = 3
_PROBE = f"/usr/bin/python3 -I {probe.__file__} {_ADDRESS} {_LISTENERS_PORT}"
_NETWORK_FILES = {
    "home.netdev": "[NetDev]\nName=wlan0\nKind=dummy\n",
    "home.network": f"[Match]\nName=wlan0\n[Network]\nAddress={_ADDRESS}/24\n"
    "LinkLocalAddressing=no\n",
}
_TCP_LISTEN = "0A"


def phones(gadget):
    """The service answers phones only with `--phones`, and only once they are chosen.

    Three phones join, sit and get a hand. A probe in the service's sandbox cannot reach a listener
    by TCP, TCP Fast Open or UDP, though root can. `--no-phones` closes the service again.
    """
    check = gadget.check
    _set_up_home_network()
    gadget.power_on(rehearsed("phones")["settings"])
    _choose_phones(gadget)
    named = within(30, lambda: _shows(gadget, rehearsed("phones")))
    check("without --phones, the panel names the missing extra", named)
    check("and no port is open", not _open_ports(gadget), _open_ports(gadget))

    shell(f"{INSTALLER} --phones")
    check("a later install keeps the choice", "Nothing needed changing" in shell(INSTALLER))
    gadget.power_on(rehearsed("phones")["settings"])
    check("the service does not run as root", gadget.process.owner() == "pantobox")
    gadget.check_exposure()
    sleep(5)
    check("no port is open until phones are chosen", not _open_ports(gadget), _open_ports(gadget))

    _choose_phones(gadget)
    within(60, lambda: _open_ports(gadget))
    [(kind, host, port)] = _open_ports(gadget)
    check("then one is, on the private address", (kind, host) == ("tcp", _ADDRESS), port)
    _deal_to_phones(gadget, port)
    _check_cannot_connect_out(gadget)
    check("it never restarted", gadget.unit("NRestarts") == "0")

    shell(f"{INSTALLER} --no-phones")
    check("--no-phones takes the network away", gadget.unit("PrivateNetwork") == "yes")
    check("and the firewall's rules", "pantobox" not in shell("nft list tables"))
    check("and the extra", not list(Path("/opt/pantobox").glob("*/lib/*/*/uvicorn")))


def _set_up_home_network():
    for name, content in _NETWORK_FILES.items():
        Path("/etc/systemd/network", name).write_text(content)
    shell("systemctl start systemd-networkd")
    if not within(60, lambda: _ADDRESS in Path("/proc/net/fib_trie").read_text()):
        raise OSError("the dummy interface did not get its address")


def _choose_phones(gadget):
    for _, button, down in rehearsed("phones")["edges"]:
        if down:
            _press(gadget, button)


def _press(gadget, button):
    """Tap until the panel answers. A busy host can stop the machine for the length of a tap."""
    within(30, lambda: gadget.board.picture().lit)
    sleep(_LONGER_THAN_ANY_GUARD)
    before = gadget.board.picture()
    gadget.keep_picture(f"before {button}")
    for _ in range(_MOST_TAPS):
        gadget.board.play([(0, button, True), (0.2, button, False)])
        if within(10, lambda: gadget.board.picture() != before):
            return
        print(f"The panel did not answer a tap of {button}.")
    raise TimeoutError(f"{button} does nothing")


def _shows(gadget, rehearsal):
    return gadget.board.picture().image().tobytes().hex() in rehearsal["looks"][-1]["pictures"]


def _open_ports(gadget):
    """The kind, address and port of all that listens, on the machine or in the service's view."""
    found = set()
    for process in (Path("/proc/self"), gadget.process):
        for kind in ("tcp", "tcp6", "udp", "udp6"):
            for row in (process / "net" / kind).read_text().splitlines()[1:]:
                _, local, _, state, *_ = row.split()
                host, port = local.split(":")
                if kind in ("tcp", "udp"):
                    host = socket.inet_ntoa(int(host, 16).to_bytes(4, sys.byteorder))
                if state == _TCP_LISTEN or kind.startswith("udp"):
                    found.add((kind, host, int(port, 16)))
    return sorted(found)


def _deal_to_phones(gadget, port):
    # The guest has no camera, so the code comes from a copy of the save.
    code = open_save(f"--listen 127.0.0.1:{port + 1}")["join"].rsplit("/", 1)[1]
    gadget.keep_picture("join")
    table = [Phone(f"http://{_ADDRESS}:{port}/{code}") for _ in range(_PLAYERS)]
    for seat, phone in enumerate(table):
        page = phone.ask(phone.url.path)
        phone.listen().wait_for(lambda view: view["name"] == "seats")
        phone.tap("sit", seat)
        view = phone.wait_for(lambda view: view["name"] == "waiting")
        gadget.check("a phone gets the page, and sits", b"<title>" in page.body, view["title"])
    # The first press leaves the code's screen, and the second deals.
    _press(gadget, "roll")
    _press(gadget, "roll")
    hands = [hand_in(phone.wait_for(hand_in)) for phone in table]
    gadget.check("each gets a hand", all(len(hand) == _HAND for hand in hands), hands[0])
    gadget.keep_picture("dealt")


def _check_cannot_connect_out(gadget):
    """A reload runs the probe as the service's user, in its sandbox and its control group."""
    drop_in = Path("/run/systemd/system/pantobox.service.d/probe.conf")
    drop_in.parent.mkdir()
    drop_in.write_text(f"[Service]\nExecReload={_PROBE}\n")
    shell("systemctl daemon-reload")
    ways = len(probe.WAYS)
    gadget.check(f"root reaches a listener in all {ways} ways", _arrivals(_PROBE) == ways)
    arrived = _arrivals("systemctl reload pantobox")
    refusals = [line for line in gadget.journal().splitlines() if "was refused" in line]
    gadget.check("the service reaches it in none", not arrived and len(refusals) == ways, refusals)


def _arrivals(command):
    """How many connections and datagrams come in while the command runs."""
    address = (_ADDRESS, _LISTENERS_PORT)
    with socket.create_server(address) as tcp, socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.bind(address)
        shell(command)
        count = 0
        while ready := select([tcp, udp], [], [], 1)[0]:
            if tcp in ready:
                tcp.accept()[0].close()
            if udp in ready:
                udp.recv(100)
            count += len(ready)
        return count
