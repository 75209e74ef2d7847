"""The gadget in a terminal."""

import logging
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby

from PIL import Image

# blessed asks the terminal two questions, and would wait 5 s each for one that never answers.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.3")

from blessed import Terminal

from device.drawing.large.hints import key_hints
from device.drawing.shapes import Rgb
from device.languages import catalog
from device.languages.marking import translated
from device.sim.real_time import RealTimeGadget
from device.sim.terminal.cells import BLOCKS, BRAILLE, cells
from device.sim.terminal.keyboard import Keyboard
from device.ui.screen import JoinCode, Poster, Screen

_HELP = (
    "r/Enter ROLL    c/Space CORRECT +    s SWAP −    b BACK    p pause    q quit",
    "In place of holding a key:    v holds Space    d holds S    m opens the menu",
)
_TYPING_HELP = ("Type the name.    Enter ROLL    Backspace BACK    ↓ CORRECT +    ↑ SWAP −", "")
_DEMO_HELP = ("This is a demo, and ends by itself.    q quit", "")
_ROWS_BESIDE_PANEL = 8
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
        if sys.platform != "win32" and signal.SIGTSTP in signals:
            signal.raise_signal(signal.SIGTSTP)


@contextmanager
def _job_signals() -> Iterator[set[int]]:
    """Collect the signals of Ctrl-Z and `fg`, so that the terminal is put in order first."""
    signals: set[int] = set()
    handlers = {}
    # Windows has neither signal.
    if sys.platform != "win32":
        for number in (signal.SIGTSTP, signal.SIGCONT):
            handlers[number] = signal.signal(number, lambda caught, _frame: signals.add(caught))
    try:
        yield signals
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _play_until_signal(terminal: Terminal, live: RealTimeGadget, signals: set[int]) -> bool:
    """Draw the panel and press the keys. Returns whether to go on afterwards."""
    keyboard = Keyboard(terminal, live)
    painted = None
    while live.running and not keyboard.quit:
        # A button that was down while the program is stopped would count as held, so wait for it.
        if signals and live.idle:
            return True
        picture = live.picture
        notes = _notes(live)
        view = (picture, notes, terminal.width, terminal.height)
        if view != painted:
            painted = view
            _paint(terminal, picture, notes)
        keyboard.attend(_FRAME_SECONDS)
    return False


def _notes(live: RealTimeGadget) -> list[str]:
    """The lines under the panel: its words, what it has no room for, the sounds, and the keys."""
    if live.is_demo:
        keys = _DEMO_HELP
    elif live.typing:
        keys = _TYPING_HELP
    else:
        keys = _HELP
    screen = live.screen
    hints = "   ".join(f"{hint.key}: {hint.phrase}" for hint in key_hints(screen))
    sounds = f"Sound: {' '.join(live.latest_sounds())}"
    return [" ".join(live.words), _spelled_out(screen), hints, sounds, *keys]


def _spelled_out(screen: Screen) -> str:
    """Whose each score is, or the address of a QR code, which few phones read from a terminal."""
    if isinstance(screen.body, JoinCode):
        return screen.body.address
    players = screen.body.players if isinstance(screen.body, Poster) else ()
    messages = catalog(screen.language)
    return "  ".join(f"{translated(row.label, messages)} {row.value}" for row in players)


def _paint(terminal: Terminal, picture: Image.Image, notes: list[str]) -> None:
    columns = terminal.width - 2
    rows = max(1, terminal.height - _ROWS_BESIDE_PANEL)
    style = BLOCKS if picture.width <= columns and picture.height <= 2 * rows else BRAILLE
    caption = " Pantobox "
    if picture.height > 4 * rows:
        caption = " shrunk: needs more rows "
        # A braille character is two pixels wide and four high.
        characters_across = picture.width * rows * 2 // picture.height
        picture = picture.resize((2 * characters_across, 4 * rows))
    width = picture.width // style.size[0]
    lines = ["╭" + caption.center(width, "─") + "╮"]
    for row in cells(picture, style):
        lines.append(f"│{terminal.on_black}{_in_color(terminal, row)}{terminal.normal}│")
    lines += ["╰" + "─" * width + "╯", *notes]
    screen = (
        terminal.move_xy(0, y) + terminal.truncate(line, terminal.width - 1) + terminal.clear_eol
        for y, line in enumerate(lines[: terminal.height])
    )
    print("".join(screen) + terminal.clear_eos, end="", flush=True)


def _in_color(terminal: Terminal, row: list[tuple[str, Rgb]]) -> str:
    """A row of characters, with the code for a color wherever that changes."""
    line = ""
    for ink, run in groupby(row, key=lambda cell: cell[1]):
        line += terminal.color_rgb(*ink)
        line += "".join(char for char, _ in run)
    return line
