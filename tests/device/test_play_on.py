"""On the SD image, a mistake in the config is named on the panel, and the game goes on."""

import logging
import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from device.cli import play_on
from device.config import load as file
from device.config.fallback import fallbacks
from device.config.mistakes import find_mistake
from device.games import GAMES
from device.input_errors import BadInput
from device.selftest import about
from drivers.pins.backends import NoBackend
from drivers.pins.errors import PinBusy
from tests.support.processes import ROOT
from tools.player.gadgets import WholeGadget
from tools.player.player import Player

GOOD = "[hedbanz]\ntokens = 7\n"
SHIPPED = (ROOT / "systemd/pantobox.toml").read_text("utf-8")


class Card(Player):
    """A gadget that starts as the image does. GPIO8 is the kernel's, and there is no lgpio."""

    def __init__(self, folder):
        self.file, self.folder = folder / "pantobox.toml", folder / "state"
        self.folder.mkdir()
        self.presses = 0
        self._running = ExitStack()

    def boot(self, text):
        self.close()
        self.heard = []
        self.file.write_bytes(text if isinstance(text, bytes) else text.encode())
        self.rig = self._running.enter_context(
            play_on.playing_on(self.file, self.folder, self._start)
        )
        self.wait(0)

    def close(self):
        self._running.close()
        for thread in threading.enumerate():
            if thread.name == "note":
                thread.join()

    @contextmanager
    def _start(self, config):
        if config.wiring.gpio.backend == "lgpio":
            raise NoBackend("no lgpio")
        if 8 in config.wiring.buttons:
            raise PinBusy(8, "spi0 CS0")
        self.config = config
        with WholeGadget(config, self.folder, seed=1) as rig:
            yield rig

    def alarms(self):
        self.wait(30)
        return self.listen().count("warning")


@pytest.fixture
def card(tmp_path, monkeypatch, new_table):
    monkeypatch.setattr(play_on, "scan_i2c", lambda display: [0x3C])
    monkeypatch.setattr("drivers.wiring.DisplayWiring.node", "/dev/null")
    card = Card(tmp_path)
    yield card
    card.close()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[hedbanz.names]\nred = “Zoë”\n", "Line 2: A curly quote."),
        ('[hedbanz.names]\r\n\r\nred = "Zoë”\r\n', "Line 3: A curly quote."),
        ("[hedbanz]\nseconds\u00a0= 30 # “fine”\n", "Line 2: A no-break space."),
        ('\ufeffgame = "hilarium"\n\ufeff[hilarium]\n', "Line 2: A stray BOM"),
        ("[hedbanz]\nseconds = 3\u200b0", "Line 2: An invisible character, U+200B."),
        ('\n[hedbanz.names]\nred = "Zoë"'.encode("cp1252"), "Line 3: Save the file as UTF-8."),
        (GOOD.encode("utf-16"), "Line 1: Save the file as UTF-8."),
        ("game = hilarium", 'Line 1: Put words in "quotes".'),
        ("[hedbanz]\nauto_start = True", "Line 2: Write true or false in small letters."),
        ("[hedbanz]\ntokens = 3\ntokens = 4\n", "Line 3: This is set twice."),
        ('[hedbanz]\nplayers = ["red",\n\n# the end\n', "Line 2: Check each ="),
        ("[hedbanz]\n\nSecnds = 30", "Line 3: Secnds is unknown. Did you mean seconds?"),
        ("\n[hedbands]\nseconds = 30", "Line 2: hedbands is unknown. Did you mean hedbanz?"),
        ("[hilarium]\nzzz = 1", "Line 2: zzz is not a setting."),
        ("\nrounds = 2", "Line 2: rounds belongs under [hilarium]."),
        ("[hedbanz]\n#seconds = 20\nseconds = 500", "Line 3: seconds must be from 5 to 120."),
        ("\nhedbanz.seconds = 500", "Line 2: seconds must be from 5 to 120."),
        ('[hedbanz]\n[hilarium]\nfaces = [\n"blue"]', "Line 3: faces cannot have this value."),
        ('[hedbanz]\nplayers = ["red", "Red"]', "Line 2: red is there twice."),
        ("[hedbanz]\ntokens = 27\n[buttons]\nroll = 27", "Line 4: Pin 27 is already in use."),
        ("[buttons]\nroll = 5\nswap = 8", "Line 3: Pin 8 is already in use."),
        ('[gpio]\nbackend = "lgpio"', "Line 2: backend cannot have this value."),
        ("#" * 70_000, "This file cannot be read."),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_the_panel_names_the_line_and_the_cause_and_roll_plays_on(card, text, said):
    card.boot(text)
    assert (card.screen, said in card.words, "…" in card.words) == ("bad_config", True, False)
    assert card.alarms() == 0
    card.tap("correct", "swap", "back")
    card.roll(2)
    assert (card.screen, card.tokens["red"]) == ("ready", 12)


def test_it_plays_on_with_the_last_good_settings_until_the_file_is_mended(card):
    card.boot(GOOD)
    assert card.screen == "home"
    for _ in range(2):
        card.boot("[hedbanz]\ntokens = “9”")
        assert card.config.table(GAMES["hedbanz"].options).tokens == 7
    card.boot("[hedbanz]\ntokens = 9")
    assert (card.screen, card.config.table(GAMES["hedbanz"].options).tokens) == ("home", 9)


