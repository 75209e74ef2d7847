"""Plays Hedbanz in the real window by its keys, through a kill in mid-turn, to the win."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from PIL import ImageGrab

from device.games import SAVE_TAGS
from device.games.hedbanz.progress import Progress
from device.saves.codec import SaveCodec
from device.saves.migrations import FORMAT
from drivers.storage import Unreadable
from drivers.storage.sqlite_store import SqliteStore
from tools.windows.wine import CACHE, Wine, windows_path

_WORDS = ["Crème brûlée", "Żaba", "Kite", "Tuba", "Walrus", "Robot", "Pirate", "Volcano", "Yo-yo"]
_CONFIG = "[hedbanz]\nplayers = ['red', 'blue']\ntokens = 3\nseconds = 120\n"
_PATIENCE_SECONDS = 120
# This is longer than the time for which the gadget takes a second press for a double slap.
_BETWEEN_KEYS = 1.5


def play(wine: Wine) -> None:
    (wine.home / "our words.txt").write_text("\n".join(_WORDS), "utf-8")
    (wine.home / "short game.toml").write_text(_CONFIG)
    table = _Table(wine)
    with table.window("--words", windows_path(wine.home / "our words.txt")):
        table.press_until("Return", "a game starts", lambda game: game.stage == "ready")
        table.press_until("Return", "the clock runs", lambda game: game.stage == "paused")
        table.press_until("space", "a card is guessed", lambda game: _tokens(game) == 2)
        table.check_twin_is_refused()
        before = table.game()
    print("The window was killed in mid-turn.", flush=True)
    with table.window():
        _require(table.game() == before, "the game is as it was")
        # The first press answers the question whether to go on, and the second ends the pause.
        table.press("Return")
        table.press("Return")
        table.press_until("space", "the turn goes on to the win", lambda game: _tokens(game) == 0)
        state = table.game().history.state
        _require(state.turns == before.history.state.turns, "it was still the same turn")
        _require(all(card.text in _WORDS for card in state.held), "the cards were our own")


def _tokens(game: Progress) -> int:
    """How many tokens the first player still has."""
    return game.history.state.tokens[0]


def _require(holds: bool, what: str) -> None:
    if not holds:
        sys.exit(f"FAIL  {what}")
    print(f"ok    {what}", flush=True)


class _Table:
    """Presses keys in the window, and follows the game in its save."""

    def __init__(self, wine: Wine) -> None:
        self._wine = wine
        self._folder = wine.home / "saved games"
        options = ["--config", "short game.toml", "--state-dir", windows_path(self._folder)]
        # pantobox.exe only starts Python, which killing it would leave running.
        self._command = [*wine.python, "-m", "device", "sim", "--window", *options]

    @contextmanager
    def window(self, *options: str) -> Iterator[None]:
        """Open the window, and kill it afterwards. Its last picture is left in the cache."""
        with self._wine.start(*self._command, *options) as sim:
            try:
                found = self._xdotool("search", "--sync", "--onlyvisible", "--name", "^Pantobox")
                self._xdotool("windowfocus", "--sync", found.split()[0])
                time.sleep(2 * _BETWEEN_KEYS)
                yield
            finally:
                ImageGrab.grab(xdisplay=self._wine.env["DISPLAY"]).save(CACHE / "window.png")
                sim.kill()
                print(sim.communicate()[0], end="")

    def game(self) -> Progress | None:
        with suppress(Unreadable):
            if text := SqliteStore(self._folder, FORMAT).load():
                saved = SaveCodec(SAVE_TAGS).decode(text)
                return saved.game.progress if saved.game else None
        return None

    def press(self, key: str) -> None:
        self._xdotool("key", key)
        time.sleep(_BETWEEN_KEYS)

    def press_until(self, key: str, what: str, holds: Callable[[Progress], bool]) -> None:
        give_up = time.monotonic() + _PATIENCE_SECONDS
        while not (done := self._holds_now(holds)) and time.monotonic() < give_up:
            self.press(key)
        _require(done, what)

    def check_twin_is_refused(self) -> None:
        said = self._wine.output(*self._command, status=1)
        _require("another Pantobox" in said and "Łukasz" in said, "a second simulator is refused")

    def _holds_now(self, holds: Callable[[Progress], bool]) -> bool:
        game = self.game()
        return game is not None and holds(game)

    def _xdotool(self, *words: str) -> str:
        return subprocess.check_output(
            ["xdotool", *words], env=self._wine.env, text=True, timeout=_PATIENCE_SECONDS
        )
