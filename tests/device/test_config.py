import pytest

from device.config.load import as_toml, load_config, parse_config
from device.input_errors import BadInput
from drivers.wiring import DisplayWiring

CLEAN = """\
game = "hilarium"
[hedbanz]
players = ["red", "blue", "green"]
second_colors = ["purple", "orange", "yellow"]
grace_seconds = 0.5
[hedbanz.names]
red = "Zoë"
[hilarium]
players = ["Ann \\"A\\"", "Bo # 1", "Łukasz"]
[display]
panel = "sh1106"
[gpio]
chip = 0
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "my.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_config(path)

    return load


def test_no_file_and_an_empty_file_are_the_defaults(load):
    assert load("") == load_config(None) == parse_config({})


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "  \n\n\t"),
        CLEAN.replace("hedbanz", "HedBanz").replace("red", "RED").replace("sh1106", "SH1106"),
        CLEAN.replace("game", "Game").replace('"hilarium"', '" Hilarium "'),
        CLEAN.replace("ë", "e\u0308"),
    ],
    ids=["notepad", "spacing", "capitals", "spaces in a choice", "decomposed accent"],
)
def test_a_file_as_people_type_it_is_the_same_as_a_clean_one(load, typed):
    assert load(typed) == load(CLEAN)


@pytest.mark.parametrize("text", ["", CLEAN])
def test_the_settings_in_force_read_back_the_same(load, text):
    assert load(as_toml(load(text))) == load(text)


def test_a_color_panel_is_on_spi_unless_told_otherwise(load):
    display = load("display.panel = 'ssd1351'").wiring.display
    assert display == DisplayWiring("ssd1351", "spi", 0, reset=25, bgr=True, spi_hz=4_000_000)


@pytest.mark.parametrize(
    ("text", "pin"),
    [
        ("buttons.back = 25", None),
        ("display.reset = 25", 25),
        ("display.reset = 25\nbuttons.back = 25", None),
        ("display.reset = 18", None),
        ("display.reset = 3", None),
    ],
)
def test_on_i2c_a_reset_pin_is_driven_only_if_it_is_set_and_free(load, text, pin):
    assert load(text).wiring.display.reset_pin == pin


def test_pins_are_only_taken_by_the_bus_in_use(load):
    assert load("buttons.roll = 24\nbuttons.swap = 10").wiring.buttons.roll == 24
    assert load("buttons.roll = 2\ndisplay.bus = 'spi'").wiring.buttons.roll == 2


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("[hedbanz]\nsecnds = 30", ["hedbanz", "'secnds'", "Did you mean 'seconds'", "tokens"]),
        ("[hedbands]", ["unknown key 'hedbands'", "Did you mean 'hedbanz'"]),
        ("hedbanz.seconds = '20'", ["hedbanz.seconds must be a whole number from 5 to 120"]),
        ("hedbanz.seconds = 121", ["5 to 120, not 121"]),
        ("hedbanz.tokens = true", ["1 to 50, not true"]),
        ("hedbanz.tokens = 0x" + "f" * 9000, ["1 to 50, not a number that large"]),
        ("hedbanz.tokens = " + "9" * 9000, ["not valid TOML"]),
        ("hedbanz.grace_seconds = nan", ["0 to 2, not nan"]),
        ("hedbanz.auto_start = 'yes'", ["true or false"]),
        ("hedbanz.players = ['red', 'Red']", ["hedbanz.players has 'red' twice"]),
        ("hedbanz.players = ['red', 'pink']", ["'pink'", '"purple"']),
        ("hedbanz.players = 4", ["list of 2 to 6 colors"]),
        ("hedbanz.players = [['red'], {}]", ["one of", "not a list"]),
        ("hedbanz.second_colors = ['red', 'blue', 'green']", ["exactly 3 players"]),
        ("hedbanz.names.pink = 'Al'", ["hedbanz.names", "'pink'"]),
        ("hedbanz.names = {red = 'Al', blue = 'al'}", ["'al' twice"]),
        ('hedbanz.names.red = "a\\nb"', ["hedbanz.names.red", "one line"]),
        (f"hedbanz.names.red = '{'x' * 25}'", ["1 to 24 characters"]),
        ("[hedbanz]\nseconds = 5\nSeconds = 6", ["'Seconds' twice"]),
        ("Seconds = 30", ["Seconds belongs under a line [hedbanz]"]),
        ("hedbanz.players = ['Mum', 'Dad']", ["[hedbanz.names]"]),
        ("hedbanz.auto_start = True", ["line 1", "small letters"]),
        ("display.address = 0x78", ["0x3C"]),
        ("hedbanz = 3", ["hedbanz must be a [table]"]),
        ("hilarium.players = 9", ["3 to 8"]),
        ("hilarium.players = ['a', 'b', 'Nobody']", ["'Nobody'"]),
        ("hilarium.faces = ['red', 'red']", ["hilarium.faces has 'red' twice"]),
        ("hilarium = {players = 8, deck_cards = 30}", ["hilarium.deck_cards", "at least 41"]),
        ("buttons.swap = 17", ["buttons.swap is pin 17, already used by buttons.roll", "Free: 4"]),
        ("buzzer.pin = 3", ["buzzer.pin is pin 3", "I2C bus (SCL)"]),
        ("display.panel = 'ssd1331'\nbuttons.back = 11", ["SPI bus (SCLK)"]),
        ("display.spi_hz = 4", ["display.spi_hz", "500000, 1000000, 2000000, 4000000"]),
        ("display.bgr = 'yes'", ["display.bgr", "true or false"]),
        ("display.panel = 'ssd1331'\nbuttons.back = 25", ["used by display.reset"]),
        ("display = {panel = 'ssd1331', bus = 'i2c'}", ['display.bus must be "spi"']),
        ("display.rotate = 90", ["one of 0, 180"]),
        ("display.rotate = false", ["one of 0, 180"]),
        ("buttons.roll = 28", ["0 to 27"]),
        ("\n\ngame = hedbanz", ["line 3", "straight quotes"]),
        ("\n# Zoë".encode("cp1252"), ["line 2", "UTF-8"]),
        ("game = 'hedbanz'".encode("utf-16"), ["UTF-8"]),
        ("#" * 65537, ["64 KiB"]),
        ("a = " + "[\n" * 20000, ["nested too deeply"]),
        ("a" + ".a" * 30000 + " = 1", ["line 1", "nested too deeply"]),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_config_gets_one_line_that_names_the_cause(load, content, words):
    with pytest.raises(BadInput) as error:
        load(content)
    message = str(error.value)
    assert [word for word in ["my.toml", *words] if word not in message] == [], message
    assert "\n" not in message
    assert len(message) < 500
