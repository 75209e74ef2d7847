"""What `pantobox run` says, in the log and on the panel, when it cannot have the pins."""

from pathlib import Path

import pytest

from device.drawing.draw import draw
from device.ui.screen import Prose, Screen
from drivers.fake.oled import oled_for
from drivers.fake.ports import FakeSMBus
from drivers.wiring import PANELS
from tests.support.processes import need_linux


@pytest.fixture
def oled(monkeypatch):
    port = FakeSMBus(oled_for("ssd1306"), 0x3C)
    need_linux("its I2C library")
    monkeypatch.setattr("smbus2.SMBus", lambda number: port)
    monkeypatch.setattr("device.loop.recovery.notices.service_is_running", lambda: False)
    return port.oled


@pytest.fixture
def refused(pantobox, oled):
    """Runs the daemon, checks that the panel shows `brief`, and returns the log."""

    def refused(brief, config="", status=1):
        Path("c.toml").write_text(config)
        exit_status, _, log = pantobox("run", "--config", "c.toml")
        assert (exit_status, log.count("\n"), oled.lit) == (status, 1, bool(brief))
        if brief:
            screen = Screen("", Prose(brief), title="Pin fault")
            assert oled.pixels().tobytes() == draw(screen, PANELS["ssd1306"]).image.tobytes()
        return log

    return refused


@pytest.mark.parametrize("backend", ["gpiod", "lgpio"])
def test_a_busy_pin_is_named_with_its_holder(pi, chips, refused, backend):
    pi(backend).busy = True
    chips.holders[17] = "ir-receiver@11"
    log = refused("GPIO17 (pin 11) is held by ir-receiver@11. Stop that, or use another pin.")
    assert 'GPIO17 (pin 11) is held by "ir-receiver@11". Stop that program' in log


def test_a_busy_pin_with_no_known_holder_says_how_to_find_it(pi, refused):
    pi("lgpio").busy = True
    assert "fuser" in refused("GPIO17 (pin 11) is busy. Stop the program that has it.")


@pytest.mark.parametrize(("holder", "service"), [("pantobox", False), ("lg", True)])
def test_a_second_gadget_leaves_the_first_ones_panel_alone(
    pi, chips, refused, monkeypatch, holder, service
):
    pi("gpiod")
    chips.holders[27] = holder
    monkeypatch.setattr("device.loop.recovery.notices.service_is_running", lambda: service)
    assert "sudo systemctl stop pantobox" in refused(None)


@pytest.mark.parametrize("backend", ["gpiod", "lgpio"])
def test_each_fault_of_the_chip_has_its_own_cure(pi, chips, refused, backend):
    pi(backend)
    log = refused("There is no GPIO chip 4. Remove chip from [gpio].", "gpio.chip = 4")
    assert "there is no /dev/gpiochip4" in log
    chips.add(15, "some-other-chip")
    assert "gpiodetect" in refused("No GPIO chip was found. In the config, set chip in [gpio].")
    chips.add(15, "forbidden")
    log = refused(f"No permission for {chips.folder}/gpiochip15. Run the installer again.")
    assert "sudo adduser $USER gpio" in log


@pytest.mark.parametrize(
    ("backend", "brief", "cure"),
    [
        ("gpiod", "GPIO17 (pin 11) cannot detect presses. Use another pin.", "another pin"),
        ("lgpio", "GPIO17 (pin 11) cannot detect presses. Use another pin.", "another pin"),
        ("rpigpio", "RPi.GPIO cannot detect presses here. Run the installer again.", "6.6"),
    ],
)
def test_refused_edge_detection_is_not_taken_for_a_busy_pin(pi, refused, backend, brief, cure):
    pi(backend).edges_refused = True
    log = refused(brief)
    assert ("edge detection was refused on GPIO17" in log, cure in log) == (True, True)


def test_a_missing_backend_shows_too_and_is_not_retried(pi, refused):
    pi("lgpio")
    brief = "The pins cannot be used. To see why, run: journalctl -u pantobox"
    assert "version 2" in refused(brief, "gpio.backend = 'gpiod'", status=2)


def test_a_pc_is_told_so_and_its_i2c_bus_is_left_alone(refused, monkeypatch):
    monkeypatch.setattr("drivers.pins.backends.get_pi_revision", lambda: Path("no-pi").read_text())
    assert "not a Raspberry Pi" in refused(None, status=2)


def test_the_message_outlasts_the_units_tidying_up(pi, refused, pantobox, oled, monkeypatch):
    pi("gpiod").edges_refused = True
    refused("GPIO17 (pin 11) cannot detect presses. Use another pin.")
    for exit_status, lit in (("1", True), ("TERM", False)):
        monkeypatch.setenv("EXIT_STATUS", exit_status)
        assert (pantobox("quiet")[0], oled.lit) == (0, lit)
