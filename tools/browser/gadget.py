"""The real command in a process of its own, serving phones on loopback."""

import json
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]
_SECONDS_BETWEEN_LINES = 0.02
_PATIENCE = 20


class RunningGadget:
    """`pantobox replay -`, whose time moves only when it is told to.

    Replay takes taps in at each line, so a thread keeps asking it for its status.
    """

    def __init__(self, folder, config, *flags):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "config.toml").write_text(config, encoding="utf-8")
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        self._command = [sys.executable, "-m", "device", "replay", "-", "--seed", "1"]
        self._command += ["--config", folder / "config.toml", "--state-dir", folder / "state"]
        self._command += ["--listen", f"127.0.0.1:{port}", *flags]
        self._pipes = threading.Lock()
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            self._command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self._killed = threading.Event()
        self._asker = threading.Thread(target=self._keep_asking, daemon=True)
        self._asker.start()

    def kill(self):
        """End it as a power cut would."""
        self._killed.set()
        self.process.kill()
        self._asker.join()
        self.process.communicate()

    def _keep_asking(self):
        with suppress(OSError, ValueError):
            while not self._killed.wait(_SECONDS_BETWEEN_LINES):
                self.do()

    def do(self, *lines):
        """Send these lines of a script, and return the status after them."""
        with self._pipes:
            print(*lines, "status", sep="\n", file=self.process.stdin, flush=True)
            return json.loads(self.process.stdout.readline())

    @property
    def screen(self):
        return self.do()["screen"]

    @property
    def game(self):
        return self.do()["game"]

    def until(self, condition):
        """Wait in real time for a status that meets the condition, and return it."""
        give_up = time.monotonic() + _PATIENCE
        while not condition(status := self.do()):
            assert time.monotonic() < give_up, status
            time.sleep(_SECONDS_BETWEEN_LINES)
        return status

    def wait(self, seconds):
        self.do(f"wait {seconds}")

    def roll(self):
        """A deliberate ROLL, clear of every guard against a double slap."""
        self.do("wait 1.6", "tap roll")

    def open_to_phones(self):
        """Start the game, and return the address in its code."""
        self.roll()
        return self.until(lambda status: status["join"])["join"]
