"""Released replay scripts give the same games, and the saves of every format open whole."""

import tarfile
from collections import defaultdict

import pytest

from tests.recordings.upgrades import play_again
from tools.recordings.record import RELEASES
from tools.recordings.recorder import Recorder
from tools.recordings.saves import restore

pytestmark = pytest.mark.usefixtures("unsynced")


def recorded_saves():
    """The files of each save, by `RELEASE/NAME`."""
    saves = defaultdict(dict)
    for archive in sorted(RELEASES.glob("*/saves.tar.xz")):
        with tarfile.open(archive) as tar:
            for member in tar:
                name, file = member.name.split("/", 1)
                saves[f"{archive.parent.name}/{name}"][file] = tar.extractfile(member).read()
    return saves


def release_of(name):
    return name.partition("/")[0]


SAVES = recorded_saves()
REPLAYS = {
    f"{path.parents[1].name}/{path.stem}": path.read_bytes()
    for path in sorted(RELEASES.glob("*/replays/*.jsonl"))
}


@pytest.mark.parametrize("name", REPLAYS)
def test_a_released_script_gives_the_same_game(name, tmp_path):
    play_again(REPLAYS[name], tmp_path / "state", release_of(name))


@pytest.mark.parametrize("name", SAVES)
def test_a_save_plays_on_and_undoes_as_it_did_for_its_writer(name, tmp_path):
    restore(SAVES[name], tmp_path)
    play_again(SAVES[name]["transcript.jsonl"], tmp_path / "state", release_of(name))
    assert not list(tmp_path.rglob("*set-aside*"))


@pytest.mark.parametrize(
    ("name", "steps", "word"),
    [
        ("clock", "choose continue, hold back 1.1, choose fix a score", "zoë"),
        ("confirm+hidden-and-muted", "choose continue, hold back 1.1, choose sound", "on"),
    ],
)
def test_names_and_muting_come_through_from_format_1(name, steps, word, tmp_path):
    restore(SAVES[f"1.0.0/{name}"], tmp_path)
    with Recorder(tmp_path / "state") as player:
        player.do("status", steps)
        assert word in player.words.lower().split()


def test_a_game_that_turns_out_differently_is_caught(tmp_path):
    other_rules = REPLAYS["1.0.0/hedbanz_for_three"].replace(b"tokens = 4", b"tokens = 5")
    with pytest.raises(AssertionError, match=r"line 2, after 'tap roll': game.tokens is \[5"):
        play_again(other_rules, tmp_path, "1.0.0")


def test_a_power_cut_save_needs_its_log(tmp_path):
    save = SAVES["1.0.0/clock+power-cut"]
    restore({"pantobox.db": save["state/pantobox.db"]}, tmp_path)
    with pytest.raises(AssertionError, match="line 2"):
        play_again(save["transcript.jsonl"], tmp_path, "1.0.0")
