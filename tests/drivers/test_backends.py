"""The real pin factories, over stand-ins for the C code under them."""

import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from gpiozero import Device

from drivers.buttons.gpio import GpioButtons
from drivers.buzzer.kinds import open_buzzer
from drivers.pins.backends import NoBackend, backend_of, open_pins
from drivers.wiring import ButtonWiring, BuzzerWiring, GpioWiring


@pytest.mark.parametrize(("backend", "factory"), [("lgpio", "LGPIO"), ("rpigpio", "RPiGPIO")])
def test_edges_arrive_through_gpiozeros_own_factories(pi, backend, factory):
    header, pins = pi(backend), open_pins(GpioWiring())
    buttons = GpioButtons(ButtonWiring(), pins, time.monotonic)
    for level in (0, 1):
        header.levels[27] = level
        header.callbacks[27]()
        assert buttons.is_down("correct") == (not level)
    assert type(pins).__name__ == f"{factory}Factory"
    assert [edge[:2] for edge in buttons.edges()] == [("correct", True), ("correct", False)]
    buttons.close()


@pytest.mark.parametrize("backend", ["lgpio", "rpigpio"])
@pytest.mark.parametrize("active_high", [True, False])
def test_a_passive_buzzer_plays_pitches_and_always_ends_at_its_idle_level(pi, backend, active_high):
    header = pi(backend)
    header.stops_at = int(active_high)
    buzzer = open_buzzer(BuzzerWiring(active_high=active_high), open_pins(GpioWiring(backend)))
    assert header.levels[18] != active_high
    for hertz in (2000, 4186):
        buzzer.sound(hertz)
        assert header.tones[18] == hertz
    buzzer.close()
    assert (header.tones[18], header.written[18]) == (0, not active_high)


@pytest.mark.parametrize("backend", ["lgpio", "rpigpio"])
def test_an_active_buzzer_is_switched_without_pwm(pi, backend):
    header = pi(backend)
    buzzer = open_buzzer(BuzzerWiring(type="active"), open_pins(GpioWiring(backend)))
    buzzer.sound(2000)
    assert (header.levels[18], header.tones) == (1, {})
    buzzer.close()
    assert header.levels[18] == 0


@pytest.mark.parametrize("backend", ["gpiod", "lgpio", "rpigpio"])
def test_auto_takes_the_best_backend_that_is_installed(pi, backend):
    pi(backend)
    with closing(open_pins(GpioWiring())) as pins:
        assert backend_of(pins) == backend


@pytest.mark.parametrize("backend", ["gpiod", "lgpio"])
@pytest.mark.parametrize("label", ["pinctrl-bcm2835", "pinctrl-bcm2711", "pinctrl-rp1"])
@pytest.mark.parametrize(("chosen", "opened"), [(None, 15), (0, 0)])
def test_the_chip_is_found_by_its_label_unless_chosen(pi, chips, backend, label, chosen, opened):
    header = pi(backend)
    chips.add(15, label)
    with closing(open_pins(GpioWiring(chip=chosen))):
        assert header.chip == opened


def test_gpiod_reports_edges_with_the_kernels_times_and_frees_its_pins(pi, chips):
    header, now = pi("gpiod"), time.monotonic()
    with (
        closing(open_pins(GpioWiring())) as pins,
        closing(GpioButtons(ButtonWiring(), pins, time.monotonic)) as buttons,
    ):
        for level, ago in ((0, 3), (1, 2), (0, 1)):
            header.lines[27].edge(level, now - ago)
        edges = []
        while len(edges) < 3 and time.monotonic() < now + 10:
            buttons.wait(1)
            edges += buttons.edges()
        assert (buttons.is_down("correct"), buttons.is_down("roll")) == (True, False)
    seen = [(edge.button, edge.down, round(now - edge.at)) for edge in edges]
    assert seen == [("correct", True, 3), ("correct", False, 2), ("correct", True, 1)]
    assert chips.holders == {}


@pytest.mark.parametrize("backend", ["gpiod", "lgpio", "rpigpio"])
@pytest.mark.parametrize("kind", ["passive", "active"])
def test_taking_the_pin_never_sounds_an_active_low_buzzer(pi, backend, kind):
    header = pi(backend)
    with closing(open_pins(GpioWiring())) as pins:
        open_buzzer(BuzzerWiring(type=kind, active_high=False), pins).close()
    assert set(header.driven) == {1}


@pytest.mark.parametrize("active_high", [True, False])
def test_gpiod_makes_a_wave_in_software_and_rests_at_the_idle_level(pi, active_high):
    header = pi("gpiod")
    with closing(open_pins(GpioWiring())) as pins:
        buzzer = open_buzzer(BuzzerWiring(active_high=active_high), pins)
        for _ in range(3):
            header.driven.clear()
            buzzer.sound(4000)
            give_up = time.monotonic() + 10
            while len(header.driven) < 8 and time.monotonic() < give_up:
                time.sleep(0.001)
            buzzer.silence()
            assert header.driven[2:8] in ([0, 1] * 3, [1, 0] * 3)
            assert header.driven[-1] != active_high
        buzzer.close()
    assert header.lines[18].settings.bias.name == ("PULL_DOWN" if active_high else "PULL_UP")


@pytest.mark.parametrize(("active_high", "idle"), [(True, 0), (False, 100)])
def test_lgpio_keeps_a_flat_wave_between_notes_so_that_each_is_whole(pi, active_high, idle):
    header = pi("lgpio")
    buzzer = open_buzzer(BuzzerWiring(active_high=active_high), open_pins(GpioWiring()))
    buzzer.sound(3000)
    assert header.waves[-1] == (3000, 50)
    buzzer.silence()
    assert header.waves[0] == header.waves[-1] == (500, idle)
    assert all(hertz for hertz, _ in header.waves)


def test_lgpio_is_imported_in_a_folder_of_its_own(pi, monkeypatch, tmp_path):
    """The real module makes a pipe in the working folder as it is imported."""
    home, library = tmp_path / "home", tmp_path / "library"
    home.mkdir()
    library.mkdir()
    (library / "lgpio.py").write_text(
        "import os, sys\n"
        "from tests.drivers.stand_ins import FakeLgpio\n"
        "os.mkfifo('.lgd-nfy0')\n"
        "sys.modules['lgpio'] = FakeLgpio('lgpio')\n"
        "sys.modules['lgpio'].folder = os.getcwd()\n"
    )
    pi("lgpio")
    del sys.modules["lgpio"]
    monkeypatch.syspath_prepend(library)
    monkeypatch.chdir(home)
    open_pins(GpioWiring()).close()
    assert (Path.cwd(), list(home.iterdir())) == (home, [])
    assert not Path(sys.modules["lgpio"].folder).exists()


def test_a_missing_backend_on_a_pi_says_what_to_install(pi):
    pi("rpigpio")
    with pytest.raises(NoBackend, match="python3-lgpio"):
        open_pins(GpioWiring("lgpio"))


def test_gpiozeros_variable_wins_over_the_config(monkeypatch):
    monkeypatch.setattr(Device, "pin_factory", None)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    pins = open_pins(GpioWiring("lgpio"))
    buzzer = open_buzzer(BuzzerWiring(), pins)
    buzzer.sound(3000)
    assert Device.pin_factory.pin(18).frequency == 3000
    buzzer.close()
