"""The whole gadget on a fake board and on virtual time, for replay, the gallery and the tests."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from device.config.load import Config
from device.languages import catalog
from device.languages.marking import translated
from device.loop.assembly import Chance, Platform, Surroundings, assemble
from device.loop.output import Shown
from drivers.clock import VirtualClock, later
from drivers.fake.board import FakeBoard
from drivers.wiring import Button


class VirtualTimeGadget:
    """A gadget to push the buttons of and wait on.

    Its output is worked after each push and wait, like a worker that only gets the newest frame.
    """

    def __init__(
        self, config: Config, state_dir: Path, chance: Chance, around: Surroundings
    ) -> None:
        self.clock = VirtualClock()
        self._just_moved: list[Button] = []
        self.board = FakeBoard(config.wiring, self.clock)
        platform = Platform(self.board.pins, self.clock, self.board.port, real_time=False)
        with ExitStack() as parts:
            self.gadget = parts.enter_context(assemble(config, state_dir, platform, chance, around))
            parts.callback(self.gadget.output.finish)
            parts.callback(self.gadget.output.saver.finish)
            self._work()
            # The first picture does not wait for the files that are read after it.
            self.wait(0)
            self._parts = parts.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        with self._parts:
            self.settle()

    @property
    def shown(self) -> Shown:
        """What is on the panel, once the edges of this moment have been acted on."""
        self.settle()
        assert self.gadget.output.shown
        return self.gadget.output.shown

    def push(self, button: Button, down: bool) -> None:
        if down != self.board.is_down(button):
            if not down and button in self._just_moved:
                # A script that lets go at once means a tap, and not a spike of no length.
                self.gadget.decide(button)
            self._just_moved.append(button)
        self.board.push(button, down)
        self.wait(0)

    def settle(self) -> None:
        """Act on the edges of this very moment, so that a script sees their result at once."""
        if self._just_moved:
            while self._just_moved:
                self.gadget.decide(self._just_moved.pop(0))
            self._work()

    def catch_up(self) -> None:
        """Settle, and take in what phones have sent since the last step. No time passes."""
        self.settle()
        if self.gadget.inbox:
            self.wait(0)

    def wait(self, seconds: float) -> None:
        if seconds:
            self._just_moved.clear()
        end = later(self.clock.now, seconds)
        while (due := self.gadget.due) < end:
            self.clock.now = max(self.clock.now, due)
            self.gadget.step()
            if self.gadget.output.tasks:
                self._work()
        self.clock.now = end
        self.gadget.step()
        self._work()

    def status(self) -> dict[str, Any]:
        """What `pantobox replay` prints for `status`."""
        screen, frame, light = self.shown
        session = self.gadget.shell.session
        sounds = self.gadget.player.started
        address = session.household.phones.address
        game = None
        if session.game:
            game = {"name": session.definition.name, **session.game.status(self.clock.now)}
        return {
            "screen": screen.name,
            "text": [] if light == "off" else [written.text for written in frame.written],
            "sounds": [sounds.popleft() for _ in range(len(sounds))],
            "choice": screen.choice,
            "seat": screen.seat,
            "warning": translated(screen.warning or screen.fault, catalog(screen.language)) or None,
            "game": game,
            "panel": light,
            "join": address.url if address and session.wants_phones else None,
            "scoreboard": session.household.wins.by_name,
        }

    def _work(self) -> None:
        output = self.gadget.output
        for job in (output.saver, output):
            if job.has_work.is_set() or job.due <= self.clock.now:
                job.work()
