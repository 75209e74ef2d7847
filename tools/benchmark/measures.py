"""The benchmark's measures and their targets. `config` is the text of a config file."""

import compileall
import gc
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import warnings
from functools import partial
from itertools import pairwise
from operator import truediv
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

import luma.oled.device
import smbus2

from device.loop.assembly import Platform
from drivers.bus import open_bus
from drivers.buttons.filter import RELEASE_SECONDS
from drivers.wiring import DisplayWiring
from tools.benchmark.long_list import wear_out
from tools.benchmark.slow_bus import SECONDS_PER_BYTE, SlowBus
from tools.player.player import Player, on_scratch_folder

STARTS, GAMES = 51, 1000
# These deal every card once. Until then, the cards that were seen take more and more memory.
WARM_UP_GAMES = 500
# Stock luma sends a whole frame ten times a second, for the 20 s of a turn.
STOCK_FRAMES = 200
# These configs answer the questions of a first start, so that ROLL begins a game.
_ANSWERS = 'language = "en"\nhedbanz.players = ["red", "blue", "green", "yellow"]\n'
PAPER_CARDS = _ANSWERS + 'hedbanz.cards = "paper"'
SCREEN_CARDS = _ANSWERS + 'hedbanz.cards = "screen"\nhedbanz.easy = []'


class Finding(NamedTuple):
    measure: str
    result: str
    target: str
    met: bool


def real_time(config):
    """Play turns on the daemon: its delays, its bytes on the bus, its processor time and memory.

    It plays seven turns of 20 s, saving to disk, with an SSD1306 on a bus as slow as real I2C.

    Three turns of guessing and undoing without a pause give the delays to sound, from the edge to
    the buzzer's pin being set. BACK acts when it is let go, since holding it opens the menu. Three
    turns of four guesses give the picture's delay, and the worst of them gives the bytes and the
    processor time. A turn of eight guesses gives the delay at 400 kHz. The alarm and the memory are
    those of all seven, and wake-ups are counted over 15 s.
    """
    _ours, _stock, stock_bytes = frame_costs(config)
    got = json.loads(child("-m", "tools.benchmark.real_time", f"{config}\nhedbanz.tokens = 50")[1])
    yield from delays(got, stock_bytes, config)
    yield from costs(got, stock_bytes, config)


def frames(config):
    """Send a turn's changed frames through each driver, on an instant bus, 31 times over."""
    ours, stock, _stock_bytes = frame_costs(config)
    result = f"{ms(ours)}; stock luma takes {ms(stock)}, {stock / ours:.1f} times more"
    yield Finding("CPU to pack and send a frame", result, "5 times", stock >= 5 * ours)


def ms(seconds):
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 0}f} ms"


def child(option, program, config, saves=None):
    """Run Python with a new state folder, or a copy of `saves`.

    Returns when it started, and what it printed.
    """
    with tempfile.TemporaryDirectory() as state:
        if saves:
            shutil.copytree(saves, state, dirs_exist_ok=True)
        env = {
            "GPIOZERO_PIN_FACTORY": "mock",
            "STATE_DIRECTORY": state,
            "WATCHDOG_USEC": "10000000",
        }
        file = Path(state, "config.toml")
        file.write_text(config)
        started = time.monotonic()
        out = subprocess.check_output([sys.executable, option, program, file], env=os.environ | env)
    return started, out


def frame_costs(config):
    """Processor time for a new frame, ours and stock luma's, and a stock frame's bytes."""
    with on_scratch_folder(config) as table:
        table.start_turn()
        sampled = [table.wait(0.1) or table.rig.shown.frame.image for _ in range(198)]
    images = [image for before, image in pairwise(sampled) if image != before]
    bus, wiring = SlowBus(0), DisplayWiring()
    smbus2.SMBus = lambda number: bus
    panel = Platform(None, time.monotonic).panel(wiring)
    stock = luma.oled.device.ssd1306(open_bus(wiring, None))
    stock.persist = True
    warnings.simplefilter("ignore", DeprecationWarning)

    def cost(show):
        bus.bytes_sent, started = 0, time.process_time()
        for image in images:
            show(image)
        return (time.process_time() - started) / len(images)

    rounds = [(cost(partial(panel.show, light="on")), cost(stock.display)) for _ in range(31)]
    return *map(median, zip(*rounds, strict=True)), bus.bytes_sent // len(images)


