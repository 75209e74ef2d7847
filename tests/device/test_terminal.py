import os
import pty
import select
import signal
import subprocess
import termios

import pytest
from PIL import Image

from device.sim.cells import BLOCKS, BRAILLE, cells
from tests.processes import COMMAND, ROOT


@pytest.mark.parametrize("style", [BLOCKS, BRAILLE], ids=["blocks", "braille"])
def test_every_pixel_can_be_read_back_from_the_characters(table, style):
    picture = table.rig.board.upright_picture()
    bits = {style.char(bits): bits for bits in range(1 << len(style.dots))}
    again = Image.new("RGB", picture.size)
    for row, line in enumerate(cells(picture, style)):
        for column, (char, ink) in enumerate(line):
            for bit, (x, y) in enumerate(style.dots):
                if bits[char] >> bit & 1:
                    again.putpixel((column * style.size[0] + x, row * style.size[1] + y), ink)
    assert again.tobytes() == picture.tobytes()


def read_until(terminal, words):
    seen = b""
    while words.encode() not in seen:
        assert select.select([terminal], [], [], 60)[0], seen.decode(errors="replace")
        seen += os.read(terminal, 65536)
    return seen.decode(errors="replace")


@pytest.mark.parametrize("end", ["q", signal.SIGINT, signal.SIGTERM])
def test_keys_play_in_80_by_24_and_any_exit_restores_the_terminal(end):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    before = termios.tcgetattr(theirs)
    with subprocess.Popen(
        [*COMMAND, "sim"],
        stdin=theirs,
        stdout=theirs,
        cwd=ROOT,
        env=os.environ | {"TERM": "xterm-256color", "BLESSED_QUERY_TIMEOUT_SECONDS": "0"},
    ) as sim:
        try:
            read_until(ours, "HEDBANZ")
            os.write(ours, b"r")
            read_until(ours, "Sound: boot click")
            os.write(ours, b"q") if end == "q" else sim.send_signal(end)
            leaving = read_until(ours, "\x1b[?1049l")
            sim.wait(60)
        finally:
            sim.kill()
    assert "\x1b[?25h" in leaving
    assert termios.tcgetattr(theirs) == before
    os.close(ours)
    os.close(theirs)
