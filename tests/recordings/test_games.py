"""Released replay scripts give the same games, and the saves of every format open whole."""

import tarfile
from collections import defaultdict
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.recordings.upgrades import play_again, upgrades_since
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


def first_alike(name):
    """Many saves were recorded twice, byte for byte, by releases with the same upgrade steps."""
    alike = (other for other in SAVES if SAVES[other] == SAVES[name])
    steps = upgrades_since(release_of(name))
    return next(other for other in alike if upgrades_since(release_of(other)) == steps)


@cache
def set_aside_in_playing_on(name):
    """Take the steps of a save's transcript, and return any files that were set aside."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        restore(SAVES[name], folder)
        play_again(SAVES[name]["transcript.jsonl"], folder / "state", release_of(name))
        return list(folder.rglob("*set-aside*"))


# One process takes all of the saves, so that it plays those that are alike only once.
@pytest.mark.xdist_group("saves")
@pytest.mark.parametrize("name", SAVES)
def test_a_save_plays_on_and_undoes_as_it_did_for_its_writer(name):
    assert set_aside_in_playing_on(first_alike(name)) == []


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
