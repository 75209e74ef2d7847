"""What a game gives the gadget, and what the flows of all games have in common."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple, Self, TypeVar

from device.games.household import Household
from device.games.setup import Setup
from device.languages.marking import _, pgettext
from device.options import Setting
from device.saves.scoreboard import standings
from device.ui.cues import Cue
from device.ui.page import Action, Nav, Page, animation
from device.ui.questions import Option
from device.ui.screen import Hints, Poster, Screen
from drivers.clock import NEVER, later
from drivers.wiring import Button
from rules.moves import History, Move, require

S = TypeVar("S")
T = TypeVar("T")
P = TypeVar("P")

RESULT_LOCK = 3.0
_FLASH_SECONDS = 0.25
LATE_SLAP = 1.5
UNDO_HINT: Hints = (("back", pgettext("hint", "undo")),)
_CONFETTI_PERIOD, _CONFETTI_FRAMES = 0.125, 64
# A result and the scoreboard take turns on the panel, for this many seconds and this many times.
_RESULT_SECONDS, _SCOREBOARD_SECONDS, _SCOREBOARD_TIMES = 6.5, 3.5, 12


class Context(NamedTuple):
    """What a game may use of the gadget around it. `muted` is kept for release 1.0.0."""

    nav: Nav
    dice: Random
    muted: Callable[[], bool]
    rematch: Action
    go_home: Action
    household: Household | None = None


class Flow(Page, Generic[S]):
    """One game in progress. `since` is when its present screen came up."""

    def __init__(self, context: Context, history: History[S]) -> None:
        super().__init__(context.nav)
        self.context = context
        self.household = context.household or Household()
        self.history = history
        self.since = -NEVER

    @property
    def state(self) -> S:
        return self.history.state

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @property
    def untouched(self) -> bool:
        """Whether nothing has happened yet that anybody would want to come back to."""
        return not self.history.moves

    @property
    def has_scores(self) -> bool:
        """Whether the game has got far enough to be kept in place of an earlier one."""
        return not self.untouched

    @property
    def winners(self) -> Sequence[str]:
        """Who has won, by what the scoreboard should call them."""
        return ()

    def for_next_table(self) -> Mapping[str, object]:
        """The fields of the table that can change during a game, as the next should have them."""
        return {}

    def carry_on_from(self, before: Self) -> None:
        """Take over what the table cannot hold from the game of which this is a rematch."""

    def prepare(self) -> None:
        """Get ready for the next screen. This is called after every press and every timer."""

    def check(self) -> None:
        """Raise an exception unless this flow, just made from a save, could have been played."""
        history = self.history
        require(history.before(len(history.moves)) == history, "the moves give another state")

    @abstractmethod
    def progress(self) -> object:
        """A frozen value from which `Game.flow` makes this flow again."""

    @abstractmethod
    def status(self, now: float) -> dict[str, object]:
        """The game for `replay`, secrets included."""

    @abstractmethod
    def menu(self, close: Callable[[], None]) -> Sequence[Option[Action]]:
        """This game's entries in the menu, which `close` shuts."""

    def play(self, move: Move[S]) -> None:
        self.history = self.history.play(move)

    def change(self, move: Move[S], notice: str = "") -> Cue | None:
        """Play a move that was chosen under `more`, and return to the game."""
        self.nav.back_to(self)
        self.play(move)
        self.nav.notice = notice
        return None

    def take_back(self, *kinds: type) -> Move[S] | None:
        """Undo the latest move of these kinds, and return it."""
        index = self.history.latest(*kinds)
        if index is None:
            return None
        move, self.history = self.history.moves[index], self.history.without(index)
        return move

    def nothing_to_undo(self) -> Cue:
        self.nav.notice = _("Nothing to undo")
        return "nope"

    def arrive(self) -> None:
        """Begin a new screen: drop the timers of the one before, and note the time."""
        self.cancel()
        self.since = self.nav.now

    @property
    def just_arrived(self) -> bool:
        """Whether a press may be a late slap that was meant for the screen before."""
        return not self.waited(self.since, LATE_SLAP)

    def waited(self, since: float, seconds: float) -> bool:
        """Whether the press that is being handled came at least this long after that time."""
        return self.nav.now >= later(since, seconds)

    def leave_result(self, button: Button) -> Cue | None:
        """Answer a press on the result, which ignores the slaps still landing as it appears."""
        leave = {"roll": self.context.rematch, "swap": self.context.go_home}.get(button)
        if leave is None or not self.waited(self.since, RESULT_LOCK):
            return None
        return leave() or "click"

    def result_screen(self, name: str, poster: Poster, now: float, after: float = 0) -> Screen:
        """A celebration that starts `after` this many seconds, in turn with the scoreboard."""
        frame, until = confetti(later(self.since, after), now)
        hints = UNDO_HINT
        if now >= later(self.since, RESULT_LOCK):
            hints = (("roll", pgettext("hint", "again")), ("swap", pgettext("hint", "home")))
        screen = Screen(name, poster._replace(confetti=frame), hints, until=until)
        period = _RESULT_SECONDS + _SCOREBOARD_SECONDS
        times, result_returns = animation(self.since, now, period, _SCOREBOARD_TIMES)
        if times is None or not self.household.scoreboard.wins:
            return screen
        if now < (scoreboard_comes := later(result_returns, -_SCOREBOARD_SECONDS)):
            return screen._replace(until=min(until, scoreboard_comes))
        return standings(self.household.scoreboard)._replace(
            name=name, hints=hints, until=result_returns
        )


def flash(since: float, now: float, seconds: float) -> tuple[bool | None, float]:
    """Whether a flashing screen is now inverted, or None once that is over, and until when."""
    frame, until = animation(since, now, _FLASH_SECONDS, round(seconds / _FLASH_SECONDS))
    return None if frame is None else frame % 2 == 0, until


def confetti(since: float, now: float, frames: int = _CONFETTI_FRAMES) -> tuple[int | None, float]:
    """The frame of a celebration, or None once it is over, and the time of the next."""
    return animation(since, now, _CONFETTI_PERIOD, frames)


class Demo(NamedTuple, Generic[T]):
    """A short table, and a player for it: from the name of a screen to lines of replay script."""

    table: T
    player: Callable[[], Callable[[str], Iterator[str]]]
    last_screen: str


class Game(NamedTuple, Generic[T, P]):
    """All that the gadget needs to know of a game whose table is a T and whose progress is a P.

    `table` is a frozen dataclass whose fields are the keys of `settings`. `saved` has every
    dataclass that can be inside a table or a progress, with the tag that saves know it by.

    The last three may be left out. `names` gives the people named in a table. `read_files` is run
    once, off the loop, with the config's table and folder. `caution` gives a warning for `home`.
    """

    name: str
    table: type[T]
    settings: Mapping[str, Setting]
    poster: Callable[[T], Poster]
    set_up: Callable[[Setup[T]], None]
    begin: Callable[[T], P]
    flow: Callable[[Context, P], Flow[Any]]
    saved: Mapping[type, str] | tuple[type, ...]
    how_to_play: tuple[str, ...]
    demo: Demo[T]
    names: Callable[[T], Sequence[str]] = lambda table: ()
    read_files: Callable[[T, Path, Household], None] = lambda table, folder, household: None
    caution: Callable[[T, Household], str] = lambda table, household: ""

    @property
    def tags(self) -> Mapping[type, str]:
        """`saved`, also for a game written for release 1.0.0, where each tag was a class's name."""
        if isinstance(self.saved, tuple):
            return {kind: kind.__name__ for kind in self.saved}
        return self.saved
