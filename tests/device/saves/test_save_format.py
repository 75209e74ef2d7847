"""What can be saved, that its shape is that of its format, and what an edited save does."""

import json
import random
import shutil
from dataclasses import dataclass, make_dataclass
from typing import NamedTuple

import pytest

from device.drawing.draw import draw
from device.games import GAMES, SAVE_TAGS
from device.saves.codec import SaveCodec
from device.saves.migrations import FORMAT
from device.saves.record import Saved
from device.saves.tagged import Mismatch, Tagged
from drivers.storage import Unreadable
from drivers.storage.sqlite_store import SqliteStore
from drivers.wiring import BUTTONS, PANELS
from tests.support.processes import ROOT
from tools.player.player import on_pages
from tools.recordings.save_format import FIXTURE, breaks, describe

SAVES = SaveCodec(SAVE_TAGS)
CONFIG = (
    "hedbanz.cards = 'screen'\nhedbanz.deck = 'pictures'\nhilarium.players = ['Ada', 'Bo', 'Cy']"
)
HEDBANZ = ("roll", "swap", "=join", "roll", "swap", "=sit out", "=blue", "roll", "roll", "correct")
HILARIUM = ("correct", "roll", "swap", "=join", "=new", "menu", "=fix a score", "=Bo", "=20")
EVENINGS = {
    "hedbanz": HEDBANZ,
    "won": (*HEDBANZ, 30, "swap", "=finish now", "=yes", 4, "roll"),
    "hilarium": (*HILARIUM, *["roll"] * 3, "=Ada", "=Bo", "roll", "roll"),
    "reopened": (
        *HILARIUM,
        *["roll"] * 3,
        "=Ada",
        "=Bo",
        *["roll"] * 9,
        "=yes",
        "menu",
        "=fix a score",
        "=Bo",
        "=20",
        "roll",
        "back",
        "back",
    ),
}
ODD_VALUES = [None, True, -1, 0, 1, 2, 3, 9, 10**5, 10**30, 0.5, float("nan"), "", "x", [], {}]


def test_no_two_saved_classes_have_one_tag():
    assert len(set(SAVES.tags.values())) == len(SAVES.tags)


@pytest.mark.parametrize("name", GAMES)
def test_a_new_game_comes_back_as_it_was_saved(name):
    saved = on_pages(f"game = '{name}'", ["roll"]).session.saved()
    assert SAVES.decode(SAVES.encode(saved)) == saved


def test_a_field_that_cannot_be_saved_is_no_mismatch_but_an_error_of_ours():
    @dataclass
    class Odd:
        seats: set[int]

    with pytest.raises(TypeError, match="cannot be saved"):
        Tagged({Odd: "Odd"}).from_json({"is": "Odd", "seats": [1]}, Odd)


def test_no_saved_field_changes_its_type_or_default_without_a_new_format():
    """If earlier saves still mean the same, run `python -m tools.recordings.save_format`."""
    assert breaks(json.loads(FIXTURE.read_bytes()), describe()) == []


def lamp(*fields):
    return {make_dataclass("Lamp", fields): "Lamp"}


@pytest.mark.parametrize(
    ("fields", "found"),
    [
        ([("watts", int, 40), ("lit", bool, False)], []),
        ([("lit", bool), ("watts", int, 40)], ["Lamp.lit is new, and has no default"]),
        ([("watts", int, 60)], ["Lamp.watts was int = 40, and is int = 60"]),
        ([("watts", float, 40)], ["Lamp.watts was int = 40, and is float = 40"]),
        ([("power", int, 40)], ["Lamp.watts was int = 40, and is gone"]),
    ],
)
def test_only_a_new_field_with_a_default_passes_for_the_same_format(fields, found):
    assert breaks(describe(lamp(("watts", int, 40))), describe(lamp(*fields))) == found


class Bulb(NamedTuple):
    watts: int
    color: str = "white"


@dataclass
class Lamp:
    bulb: Bulb
    lit: bool = True


