"""Every setting, name, win, phone and seen card of an earlier format is there once it is open."""

import json
from collections import Counter
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from device.games import GAMES, SAVE_TAGS
from device.saves.codec import SaveCodec
from device.saves.migrations import FORMAT
from device.words.deck import fingerprint
from drivers.storage import Damage
from drivers.storage.sqlite_store import SqliteStore
from tests.recordings.test_games import SAVES, release_of
from tests.recordings.upgrades import BEFORE_2_0, with_the_old_rules
from tools.recordings.saves import restore

# This is how a gadget of format 1 behaved, which had none of these choices.
VOLUME, LANGUAGE = 3, "en"
# A table no longer says which word list the config names.
NOT_IN_A_TABLE = ("is", "words", "words_column")
OF_FORMAT_3 = ("format-3", "2.0.0")


def as_json(value):
    return json.loads(json.dumps(value))


def assert_same_table(table, old):
    new = as_json(asdict(table))
    wanted = {key: value for key, value in old.items() if key not in NOT_IN_A_TABLE}
    for each in (new, wanted):
        each.get("names", []).sort()
    assert {key: new[key] for key in wanted} == wanted


def name_of(key, saved):
    """What format 3 called this person. The phone that is passed round had no name."""
    if key is None:
        return ""
    person = saved.people.everybody[key]
    return person.seat or person.names[0]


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


@pytest.mark.parametrize("name", [name for name in SAVES if release_of(name) in OF_FORMAT_3])
def test_every_choice_name_win_phone_and_card_of_format_3_comes_through(name, tmp_path):
    restore(SAVES[name], tmp_path)
    store = SqliteStore(tmp_path / "state", FORMAT)
    text = store.load()
    old, saved = json.loads(text), SaveCodec(SAVE_TAGS).decode(text)
    assert old["format"] == 3
    assert store.damage is Damage.NONE

    for field in ("chosen", "last_file", "sound", "volume", "introduced"):
        assert as_json(getattr(saved.preferences, field)) == old["preferences"][field]
    assert saved.playing == old["playing"]
    assert as_json(saved.dictation) == old["dictation"]
    for game, old_game in ((saved.game, old["game"]), (saved.earlier, old["earlier"])):
        assert (game is None) == (old_game is None)
        if game:
            old_start = old_game["progress"]["history"]["start"]
            assert_same_table(game.progress.history.start.table, old_start["table"])

    assert list(saved.people.names) == old["people"]["names"]
    assert list(saved.people.removed) == old["people"]["removed"]
    for wins in ("wins", "cleared"):
        new_wins = getattr(saved.scoreboard, wins)
        named = [[game, name_of(person, saved), times] for game, person, times in new_wins]
        assert named == [win[:3] for win in old["scoreboard"][wins]]
    for run, old_run in zip(saved.scoreboard.runs, old["scoreboard"]["runs"], strict=True):
        assert [name_of(person, saved) for person in run.couple] == [win[1] for win in old_run[1]]
        assert [run.settings, run.turns] == old_run[2:]
    assert saved.phones.code == old["phones"]["code"]
    claims = [[claim.phone, name_of(claim.person, saved)] for claim in saved.phones.claims]
    assert claims == old["phones"]["claims"]
    prompts = "\n".join(old["cards_seen"]).splitlines()
    assert saved.cards_seen.split() == [*map(fingerprint, prompts)]


def opened(name):
    with TemporaryDirectory() as folder:
        restore(SAVES[name], Path(folder))
        return SaveCodec(SAVE_TAGS).decode(SqliteStore(Path(folder, "state"), FORMAT).load())


def test_a_guests_card_of_format_4_keeps_its_author():
    saved = opened("format-4/ready+guest")
    cards = [(card.text, name_of(*card.keys, saved)) for card in saved.guest_cards]
    assert cards == [("A dancing giraffe", "Zoë")]


def test_the_packs_that_were_ticked_in_format_4_stay_ticked():
    chosen = opened("format-4/ready+packs").preferences.chosen
    assert chosen["hedbanz.packs"] == ("animals", "sayings")


def format_2_with_7_tokens_chosen():
    """Its config had set nothing, so the save notes the default of 12 tokens as the config's."""
    with TemporaryDirectory() as folder:
        restore(SAVES["c3c3cae/final+wins"], Path(folder))
        old = json.loads(SqliteStore(Path(folder, "state"), FORMAT).load())
    old["settings"]["from_file"]["tables"]["hedbanz"] |= {"tokens": 12, "seconds": 20}
    old["settings"]["chosen"]["tables"]["hedbanz"] |= {"tokens": 7, "seconds": 20}
    return SaveCodec(SAVE_TAGS).decode(json.dumps(old)).preferences


def test_a_choice_of_format_2_outlasts_a_config_that_spells_out_the_default():
    preferences = format_2_with_7_tokens_chosen().after_config_change({"hedbanz.tokens": 12})
    assert preferences.chosen["hedbanz.tokens"] == 7


def test_a_default_that_format_2_noted_can_later_be_set_in_the_config():
    preferences = replace(format_2_with_7_tokens_chosen(), chosen={"hedbanz.seconds": 45})
    assert "hedbanz.seconds" not in preferences.after_config_change({"hedbanz.seconds": 20}).chosen
