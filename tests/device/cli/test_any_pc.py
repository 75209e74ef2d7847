"""The commands on anybody's PC: its locale, its paths, and `sim --words` and `--language`."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.support.printed import read_pages
from tests.support.processes import COMMAND, ROOT, eventually


@pytest.fixture
def sim(pantobox, monkeypatch):
    """Runs `sim --window` with no window, until a screen shows. Gives the language spoken."""

    def sim(*options, until):
        spoken = []

        def watch(gadget, **how):
            eventually(lambda: gadget.shown and gadget.screen.name == until)
            # The number of its cards is shown once a list has been read.
            eventually(lambda: gadget.screen.notice or "--words" not in options)
            spoken.append(gadget.language)

        monkeypatch.setattr("device.sim.window.window.play", watch)
        assert pantobox("sim", "--window", *options)[0] == 0
        return spoken[0]

    return sim


@pytest.fixture
def home(monkeypatch, tmp_path):
    folder = tmp_path / "Zoë's home"
    (folder / "my lists").mkdir(parents=True)
    (folder / "my lists/fête.txt").write_text("Otter\nKite\nTuba\nLadder\nComet", "utf-8")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    return folder


def kit(pantobox, *options):
    """What `cards` says, and the kit's first page."""
    status, out, err = pantobox("cards", "hedbanz", "--count", "1", "-o", "kit.pdf", *options)
    assert status == 0, err
    return out, read_pages("kit.pdf")[0]


def test_a_new_gadget_asks_who_plays_a_list_in_the_pcs_language(sim, pantobox, home, monkeypatch):
    monkeypatch.setenv("LANG", "pl_PL.UTF-8")
    assert sim("--words", "~/my lists/fête.txt", until="players") == "pl"
    Path("script.txt").write_text("tap roll\nwait 1\n" * 3 + "status")
    out = pantobox("replay", "script.txt", "--state-dir", os.environ["STATE_DIRECTORY"])[1]
    assert json.loads(out)["game"]["card"] in ("Otter", "Kite", "Tuba", "Ladder", "Comet")


def test_a_list_does_not_change_a_language_that_was_chosen(sim, home):
    sim("--language", "it", until="players")
    assert sim("--words", "~/my lists/fête.txt", until="players") == "it"


def test_a_language_answers_the_first_question_and_is_remembered(sim):
    assert sim(until="language") == "en"
    assert sim("--language", "DE", until="players") == "de"
    assert sim(until="players") == "de"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--words nowhere.txt", "nowhere.txt"),
        ("--words empty.txt", "empty.txt"),
        ("--words empty.txt --demo hilarium", "only allowed for hedbanz"),
        ("--language deu", "Did you mean 'de'"),
    ],
)
def test_bad_input_is_refused_before_anything_opens(pantobox, monkeypatch, options, words):
    monkeypatch.setattr("device.cli.sim.RealTimeGadget", None)
    Path("empty.txt").touch()
    status, out, err = pantobox("sim", "--window", *options.split())
    assert (status, out, err.count("\n"), words in err) == (2, "", 1, True), err


def test_a_demo_takes_the_list_and_the_language(pantobox, home):
    out = pantobox("sim", "--words", "~/my lists/fête.txt", "--language", "de")[1]
    assert "ROT" in out
    assert "\nwin:" in out
    assert any(word in out for word in ("Otter", "Kite", "Tuba", "Ladder", "Comet"))


def test_a_kit_is_in_the_configs_language_else_the_chosen_one_else_the_pcs(
    pantobox, sim, monkeypatch
):
    def language_is(code, *options):
        return kit(pantobox, *options)[1] == kit(pantobox, "--language", code)[1]

    monkeypatch.setenv("LANG", "fr_FR.UTF-8")
    assert language_is("fr")
    sim("--language", "pl", until="players")
    assert language_is("pl")
    assert not language_is("fr")
    Path("c.toml").write_text("language = 'es'")
    assert language_is("es", "--config", "c.toml")


@pytest.mark.parametrize(
    ("locale", "paper", "width"),
    [("en_US", "US Letter", 612), ("fr_CA", "US Letter", 612), ("en_GB", "A4", 595)],
)
def test_a_kit_is_on_the_locales_paper_and_says_so(pantobox, monkeypatch, locale, paper, width):
    monkeypatch.setenv("LANG", f"{locale}.UTF-8")
    out, page = kit(pantobox)
    assert (f"of {paper} paper." in out, round(page.box[2])) == (True, width)


def test_every_path_may_start_at_home(pantobox, home):
    (home / "my config.toml").write_text("language = 'de'")
    (home / "my script").write_text("tap roll\nshot ~/écran 1.png", "utf-8")
    config = ["--config", str(Path("~/my config.toml"))]
    assert pantobox("replay", "~/my script", "--state-dir", "~/été", *config)[0] == 0
    words = ["--words", str(Path("~/my lists/fête.txt"))]
    assert pantobox("cards", "hedbanz", "-o", "~/mon kit.pdf", *words, *config)[0] == 0
    for made in ("écran 1.png", "été/pantobox.db", "mon kit.pdf"):
        assert (home / made).is_file()


@pytest.mark.parametrize("start", ["", ".\\", "~\\"])
def test_a_config_may_have_backslashes_on_any_system(pantobox, home, start):
    config = f"[hedbanz]\ncards = 'screen'\ndeck = 'own'\nwords = '{start}my lists\\fête.txt'"
    (home / "c.toml").write_text(config, "utf-8")
    assert "5 cards read" in pantobox("check-config", "--config", "~/c.toml")[1]


def test_piped_output_keeps_its_accents(tmp_path):
    (tmp_path / "c.toml").write_text("hedbanz.names.red = 'Łukasz'", "utf-8")
    command = [*COMMAND, "check-config", "--config", tmp_path / "c.toml"]
    assert "Łukasz".encode() in subprocess.check_output(command, cwd=ROOT)
