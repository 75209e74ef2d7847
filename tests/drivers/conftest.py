import sys
from collections import defaultdict
from types import SimpleNamespace

import pytest
from gpiozero.pins.local import LocalPiFactory

from tests.drivers.stand_ins import Chips, FakeLgpio, FakeRPiGPIO, GpiodChip, PwmFiles
from tests.support.processes import need_linux

PI_4 = 0xC03111


@pytest.fixture
def chips(monkeypatch, tmp_path):
    """A header at gpiochip15, behind another chip, as on a Pi 5 with a recent kernel."""
    need_linux("its GPIO chips")
    chips = Chips(tmp_path)
    chips.add(0, "gpio-brcmstb@107d508500")
    chips.add(15, "pinctrl-rp1")
    monkeypatch.setattr("drivers.pins.gpiochip.DEVICES", tmp_path)
    monkeypatch.setattr("fcntl.ioctl", chips.ioctl)
    return chips


@pytest.fixture
def pwm(monkeypatch, tmp_path):
    """No PWM chip, until the test adds one."""
    need_linux("its PWM files")
    files = PwmFiles(tmp_path / "pwm")
    monkeypatch.setattr("drivers.buzzer.hardware_pwm.CHIPS", files.folder)
    monkeypatch.setattr("drivers.buzzer.hardware_pwm.DEVICES", tmp_path)
    monkeypatch.setattr("periphery.pwm.os", files)
    monkeypatch.setattr("periphery.pwm.open", files.open, raising=False)
    for module in ("periphery.pwm", "drivers.buzzer.hardware_pwm"):
        monkeypatch.setattr(f"{module}.time", SimpleNamespace(sleep=lambda seconds: None))
    return files


@pytest.fixture
def pi(monkeypatch, chips, pwm):
    """Makes this machine a Pi on which the given backend is the best that is installed."""

    def install(backend):
        rpi_gpio, lgpio = FakeRPiGPIO("RPi.GPIO"), FakeLgpio("lgpio")
        monkeypatch.setitem(sys.modules, "RPi", SimpleNamespace(GPIO=rpi_gpio))
        monkeypatch.setitem(sys.modules, "RPi.GPIO", rpi_gpio)
        monkeypatch.setitem(sys.modules, "lgpio", None if backend == "rpigpio" else lgpio)
        if backend == "gpiod":
            gpiod = pytest.importorskip("gpiod")
            monkeypatch.setattr(gpiod, "Chip", GpiodChip(chips))
            return gpiod.Chip
        # Bookworm's libgpiod 1 has the same name.
        monkeypatch.setitem(sys.modules, "gpiod", SimpleNamespace(Chip=None))
        return lgpio if backend == "lgpio" else rpi_gpio

    for name in ("gpiozero.pins.local.get_pi_revision", "drivers.pins.backends.get_pi_revision"):
        monkeypatch.setattr(name, lambda: PI_4)
    monkeypatch.setattr(LocalPiFactory, "pins", {})
    monkeypatch.setattr(LocalPiFactory, "_reservations", defaultdict(list))
    yield install
    for name in ("lgpio", "rpigpio"):
        sys.modules.pop(f"gpiozero.pins.{name}", None)
