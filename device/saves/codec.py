"""Turns a save into text and back. The text is one JSON object."""

import json
from collections.abc import Mapping
from dataclasses import is_dataclass
from types import ModuleType

from device.saves.migrations import FORMAT, migrated
from device.saves.preferences import VOLUMES
from device.saves.record import Saved
from device.saves.tagged import Tagged, dataclasses_in
from drivers.storage import Unreadable
from rules.moves import History, require
from rules.seats import LearnName

Tags = Mapping[type, str]
_COMMON_TAGS = {kind: kind.__name__ for kind in dataclasses_in(Saved, History, LearnName)}


def tags_of(progress: type, *rules: ModuleType) -> Tags:
    """The tags for a game's progress, for the moves in these modules, and for all that they hold.

    A tag is the name of its class. Saves hold it, so renaming such a class takes a migration.
    """
    members = [member for module in rules for member in vars(module).values()]
    moves = [member for member in members if is_dataclass(member) and hasattr(member, "apply")]
    return {kind: kind.__name__ for kind in dataclasses_in(progress, *moves) - {History}}


class SaveCodec:
    """Writes and reads the saves of a gadget. `games` has each game's tags, by the game's name."""

    def __init__(self, games: Mapping[str, Tags]) -> None:
        self.tags = dict(_COMMON_TAGS)
        for game, tags in games.items():
            self.tags |= {kind: f"{game}.{tag}" for kind, tag in tags.items()}
        self._games = games
        self._tagged = Tagged(self.tags)

    def encode(self, saved: Saved) -> str:
        save = {"format": FORMAT, **self._tagged.to_json(saved)}
        return json.dumps(save, default=self._tagged.to_json, separators=(",", ":"))

    def decode(self, text: str, *, with_games: bool = True) -> Saved:
        """The save in a text of any format. Raises Unreadable unless it can be played.

        Without its games, a save still has its names, wins and choices.
        """
        try:
            save = migrated(json.loads(text))
            if not with_games:
                save |= {"game": None, "earlier": None, "playing": False}
            saved: Saved = self._tagged.from_json(save, Saved)
            self._check(saved)
        # Whatever goes wrong with a save here would otherwise go wrong at every boot.
        except Exception as error:
            raise Unreadable(f"it is not a game that we know: {error!r}") from error
        return saved

    def _check(self, saved: Saved) -> None:
        require(saved.preferences.volume in VOLUMES, "there is no such volume")
        _check_people(saved)
        for game in filter(None, (saved.game, saved.earlier)):
            require(type(game.progress) in self._games[game.name], "it is of another game")
            game.progress.check()


def _check_people(saved: Saved) -> None:
    """Every key must lead to somebody who has a name or a seat."""
    scoreboard = saved.scoreboard
    keys = [*range(len(saved.people.everybody))]
    keys += [win.person for win in (*scoreboard.wins, *scoreboard.cleared)]
    keys += [person for run in scoreboard.runs for person in run.couple]
    keys += [claim.person for claim in saved.phones.claims if claim.person is not None]
    for key in keys:
        person = saved.people.everybody[saved.people.true_key(key)]
        require(person.names or person.seat, "there is no such person")