def test_a_missing_field_takes_its_default():
    read = Tagged({Lamp: "Lamp"}).from_json({"is": "Lamp", "bulb": [40]}, Lamp)
    assert read == Lamp(Bulb(40, "white"), lit=True)


@pytest.mark.parametrize(
    "fields", [{}, {"bulb": []}, {"bulb": [40, "red", 1]}, {"bulb": [40], "shade": 1}]
)
def test_an_unknown_field_or_a_missing_one_with_no_default_is_refused(fields):
    with pytest.raises(Mismatch):
        Tagged({Lamp: "Lamp"}).from_json({"is": "Lamp", **fields}, Lamp)


def places(data, path=()):
    """The path to every value in some JSON."""
    inner = (
        enumerate(data)
        if isinstance(data, list)
        else data.items()
        if isinstance(data, dict)
        else ()
    )
    return [place for key, item in inner for place in [(*path, key), *places(item, (*path, key))]]


def value_at(data, path):
    return value_at(data[path[0]], path[1:]) if path else data


@pytest.mark.parametrize("evening", EVENINGS)
def test_with_any_one_value_changed_a_save_is_refused_or_plays(evening):
    """Each value is changed twice: to an odd one, and to one from elsewhere in the save."""
    dice, table = random.Random(evening), on_pages(CONFIG, EVENINGS[evening])
    text, outcomes = SAVES.encode(table.session.saved()), []
    assert SAVES.decode(text) == table.session.saved()
    original = json.loads(text)
    paths = places(original)
    for *parent, key in paths:
        alike = [path for path in paths if path[-1] == key or type(path[-1]) is type(key) is int]
        for value in (dice.choice(ODD_VALUES), value_at(original, dice.choice(alike))):
            edited = json.loads(text)
            value_at(edited, parent)[key] = value
            if edited != original:
                outcomes.append(plays(json.dumps(edited), dice, f"{parent} {key} = {value!r}"))
    assert 10 < sum(outcomes) < len(outcomes) / 2


def plays(text, dice, edit):
    try:
        saved = SAVES.decode(text)
    except Unreadable:
        return False
    try:
        table = on_pages(CONFIG, saved=saved)
        for step in ("roll", *dice.choices([*BUTTONS, "roll", "roll", "back", "menu"], k=25)):
            table.take(step)
            if dice.random() < 0.1:
                draw(table.on_show, PANELS["ssd1306"])
        SAVES.decode(SAVES.encode(table.session.saved()))
    except Exception as error:
        raise AssertionError(edit) from error
    return True


IMPOSSIBLE = {
    "a last game at the wrong stage": (("earlier", "progress", "stage"), "actor"),
    "no such volume": (("preferences", "volume"), 0),
    "an endless turn": (("game", "progress", "history", "start", "table", "seconds"), 10**30),
    "one thing in another's place": (("scoreboard",), {"is": "People", "names": [], "removed": []}),
}


@pytest.mark.parametrize("edit", IMPOSSIBLE)
def test_a_value_that_would_only_break_later_is_refused_at_the_start(edit):
    rematch = ("roll", "swap", "=finish now", "=yes", 4, "roll")
    save = json.loads(SAVES.encode(on_pages("", rematch).session.saved()))
    (*parent, key), value = IMPOSSIBLE[edit]
    assert key in value_at(save, parent)
    value_at(save, parent)[key] = value
    with pytest.raises(Unreadable):
        SAVES.decode(json.dumps(save))


def test_the_seen_cards_of_the_longest_list_come_back_whole():
    saved = Saved(cards_seen="".join(f"{number:07} " for number in range(50_000)))
    assert SAVES.decode(SAVES.encode(saved)) == saved


def test_the_two_games_of_a_format_1_save_count_apart_on_the_scoreboard(tmp_path):
    shutil.copy(ROOT / "tests/fixtures/save-1/pantobox.db", tmp_path)
    saved = SAVES.decode(SqliteStore(tmp_path, FORMAT).load())
    assert saved.earlier.number < saved.game.number
