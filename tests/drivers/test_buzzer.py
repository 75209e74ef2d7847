"""Hardware PWM through the real python-periphery, and the volume."""

import gc
import math
import struct
from pathlib import Path

import pytest

from device.ui.cues import CUES
from drivers.buzzer.hardware_pwm import Channel, find_channel
from drivers.buzzer.kinds import HardwareBuzzer, PassiveBuzzer, open_buzzer
from drivers.clock import VirtualClock
from drivers.fake.board import FakeBoard
from drivers.pins.backends import open_pins
from drivers.pins.errors import PinBusy
from drivers.wiring import BuzzerWiring, GpioWiring, Wiring

PI_3, PI_4, PI_5, FAN = "3f20c000.pwm", "fe20c000.pwm", "1f00098000.pwm", "1f0009c000.pwm"
PITCHES = [pitch for notes in CUES.values() for pitch, _, _ in notes]


@pytest.fixture
def header(pi):
    return pi("lgpio")


def opened(**wiring):
    return open_buzzer(BuzzerWiring(**wiring), open_pins(GpioWiring()))


@pytest.mark.parametrize(
    ("hardware", "channels"), [(PI_3, (0, 1, 0, 1)), (PI_4, (0, 1, 0, 1)), (PI_5, (0, 1, 2, 3))]
)
def test_each_pin_has_its_channel_on_each_pi(pwm, hardware, channels):
    pwm.add(0, FAN)
    pwm.add(2, hardware)
    assert [find_channel(pin) for pin in (12, 13, 18, 19)] == [Channel(2, n) for n in channels]
    assert find_channel(17) is None


@pytest.mark.parametrize(
    ("name", "pins"), [("brcm,pins", struct.pack(">I", 12)), ("pins", b"gpio12\0")]
)
def test_only_the_pin_that_the_overlay_connected_has_pwm(pwm, tmp_path, name, pins):
    node, group = tmp_path / "soc/pwm@7e20c000", tmp_path / "soc/gpio@7e200000/pwm_pins"
    for folder, file in ((node, "pinctrl-0"), (group, "phandle")):
        folder.mkdir(parents=True)
        (folder / file).write_bytes(struct.pack(">I", 77))
    (group / name).write_bytes(pins)
    (pwm.add(0, PI_3) / "of_node").symlink_to(node)
    assert (find_channel(12), find_channel(18)) == (Channel(0, 0), None)


@pytest.mark.parametrize(
    ("hardware", "device", "offset", "as_pwm", "as_gpio"),
    [(PI_4, "gpiomem", 0x04, 2 << 24, 1 << 24), (PI_5, "gpiomem0", 0x94, 0x83, 0x85)],
)
def test_a_pin_that_was_used_as_a_gpio_has_lost_its_pwm(
    pwm, tmp_path, hardware, device, offset, as_pwm, as_gpio
):
    pwm.add(0, hardware)
    for register, connected in ((as_pwm, True), (as_gpio, False)):
        (tmp_path / device).write_bytes(bytes(offset) + struct.pack("I", register) + bytes(4096))
        assert bool(find_channel(18)) == connected


@pytest.mark.parametrize("active_high", [True, False])
def test_every_cue_plays_by_hardware_without_taking_the_pin(header, pwm, active_high):
    pwm.add(1, PI_5)
    buzzer = opened(active_high=active_high)
    assert pwm.output(1, 2) == (not active_high)
    for pitch in PITCHES:
        buzzer.sound(pitch)
        assert pwm.output(1, 2) == (pitch, 0.5)
    buzzer.silence()
    assert pwm.output(1, 2) == (not active_high)
    buzzer.sound(4000)
    buzzer.close()
    del buzzer
    gc.collect()
    assert (pwm.output(1, 2), header.levels) == (not active_high, {})


@pytest.mark.parametrize(("refusals", "kind"), [(30, HardwareBuzzer), (10_000, PassiveBuzzer)])
def test_it_waits_for_udev_and_then_falls_back_on_software(header, pwm, caplog, refusals, kind):
    pwm.add(0, PI_3)
    pwm.udev_delay = refusals
    assert isinstance(opened(), kind)
    assert ("Run the installer again" in caplog.text) == (kind is PassiveBuzzer)


def test_a_pwm_pin_that_another_program_holds_is_busy(header, pwm, chips):
    pwm.add(0, PI_3)
    chips.holders[18] = "fan-control"
    with pytest.raises(PinBusy, match="fan-control"):
        opened()


@pytest.mark.parametrize("active_high", [True, False])
@pytest.mark.parametrize(
    "edit", ["", "buzzer.pin = 26", "gpio.chip = 9", "not TOML"], ids=lambda edit: edit or "same"
)
@pytest.mark.parametrize("pitch", [min(PITCHES), max(PITCHES)])
def test_quiet_stops_the_tone_of_a_killed_daemon_whatever_became_of_the_config(
    header, pwm, pantobox, active_high, edit, pitch
):
    pwm.add(0, PI_3)
    opened(active_high=active_high).sound(pitch)
    config = f"display.port = 99\nbuzzer.active_high = {str(active_high).lower()}\n{edit}"
    Path("c.toml").write_text(config)
    pantobox("quiet", "--config", "c.toml")
    assert (pwm.output(0, 0), 18 in header.levels) == (not active_high, False)


def test_quiet_leaves_a_servo_on_the_other_channel_alone(header, pwm, pantobox):
    pwm.add(0, PI_3)
    opened(pin=19).sound(50)
    Path("c.toml").write_text("display.port = 99")
    assert (pantobox("quiet", "--config", "c.toml")[0], pwm.output(0, 1)) == (0, (50, 0.5))


@pytest.mark.parametrize(
    ("active_high", "shares"), [(True, [0.03, 0.1, 0.5]), (False, [0.97, 0.9, 0.5])]
)
def test_the_volume_narrows_the_pulses_of_hardware_pwm(header, pwm, active_high, shares):
    pwm.add(0, PI_3)
    buzzer = opened(active_high=active_high)
    for level, share in enumerate(shares, 1):
        buzzer.set_volume(level)
        buzzer.sound(2000)
        assert pwm.output(0, 0) == (2000, share)


@pytest.mark.parametrize("active_high", [True, False])
def test_each_step_of_volume_is_ten_decibels_at_the_same_pitch(active_high):
    wiring = BuzzerWiring(active_high=active_high)
    board = FakeBoard(Wiring(buzzer=wiring), VirtualClock())
    buzzer, heard = open_buzzer(wiring, board.pins), []
    for level in (1, 2, 3):
        buzzer.set_volume(level)
        buzzer.sound(4000)
        heard.append((board.tone, round(20 * math.log10(board.loudness), -1)))
    buzzer.silence()
    assert (heard, board.loudness) == ([(4000, -20), (4000, -10), (4000, 0)], 0)


def test_an_active_buzzer_is_as_loud_at_any_volume():
    wiring = Wiring(buzzer=BuzzerWiring(type="active"))
    board = FakeBoard(wiring, VirtualClock())
    buzzer = open_buzzer(wiring.buzzer, board.pins)
    heard = set()
    for level in (1, 2, 3):
        buzzer.set_volume(level)
        buzzer.sound(4000)
        heard.add(board.loudness)
    assert heard == {1}
