"""Every setting, name and win in a save of format 1 or 2 is still there once it has been opened."""

import json
from collections import Counter
from dataclasses import asdict

import pytest

from device.games import GAMES
from drivers.storage.sqlite_store import SqliteStore
from tests.recordings.test_games import SAVES, release_of
from tests.recordings.upgrades import BEFORE_2_0, with_the_old_rules
from tools.recordings.saves import restore

# This is how a gadget of format 1 behaved, which had none of these choices.
VOLUME, LANGUAGE = 3, "en"
# A table no longer says which word list the config names.
NOT_IN_A_TABLE = ("is", "words", "words_column")


def assert_same_table(table, old):
    new = json.loads(json.dumps(asdict(table)))
    wanted = {key: value for key, value in old.items() if key not in NOT_IN_A_TABLE}
    for each in (new, wanted):
        each.get("names", []).sort()
    assert {key: new[key] for key in wanted} == wanted


def totals(wins):
    counted = Counter()
    for _game, person, times, *_rest in wins:
        counted[person] += times
    return counted


@pytest.mark.parametrize("name", [name for name in SAVES if release_of(name) in BEFORE_2_0])
def test_every_setting_name_and_win_comes_through(name, new_table, tmp_path):
    restore(SAVES[name], tmp_path / "read")
    old = json.loads(SqliteStore(tmp_path / "read/state", 2).load())
    restore(SAVES[name], tmp_path)
    config = json.loads(SAVES[name]["transcript.jsonl"].splitlines()[0])["config"]
    session = new_table(with_the_old_rules(config), folder=tmp_path / "state").session
    household, saved = session.household, session.saved()

    settings, chosen = old["settings"], old["settings"]["chosen"]
    assert household.settings.saved.sound == settings["sound"]
    assert household.settings.saved.volume == settings.get("volume", VOLUME)
    assert household.language == chosen.get("language", LANGUAGE)
    assert household.settings.in_force.get("game", "hedbanz") == chosen["game"]
    for game in GAMES.values():
        assert_same_table(household.table(game.options), chosen["tables"][game.name])

    for game, old_game in ((saved.game, old["game"]), (saved.earlier, old["earlier"])):
        assert (game is None) == (old_game is None)
        if game:
            old_state = old_game["progress"]["history"]["state"]
            assert_same_table(game.progress.history.state.table, old_state["table"])

    if "people" in old:
        assert list(saved.people.names) == [*old["people"]["names"], "Mom", "Grandma"]
        assert list(saved.people.removed) == old["people"]["removed"]
    scoreboard = old.get("scoreboard", {"wins": [], "cleared": []})
    assert household.wins.by_name == totals(scoreboard["wins"])
    household.wins.restore()
    assert household.wins.by_name == totals(scoreboard["cleared"])
    assert all(map(household.deck.has_shown, old.get("cards_seen", [])))