def delays(got, stock_bytes, config):
    sound, undo, bare, picture = (median(got[key]) for key in ("sound", "undo", "queue", "picture"))
    result = f"{ms(sound)}; a bare queue takes {ms(bare)}"
    yield Finding("Press to sound, median", result, "within 2 ms of it", sound - bare <= 0.002)
    worst = quantiles(got["sound"], n=100)[-1]
    result = f"{ms(worst)}, of {len(got['sound'])} presses"
    yield Finding("Press to sound, 99th percentile", result, "5 ms", worst <= 0.005)
    late = undo - RELEASE_SECONDS
    result = f"{ms(late)} after the {ms(RELEASE_SECONDS)} that end a press"
    yield Finding("Release of BACK to sound, median", result, "2 ms", late <= 0.002)
    result = f"{ms(picture)}; a stock frame takes {ms(stock_bytes * SECONDS_PER_BYTE)}"
    # The bytes of a new card alone take longer than this target at that speed.
    in_time, target = picture <= 0.04 or config == SCREEN_CARDS, "40 ms, with paper cards"
    yield Finding("Guess to picture complete at 100 kHz, median", result, target, in_time)
    fast = median(got["fast"])
    yield Finding("The same at 400 kHz, as installed", ms(fast), "40 ms", fast <= 0.04)
    first, last = min(got["alarm"]), max(got["alarm"])
    result = f"{ms(first)} to {ms(last)} late"
    yield Finding("Alarm of a 20 s turn", result, "0 to 10 ms late", 0 <= first <= last <= 0.01)


def costs(got, stock_bytes, config):
    sent, stock = max(got["bytes"]), STOCK_FRAMES * stock_bytes
    result = f"{sent:,}; stock luma sends {stock:,}, {stock / sent:.1f} times more"
    # Each new card is most of a frame, so those bytes are only recorded.
    few = stock >= 12 * sent or config == SCREEN_CARDS
    yield Finding("Bus bytes in a turn", result, "12 times, with paper cards", few)
    cpu, wakes, memory = max(got["cpu"]), got["wakes"], got["memory"]
    yield Finding("CPU while the clock runs", f"{cpu:.1%} of a core", "2%", cpu <= 0.02)
    yield Finding("Wake-ups at idle, on mock pins", f"{wakes:.1f} a second", "5", wakes <= 5)
    yield Finding("Peak memory", f"{memory / 1e6:.0f} MB", "50 MB", memory <= 50e6)


def start_up(config):
    """Time pairs: a process that only imports the libraries, and then the daemon with no save.

    The clock stops when the first pixels reach the bus. The panel lights once they have crossed it.
    """
    for package in ("device", "drivers", "rules", "tools/benchmark"):
        # As pip does when it installs.
        compileall.compile_dir(package, quiet=1)
    imports = "import gpiozero, luma.oled.device, PIL.Image, time; print(time.monotonic())"
    bare, sending, lit = [], [], []
    for _ in range(STARTS):
        started, out = child("-c", imports, config)
        bare.append(float(out) - started)
        started, out = child("-m", "tools.benchmark.first_frame", config)
        for series, at in zip((sending, lit), out.split(), strict=True):
            series.append(float(at) - started)
    times = median(map(truediv, sending, bare))
    bare, sending, lit = map(median, (bare, sending, lit))
    result = f"{ms(sending)}, {times:.2f} times the imports' {ms(bare)}; lit at {ms(lit)}"
    yield Finding("Start to first frame on the bus, median", result, "2.6 times", times <= 2.6)


def win(table):
    """Play a short game, and return the processor time of its winning press."""
    while table.screen != "clock":
        table.roll()
    table.score(2)
    cost = cost_of_a_press(table, "correct")
    table.wait(3)
    assert "win" in table.listen()
    return cost


def cost_of_a_press(table, button):
    """The processor time of a press, with its save and its picture."""
    table.wait(1.5)
    started = time.process_time()
    table.do(f"down {button}", "wait 0.002")
    cost = time.process_time() - started
    table.do(f"up {button}", "wait 0.1")
    return cost


