"""Cards of one's own on the panel: which are dealt, in which font, and where their lines break."""

from pathlib import Path

import font_roboto
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.drawing.breaks import by_syllable
from device.drawing.draw import draw
from device.languages import LANGUAGES
from device.ui.screen import CardFace, Screen, Timer
from device.words.own_list.playable import load_own_list
from drivers.wiring import PANELS
from tests.support.hebrew import HEBREW_FONT, needs_hebrew, tallest_side
from tests.support.packs import picture_cards

ROBOTO = Path(font_roboto.font_files["Roboto"])


@pytest.fixture
def load(tmp_path):
    def load(content, font=None):
        (tmp_path / "a.txt").write_text(content, "utf-8")
        return load_own_list(tmp_path / "a.txt", None, "en", font)

    return load


def on_the_clock(text, picture="", font=None):
    screen = Screen("clock", CardFace(text, picture, Timer(20, 1)), font=font)
    return draw(screen, PANELS["ssd1306"])


def lines_of(text, picture="", font=None):
    return [line.text for line in on_the_clock(text, picture, font).written[1:]]


def test_a_good_list_has_no_problem(load):
    own = load("Word\nŁódź\nЁж")
    assert [card.text for card in own.cards] == ["Łódź", "Ёж"]
    assert (own.left_out, own.problem, own.details) == (((1, "Word", "heading"),), "", "")


@pytest.mark.parametrize("name", ["gone.txt", "", "a\0b", "~nobody-at-all.txt"])
def test_a_list_that_cannot_be_opened_gives_its_cause(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    own = load_own_list(Path(name), None, "en", None)
    assert (own.cards, "word list" in own.problem, "cannot read" in own.details) == ((), True, True)


@pytest.mark.parametrize(
    ("font", "cause"),
    [
        (None, "the panel's fonts lack its letters"),
        (ROBOTO, "the font lacks some of its letters"),
        (Path("gone.ttf"), "no such font file"),
        (Path(__file__), "TrueType"),
    ],
)
def test_cards_that_cannot_be_drawn_are_not_dealt(load, font, cause):
    own = load("Yak\nדגל\n小猫\nA 🎈 pops", font)
    assert [card.text for card in own.cards] == ["Yak"]
    assert [each.line for each in own.left_out] == [2, 3, 4]
    assert "hedbanz.font" in own.problem
    assert all(part in own.details for part in ("a.txt: line 2", "hedbanz.font", cause))


def test_a_garbled_card_is_not_blamed_on_the_font(load):
    own = load("Yak\nsoufflÃ©")
    assert own.problem == "Check line 2 of the word list"
    assert "font" not in own.details.partition("a.txt")[2]


@needs_hebrew
def test_with_a_font_they_are_dealt_and_run_from_right_to_left(load):
    own = load("ל בבב\nقرد", HEBREW_FONT)
    assert len(own.cards) == 2
    assert own.problem == ""
    frame = on_the_clock(own.cards[0].text, font=HEBREW_FONT)
    assert tallest_side(frame.image.crop(frame.written[1].box)) == "right"


@needs_hebrew
def test_without_raqm_only_cards_that_need_no_layout_are_dealt(load, monkeypatch):
    monkeypatch.setattr("PIL._imagingft.HAVE_RAQM", False)
    own = load("דגל\nقرد\nՁի", HEBREW_FONT)
    assert [card.text for card in own.cards] == ["Ձի"]
    assert ("FriBiDi" in own.problem, "libfribidi0" in own.details) == (True, True)


@pytest.mark.parametrize("font", [None, ROBOTO, Path("gone.ttf")])
def test_a_card_that_has_lost_its_font_is_not_spelled_in_other_letters(font):
    assert lines_of("דגל", font=font) == ["???"]


@settings(max_examples=25, deadline=None)
@given(st.text("Wiǆ -", min_size=1, max_size=120), st.sampled_from(["", "🐈"]))
def test_a_card_in_a_font_file_stays_above_the_clock(text, picture):
    for _text, box in on_the_clock(" ".join(f"ǆ{text}".split()), picture, ROBOTO).written[1:]:
        assert 0 <= box.left < box.right <= 128
        assert 0 <= box.top < box.bottom <= 48


def test_a_line_breaks_at_a_hyphen_before_it_breaks_in_a_word():
    text = "Great-great-grandmother-in-law-on-a-trampoline"
    *upper, last = lines_of(text)
    assert {line[-1] for line in upper} == {"-"}
    assert "".join([*upper, last]) == text


def test_a_long_word_is_hyphenated_to_stay_large():
    assert lines_of("Taschenlampe", "🔦") == ["Taschen-", "lampe"]
    assert lines_of("Kindergartenkinder") == ["Kindergar-", "tenkinder"]


@pytest.mark.parametrize("parts", ["Schlüs-sel", "Hand-stand", "Hub-schrau-ber", "Toas-ter"])
def test_a_word_is_split_between_its_syllables(parts):
    assert "".join(by_syllable(parts.replace("-", ""))) == parts.replace("-", "\N{SOFT HYPHEN}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_few_words_beside_a_picture_are_in_thin_letters(language):
    frames = [on_the_clock(text, name) for text, _hint, name in picture_cards(language)[::10]]
    assert sum(frame.written[1].box.height < 14 for frame in frames) <= len(frames) / 4
