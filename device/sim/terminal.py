"""The gadget in a terminal."""

import logging
import os
from itertools import groupby

from PIL import Image

# blessed asks the terminal two questions, and would wait 5 s each for one that never answers.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.3")

from blessed import Terminal

from device.sim.cells import BLOCKS, BRAILLE, cells
from device.sim.live import Live
from device.sim.script import parse

_KEYS = {
    key: parse(line)
    for line, keys in {
        "hold roll 0.04": ("r", "R", "KEY_ENTER"),
        "hold correct 0.04": ("c", " ", "+", "=", "KEY_DOWN", "KEY_RIGHT"),
        "hold swap 0.04": ("s", "-", "KEY_UP", "KEY_LEFT"),
        "hold back 0.04": ("b", "B", "KEY_BACKSPACE"),
        "hold correct 1.5": ("C",),
        "hold swap 1.5": ("S",),
        "hold back 1.1": ("m", "M"),
        "hold back 5.1": ("p", "P"),
    }.items()
    for key in keys
}
_HELP = (
    "r/Enter ROLL    c/Space CORRECT +    s SWAP −    b BACK    q quit",
    "Holds:  m BACK 1 s (menu)   p BACK 5 s (off)   C CORRECT (peek)   S SWAP",
)
_DEMO_HELP = ("This is a demo, and ends by itself.    q quit", "")
_ROWS_BESIDE_PANEL = 6
_FRAME_SECONDS = 0.03


def play(live: Live) -> None:
    terminal = Terminal()
    # A log line would tear the picture, and every fault is on the panel too.
    logging.disable()
    with terminal.fullscreen(), terminal.hidden_cursor(), terminal.cbreak():
        last = None
        while live.running:
            picture, size = live.board.upright_picture(), (terminal.width, terminal.height)
            notes = [" ".join(live.words), f"Sound: {' '.join(live.latest_sounds())}"]
            if (view := (picture.tobytes(), size, notes)) != last:
                last = view
                _paint(terminal, picture, [*notes, *(_DEMO_HELP if live.is_demo else _HELP)])
            key = terminal.inkey(_FRAME_SECONDS)
            if key.lower() == "q":
                return
            if command := _KEYS.get(key.name or "") or _KEYS.get(str(key)):
                live.type(command)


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
