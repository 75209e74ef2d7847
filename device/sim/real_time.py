"""The real daemon on a fake board, in real time, for a terminal or a window to show."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import Full, Queue
from threading import Event, Thread
from typing import Any, Self

from device.config.load import Config
from device.games.definition import GameDefinition
from device.loop.assembly import Chance, Platform, assemble
from device.loop.daemon import Daemon
from device.sim import demo
from device.sim.script import Command, perform
from device.ui.screen import Listing
from drivers.fake.board import FakeBoard
from drivers.wiring import Button

_TYPE_AHEAD = 12
_SOUNDS_SHOWN = 6


class RealTimeGadget:
    """Runs the gadget on threads of its own. The thread that shows it calls these methods."""

    def __init__(
        self,
        config: Config,
        state_dir: Path,
        seed: int | None,
        show: GameDefinition[Any, Any] | None,
    ) -> None:
        """With a game to `show`, the gadget plays its demo and then stops."""
        self.is_demo = show is not None
        self.board = FakeBoard(config.wiring, time.monotonic)
        self._typed: Queue[Command] = Queue(_TYPE_AHEAD)
        self._closing = Event()
        self._sounds: deque[str] = deque(maxlen=_SOUNDS_SHOWN)
        self._parts = ExitStack()
        platform = Platform(self.board.pins, time.monotonic, self.board.port)
        self._gadget = self._parts.enter_context(
            assemble(config, state_dir, platform, Chance.seeded(seed))
        )
        self._daemon = Daemon(self._gadget)
        self._loop = self._parts.enter_context(ThreadPoolExecutor(1)).submit(self._daemon.run)
        script = demo.commands(show, self._screen_name) if show else self._typed_commands()
        Thread(target=self._perform, args=[script], daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._closing.set()
        self._daemon.stop()
        self._parts.close()
        self._loop.result()

    @property
    def running(self) -> bool:
        return not self._loop.done()

    @property
    def idle(self) -> bool:
        """Whether everything that was given to `type` has been pressed and let go."""
        return not self._typed.unfinished_tasks

    @property
    def typing(self) -> bool:
        """Whether a name is being spelled, so that letters are not buttons."""
        return self._gadget.shell.typing

    @property
    def language(self) -> str:
        """The code of the language that the gadget speaks just now."""
        return self._gadget.language

    @property
    def words(self) -> list[str]:
        """What is written on the panel, in reading order, with a list's choice in brackets."""
        shown = self._gadget.output.shown
        if not shown or shown.light == "off":
            return []
        body = shown.screen.body
        chosen = body.rows[body.selected].label if isinstance(body, Listing) else None
        written = sorted(shown.frame.written, key=lambda each: (each.box.top // 9, each.box.left))
        return [f"[{text}]" if text == chosen else text for text, _ in written]

    def latest_sounds(self) -> list[str]:
        """The names of the last few cues, oldest first."""
        while self._gadget.player.started:
            self._sounds.append(self._gadget.player.started.popleft())
        return list(self._sounds)

    def type(self, command: Command) -> None:
        """Press and release a button for a key, after any that are still waiting."""
        with suppress(Full):
            self._typed.put_nowait(command)

    def push(self, button: Button, down: bool) -> None:
        if not self._closing.is_set():
            self.board.push(button, down)

    def wait(self, seconds: float) -> None:
        self._closing.wait(seconds)

    def type_text(self, text: str) -> None:
        """Add letters to the name that is being spelled. A backspace takes one away."""
        self._on_loop(lambda: self._gadget.type_text(text))

    def change_volume(self, step: int) -> None:
        """Go up or down by one of the gadget's levels."""
        self._on_loop(lambda: self._gadget.change_volume(step))

    def cancel_presses(self) -> None:
        """Make sure that nothing comes of releasing the buttons that are down."""
        self._on_loop(self._gadget.cancel_presses)

    def _on_loop(self, action: Callable[[], None]) -> None:
        """Have the loop's thread act, and wait for it, so that no later press overtakes that."""
        done: Future[None] = Future()
        self._gadget.inbox.put(action)
        self._gadget.inbox.put(lambda: done.set_result(None))
        wait([done, self._loop], return_when=FIRST_COMPLETED)

    def _typed_commands(self) -> Iterator[Command]:
        while True:
            yield self._typed.get()
            self._typed.task_done()

    def _screen_name(self) -> str:
        shown = self._gadget.output.shown
        return shown.screen.name if shown else "home"

    def _perform(self, script: Iterator[Command]) -> None:
        for command in script:
            if self._closing.is_set():
                break
            perform(command, self)
        self._daemon.stop()
