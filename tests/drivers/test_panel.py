import gc
import logging
import random
import tracemalloc

import luma.oled.device
import pytest
from gpiozero import InputDevice
from PIL import Image, ImageDraw

from drivers.bus import open_bus
from drivers.clock import NEVER, VirtualClock
from drivers.fake.board import FakeBoard
from drivers.panel.oled import OledPanel
from drivers.wiring import PANELS, SPI_SPEEDS, DisplayWiring, Wiring
from tests.support.processes import need_linux

BUILDS = [(panel, "spi") for panel in PANELS] + [
    (panel, "i2c") for panel, model in PANELS.items() if not model.color
]


class Bench:
    """I2C goes through a patched smbus2.SMBus, which is the path that a Pi takes."""

    def __init__(self, monkeypatch, panel="ssd1306", bus="i2c", rotate=0, **keys):
        need_linux("its I2C library")
        self.wiring = DisplayWiring(panel, bus, rotate=rotate, **keys)
        self.resets = []
        self.clock = VirtualClock()
        self.board = FakeBoard(Wiring(display=self.wiring), self.clock)
        self.port, self.oled = self.board.port, self.board.oled
        monkeypatch.setattr("smbus2.SMBus", lambda number: self.port)
        self.panel = OledPanel(self.wiring, self.open_bus, self.clock)

    def open_bus(self):
        spidev = self.port if self.wiring.bus == "spi" else None
        return open_bus(self.wiring, self.board.pins, spidev, self.sleep)

    def sleep(self, seconds):
        self.resets.append((self.board.pins.pin(self.wiring.reset).state, seconds))

    def wait(self, seconds, frame):
        end = self.clock.now + seconds
        while self.panel.due <= end:
            self.clock.now = self.panel.due
            self.panel.show(frame, "on")
        self.clock.now = end

    def shows(self, frame):
        return significant_bits(self.oled.pixels()) == significant_bits(
            frame.rotate(self.wiring.rotate)
        )

    def frames(self, count, seed=1):
        dice, model = random.Random(seed), self.wiring.model
        frame = Image.new("RGB" if model.color else "1", model.size)
        for _ in range(count):
            frame = frame.copy()
            for _ in range(dice.randrange(4)):
                x, y = (dice.randrange(-4, side) for side in model.size)
                reach = dice.choice([1, 5, 20, 200])
                ink = tuple(dice.randbytes(3)) if model.color else dice.randrange(2) * 255
                box = (x, y, x + dice.randint(0, reach), y + dice.randint(0, reach))
                ImageDraw.Draw(frame).ellipse(box, ink)
            yield frame


def significant_bits(image):
    masks = (0xF8, 0xFC, 0xF8)
    return image.convert("RGB").point([v & mask for mask in masks for v in range(256)]).tobytes()


@pytest.mark.parametrize("rotate", [0, 180])
@pytest.mark.parametrize(("panel", "bus"), BUILDS)
def test_bus_traffic_decodes_to_the_frame(monkeypatch, panel, bus, rotate):
    bench = Bench(monkeypatch, panel, bus, rotate)
    for frame in bench.frames(80):
        bench.clock.now += 0.1
        bench.panel.show(frame, "on")
        assert bench.shows(frame)


@pytest.mark.filterwarnings("ignore:.*getdata:DeprecationWarning")
@pytest.mark.parametrize(("panel", "bus"), BUILDS)
def test_the_model_of_each_chip_agrees_with_stock_luma(monkeypatch, panel, bus):
    bench = Bench(monkeypatch, panel, bus)
    stock = getattr(luma.oled.device, panel)(bench.open_bus(), bgr=True)
    stock.persist = True
    for frame in list(bench.frames(30))[::10]:
        stock.display(frame)
        assert bench.shows(frame)


