"""Turns a save into text and back. The text is one JSON object, spread over many lines.

The store writes only the lines that have changed, so the lines are laid out to keep those few.
"""

import json
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache

from device.saves.migrations import FORMAT, migrated
from device.saves.people import People
from device.saves.phones import Phones
from device.saves.preferences import VOLUMES, Preferences
from device.saves.record import Saved, SavedGame
from device.saves.scoreboard import Scoreboard
from device.saves.tagged import TAG, Tagged
from drivers.storage import Unreadable
from rules.moves import History, require

Tags = Mapping[type, str]

# Saves hold these tags, so a class may be renamed but its tag may not.
_SHARED_TAGS: Tags = {
    Saved: "Saved",
    SavedGame: "SavedGame",
    Preferences: "Preferences",
    History: "History",
    People: "People",
    Phones: "Phones",
    Scoreboard: "Scoreboard",
}
_BEFORE_A_MOVE = f',{{"{TAG}":'
_AFTER_THE_TABLE = ',"tokens":['
_MOVES_IN_A_LINE = 8
# This is enough for the seen cards of the longest word list.
_LINES_TO_REMEMBER = 2048


class SaveCodec:
    """Writes and reads the saves of a gadget. `games` has each game's tags, by the game's name."""

    def __init__(self, games: Mapping[str, Tags]) -> None:
        self.tags = dict(_SHARED_TAGS)
        for game, tags in games.items():
            self.tags |= {kind: f"{game}.{tag}" for kind, tag in tags.items()}
        self._games = games
        self._tagged = Tagged(self.tags)
        self._json = json.JSONEncoder(default=self._tagged.to_json, separators=(",", ":")).encode
        self._quoted = lru_cache(_LINES_TO_REMEMBER)(self._json)

    def encode(self, saved: Saved) -> str:
        lines = [f'{{"format":{FORMAT}']
        for name, value in self._tagged.to_json(saved).items():
            if isinstance(value, SavedGame):
                lines.append(f'"{name}":{_in_short_lines(self._json(value))}')
            elif name != "cards_seen":
                lines.append(f'"{name}":{self._json(value)}')
        # The seen cards can fill a megabyte, so they are copied only once, by the last join.
        cards = self._card_lines(saved.cards_seen) or [""]
        cards[0] = f'"cards_seen":[\n{cards[0]}'
        cards[-1] += "]}"
        lines += cards
        return ",\n".join(lines)

    def decode(self, text: str) -> Saved:
        """The save in a text of any format. Raises Unreadable unless it can be played."""
        try:
            saved: Saved = self._tagged.from_json(migrated(json.loads(text)), Saved)
            self._check(saved)
        # Whatever goes wrong with a save here would otherwise go wrong at every boot.
        except Exception as error:
            raise Unreadable(f"it is not a game that we know: {error!r}") from error
        return saved

    def _card_lines(self, seen: Sequence[str]) -> list[str]:
        """The last text grows with every card, so its versions are not worth remembering."""
        return [*map(self._quoted, seen[:-1]), *map(self._json, seen[-1:])]

    def _check(self, saved: Saved) -> None:
        require(saved.preferences.volume in VOLUMES, "there is no such volume")
        for game in filter(None, (saved.game, saved.earlier)):
            require(type(game.progress) in self._games[game.name], "it is of another game")
            game.progress.check()


def _in_short_lines(game: str) -> str:
    """Break a game's JSON into lines of about _MOVES_IN_A_LINE moves.

    Where a line ends depends on the moves there, and not on their place in the list. So when the
    oldest move is dropped or a new one is added, every other line stays as it was.
    """
    first, *moves = game.split(_BEFORE_A_MOVE)
    # The table hardly changes, and the state after it changes whenever a move is dropped.
    parts = [first.replace(_AFTER_THE_TABLE, f"\n{_AFTER_THE_TABLE}", 1)]
    for move in moves:
        ends_line = zlib.crc32(move.encode()) % _MOVES_IN_A_LINE == 0
        parts.append(f"{_BEFORE_A_MOVE}{move}\n" if ends_line else f"{_BEFORE_A_MOVE}{move}")
    return "".join(parts).rstrip("\n")
