"""Starts, leaves and returns to games, and knows all that has to be saved."""

from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Any

from device.games.definition import GameDefinition
from device.games.ending import GoHome, Rematch
from device.games.household import Household
from device.games.household.background import RunInBackground
from device.games.household.word_list import WordListLoader
from device.games.page import GamePage
from device.games.phones_page import PhonesPage, everyone_has_joined
from device.games.running import RunningGame
from device.languages.marking import ngettext
from device.options import FileSettings
from device.saves.record import Saved, SavedGame
from device.ui.response import CLOSE_ALL, Response, refusal
from device.words.own_list.playable import OwnList
from rules.hedbanz import CardPlace
from rules.hedbanz_cards import UseCards

Definition = GameDefinition[Any, Any]


class Session:
    """The gadget from one start to the next stop.

    `page` is the game that is being played, even while a menu covers it. At home it is None.
    Without `asks_questions`, it behaves as if a first start had been answered.
    """

    def __init__(
        self,
        saved: Saved,
        file: FileSettings,
        games: Mapping[str, Definition],
        dice: Random,
        shuffler: Random,
        in_background: RunInBackground,
        *,
        offers_phones: bool,
        asks_questions: bool,
    ) -> None:
        self.asks_questions = asks_questions
        options = [game.options for game in games.values()]
        self.household = Household(saved, options, shuffler, offers_phones=offers_phones)
        new_names = self.household.use_config(file)
        self.word_list = WordListLoader(self.household, file, in_background, self._refresh_cards)
        self.page: GamePage | None = None
        self.games = games
        self._dice = dice
        self._earlier = saved.earlier
        # This is the latest game. It stays here after it has been left, as "last game".
        self._latest: GamePage | None = None
        if saved.game:
            self._latest = self._open(saved.game)
            for game, key, name in new_names:
                if game == saved.game.name:
                    self._latest.game.learn_name(key, name)
            if saved.playing and not self._latest.game.finished:
                self._return_to_game()

    @property
    def game(self) -> RunningGame[Any] | None:
        return self.page.game if self.page else None

    @property
    def definition(self) -> Definition:
        """The game that is being played, or else the one that `home` offers."""
        if self.game:
            return self.games[self.game.options.section]
        name = self.household.settings.in_force.get("game")
        return self.games.get(str(name)) or next(iter(self.games.values()))

    @property
    def wants_phones(self) -> bool:
        """Whether phones are chosen, for the present game or for a game to come."""
        settings = self.household.settings.in_force
        chosen = any(settings.get(f"{name}.cards") == "phones" for name in self.games)
        return chosen or (self.game is not None and self.game.uses_phones)

    @property
    def has_been_played(self) -> bool:
        return self._latest is not None

    @property
    def has_last_game(self) -> bool:
        return (self._earlier if self.page else self._latest) is not None

    def saved(self) -> Saved:
        household = self.household
        return Saved(
            preferences=household.settings.saved,
            game=self._latest_as_saved(),
            playing=self.page is not None,
            earlier=self._earlier,
            people=household.people.saved,
            scoreboard=household.wins.saved,
            dictation=household.dictation,
            phones=household.phones.saved,
            cards_seen=household.deck.seen,
        )

    def submit(self, move: object, now: float) -> Response | None:
        """Make a move in the game that is being played. None means that it is not allowed now."""
        if self.game is None:
            return None
        match move:
            case GoHome():
                self.page = None
                return CLOSE_ALL
            case Rematch() if self.game.finished:
                return self.start_offered_game()
        return self.game.submit(move, now)

    def start_offered_game(self) -> Response:
        """Begin a new game. The one before becomes "last game", if it is worth keeping."""
        definition = self.definition
        household = self.household
        before = self._latest_as_saved()
        number = 1 + max((game.number for game in (before, self._earlier) if game), default=0)
        if self._latest:
            game = self._latest.game
            if game.has_scores or not (game.untouched or self._earlier):
                self._earlier = before
        household.settings.note_introduced(definition.name)
        household.wins.add_up_old_games(self._earlier.number if self._earlier else None)
        household.phones.open_seat(None)
        progress = definition.begin(household.table(definition.options))
        self._latest = self._open(SavedGame(definition.name, progress, number))
        response = self._return_to_game()
        game = self._latest.game
        if game.uses_phones and not self._has_enough_phones(self._latest):
            return response._replace(open=PhonesPage(game))
        return response

    def offer_next_game(self) -> None:
        names = list(self.games)
        following = names[(names.index(self.definition.name) + 1) % len(names)]
        self.household.settings.choose("game", following)

    def open_last_game(self) -> Response:
        """Return to the game before. It trades places with any present one, so none is lost."""
        if self.page and self._earlier:
            earlier = self._earlier
            self._earlier = self._latest_as_saved()
            self._latest = self._open(earlier)
        return self._return_to_game()

    def set_language(self, code: str) -> None:
        self.household.settings.choose("language", code)
        self.word_list.load()
        self._refresh_cards()

    def play_word_list(self, path: Path, own_list: OwnList, now: float) -> Response:
        """Deal from this list from now on, in the present game of Hedbanz or else in a new one."""
        on_phones = self.household.settings.in_force.get("hedbanz.cards") == "phones"
        place: CardPlace = "phones" if on_phones else "screen"
        dealt = own_list.dealt_on(place)
        if not dealt.cards:
            return refusal(dealt.problem)
        self.word_list.replace(path, own_list)
        self.household.settings.choose("game", "hedbanz")
        self.household.settings.choose("hedbanz.cards", place)
        self.household.settings.choose("hedbanz.deck", "own")
        if self.game and self.definition.name == "hedbanz" and not self.game.finished:
            self.game.submit(UseCards(place, "own"), now)
        else:
            self.page = None
            self.start_offered_game()
        count = ngettext("{count} card", "{count} cards", len(dealt.cards))
        return CLOSE_ALL._replace(notice=dealt.problem or count)

    def _has_enough_phones(self, page: GamePage) -> bool:
        room = self.household.phones
        one_will_do = page.phone_side.can_be_passed_round
        if one_will_do and any(map(room.is_passed_round, room.connected)):
            return True
        return everyone_has_joined(page.game)

    def _open(self, saved: SavedGame) -> GamePage:
        definition = self.games[saved.name]
        return definition.open(saved.progress, self.household, saved.number, self._dice)

    def _return_to_game(self) -> Response:
        self.page = self._latest
        if self.game:
            # Its unnamed seats may have been named while it was left.
            self.household.people.meet(self.game.state.seating.seats)
        self._refresh_cards()
        return CLOSE_ALL

    def _refresh_cards(self) -> None:
        if self.game:
            self.game.use_current_cards()

    def _latest_as_saved(self) -> SavedGame | None:
        if self._latest is None:
            return None
        game = self._latest.game
        return SavedGame(game.options.section, game.progress(), game.number)
