"""The loop opens no file, so that a slow SD card cannot hold up a sound."""

import subprocess
import sys

from tests.support.processes import ROOT

# A new process has read nothing yet, and its audit hook, which cannot be removed, ends with it.
EVENING = """
import sys
from pathlib import Path

from device.loop.gadget import Gadget
from tools.player.player import Player

LOOP = {method.__code__ for method in (Gadget.step, Gadget.decide, Gadget.take_key)}

def note(event, arguments):
    if event == "open":
        frame = sys._getframe()
        while frame and frame.f_code not in LOOP:
            frame = frame.f_back
        print("loop" if frame else "elsewhere", arguments[0])

sys.addaudithook(note)
folder = Path(sys.argv[1])
config = f"hedbanz = {{cards = 'screen', deck = 'own', tokens = 4, words = '{folder}/words.txt'}}"
with Player(folder / "state", config) as table:
    table.roll()
    table.more("names", "red", "Mum")
    table.start_turn("blue")
    table.score()
    table.tap("swap")
    table.finish_turn()
    table.menu("language", "pl")
    table.tap("back")
    table.more("deck", "pictures")
    table.start_turn("green")
    table.score(3)
    assert table.screen == "win", table.screen
"""


def test_the_loop_opens_no_file_in_a_game_with_cards_and_a_change_of_language(tmp_path):
    (tmp_path / "words.txt").write_text("Otter\nKite\nŻyrafa\nLadder", "utf-8")
    command = [sys.executable, "-c", EVENING, tmp_path]
    opened = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    assert f"elsewhere {tmp_path / 'words.txt'}" in opened
    assert [line for line in opened if line.startswith("loop")] == []