def memory_after(games, table):
    for _ in range(games):
        win(table)
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def many_games(config):
    """Play short games on virtual time. The press is the winning one."""
    config += "\nhedbanz.tokens = 3"
    with on_scratch_folder(config) as old, on_scratch_folder(config) as young:
        warm = memory_after(WARM_UP_GAMES, old)
        grown = memory_after(GAMES, old) - warm
        # Turn about, so that a change in the machine's speed falls on both.
        late, early = map(median, zip(*((win(old), win(young)) for _ in range(100)), strict=True))
    yield Finding("Memory over 1,000 games", f"{grown / 1e6:+.1f} MB", "under 0.5 MB", grown < 5e5)
    result = f"{ms(late)}; a new gadget takes {ms(early)}"
    yield Finding(
        "CPU of a press after 1,000 games", result, "within 10% of it", late < 1.1 * early
    )


def next_card(table):
    """The processor time of a guess that brings a new card, in a game that may need starting."""
    if table.screen == "clock" and table.seconds_left < 2:
        table.finish_turn()
    if table.screen == "win":
        table.wait(4)
    table.start_turn()
    return cost_of_a_press(table, "correct")


def long_list(config):
    """A list is only played on the screen, so with paper cards there is nothing to measure."""
    if config == SCREEN_CARDS:
        yield press_with_18000_seen()
        yield from play_with_49000_seen()


def press_with_18000_seen():
    """The median of 300 guesses that bring a new card, alternating with a new gadget.

    That one has 500 of the same prompts, since long ones cost more than short ones.
    """
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        worn = wear_out(folder, 18_000, _ANSWERS + "hedbanz.tokens = 50")
        lines = (folder / "words.txt").read_text("utf-8").splitlines()
        (folder / "short.txt").write_text("\n".join(lines[:500]), "utf-8")
        fresh = worn.replace("words.txt", "short.txt")
        with Player(folder, worn) as old, on_scratch_folder(fresh) as young:
            costs = [(next_card(old), next_card(young)) for _ in range(300)]
    late, early = map(median, zip(*costs, strict=True))
    result = f"{ms(late)}, {late / early:.2f} times a new gadget's {ms(early)}"
    return Finding("CPU of a press with 18,000 cards seen", result, "2 times", late <= 2 * early)


def play_with_49000_seen():
    """Time 20 guesses on `pantobox run`, at its first start after all of those cards were shown."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        worn = wear_out(folder, 49_000, _ANSWERS + "hedbanz.tokens = 50\nhedbanz.seconds = 60")
        got = json.loads(child("-m", "tools.benchmark.long_list_gadget", worn, folder)[1])
    slowest, memory = max(got["sound"]), got["memory"]
    result = f"{ms(slowest)}; the median is {ms(median(got['sound']))}"
    measure = "Press to sound with 49,000 of 50,000 cards seen, slowest"
    yield Finding(measure, result, "5 ms", slowest <= 0.005)
    yield Finding("Peak memory with that list", f"{memory / 1e6:.0f} MB", "60 MB", memory < 60e6)


def pictures(config):
    """Play only cards with pictures, from every pack for families."""
    if config != SCREEN_CARDS:
        return
    config += '\nhedbanz.deck = "pictures"\nhedbanz.tokens = 50\nhedbanz.seconds = 60'
    got = json.loads(child("-m", "tools.benchmark.picture_gadget", config)[1])
    usual, slowest, memory = median(got["picture"]), max(got["picture"]), got["memory"]
    result = f"{ms(usual)}; the slowest takes {ms(slowest)}"
    yield Finding("Guess to a new picture card at 400 kHz, median", result, "30 ms", usual <= 0.03)
    yield Finding("Peak memory with pictures", f"{memory / 1e6:.0f} MB", "50 MB", memory < 50e6)


# Each gets the text of a config, and yields its findings as it makes them.
MEASURES = {
    "real-time": real_time,
    "frames": frames,
    "start": start_up,
    "many-games": many_games,
    "long-list": long_list,
    "pictures": pictures,
}