@pytest.mark.parametrize("rotate", [0, 180])
@pytest.mark.parametrize(("panel", "bus"), BUILDS)
def test_an_error_at_any_point_of_a_frame_is_mended(monkeypatch, panel, bus, rotate):
    bench = Bench(monkeypatch, panel, bus, rotate)
    deliver, writes_left = bench.port._deliver, 0

    def flaky(is_data, values):
        nonlocal writes_left
        writes_left -= 1
        if writes_left == 0:
            deliver(True, b"\xaa\x55")
            raise TimeoutError("the bus timed out")
        deliver(is_data, values)

    monkeypatch.setattr(bench.port, "_deliver", flaky)
    for number, frame in enumerate(bench.frames(25)):
        writes_left = number % 7 + 1
        bench.panel.show(frame, "on")
        writes_left = 0
        bench.wait(0.5, frame)
        assert bench.shows(frame)


@pytest.mark.parametrize(("panel", "bus"), BUILDS)
def test_a_replugged_panel_is_whole_within_three_seconds(monkeypatch, panel, bus):
    bench = Bench(monkeypatch, panel, bus)
    *_, frame = bench.frames(20)
    bench.panel.show(frame, "on")
    bench.port.unplug()
    bench.wait(30, frame)
    bench.port.plug()
    assert not bench.shows(frame)
    bench.wait(2.9, frame)
    assert bench.shows(frame)


@pytest.mark.parametrize(("panel", "bus"), BUILDS)
def test_a_panel_that_lost_power_however_briefly_is_whole_within_five_seconds(
    monkeypatch, panel, bus
):
    bench, dice = Bench(monkeypatch, panel, bus), random.Random(2)
    for frame in bench.frames(12):
        bench.panel.show(frame, "on")
        bench.wait(dice.choice([0, dice.uniform(0, 6)]), frame)
        bench.port.unplug()
        bench.wait(dice.choice([0, dice.uniform(0, 1)]), frame)
        bench.port.plug()
        # The rest of the five seconds is for the frame to cross a slow bus.
        bench.wait(4.5, frame)
        assert (bench.oled.lit, bench.shows(frame)) == (True, True)


def test_a_change_the_size_of_a_card_does_not_wait_for_a_whole_frame(monkeypatch):
    bench, frame = Bench(monkeypatch), Image.new("1", (128, 64))
    bench.panel.show(frame, "on")
    frame = frame.copy()
    frame.paste(255, (0, 0, 112, 40))
    bench.port.bytes_sent = 0
    bench.panel.show(frame, "on")
    assert bench.shows(frame)
    assert bench.port.bytes_sent < 640


def test_small_changes_do_not_put_off_the_mending(monkeypatch):
    bench, frame = Bench(monkeypatch), Image.new("1", (128, 64))
    bench.panel.show(frame, "on")
    bench.oled.power_up()
    for x in range(45):
        frame = frame.copy()
        frame.putpixel((x, 9), 255)
        bench.panel.show(frame, "on")
        bench.wait(0.1, frame)
    assert bench.shows(frame)


@pytest.mark.parametrize(("panel", "most_wake_ups"), [("ssd1306", 1.5), ("sh1106", 4.6)])
def test_the_upkeep_is_light_and_stops_when_the_panel_is_off(monkeypatch, panel, most_wake_ups):
    bench, writes = Bench(monkeypatch, panel), []
    (frame,) = bench.frames(1)
    bench.panel.show(frame, "on")
    monkeypatch.setattr(bench.port, "_deliver", lambda *write: writes.append(write))
    bench.port.bytes_sent = 0
    bench.wait(44, frame)
    assert (len(writes) + 10) / 44 <= most_wake_ups
    assert bench.port.bytes_sent / 44 < 260
    bench.panel.show(frame, "off")
    assert bench.panel.due == NEVER


@pytest.mark.parametrize(("bgr", "seen"), [(True, (255, 0, 0)), (False, (0, 0, 255))])
def test_red_is_red_on_an_ssd1351_as_it_is_sold(monkeypatch, bgr, seen):
    bench = Bench(monkeypatch, "ssd1351", "spi", bgr=bgr)
    bench.panel.show(Image.new("RGB", (128, 128), "red"), "on")
    assert bench.oled.pixels().getpixel((5, 5)) == seen


@pytest.mark.parametrize(
    ("bus", "reset", "pulsed"), [("spi", 25, True), ("i2c", 25, True), ("i2c", None, False)]
)
def test_a_reset_pin_gets_one_slow_pulse_and_stays_high(monkeypatch, bus, reset, pulsed):
    bench = Bench(monkeypatch, "ssd1309", bus, reset=reset)
    *_, frame = bench.frames(9)
    bench.panel.show(frame, "on")
    bench.wait(10, frame)
    assert bench.resets == [(0, 0.1), (1, 0.1)] * pulsed
    assert (bench.board.pins.pin(25).state, bench.shows(frame)) == (pulsed, True)


