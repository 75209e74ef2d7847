"""An evening at the table: the settings, the game being played, and `home` between games."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from device.flow.game import Context, Flow, Game
from device.flow.page import Action, Nav, Page
from device.flow.questions import Heading, Menu, Option
from device.flow.save import Saved, SavedGame
from device.flow.setup import Setup
from device.games import GAMES
from device.screens.model import Hints, Screen
from device.sounds import Cue
from drivers.wiring import Button


class Session:
    def __init__(self, nav: Nav, saved: Saved, dice: Random) -> None:
        self.nav = nav
        self.settings = saved.settings
        self._dice = dice
        self._earlier = saved.earlier
        self._flow_name = ""
        self._flow: Flow[Any] | None = None
        if saved.game:
            self._load(saved.game)
        self.go_home()
        if self._flow and saved.playing and not self._flow.finished:
            self._offer_resume()

    @property
    def playing(self) -> Flow[Any] | None:
        return self._flow if self.nav.pages[0] is self._flow else None

    @property
    def game(self) -> Game:
        """The one being played, or else the one that `home` offers."""
        return GAMES[(self.playing and self._flow_name) or self.settings.chosen.game]

    @property
    def has_last_game(self) -> bool:
        return (self._earlier if self.playing else self._flow) is not None

    def saved(self) -> Saved:
        return Saved(self.settings, self._current(), self.playing is not None, self._earlier)

    def start(self, game: Game) -> None:
        """The game before is kept, unless it never got under way."""
        if (before := self._current()) and before != self._new(GAMES[before.name]):
            self._earlier = before
        self._load(self._new(game))
        self.return_to_game()

    def return_to_game(self) -> None:
        if self._flow:
            self.nav.start_over(self._flow)

    def open_last_game(self) -> None:
        """From inside a game the two change places, so that this too can be taken back."""
        if self.playing and self._earlier:
            earlier, self._earlier = self._earlier, self._current()
            self._load(earlier)
        self.return_to_game()

    def go_home(self) -> None:
        self.nav.start_over(Home(self))

    def offer_next_game(self) -> None:
        names = list(GAMES)
        self._choose(game=names[(names.index(self.game.name) + 1) % len(names)])

    def set_up(self) -> None:
        game, settings = self.game, self.settings

        def keep(table: object) -> None:
            self._choose(tables={**self.settings.chosen.tables, game.name: table})

        table, from_file = settings.chosen.tables[game.name], settings.from_file.tables[game.name]
        game.set_up(Setup(self.nav, game.settings, table, from_file, keep))

    def toggle_sound(self) -> None:
        self.settings = replace(self.settings, sound=not self.settings.sound)

    def _choose(self, **choices: Any) -> None:
        self.settings = replace(self.settings, chosen=replace(self.settings.chosen, **choices))

    def _current(self) -> SavedGame | None:
        return SavedGame(self._flow_name, self._flow.progress()) if self._flow else None

    def _new(self, game: Game) -> SavedGame:
        return SavedGame(game.name, game.begin(self.settings.chosen.tables[game.name]))

    def _load(self, saved: SavedGame) -> None:
        game = GAMES[saved.name]
        rematch = partial(self.start, game)
        context = Context(
            self.nav, self._dice, lambda: not self.settings.sound, rematch, self.go_home
        )
        self._flow_name, self._flow = game.name, game.flow(context, saved.progress)

    def _offer_resume(self) -> None:
        self.return_to_game()
        options: list[Option[Action]] = [
            Option("continue", self.return_to_game),
            Option("new game", self.go_home),
        ]
        page = Menu(
            self.nav, Heading("resume", f"Unfinished {self.game.name.capitalize()}"), options
        )
        page.back = lambda: "nope"
        self.nav.open(page)


class Home(Page):
    _HINTS: Hints = (("roll", "play"), ("correct", "game"), ("swap", "setup"))

    def __init__(self, session: Session) -> None:
        super().__init__(session.nav)
        self._session = session

    def screen(self, now: float) -> Screen:
        game = self._session.game
        poster = game.poster(self._session.settings.chosen.tables[game.name])
        return Screen("home", poster, self._HINTS)

    def press(self, button: Button) -> Cue | None:
        match button:
            case "roll":
                self._session.start(self._session.game)
            case "correct":
                self._session.offer_next_game()
            case "swap":
                self._session.set_up()
            case "back":
                self.nav.notice = "Hold BACK for menu"
        return "click"
