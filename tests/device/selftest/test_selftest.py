import pytest

from device.loop.assembly import Platform
from device.selftest import checks
from device.selftest.about import LastFault
from drivers.fake.board import FakeBoard
from drivers.wiring import DisplayWiring, Wiring
from tests.support.processes import need_linux


@pytest.fixture(autouse=True)
def mounts(tmp_path, monkeypatch):
    path = tmp_path / "mounts"
    path.write_text("/dev/mmcblk0p2 / ext4 rw 0 0\n")
    monkeypatch.setattr(checks, "MOUNTS", path)
    return path


def to_the_buttons(table):
    table.menu("self-test")
    table.wait(8)


def findings(table):
    pages = []
    while table.screen == "selftest":
        pages.append(table.words)
        table.roll()
    return " ".join(pages)


def test_a_sound_gadget_passes_even_muted_and_returns_to_the_menu(table):
    table.menu("sound", "resume")
    table.listen()
    to_the_buttons(table)
    table.tap("roll", "correct", "swap", "back")
    assert "Every check passed." in findings(table)
    assert (table.listen(), table.screen) == (["scale"], "menu")


@pytest.mark.parametrize(
    ("config", "kind"), [("", "software PWM"), ("buzzer.type = 'active'", "active, so no PWM")]
)
def test_it_names_the_backend_and_the_kind_of_pwm(new_table, config, kind):
    table = new_table(config)
    to_the_buttons(table)
    table.tap("roll", "correct", "swap", "back")
    said = findings(table)
    assert ("pins: mock backend" in said, f"buzzer: {kind}" in said) == (True, True)


def test_a_noisy_button_and_a_chattering_one_are_named(table):
    table.do(*("down swap", "wait 0.0002", "up swap", "wait 1") * 3)
    to_the_buttons(table)
    table.tap("roll", "correct", "swap")
    table.do("down back", "wait 0.1", "up back", "wait 0.02", "down back", "wait 0.1", "up back")
    table.wait(1)
    said = findings(table)
    assert "SWAP: Noisy: 3 spikes. Fit a pull-up and a capacitor on GPIO22 (pin 15)" in said
    assert "BACK: It chatters." in said
    assert ("ROLL:" in said, "CORRECT:" in said, "passed" in said) == (False, False, False)


def test_each_bad_button_is_named_with_its_pin(table):
    to_the_buttons(table)
    table.do("down swap", "wait 6", "wait 6", "tap back")
    said = findings(table)
    assert "ROLL: SWAP was pressed instead. Its wire belongs on GPIO17 (pin 11)" in said
    assert "CORRECT: No press seen. Check the wires to GPIO27 (pin 13)" in said
    assert "SWAP: Stuck down" in said
    assert "BACK:" not in said


def failures(tmp_path, display, port):
    return [
        each.text for each in checks.inspect(display, port, tmp_path, LastFault()) if not each.ok
    ]


def test_the_scan_names_the_wires_or_the_address(table, tmp_path):
    port = table.rig.board.port
    assert failures(tmp_path, DisplayWiring(address=0x3D), port) == [
        "Not at 0x3D. In [display], set address = 0x3C"
    ]
    port.unplug()
    assert (
        "SDA to GPIO2 (pin 3), SCL to GPIO3 (pin 5)" in failures(tmp_path, DisplayWiring(), port)[0]
    )


def test_a_missing_bus_names_the_command(tmp_path):
    [failure] = failures(tmp_path, DisplayWiring(bus="spi", port=99), None)
    assert "/dev/spidev99.0 is missing. Run: sudo raspi-config nonint do_spi 0" in failure


def test_a_forbidden_bus_names_the_group(tmp_path, monkeypatch):
    monkeypatch.setattr(DisplayWiring, "node", str(tmp_path))
    monkeypatch.setattr("os.access", lambda *_: False)
    assert "sudo adduser $USER i2c" in failures(tmp_path, DisplayWiring(), None)[0]


def test_a_folder_that_cannot_be_written_is_found(table, mounts):
    port = table.rig.board.port
    assert "df -h" in failures(mounts / "under a file", DisplayWiring(), port)[0]


def test_a_root_that_throws_saves_away_is_found(table, tmp_path, mounts):
    need_linux("its table of mounts")
    mounts.write_text("overlayroot / overlay rw 0 0\n")
    assert "overlay file system" in failures(tmp_path, DisplayWiring(), table.rig.board.port)[0]


@pytest.mark.parametrize("fitted", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("configured", ["ssd1306", "sh1106"])
def test_the_pattern_tells_an_sh1106_from_an_ssd1306(table, fitted, configured):
    table.menu("self-test")
    table.wait(1)
    pattern, clock = table.rig.shown.frame.image, table.rig.clock
    board, wiring = (
        FakeBoard(Wiring(display=DisplayWiring(fitted)), clock),
        DisplayWiring(configured),
    )
    Platform(board.pins, clock, board.port).panel(wiring).show(pattern, "on")
    edges = [board.oled.pixels().crop((x, 3, x + 1, 61)).getextrema() for x in (0, 2, 125, 127)]
    assert (edges == [(255, 255)] * 4) == (fitted == configured)
