"""Checks that a save which has the right shape also describes something that can be played."""

from collections.abc import Mapping
from random import Random
from typing import Any

from device.games.page import Context, Game
from device.saves.preferences import VOLUMES
from device.saves.record import Saved
from device.ui.page import Nav
from rules.moves import require


def check(saved: Saved, games: Mapping[str, Game[Any, Any]]) -> None:
    """Raise an exception if the settings or either game could not have come from playing."""
    from_file, chosen = saved.settings.from_file, saved.settings.chosen
    require(from_file.tables.keys() == chosen.tables.keys(), "a game has no table")
    require(saved.settings.volume in VOLUMES, "there is no such volume")
    for choices in (from_file, chosen):
        require(choices.game in games, "there is no such game")
        for name, table in choices.tables.items():
            require(isinstance(table, games[name].table), "a table is of another game")
    nobody_listens = Context(Nav(), Random(0), bool, lambda: None, lambda: None)
    for each in filter(None, (saved.game, saved.earlier)):
        flow = games[each.name].flow(nobody_listens, each.progress)
        require(flow.progress() == each.progress, "the game does not come back as it was saved")
        flow.check()
        flow.screen(0)
