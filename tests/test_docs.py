"""The manual and the shipped files agree with the code."""

import configparser
import json
import re
import tomllib
from pathlib import Path

import pdfplumber
import pytest

from device.cli.exits import BAD_INPUT, POWER_OFF
from device.config.load import parse_config
from device.config.report import as_toml
from device.games import GAMES
from tests.support.processes import ROOT
from tools import drawings

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
DEFAULTS = parse_config({})


def read(name):
    return (ROOT / name).read_text("utf-8")


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", read(page), re.DOTALL)[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", read(page)):
        assert (page.parent / name).exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(page.parent / name), re.MULTILINE)
            words = [re.sub(r"[^\w -]", "", heading.lower()) for heading in headings]
            assert anchor in [each.replace(" ", "-") for each in words]


@pytest.mark.parametrize(("panel", "heading"), [("ssd1306", "I2C"), ("ssd1351", "SPI")])
def test_the_pin_tables_match_the_default_config(panel, heading):
    common, *builds = read("docs/build.md").split("### ")
    [build] = [text for text in builds if text.splitlines()[0].endswith(heading)]
    rows = re.findall(r"^\| (\w+): (\S+) \| (.+) \| (\d+) \|$", common + build, re.MULTILINE)
    wires = drawings.connections(panel)
    assert sorted(rows) == sorted(
        (*wire, drawings.signal_on(pin), str(pin)) for *wire, pin in wires
    )
    assert len({pin for *_, pin in wires}) == len(wires)


def test_the_wiring_pictures_match_the_default_config():
    for name, picture in drawings.wiring_pictures().items():
        assert read(f"docs/pictures/{name}") == picture, "run ./dev gallery"


def test_the_faceplate_is_life_size():
    with pdfplumber.open(ROOT / "docs/faceplate.pdf") as pdf:
        shapes = pdf.pages[0].rects + pdf.pages[0].curves
    assert {170, 100, 57, 30, 12} <= {round(shape["width"] * 25.4 / 72, 1) for shape in shapes}


def test_every_setting_is_documented_with_its_default():
    rows = re.findall(
        r"^\| `([\w.]+)` \| (?:`(.*?)` )?\|", read("docs/configuration.md"), re.MULTILINE
    )
    parts = {name: game.options.settings for name, game in GAMES.items()}
    parts |= {name: part._asdict() for name, part in DEFAULTS.wiring._asdict().items()}
    keys = {f"{name}.{key}" for name, values in parts.items() for key in values}
    assert {key for key, _ in rows} == {"game", "language", "power_off_minutes", *keys}
    documented = "\n".join(f"{key} = {value}" for key, value in rows if value)
    assert as_toml(parse_config(tomllib.loads(documented))) == as_toml(DEFAULTS)


def test_the_commented_config_shows_the_defaults():
    uncommented = re.sub(r"^#(?=\w)", "", read("systemd/pantobox.toml"), flags=re.MULTILINE)
    assert len(tomllib.loads(uncommented)["hedbanz"]) > 5
    assert as_toml(parse_config(tomllib.loads(uncommented))) == as_toml(DEFAULTS)


def test_the_examples_run(pantobox):
    Path("example.toml").write_text(block("docs/configuration.md", "toml"), "utf-8")
    assert pantobox("check-config", "--config", "example.toml")[0] == 0
    Path("example.txt").write_text(block("docs/commands.md", "text"))
    status = json.loads(pantobox("replay", "example.txt")[1])
    assert (status["screen"], status["game"]["tokens"][0]) == ("menu", 11)


def test_the_unit_acts_on_the_daemons_exit_statuses():
    unit = configparser.ConfigParser(strict=False, interpolation=None)
    unit.read_string(read("systemd/pantobox.service"))
    service = unit["Service"]
    assert service["RestartPreventExitStatus"] == f"{BAD_INPUT} {POWER_OFF}"
    assert f'"$$EXIT_STATUS" = {POWER_OFF} ]' in service["ExecStopPost"]
    assert "network" not in " ".join(unit["Unit"].values())
