"""Released commands, flags and config keys still work, and the checks notice when not."""

import json

import pytest

from tools.recordings.commands import command_breaks, config_breaks, record_commands
from tools.recordings.record import RELEASES

each_release = pytest.mark.parametrize(
    "release", sorted(path.parent.name for path in RELEASES.glob("*/commands.json"))
)


def recorded(release, part):
    return json.loads((RELEASES / release / f"{part}.json").read_bytes())


@each_release
def test_commands_still_take_their_flags(release):
    assert list(command_breaks(recorded(release, "commands"), record_commands())) == []


@each_release
def test_configs_still_mean_the_same(release):
    assert list(config_breaks(recorded(release, "configs"))) == []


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
