"""What can be saved, that its shape is that of its format, and what an edited save does."""

import json
import random
import shutil
import sys
from dataclasses import dataclass, is_dataclass, replace
from typing import get_args, get_origin

import pytest

from device.drawing.draw import draw
from device.games import GAMES, SAVE_TAGS
from device.saves.codec import SaveCodec
from device.saves.migrations import FORMAT
from device.saves.record import Saved
from device.saves.tagged import Tagged, annotations_of, saved_fields
from drivers.storage import Unreadable
from drivers.storage.sqlite_store import SqliteStore
from drivers.wiring import BUTTONS, PANELS
from tests.support.processes import ROOT
from tools.player.player import on_pages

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


def dataclasses_in(hint):
    """Every dataclass that an annotation names, however deep."""
    kind = get_origin(hint) or hint
    inner = annotations_of(kind).values() if is_dataclass(kind) or hasattr(kind, "_fields") else ()
    found = {kind} if is_dataclass(kind) else set()
    return found.union(*map(dataclasses_in, (*get_args(hint), *inner)))


def test_every_dataclass_that_can_get_into_a_save_has_a_tag():
    kinds = dataclasses_in(Saved)
    for game in GAMES.values():
        modules = [name for name in sys.modules if name.startswith(f"rules.{game.name}")]
        rules = [kind for name in modules for kind in vars(sys.modules[name]).values()]
        moves = [kind for kind in rules if is_dataclass(kind) and hasattr(kind, "apply")]
        progress = type(game.begin(game.options.table_from({})))
        kinds = kinds.union(*map(dataclasses_in, (progress, *moves, *game.save_tags)))
    assert kinds == set(SAVES.tags)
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


def test_no_saved_field_changes_without_a_new_format():
    """A new game only adds tags. Any other change needs a new FORMAT and a migration."""
    shapes = json.loads((ROOT / f"tests/fixtures/format-{FORMAT}.json").read_bytes())
    now = {tag: list(saved_fields(kind)) for kind, tag in SAVES.tags.items()}
    known = {tag.partition(".")[0] for tag in shapes}
    assert {tag: now[tag] for tag in now if "." not in tag or tag.split(".")[0] in known} == shapes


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


@pytest.mark.parametrize("count", [99, 100, 101, 360])
def test_a_list_that_takes_many_lines_comes_back_whole(count):
    seen = tuple(f"Card {number}" for number in range(count))
    saved = replace(on_pages("").session.saved(), cards_seen=seen)
    assert SAVES.decode(SAVES.encode(saved)) == saved


def test_the_two_games_of_a_format_1_save_count_apart_on_the_scoreboard(tmp_path):
    shutil.copy(ROOT / "tests/fixtures/save-1/pantobox.db", tmp_path)
    saved = SAVES.decode(SqliteStore(tmp_path, FORMAT).load())
    assert saved.earlier.number < saved.game.number
