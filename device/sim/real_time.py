"""The real daemon on a fake board, in real time, for a terminal or a window to show."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from functools import lru_cache
from pathlib import Path
from queue import Full, Queue
from threading import Event, Thread
from typing import Self

from PIL import Image

from device.config.load import Config
from device.drawing.draw import draw
from device.games.definition import Demo
from device.loop.assembly import Chance, Platform, Surroundings, assemble
from device.loop.daemon import Daemon
from device.loop.output import Shown
from device.sim import demo
from device.sim.screen_keys import Click, Clicker
from device.sim.script import Command, perform
from device.ui.keys import Key
from device.ui.screen import Instruction, Listing, Prose, Screen
from drivers.fake.board import FakeBoard
from drivers.wiring import Button, PanelModel

# On Windows before Python 3.13, time.monotonic ticks only every 15.6 ms, which would lose a tap.
clock = time.perf_counter

TAP_SECONDS = 0.04
_TYPE_AHEAD = 12
_SOUNDS_SHOWN = 6
# Texts whose tops are within one band of this many pixels are read as one line.
_LINE_HEIGHT = 9
_NO_SCREEN_YET = Screen("home", Prose(""))
_draw_once = lru_cache(maxsize=1)(draw)


class RealTimeGadget:
    """Runs the gadget on threads of its own. The thread that shows it calls these methods."""

    def __init__(
        self,
        config: Config,
        state_dir: Path,
        seed: int | None,
        around: Surroundings,
        show: Demo | None,
    ) -> None:
        """With a demo to `show`, the gadget plays that and then stops."""
        self.is_demo = show is not None
        self.board = FakeBoard(config.wiring, clock)
        self._typed: Queue[Command] = Queue(_TYPE_AHEAD)
        self._closing = Event()
        self._clicker = Clicker()
        self._sounds: deque[str] = deque(maxlen=_SOUNDS_SHOWN)
        self._parts = ExitStack()
        platform = Platform(self.board.pins, clock, self.board.port)
        self._gadget = self._parts.enter_context(
            assemble(config, state_dir, platform, Chance.seeded(seed), around)
        )
        self._daemon = Daemon(self._gadget, clock)
        loop_thread = self._parts.enter_context(ThreadPoolExecutor(1))
        self._loop = loop_thread.submit(self._daemon.run)
        script = demo.commands(show, lambda: self.screen.name) if show else self._typed_commands()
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
    def shown(self) -> Shown | None:
        """What was last sent to the panel, or None before the first frame."""
        return self._gadget.output.shown

    @property
    def screen(self) -> Screen:
        """The screen that the players see."""
        shown = self.shown
        return shown.screen if shown else _NO_SCREEN_YET

    @property
    def picture(self) -> Image.Image:
        """The panel as a PC shows it."""
        shown = self.shown
        if shown and shown.light != "off":
            fixed = _if_fixed(shown, self.board.wiring.display.model)
            if fixed is not shown:
                picture = fixed.frame.image.convert("RGB")
                return picture if shown.light == "on" else picture.point(lambda level: level // 2)
        return self.board.upright_picture()

    @property
    def words(self) -> list[str]:
        """What is written on the panel, in reading order, with a list's choice in brackets."""
        shown = self.shown
        if not shown or shown.light == "off":
            return []
        body = shown.screen.body
        chosen = None
        if isinstance(body, Listing) and body.selected >= 0:
            chosen = body.rows[body.selected].label
        written = sorted(
            _if_fixed(shown, self.board.wiring.display.model).frame.written,
            key=lambda each: (each.box.top // _LINE_HEIGHT, each.box.left),
        )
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
        """Let at least this much time pass. On Windows, a single short wait may end early."""
        end = clock() + seconds
        while clock() < end and not self._closing.is_set():
            self._closing.wait(end - clock())

    def watch_screen(self) -> None:
        """Tell the clicker what is on show. Call this for every frame."""
        self._clicker.watch(self.screen, clock())

    def click(self, click: Click) -> None:
        """Tap whichever button a presentation clicker's key stands for just now."""
        self.watch_screen()
        if button := self._clicker.button(click, clock()):
            self.type(Command("hold", button, TAP_SECONDS))

    def send_key(self, key: Key) -> None:
        self._on_loop(lambda: self._gadget.take_key(key))

    def play_word_file(self, path: Path) -> None:
        """Play a word list, or show what is wrong with it. A demo keeps to its own cards."""
        if not self.is_demo:
            self._on_loop(lambda: self._gadget.play_word_file(path.absolute()))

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

    def _perform(self, script: Iterator[Command]) -> None:
        for command in script:
            if self._closing.is_set():
                break
            perform(command, self)
        self._daemon.stop()


def _if_fixed(shown: Shown, model: PanelModel) -> Shown:
    """What to show in place of an instruction to turn the screen, since a PC's is not turned."""
    body = shown.screen.body
    if not (isinstance(body, Instruction) and body.if_fixed):
        return shown
    screen = shown.screen._replace(body=Instruction(body.if_fixed))
    return Shown(screen, _draw_once(screen, model), shown.light)
