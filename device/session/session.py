"""An evening at the table: the settings, the game being played, and what lasts between games."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from device.games.household import Household
from device.games.page import Context, Flow, Game
from device.games.setup import Setup
from device.languages import LANGUAGES
from device.languages.marking import _
from device.saves.record import Saved, SavedGame
from device.session.home import Home
from device.ui.labels import GLOBE
from device.ui.page import Action, Nav
from device.ui.questions import Heading, Menu, Option
from device.ui.screen import Screen
from device.words.deck import Deck
from rules.moves import IllegalMove


class Evening:
    """Starts, leaves and returns to games, and knows all that has to be saved.

    `dice` rolls the die, and `shuffler` draws the cards.
    """

    def __init__(
        self,
        nav: Nav,
        saved: Saved,
        dice: Random,
        games: Mapping[str, Game[Any, Any]],
        shuffler: Random | None = None,
    ) -> None:
        self.nav = nav
        self.settings = saved.settings
        self._games = games
        self._dice = dice
        people, deck = (
            saved.people.with_new(self._names_in_tables()),
            Deck(saved.cards_seen, shuffler),
        )
        self.household = Household(people, saved.scoreboard, deck, self.language)
        self._earlier = saved.earlier
        self._flow: Flow[Any] | None = None
        self._winners: Sequence[str] = ()
        self._next_table: Mapping[str, object] = {}
        if saved.game:
            self._load(saved.game)
        self.go_home()
        if self._flow and saved.playing and not self._flow.finished:
            self._offer_resume()

    @property
    def playing(self) -> Flow[Any] | None:
        """The game that has the buttons, or lies under the menu. None at home."""
        return self._flow if self.nav.pages[0] is self._flow else None

    @property
    def game(self) -> Game[Any, Any]:
        """The one being played, or else the one that `home` offers."""
        return self._games[self._loaded.name if self.playing else self.settings.chosen.game]

    @property
    def has_last_game(self) -> bool:
        return (self._earlier if self.playing else self._flow) is not None

    @property
    def language(self) -> str:
        """The code of the chosen language, or English if that one is no longer installed."""
        return code if (code := self.settings.chosen.language) in LANGUAGES else "en"

    def saved(self) -> Saved:
        return Saved(
            self.settings,
            self._current(),
            self.playing is not None,
            self._earlier,
            self.household.people,
            self.household.scoreboard,
            self.household.deck.seen,
        )

    def note_changes(self) -> None:
        """Carry what has just changed in the game over to the scoreboard and the next table."""
        if not (flow := self.playing):
            return
        flow.prepare()
        if flow.winners != self._winners:
            self._winners, household = flow.winners, self.household
            household.scoreboard = household.scoreboard.with_result(
                self._loaded.number, flow.winners
            )
        before, fields = self._next_table, flow.for_next_table()
        if changed := {key: value for key, value in fields.items() if value != before[key]}:
            self._next_table = fields
            try:
                self._keep_table(replace(self._table, **changed))
            except IllegalMove:
                # Another table has been set up since this game began, and they do not mix.
                self._keep_table(replace(self._table, **fields))

    def start(self, game: Game[Any, Any]) -> None:
        """Begin a new game. The one before becomes "last game", if it is worth keeping."""
        numbers = [each.number for each in (self._current(), self._earlier) if each]
        before = self._flow
        if before and (before.has_scores or not (before.untouched or self._earlier)):
            self._earlier = self._current()
        still_open = self._earlier.number if self._earlier else None
        self.household.scoreboard = self.household.scoreboard.folded(still_open)
        progress = game.begin(self.settings.chosen.tables[game.name])
        self._load(SavedGame(game.name, progress, 1 + max(numbers, default=0)))
        self.return_to_game()

    def return_to_game(self) -> None:
        if self._flow:
            self.nav.start_over(self._flow)

    def open_last_game(self) -> None:
        """Return to the game before. It trades places with any present one, so none is lost."""
        if self.playing and self._earlier:
            earlier, self._earlier = self._earlier, self._current()
            self._load(earlier)
        self.return_to_game()

    def go_home(self) -> None:
        self.nav.start_over(Home(self))

    def home_screen(self) -> Screen:
        """The game on offer. A gadget that has never been played also points to its languages."""
        caution = self.game.caution(self._table, self.household)
        screen = Screen("home", self.game.poster(self._table), warning=caution)
        return screen if self._flow else screen._replace(hints=(("back", f"1 s {GLOBE}"),))

    def start_offered_game(self) -> None:
        self.start(self.game)

    def offer_next_game(self) -> None:
        names = list(self._games)
        self._choose(game=names[(names.index(self.game.name) + 1) % len(names)])

    def set_up(self) -> None:
        """Ask who plays the game on offer, and with which options."""
        game, from_file = self.game, self.settings.from_file.tables[self.game.name]
        game.set_up(
            Setup(self.nav, game.settings, self._table, from_file, self._keep_table, self.household)
        )

    def toggle_sound(self) -> None:
        self.settings = replace(self.settings, sound=not self.settings.sound)

    def set_volume(self, level: int) -> None:
        self.settings = replace(self.settings, volume=level)

    def set_language(self, code: str) -> None:
        self._choose(language=code)
        self.household.language = code

    @property
    def _table(self) -> Any:
        return self.settings.chosen.tables[self.game.name]

    def _keep_table(self, table: object) -> None:
        self._choose(tables={**self.settings.chosen.tables, self.game.name: table})

    def _choose(self, **choices: Any) -> None:
        self.settings = replace(self.settings, chosen=replace(self.settings.chosen, **choices))

    def _names_in_tables(self) -> list[str]:
        return [
            name
            for choices in (self.settings.from_file, self.settings.chosen)
            for game, table in choices.tables.items()
            for name in self._games[game].names(table)
        ]

    def _current(self) -> SavedGame | None:
        return replace(self._loaded, progress=self._flow.progress()) if self._flow else None

    def _load(self, saved: SavedGame) -> None:
        game = self._games[saved.name]
        rematch = partial(self._rematch, game)
        context = Context(
            self.nav,
            self._dice,
            lambda: not self.settings.sound,
            rematch,
            self.go_home,
            self.household,
        )
        self._loaded, self._flow = saved, game.flow(context, saved.progress)
        self._winners, self._next_table = self._flow.winners, self._flow.for_next_table()

    def _rematch(self, game: Game[Any, Any]) -> None:
        before = self._flow
        self.start(game)
        if self._flow and before:
            self._flow.carry_on_from(before)

    def _offer_resume(self) -> None:
        self.return_to_game()
        options: list[Option[Action]] = [
            Option("continue", self.return_to_game, _("continue")),
            Option("new game", self.go_home, _("new game")),
        ]
        heading = Heading("resume", _("Unfinished {game}", game=self.game.name.capitalize()))
        self.nav.open(Menu(self.nav, heading, options, back=lambda: "nope"))