def test_the_last_good_language_and_word_list_are_kept(card):
    card.file.with_name("words.txt").write_text("Pancake\nSandcastle\n")
    own = '[hedbanz]\ncards = "screen"\ndeck = "own"\nwords = "words.txt"\n'
    card.boot(f'language = "de"\n{own}')
    card.boot(f'language = "fr"\n{own}nonsense')
    assert (card.screen, card.rig.shown.screen.language) == ("bad_config", "de")
    card.start_turn()
    assert card.card in ("Pancake", "Sandcastle")


def test_with_no_good_settings_yet_the_mistake_is_in_the_files_own_language(card):
    card.boot('language = "pl"\nnonsense')
    assert (card.screen, card.rig.shown.screen.language) == ("bad_config", "pl")


def test_settings_that_could_not_start_never_become_the_last_good_ones(card):
    for text in (GOOD, "[buttons]\nroll = 8", "nonsense"):
        card.boot(text)
    assert card.config.table(GAMES["hedbanz"].options).tokens == 7


def test_a_game_under_way_is_still_there_after_the_mistake(card):
    card.boot(GOOD)
    card.start_turn()
    card.score()
    card.boot(GOOD + "nonsense")
    card.roll()
    assert (card.screen, card.tokens["red"]) == ("resume", 6)


def test_the_mistake_is_shown_on_the_panel_and_pins_that_the_bad_file_names(card):
    card.boot('game = “x”\n[display]\npanel = "ssd1351"\n[buttons]\nroll = 27\ncorrect = 17\n')
    assert (card.config.wiring.display.bus, card.config.wiring.buttons.roll) == ("spi", 27)
    assert card.alarms() == 0


@pytest.mark.parametrize(
    "panel",
    [
        "[display]\npanel = “ssd1351”",
        '[display]\npanel = "ssd9999"',
        '[dispaly]\nbus = "spi"',
        '\ufeff[display]\nbus = "spi"',
        'bus = "spi"',
        '[display]\nbus = "spi"\ndc = 17',
        "[display]\naddress = 0x3D",
    ],
)
def test_the_buzzer_signals_bad_panel_settings_even_when_muted(card, panel):
    card.boot(GOOD + '[display]\npanel = "sh1106"')
    card.menu("sound")
    card.boot(GOOD + panel)
    assert (card.screen, card.config.wiring.display.panel) == ("bad_config", "sh1106")
    assert card.alarms() == 10


def test_roll_ends_the_signal(card):
    card.boot('[display]\npanel = "ssd9999"')
    card.roll()
    assert card.alarms() == 0


@settings(max_examples=150)
@given(st.data())
def test_any_slip_in_the_shipped_file_is_placed_and_leaves_settings_to_play_with(data):
    lines = [
        line.removeprefix("#") if line[1:2].isalpha() else line for line in SHIPPED.split("\n")
    ]
    number = data.draw(st.sampled_from([n for n, line in enumerate(lines) if line[:1] not in "#"]))
    line = lines[number].split("#")[0].rstrip()
    at = data.draw(st.integers(0, len(line)))
    lines[number] = line[:at] + data.draw(st.sampled_from('“’\u00a0\ufeff\u200b"=.x9')) + line[at:]
    text = "\n".join(lines)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(file, "read_text", lambda *_: text)
        try:
            file.load_config(Path("card"))
        except BadInput as error:
            said = str(error).removeprefix("card: ")
        else:
            reject()
    assert find_mistake(text, said).line == number + 1
    assert next(fallbacks(None, text, GOOD)).choices.tables["hedbanz"].tokens == 7


def self_test(table):
    table.menu("self-test")
    table.wait(8)
    table.tap("roll", "correct", "swap", "back")
    pages = []
    while table.screen == "selftest":
        pages.append(table.words)
        table.roll()
    return " ".join(pages)


def test_the_self_test_shows_the_version_the_board_and_the_last_fault(table, tmp_path, monkeypatch):
    monkeypatch.setattr(about, "BOARD", tmp_path / "model")
    about.BOARD.write_text("Raspberry Pi Zero 2 W Rev 1.0\0")
    said = self_test(table)
    assert ("version: 1." in said, "last fault: none so far" in said) == (True, True)
    assert "board: Raspberry Pi Zero 2 W Rev 1.0 " in said
    logging.getLogger("pantobox").warning("panel: no answer")
    assert "last fault: panel: no answer" in self_test(table)


def test_the_last_fault_outlasts_a_restart_and_a_crash(card):
    card.boot(GOOD)
    with pytest.raises(ZeroDivisionError), card._running:
        raise ZeroDivisionError
    card.boot(GOOD)
    assert "last fault: stopped by ZeroDivisionError()" in self_test(card)
    card.boot("[hedbanz]\ntokens = 0")
    card.boot(GOOD)
    assert "last fault: hedbanz.tokens must be" in self_test(card)


def test_by_hand_a_bad_config_still_stops_it_and_the_hidden_character_is_named(pantobox):
    Path("bad.toml").write_text('game = "hilarium"\n\ufeff[hilarium]\n', "utf-8")
    for command in ("run", "check-config"):
        status, _, errors = pantobox(command, "--config", "bad.toml")
        assert (status, "line 2: not valid TOML. A stray BOM" in errors) == (2, True)


def test_the_file_on_the_card_wins_over_the_one_in_etc(pantobox):
    file.SYSTEM_CONFIG.write_text("hedbanz = { tokens = 3, seconds = 40 }")
    assert "tokens = 3" in pantobox("check-config")[1]
    file.CARD_CONFIG.write_text(GOOD)
    said = pantobox("check-config")[1]
    assert f"# {file.CARD_CONFIG} is valid." in said
    assert ("tokens = 7" in said, "seconds = 20" in said) == (True, True)
