"""The measure `phones`: eight phones play Hilarium on the daemon, which is in another process.

A match changes the pile, and so every player's view. Each one is followed by a broadcast of as
many bytes from a bare server, so that a change in the machine's speed falls on both.

The phones are HTTP clients on loopback, and play 30 matches. Then come 400 presses, each straight
after a tap from all eight, with 80 connections open.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median, quantiles

from tools.benchmark.measures import PAPER_CARDS, Finding, ms
from tools.player.phone import Phone, hand_in, taps_for_a_match

PLAYERS, CONNECTIONS, MATCHES = 8, 80, 30
# With fewer, the 99th percentile would rest on one or two presses.
PRESSES = 400
MOST_ROLLS = 8
CONFIG = f"""
language = "en"
game = "hilarium"
hilarium = {{cards = "phones", players = {PLAYERS}, rounds = 20, elimination = false}}
"""
# This is far quicker than any table, and leaves the panel's bus busy at many of the taps.
SECONDS_BETWEEN_TAPS = 0.04


@contextmanager
def started(module, *arguments):
    command = [sys.executable, "-m", f"tools.benchmark.{module}", *arguments]
    env = os.environ | {"GPIOZERO_PIN_FACTORY": "mock"}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=env) as process:
        try:
            yield process
        finally:
            process.kill()


def get_ready(phone):
    """Open a new connection ahead of a timed tap, since both servers close an idle one."""
    phone.hang_up()
    phone.ask(phone.url.path)
    time.sleep(SECONDS_BETWEEN_TAPS)


class Table:
    """The gadget and the bare server, each with eight phones."""

    def __init__(self, opened):
        self._opened = opened
        folder = Path(opened.enter_context(tempfile.TemporaryDirectory()))
        (folder / "config.toml").write_text(CONFIG)
        self._gadget = opened.enter_context(
            started("phones_gadget", folder / "config.toml", folder)
        )
        bare = opened.enter_context(started("phones_bare"))
        self._listeners = self.connect(bare.stdout.readline().strip(), PLAYERS)
        while not self.ask("join"):
            time.sleep(0.2)
        self.roll_to("phones")
        self._players = self.connect(self.ask("join"), PLAYERS)
        for seat, phone in enumerate(self._players):
            phone.tap("sit", seat)

    def ask(self, line):
        print(line, file=self._gadget.stdin, flush=True)
        return json.loads(self._gadget.stdout.readline())

    def connect(self, url, count):
        phones = [self._opened.enter_context(closing(Phone(url).listen())) for _ in range(count)]
        for phone in phones:
            phone.next_view()
        return phones

    def roll_to(self, screen):
        time.sleep(1)
        for _ in range(MOST_ROLLS):
            if self.ask("screen") == screen:
                return
            self.ask("roll")
            time.sleep(1)
        raise AssertionError(f"ROLL leads to {self.ask('screen')}, and not to {screen}")

    def deal(self):
        """End any round that is being played, and wait until the next has begun."""
        if self.ask("screen") == "acting":
            self.roll_to("confirm")
            self.ask("correct")
            self.roll_to("review")
        self.roll_to("deal")
        self.ask("roll")
        for phone in self._players:
            phone.wait_for(lambda view: not view["hand"])
            phone.wait_for(lambda view: view["hand"] and view["hand"]["enabled"])
            phone.hang_up()

    def matches(self):
        """For each match: when its last tap was sent, its time, and the bare server's time."""
        times = []
        while len(times) < MATCHES:
            self.deal()
            while len(times) < MATCHES and (taps := self._next_match()):
                times.append((*self._match(taps), self._broadcast()))
        return times

    def _next_match(self):
        """Only a match that draws from the pile changes every view."""
        if int(self._players[0].view["corner"].split()[0]) < 2:
            return []
        return taps_for_a_match([hand_in(phone.view) for phone in self._players])

    def _match(self, taps):
        pile = self._players[0].view["corner"]
        *earlier, (seat, last) = taps
        for other, tap in earlier:
            self._players[other].hang_up()
            self._players[other].tap(*tap)
        get_ready(self._players[seat])
        sent = time.monotonic()
        self._players[seat].send_tap(*last)
        views = []
        for phone in self._players:
            while f'"{pile}"' in (view := phone.next_view_as_sent()):
                pass
            views.append(view)
        took = time.monotonic() - sent
        assert self._players[seat].answer().status == 204
        for phone, view in zip(self._players, views, strict=True):
            phone.view = json.loads(view)
        return sent, took

    def _broadcast(self):
        view = json.dumps(self._players[0].view, separators=(",", ":")).encode()
        sender = self._listeners[0]
        get_ready(sender)
        sent = time.monotonic()
        sender.send("/bare/tap", view)
        for phone in self._listeners:
            phone.next_view_as_sent()
        took = time.monotonic() - sent
        sender.answer()
        return took

    def presses(self):
        """How long each press takes to sound, with a tap from every phone just before it."""
        self.deal()
        self.roll_to("confirm")
        delays = []
        for _ in range(PRESSES):
            for phone in self._players:
                phone.send_tap("pot", None, hand_in(phone.view)[0])
            delays.append(self.ask("correct"))
            for phone in self._players:
                phone.answer()
        return delays


def phones(config):
    """The phones have a config of their own, so they are measured in the first column only."""
    if config != PAPER_CARDS:
        return
    with ExitStack() as opened:
        table = Table(opened)
        few = table.matches()
        table.connect(table.ask("join"), CONNECTIONS - PLAYERS)
        many = table.matches()
        delays = table.presses()
        saves = table.ask("saves")
        memory = table.ask("memory")
    ours = median(took for _sent, took, _bare in few)
    bare = median(bare for _sent, _took, bare in few)
    save = median(next(took for at, took in saves if at > sent) for sent, _took, _bare in few)
    result = f"{ms(ours)}; a bare broadcast takes {ms(bare)}, and the save {ms(save)}"
    target = "4 times it, plus the save"
    yield Finding("Tap to the last of 8 phones, median", result, target, ours <= 4 * bare + save)
    crowded = median(took for _sent, took, _bare in many)
    result = f"{ms(crowded)}, {crowded / ours:.2f} times as long"
    yield Finding("The same with 80 connections", result, "under 2 times", crowded < 2 * ours)
    worst = quantiles(delays, n=100, method="inclusive")[-1]
    result = f"{ms(worst)}; the median is {ms(median(delays))}"
    yield Finding("Press to sound among taps, 99th percentile", result, "5 ms", worst <= 0.005)
    yield Finding("Peak memory with phones", f"{memory / 1e6:.0f} MB", "70 MB", memory < 70e6)
