"""Released names, commands, flags and config keys still work, and the checks notice when not."""

import json
import sys
from importlib import invalidate_caches

import pytest

from tools import release_names
from tools.release import PACKAGES, RELEASES, ROOT
from tools.release_commands import command_breaks, config_breaks, record_commands
from tools.release_names import Code, breaks

each_release = pytest.mark.parametrize(
    "release", sorted(path.parent.name for path in RELEASES.glob("*/commands.json"))
)


def recorded(release, part):
    return json.loads((RELEASES / release / f"{part}.json").read_bytes())


def test_public_names_still_import_and_take_the_same_calls():
    found = list(breaks(recorded("1.0.0", "names"), Code(ROOT, PACKAGES)))
    assert not found, "\n".join(found)


@each_release
def test_commands_still_take_their_flags(release):
    assert list(command_breaks(recorded(release, "commands"), record_commands())) == []


@each_release
def test_configs_still_mean_the_same(release):
    assert list(config_breaks(recorded(release, "configs"))) == []


SAMPLE = """
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple, Protocol

LIMIT = 1
def play(cue, times=1, *, loud=False): ...
def log(*words): ...
class Fault(ValueError): ...
class Edge(NamedTuple):
    button: str; at: float = 0
@dataclass
class Table:
    seats: int = 4; tokens: int = 12
class Buzzer(Protocol):
    def tone(self, hertz): ...
class Page(ABC):
    def __init__(self, nav): self.nav = nav
    @abstractmethod
    def press(self): ...
    @property
    def busy(self): ...
    def close(self): ...
class Menu(Page):
    def press(self): ...
"""


@pytest.fixture
def after_changing(tmp_path, monkeypatch):
    """Releases the sample as `sample.parts`, changes it, and returns what that broke."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    package = tmp_path / "sample"
    package.mkdir()

    def forget():
        for name in ("sample", "sample.parts", "sample.moved"):
            sys.modules.pop(name, None)
        invalidate_caches()

    def change(old, new):
        assert old in SAMPLE
        for name, text in {"__init__": "", "parts": SAMPLE}.items():
            (package / f"{name}.py").write_text(text)
        released = release_names.record(tmp_path, ["sample"])
        (package / "moved.py").write_text(SAMPLE)
        if new is None:
            (package / "parts.py").unlink()
        else:
            (package / "parts.py").write_text(SAMPLE.replace(old, new))
        forget()
        return "\n".join(breaks(released, Code(tmp_path, ["sample"])))

    yield change
    forget()


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (SAMPLE, None, "sample.parts is gone"),
        ("LIMIT", "MOST", "LIMIT is gone"),
        ("def play", "def sound", "play is gone"),
        ("def close", "def shut", "Menu.close is gone"),
        ("self.nav =", "self._nav =", "Page.nav is gone"),
        ("times=1, ", "", "play took"),
        ("times=1", "times", "play took"),
        ("times=1", "repeats=1", "play took"),
        ("times=1", "pitch=0, times=1", "play took"),
        ("times=1, *", "*, times=1", "play took"),
        ("cue,", "cue, /,", "play took"),
        ("loud=False", "loud=False, pitch", "play took"),
        ("*words", "word=0", "log took"),
        ("self, nav", "self, nav, clock", "Page took"),
        ("def log(*words): ...", "log = 1", "log can no longer be called"),
        ("    @property\n", "", "Page.busy was a value"),
        ("    def close", "    @property\n    def close", "Page.close can no longer be called"),
        ("Fault(ValueError)", "Fault(Exception)", "no longer a builtins:ValueError"),
        ("class Fault(ValueError)", "def Fault(*args)", "no longer a class"),
        ("class Edge(NamedTuple)", "@dataclass\nclass Edge", "no longer a builtins:tuple"),
        ("at: float = 0", "down: bool = True; at: float = 0", "Edge had the fields"),
        ("at: float = 0", "at: float", "Edge took"),
        ("seats: int = 4; tokens: int = 12", "tokens: int = 12; seats: int = 4", "Table had the"),
        ("hertz): ...", "hertz): ...\n    def hush(self): ...", "Buzzer now requires hush"),
        ("hertz): ...", "hertz): ...\n    volume: int", "Buzzer now requires volume"),
        ("    def close", "    @abstractmethod\n    def close", "Page now requires close"),
        ("def log(*words): ...", "from sample.moved import play as log", "log took"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_each_kind_of_break_is_caught(after_changing, old, new, complaint):
    assert complaint in after_changing(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("LIMIT = 1", "LIMIT = 2"),
        ("LIMIT = 1", "from sample.moved import LIMIT"),
        ("times=1", "times=2, pitch=0"),
        ("at: float = 0", "at: float = 0; down: bool = True"),
        ("tokens: int = 12", "tokens: int = 10; cards: str = 'paper'"),
        ("    def close", "    def open(self): ...\n    def close"),
        ("def __init__(self, nav): self.nav = nav", "def __init__(self, nav): ...\n    nav = 0"),
        (
            "class Menu(Page):\n",
            "class List(Page):\n    def press(self): ...\nMenu = List\nif 0:\n",
        ),
        (SAMPLE, "from sample.moved import *"),
    ],
    ids=lambda value: value[:24],
)
def test_additions_aliases_and_new_values_are_no_break(after_changing, old, new):
    assert after_changing(old, new) == ""


@pytest.mark.parametrize(
    ("name", "change", "complaint"),
    [
        ("sim --window", None, "sim --window is gone"),
        ("sim --window", {"values": None}, "sim --window takes another number of values"),
        ("cards --paper", {"choices": ["a4"]}, "cards --paper now takes only ['a4']"),
        ("cards --deck", {"choices": [1]}, "cards --deck now takes only [1]"),
        ("replay --seed", {"required": True}, "replay --seed is now required"),
        ("replay 2", {"required": True}, "replay 2 is now required"),
    ],
)
def test_a_changed_flag_is_caught(name, change, complaint):
    released = recorded("1.0.0", "commands")
    now = {key: facts for key, facts in released.items() if key != name}
    if change:
        now[name] = released.get(name, {}) | change
    assert list(command_breaks(released, now)) == [complaint]


def test_a_lost_key_or_a_changed_meaning_is_caught():
    lost, changed = config_breaks({"buzzer.lost = 1": {}, "buzzer.pin = 4": {"buzzer.pin": 5}})
    assert "is refused" in lost
    assert "now means" in changed
