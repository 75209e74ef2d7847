import pytest

from device.config.load import load_config, parse_config, parse_file
from device.config.report import as_toml
from device.input_errors import ConfigError
from drivers.wiring import DisplayWiring, Wiring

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
    for config in (load(""), load_config(None), parse_config({})):
        assert (config.settings.values, config.wiring) == ({}, Wiring())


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
    printed = as_toml(load(text))
    assert load(text).settings.values.items() <= load(printed).settings.values.items()
    assert as_toml(load(printed)) == printed


def test_each_of_many_unknown_keys_gets_its_own_line():
    text = "".join(f"k{number}=1\n" for number in range(500))
    errors = parse_file(text.encode(), None).errors
    assert [error.line for error in errors] == list(range(1, 501))


def test_a_color_panel_is_on_spi_unless_told_otherwise(load):
    display = load("display.panel = 'ssd1351'").wiring.display
    assert display == DisplayWiring("ssd1351", "spi", 0, reset=25, bgr=True, spi_hz=4_000_000)


@pytest.mark.parametrize(("text", "pin"), [("buttons.back = 25", None), ("display.reset = 25", 25)])
def test_on_i2c_a_reset_pin_is_driven_only_if_it_is_set(load, text, pin):
    assert load(text).wiring.display.reset == pin


def test_pins_are_only_taken_by_the_bus_in_use(load):
    assert load("buttons.roll = 24\nbuttons.swap = 10").wiring.buttons.roll == 24
    assert load("buttons.roll = 2\ndisplay.bus = 'spi'").wiring.buttons.roll == 2


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("[hedbanz]\nsecnds = 30", ["line 2: hedbanz.secnds", "Did you mean 'seconds'", "tokens"]),
        ("[hedbands]", ["hedbands is an unknown key", "Did you mean 'hedbanz'"]),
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
        ("hedbanz.names.pink = 'Al'", ["hedbanz.names.pink is an unknown key"]),
        ("hedbanz.names = {red = 'Al', blue = 'al'}", ["'al' twice"]),
        ('hedbanz.names.red = "a\\nb"', ["hedbanz.names.red", "one line"]),
        (f"hedbanz.names.red = '{'x' * 25}'", ["1 to 24 characters"]),
        ("[hedbanz]\nseconds = 5\nSeconds = 6", ["hedbanz.seconds is set twice"]),
        ("Seconds = 30", ["Seconds belongs under a line [hedbanz]"]),
        ("hedbanz.players = ['Mum', 'Dad']", ["[hedbanz.names]"]),
        ("hedbanz.auto_start = True", ["line 1", "small letters"]),
        ("display.address = 0x78", ["0x3C"]),
        (r'hedbanz.words = "C:\Users\me\words.txt"', ["line 1", "backslash"]),
        (r'hedbanz.words = "lists\new.txt"', ["hedbanz.words", "backslash"]),
        ("hedbanz.grace_seconds = 0,5", ["line 1", "with a point"]),
        ("[hedbanz]\rseconds = 30\r", ["line ends"]),
        ('"a\\nb" = 1', ["unknown key"]),
        ("buttons.roll = 27", ["buttons.roll is pin 27, already used by buttons.correct"]),
        ("gpio.backend = 'x'", ['"auto", "gpiod", "lgpio", "rpigpio", "mock"']),
        ("hedbanz = 3", ["hedbanz must be a [table]"]),
        ("hilarium.players = 9", ["2 to 8"]),
        ("hilarium.players = ['a', 'b', 'Nobody']", ["'Nobody'"]),
        ("hilarium.faces = ['red', 'red']", ["hilarium.faces has 'red' twice"]),
        ("hilarium = {players = 8, deck_cards = 30}", ["hilarium.deck_cards", "at least 41"]),
        ("buttons.swap = 17", ["buttons.swap is pin 17, already used by buttons.roll", "Free: 4"]),
        ("display.reset = 18", ["display.reset is pin 18, already used by buzzer.pin", "Free: 4"]),
        ("display.reset = 3", ["display.reset is pin 3", "I2C bus (SCL)"]),
        ("display.reset = 25\nbuttons.back = 25", ["already used by display.reset"]),
        ("buzzer.pin = 3", ["buzzer.pin is pin 3", "I2C bus (SCL)"]),
        ("display.panel = 'ssd1331'\nbuttons.back = 11", ["SPI bus (SCLK)"]),
        ("display.spi_hz = 4", ["display.spi_hz", "500000, 1000000, 2000000, 4000000"]),
        ("display.bgr = 'yes'", ["display.bgr", "true or false"]),
        ("display.panel = 'ssd1331'\nbuttons.back = 25", ["used by display.reset"]),
        ("display = {panel = 'ssd1331', bus = 'i2c'}", ['display.bus must be "spi"']),
        ("display.rotate = 90", ["one of 0, 180"]),
        ("display.rotate = false", ["one of 0, 180"]),
        ("buttons.roll = 28", ["0 to 27"]),
        ("\n\ngame = hedbanz", ["line 3", 'Put words in "quotes"']),
        ("\n# Zoë".encode("cp1252"), ["line 2", "UTF-8"]),
        ("game = 'hedbanz'".encode("utf-16"), ["UTF-8"]),
        ("#" * 65537, ["64 KiB"]),
        ("a = " + "[\n" * 20000, ["nested too deeply"]),
        ("a" + ".a" * 30000 + " = 1", ["line 1", "nested too deeply"]),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_config_gets_one_line_that_names_the_cause(load, content, words):
    with pytest.raises(ConfigError) as error:
        load(content)
    message = str(error.value)
    assert [word for word in ["my.toml", *words] if word not in message] == [], message
    assert "\n" not in message
    assert len(message) < 500


def test_one_parse_gives_the_valid_sections_and_an_error_for_each_other_one():
    text = "language = 'de'\n[hedbanz]\nseconds = 1\n[buzzer]\npin = 13\n[display]\nRotate = 90"
    file = parse_file(text.encode(), None)
    assert file.sections == {"language": {"language": "de"}, "buzzer": {"buzzer.pin": 13}}
    assert [(error.keys, error.line) for error in file.errors] == [
        (("hedbanz", "seconds"), 3),
        (("display", "rotate"), 7),
    ]


@pytest.mark.parametrize("line", ["red = “Al”".encode(), 'red = "Zoë"'.encode("cp1252")])
def test_a_line_that_cannot_be_read_spoils_only_its_own_section(line):
    file = parse_file(b"[hedbanz.names]\n" + line + b"\n[hilarium]\nrounds = 2", None)
    assert file.sections == {"hilarium": {"hilarium.rounds": 2}}
    assert [error.line for error in file.errors] == [2]
