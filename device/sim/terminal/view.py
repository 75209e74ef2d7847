"""The gadget in a terminal."""

import logging
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby

from PIL import Image

# blessed asks the terminal two questions, and would wait 5 s each for one that never answers.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.3")

from blessed import Terminal

from device.sim.real_time import RealTimeGadget
from device.sim.terminal.cells import BLOCKS, BRAILLE, cells
from device.sim.terminal.keyboard import Keyboard

_HELP = (
    "r/Enter ROLL    c/Space CORRECT +    s SWAP −    b BACK    q quit",
    "Holds:  m BACK 1 s (menu)   p BACK 5 s (off)   v CORRECT (view)   d SWAP",
)
_TYPING_HELP = ("Type the name.    Enter ROLL    Backspace BACK    ↓ CORRECT +    ↑ SWAP −", "")
_DEMO_HELP = ("This is a demo, and ends by itself.    q quit", "")
_ROWS_BESIDE_PANEL = 6
_FRAME_SECONDS = 0.03


def play(live: RealTimeGadget) -> None:
    """Show the gadget until it is quit or switched off, and step aside for Ctrl-Z."""
    terminal = Terminal()
    # A log line would tear the picture, and every fault is on the panel too.
    logging.disable()
    while True:
        # In the background, cbreak waits for `fg`, so it comes before anything is written.
        with _job_signals() as signals, terminal.cbreak():
            signals.clear()
            with terminal.fullscreen(), terminal.hidden_cursor():
                if not _play_until_signal(terminal, live, signals):
                    return
        if signal.SIGTSTP in signals:
            signal.raise_signal(signal.SIGTSTP)


@contextmanager
def _job_signals() -> Iterator[set[int]]:
    """Collect the signals of Ctrl-Z and `fg`, so that the terminal is put in order first."""
    signals: set[int] = set()
    before = {
        number: signal.signal(number, lambda number, _frame: signals.add(number))
        for number in (signal.SIGTSTP, signal.SIGCONT)
    }
    try:
        yield signals
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _play_until_signal(terminal: Terminal, live: RealTimeGadget, signals: set[int]) -> bool:
    """Draw the panel and press the keys. Returns whether to go on afterwards."""
    keyboard, last = Keyboard(terminal, live), None
    while live.running and not keyboard.quit:
        if signals and live.idle:  # A button that stayed down over a stop would become a hold.
            return True
        picture, notes = live.board.upright_picture(), _notes(live)
        if (view := (picture, terminal.width, terminal.height, notes)) != last:
            last = view
            _paint(terminal, picture, notes)
        keyboard.attend(_FRAME_SECONDS)
    return False


def _notes(live: RealTimeGadget) -> list[str]:
    """The lines under the panel: its words, the latest sounds, and the keys."""
    keys = _DEMO_HELP if live.is_demo else _TYPING_HELP if live.typing else _HELP
    return [" ".join(live.words), f"Sound: {' '.join(live.latest_sounds())}", *keys]


def _paint(terminal: Terminal, picture: Image.Image, notes: list[str]) -> None:
    columns, rows = terminal.width - 2, max(1, terminal.height - _ROWS_BESIDE_PANEL)
    style = BLOCKS if picture.width <= columns and picture.height <= 2 * rows else BRAILLE
    caption = " Pantobox "
    if picture.height > 4 * rows:
        caption = " shrunk: needs more rows "
        picture = picture.resize((picture.width * rows * 2 // picture.height * 2, 4 * rows))
    width = picture.width // style.size[0]
    lines = ["╭" + caption.center(width, "─") + "╮"]
    for row in cells(picture, style):
        runs = groupby(row, key=lambda cell: cell[1])
        inked = (terminal.color_rgb(*ink) + "".join(c for c, _ in run) for ink, run in runs)
        lines.append(f"│{terminal.on_black}{''.join(inked)}{terminal.normal}│")
    lines += ["╰" + "─" * width + "╯", *notes]
    screen = (
        terminal.move_xy(0, y) + terminal.truncate(line, terminal.width - 1) + terminal.clear_eol
        for y, line in enumerate(lines[: terminal.height])
    )
    print("".join(screen) + terminal.clear_eos, end="", flush=True)
