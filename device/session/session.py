"""Starts, leaves and returns to games, and knows all that has to be saved."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from device.games.definition import Definition
from device.games.household import Household, NewName
from device.games.household.background import RunInBackground
from device.games.page import GamePage
from device.games.phones.page import PhonesPage, everyone_has_joined
from device.games.phones.side import PhoneSide
from device.games.running import AnyGame
from device.languages.marking import pgettext
from device.options import FileSettings
from device.saves.record import Saved, SavedGame
from device.session.intro import IntroPage
from device.ui.response import CLOSE_ALL, Response


class Session:
    """The gadget from one start to the next stop.

    `game` is being played, even while a menu covers its `page`. At home both are None, and
    `phone_side` is None too unless the game has one.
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
        is_on_a_pc: bool,
    ) -> None:
        self._asks_questions = asks_questions
        self.is_on_a_pc = is_on_a_pc
        options = [game.options for game in games.values()]
        self.household = Household(saved, options, shuffler, offers_phones=offers_phones)
        new_names = self.household.use_config(file)
        self.game: AnyGame | None = None
        self.household.shelf.open(file, in_background, self._refresh_cards)
        self.page: GamePage | None = None
        self.phone_side: PhoneSide[Any] | None = None
        self.games = games
        self._dice = dice
        self._earlier = saved.earlier
        # This is the latest game. It stays here after it has been left, as "last game".
        self._latest: AnyGame | None = None
        if saved.earlier and new_names:
            self._earlier = _as_saved(self._open(saved.earlier, new_names))
        if saved.game:
            self._latest = self._open(saved.game, new_names)
            if saved.playing and not self._latest.finished:
                self._return_to_game()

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
        return self.household.wants_phones or (self.game is not None and self.game.uses_phones)

    @property
    def is_first_game(self) -> bool:
        """Whether the game on offer has yet to ask its questions and explain itself."""
        introduced = self.household.settings.saved.introduced
        return self._asks_questions and self.definition.name not in introduced

    @property
    def has_been_played(self) -> bool:
        return self._latest is not None

    @property
    def has_last_game(self) -> bool:
        return (self._earlier if self.game else self._latest) is not None

    def saved(self) -> Saved:
        household = self.household
        return Saved(
            preferences=household.settings.saved,
            game=self._latest_as_saved(),
            playing=self.game is not None,
            earlier=self._earlier,
            people=household.people.saved,
            scoreboard=household.wins.saved,
            dictation=household.dictation,
            phones=household.phones.saved,
            cards_seen=household.deck.seen,
            dropped_lists=household.shelf.dropped,
            list_columns=household.shelf.columns,
            guest_cards=household.guest_cards.saved,
            plays_guest_cards=household.guest_cards.is_ticked,
        )

    def go_home(self) -> Response:
        self.game = self.page = self.phone_side = None
        return CLOSE_ALL

    def start_offered_game(self) -> Response:
        """Begin a new game. The one before becomes "last game", if it is worth keeping."""
        definition = self.definition
        household = self.household
        before = self._latest_as_saved()
        number = 1 + max((game.number for game in (before, self._earlier) if game), default=0)
        latest = self._latest
        if latest and self._is_worth_keeping(latest):
            self._earlier = before
        is_first_game = self.is_first_game
        household.settings.note_introduced(definition.name)
        household.wins.add_up_old_games(self._earlier.number if self._earlier else None)
        household.phones.open_seat(None)
        table = household.table(definition.options)
        self._latest = self._open(SavedGame(definition.name, definition.begin(table), number))
        response = self._return_to_game()
        if latest and latest.options is not definition.options and self._latest.uses_phones:
            self._bring_guests(latest, self._latest)
        if self._latest.uses_phones and not self._has_enough_phones(self._latest):
            response = response._replace(open=PhonesPage(self._latest))
        if ask := definition.ask_about_packs:
            response = response._replace(open=ask(table, household.shelf, response.open))
        if is_first_game:
            text = definition.how_to_play(table)[0]
            intro = IntroPage("intro", text, pgettext("hint", "play"), response)
            return CLOSE_ALL._replace(open=intro)
        return response

    def offer_next_game(self) -> None:
        names = list(self.games)
        following = names[(names.index(self.definition.name) + 1) % len(names)]
        self.household.settings.choose("game", following)

    def open_last_game(self) -> Response:
        """Return to the game before. It trades places with any present one, so none is lost."""
        if self.game and self._earlier:
            earlier = self._earlier
            self._earlier = self._latest_as_saved()
            named_since = self.game.names_given if self.game.number > earlier.number else []
            self._latest = self._open(earlier, named_since)
        return self._return_to_game()

    def set_language(self, code: str) -> None:
        self.household.settings.choose("language", code)
        self.household.shelf.read()
        self._refresh_cards()

    def _is_worth_keeping(self, latest: AnyGame) -> bool:
        """Whether this game should take the place of the one that is now "last game"."""
        if self._earlier is None:
            return latest.has_scores or not latest.untouched
        # A look at an old result must not cost the game that was left for it.
        if latest.finished and self._earlier.number > latest.number:
            return not self._open(self._earlier).has_scores
        return latest.has_scores

    def _bring_guests(self, before: AnyGame, game: AnyGame) -> None:
        """Guests go along to another game, unless each of its seats has been given to somebody."""
        if not all(seat.name for seat in game.state.seating.seats):
            self.household.phones.bring_along(before.state.seating)

    def _has_enough_phones(self, game: AnyGame) -> bool:
        room = self.household.phones
        one_will_do = self.phone_side and self.phone_side.can_be_passed_round
        if one_will_do and any(map(room.is_passed_round, room.connected)):
            return True
        return everyone_has_joined(game)

    def _open(self, saved: SavedGame, new_names: Sequence[NewName] = ()) -> AnyGame:
        game: AnyGame = self.games[saved.name].open(saved.progress, self.household, saved.number)
        for game_name, key, name in new_names:
            if game_name == saved.name:
                game.learn_name(key, name)
        return game

    def _return_to_game(self) -> Response:
        game = self.game = self._latest
        assert game
        # Its unnamed seats may have been named while it was left.
        self.household.people.meet(game.state.seating.seats)
        definition = self.definition
        self.page = definition.page(game, self._dice)
        self.phone_side = definition.phones(game) if definition.phones else None
        game.use_current_cards()
        return CLOSE_ALL

    def _refresh_cards(self) -> None:
        if self.game:
            self.game.use_current_cards()

    def _latest_as_saved(self) -> SavedGame | None:
        return _as_saved(self._latest) if self._latest else None


def _as_saved(game: AnyGame) -> SavedGame:
    return SavedGame(game.options.section, game.progress(), game.number)