def test_an_i2c_panel_is_tried_even_if_its_reset_pin_is_taken(monkeypatch, caplog):
    bench = Bench(monkeypatch, reset=26)
    *_, frame = bench.frames(9)
    with InputDevice(26, pin_factory=bench.board.pins):
        bench.panel.show(frame, "on")
    assert (bench.shows(frame), "display.reset" in caplog.text) == (True, True)


@pytest.mark.parametrize("hertz", SPI_SPEEDS)
def test_luma_takes_every_speed_that_the_config_allows(monkeypatch, hertz):
    bench = Bench(monkeypatch, "ssd1309", "spi", spi_hz=hertz)
    bench.open_bus()
    assert bench.port.max_speed_hz == hertz


def test_a_blink_of_power_that_nobody_noticed_is_mended_by_the_next_screen(monkeypatch):
    bench = Bench(monkeypatch)
    bench.panel.show(Image.new("1", (128, 64)), "on")
    bench.oled.power_up()
    screen = Image.new("1", (128, 64))
    screen.paste(255, (0, 0, 128, 48))
    bench.panel.show(screen, "on")
    assert bench.shows(screen)


@pytest.mark.parametrize("panel", ["ssd1306", "sh1106"])
def test_one_changed_pixel_costs_about_a_dozen_bytes_and_no_change_costs_none(monkeypatch, panel):
    bench = Bench(monkeypatch, panel)
    frame = Image.new("1", (128, 64))
    bench.panel.show(frame, "on")
    bench.port.bytes_sent = 0
    bench.panel.show(frame.copy(), "on")
    assert bench.port.bytes_sent == 0
    dotted = frame.copy()
    dotted.putpixel((70, 33), 255)
    bench.panel.show(dotted, "on")
    assert 0 < bench.port.bytes_sent <= 12


@pytest.mark.parametrize(("panel", "bus"), BUILDS)
def test_dimming_and_blanking_and_waking(monkeypatch, panel, bus):
    bench = Bench(monkeypatch, panel, bus)
    *_, frame = bench.frames(20)
    seen = []
    for light in ("on", "dim", "off", "on"):
        bench.panel.show(frame, light)
        seen.append(bench.oled.lit and bench.oled.contrast)
    assert seen == [255, 16, False, 255]
    assert bench.shows(frame)


def test_an_hour_without_a_panel_logs_once_and_leaks_nothing(monkeypatch, caplog):
    bench = Bench(monkeypatch)
    (frame,) = bench.frames(1)
    bench.port.unplug()
    bench.panel.show(frame, "on")
    bench.wait(10, frame)
    tracemalloc.start()
    bench.wait(3600, frame)
    gc.collect()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 20_000
    assert [record.levelno for record in caplog.records] == [logging.WARNING]


def test_a_missing_spi_device_leaves_its_pins_free_for_the_next_try(monkeypatch):
    bench = Bench(monkeypatch, "ssd1331", "spi")
    *_, frame = bench.frames(9)
    with monkeypatch.context() as absent:
        absent.setattr(bench.port, "open", lambda *_: open("/no/such/spidev"))  # noqa: SIM115, PTH123
        bench.panel.show(frame, "on")
    bench.wait(1, frame)
    assert bench.shows(frame)


@pytest.mark.parametrize("panel", PANELS)
def test_a_dim_panel_never_flashes_while_it_is_refreshed(monkeypatch, panel):
    bench = Bench(monkeypatch, panel, "spi")
    (frame,) = bench.frames(1)
    bench.panel.show(frame, "dim")
    deliver, seen = bench.port._deliver, set()

    def watch(*write):
        deliver(*write)
        seen.add((bench.oled.lit, bench.oled.contrast))

    monkeypatch.setattr(bench.port, "_deliver", watch)
    bench.clock.now = bench.panel.due
    bench.panel.show(frame, "dim")
    assert seen == {(True, 16)}
