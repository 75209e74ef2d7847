"""The screen for a living room. Most tests lay it out without painting it."""

from functools import cache, lru_cache
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from device.drawing.large import hints, typeface
from device.drawing.large.hints import key_hints
from device.drawing.large.layout import _marks, lay_out
from device.drawing.large.marks import Die, Picture, Shape, Sign, Text
from device.drawing.large.paint import changed_areas, paint
from device.drawing.large.wording import reworded
from device.languages import LANGUAGES
from device.languages.marking import _
from device.ui.keys import PauseKey, RowKey
from device.ui.screen import (
    CardFace,
    Instruction,
    Listing,
    Number,
    Poster,
    Prose,
    Row,
    Screen,
    Timer,
)
from rules.colors import COLORS
from tests.support.hebrew import HEBREW_FONT, needs_hebrew
from tests.support.packs import cards_to_fit
from tools.gallery import openings
from tools.gallery.explore import texts_in, traits
from tools.gallery.faults import faults

# Finding the screens takes seconds, so one process does it for these tests and for the panel's.
pytestmark = pytest.mark.xdist_group("gallery")
in_every_language = pytest.mark.parametrize("language", LANGUAGES)
SIZES = HD, UHD = (1280, 720), (3840, 2160)
# The least height of capitals, as a share of the display's height.
LEAST_CARD = 0.09
LEAST_CLOCK_ALONE = 0.4
LEAST_CLOCK_UNDER_A_CARD = 0.18
LEAST_ACTOR = 0.075
LEAST_TEXT = 0.025
LEAST_TEXT_ON_A_TIGHT_TILE = 0.021
# Five percent, but for the rounding to whole pixels.
LEAST_MARGIN = 0.049


@pytest.fixture(autouse=True)
def marks_are_placed_once(monkeypatch):
    """Displays of one shape have the same marks, and differ only in how those are scaled."""
    monkeypatch.setattr("device.drawing.large.layout._marks", lru_cache(maxsize=1)(_marks))


@cache
def screens_of(opening):
    """One screen for each layout that the gallery finds from this opening."""
    kinds = {}
    for found in opening():
        rows = [len(getattr(found.screen.body, name, ())) for name in ("rows", "players")]
        kinds[frozenset(traits(found.screen)), *rows] = found.screen
    return list(kinds.values())


def texts(layout):
    return [mark for mark in layout.marks if isinstance(mark.figure, Text)]


def lines(screen):
    return [mark.figure.line for mark in texts(lay_out(screen, HD))]


def capitals(mark, size):
    return mark.box.height / mark.figure.height * typeface.CAPITAL_HEIGHT / size[1]


def letters(text):
    return "".join(text.split())


def to_be_read(screen):
    """The texts of a screen that must be there in full."""
    yield from (hint.phrase for hint in key_hints(screen))
    screen = reworded(screen)
    body = screen.body
    yield screen.warning or screen.notice or screen.title
    yield screen.fault
    for field in ("text", "headline", "lines", "value", "caption", "name"):
        yield from texts_in(getattr(body, field, ""))
    rows = getattr(body, "rows", ())
    if isinstance(body, Listing):
        rows = [row for number, row in enumerate(rows) if number == body.selected]
    for row in rows:
        yield from (row.label, row.value)
    for player in getattr(body, "players", ()):
        yield from (player.label, player.value)


def problems(screen, least=0, sizes=SIZES):
    wanted = [letters(text) for text in to_be_read(screen)]
    for size in sizes:
        layout = lay_out(screen, size)
        written = letters("".join(mark.figure.line for mark in texts(layout)))
        yield from (f"{text!r} is not whole" for text in wanted if text not in written)
        for figure, box, _ink in layout.marks:
            across = min(box.left, size[0] - box.right) / size[0]
            down = min(box.top, size[1] - box.bottom) / size[1]
            if min(across, down) < (0 if isinstance(figure, Shape) else LEAST_MARGIN):
                yield f"{figure} is too near the edge"
        for mark in texts(layout):
            if capitals(mark, size) < least:
                yield f"{mark.figure.line!r} is too small"
        solid = [
            mark for mark in layout.marks if isinstance(mark.figure, Text | Picture | Sign | Die)
        ]
        shapes = [mark for mark in layout.marks if isinstance(mark.figure, Shape)]
        for one, other in (*combinations(solid, 2), *product(solid, shapes)):
            if one.box.overlaps(other.box):
                yield f"{one.figure} overlaps {other.figure}"


@in_every_language
def test_no_text_is_clipped_overlapping_shortened_or_small(language):
    found = set()
    for screen in (*screens_of(openings.usual), *screens_of(openings.full), *faults()):
        # Polish for orange has twelve letters, and its tile is a sixth of the screen.
        is_tight = language == "pl" and len(getattr(screen.body, "players", ())) == 6
        least = LEAST_TEXT_ON_A_TIGHT_TILE if is_tight else LEAST_TEXT
        found.update(problems(screen._replace(language=language), least))
    for screen in screens_of(openings.long_names):
        found.update(problems(screen._replace(language=language, fault="not saved")))
    assert not found, "\n".join(sorted(found))


@in_every_language
def test_every_built_in_card_is_whole_and_large_over_its_clock(language):
    for (text, _hint, picture), size in product(cards_to_fit(language), SIZES):
        screen = Screen("clock", CardFace(text, picture, Timer(120, 1, sign="✓")))
        layout = lay_out(screen, size)
        *words, seconds = texts(layout)[: -2 * len(key_hints(screen))]
        assert list(problems(screen, sizes=[size])) == []
        assert min(capitals(word, size) for word in words) >= LEAST_CARD
        assert capitals(seconds, size) >= LEAST_CLOCK_UNDER_A_CARD
        assert letters("".join(word.figure.line for word in words)) == letters(text)
        if picture:
            (drawn,) = (mark for mark in layout.marks if mark.figure == Picture(picture))
            assert drawn.box.height >= 0.4 * size[1]


@in_every_language
def test_the_clock_and_who_acts_are_large(language):
    screens = [*screens_of(openings.usual), *screens_of(openings.full)]
    turn = [each for each in screens if each.name in ("actor", "clock")]
    checked = set()
    for screen, size in product(turn, SIZES):
        screen = screen._replace(language=language, notice="", warning="")
        marks = texts(lay_out(screen, size))
        if isinstance(screen.body, Timer):
            assert max(capitals(mark, size) for mark in marks) >= LEAST_CLOCK_ALONE
        worded = reworded(screen)
        if who := worded.title or getattr(worded.body, "headline", ""):
            assert max(capitals(m, size) for m in marks if m.figure.line in who) >= LEAST_ACTOR
            checked.add(type(screen.body))
    assert checked == {Poster, Instruction, Timer}


any_text = st.text("Wil ж✓", max_size=40).map(lambda text: " ".join(text.split()))
any_color = st.sampled_from([None, *COLORS])
any_row = st.builds(Row, any_text, st.sampled_from(["", "✓", "−120"]), any_color, st.booleans())
any_player = st.builds(Row, st.just(""), st.sampled_from(["", "50"]), any_color, st.booleans())


def several(strategy, most):
    return st.lists(strategy, max_size=most).map(tuple)


any_body = st.one_of(
    st.builds(
        Poster,
        any_text,
        any_color,
        several(any_text, 3),
        any_color,
        several(any_player, 8),
        several(any_row, 20),
        st.sampled_from([None, 7]),
    ),
    st.builds(Listing, several(any_row, 12), st.just(0)),
    st.builds(Instruction, st.text("Wil ", max_size=400)),
    st.builds(CardFace, st.text("Wil ж", max_size=300), st.sampled_from(["", "🐈"]), st.none()),
)


@settings(max_examples=40)
@given(any_body, any_text, any_text, st.sampled_from([HD, (1024, 768), (3440, 1440)]))
def test_any_combination_fits_any_display(body, title, notice, size):
    screen = Screen("any", body, (("roll", "ok"),), title, "red", "1/8", notice)
    assert list(problems(screen, sizes=[size])) == []


def test_every_hint_of_body_paints_and_patches_give_the_same_picture():
    size = (640, 360)
    one_of_each = {type(screen.body): screen for screen in screens_of(openings.usual)}
    clocks = [Screen("clock", Timer(seconds, seconds / 20)) for seconds in (11, 10, 9)]
    before = None
    picture = paint(lay_out(clocks[0], size, "off"))
    for screen in (*one_of_each.values(), *clocks):
        layout = lay_out(screen, size)
        for area in changed_areas(before, layout):
            picture.paste(paint(layout, area), area)
        assert picture.convert("L").getextrema()[1] > 100
        assert ImageChops.difference(picture, paint(layout)).getbbox() is None
        before = layout


def test_the_display_dims_blanks_and_flashes():
    screen = Screen("time_up", Poster("TIME!"))
    on, dim, off = (paint(lay_out(screen, (320, 180), light)) for light in ("on", "dim", "off"))
    assert [each.convert("L").getextrema()[1] for each in (on, dim, off)] == [255, 102, 0]
    flash = paint(lay_out(screen._replace(inverted=True), (320, 180)))
    assert flash.getpixel((0, 0)) == ImageChops.invert(on).getpixel((0, 0))


def test_hints_and_sentences_name_the_keys_but_a_card_keeps_its_words():
    both = (("roll", "ok"), ("correct", "more"))
    assert lines(Screen("", Prose(""), both)) == ["Enter", "ok", "Space", "more"]
    assert lines(Screen("", Number("", ""), both))[-2:] == ["↑", "more"]
    assert lines(Screen("", Listing((), 0), both))[-2:] == ["↓", "more"]
    sentence = _("Press SWAP, {name}", name="BACK")
    assert " ".join(lines(Screen("", Prose(sentence)))).split() == ["Press", "SWAP", "(S),", "BACK"]
    assert lines(Screen("", CardFace("ROLL"))) == ["ROLL"]


def test_the_running_clock_names_its_keys():
    said = " ".join(lines(Screen("clock", Timer(20, 1))))
    assert said == "20 Space guessed it! S swap, +1 token B undo P pause"


def test_between_turns_the_scores_have_names_and_the_hints_are_phrases(new_table):
    table = new_table("[hedbanz]\nplayers = ['red', 'blue', 'green']\nnames.red = 'Zoë'")
    table.roll()
    said = " ".join(lines(table.on_show))
    assert "Zoë 12 Blue 12 Green 12" in said
    assert "Enter roll the die" in said


def test_every_phrase_belongs_to_a_hint_that_a_screen_has():
    found = (each.screen for each in (*openings.usual(), *openings.full()))
    in_use = {word for screen in (*found, *faults()) for _button, word in screen.hints}
    assert hints._PHRASES.keys() - in_use == set()


@pytest.mark.parametrize(
    ("screen", "text", "press"),
    [
        (Screen("clock", Timer(20, 1)), "Space", "correct"),
        (Screen("clock", Timer(20, 1)), "swap, +1 token", "swap"),
        (Screen("clock", Timer(20, 1)), "P", PauseKey()),
        (Screen("clock", Timer(20, 1)), "20", None),
        (Screen("", Listing(tuple(map(Row, "abcdefghijkl")), 10)), "i", RowKey(8)),
        (Screen("", Number("5", "")), "+", "correct"),
        (Screen("", Number("5", "")), "−", "swap"),
    ],
)
def test_a_click_presses_what_is_written_there(screen, text, press):
    layout = lay_out(screen, HD)
    (box,) = (mark.box for mark in texts(layout) if mark.figure.line == text)
    assert layout.press_at(box.left + box.width / 2, box.top + box.height / 2) == press


def test_the_guesser_is_asked_to_look_away():
    assert lines(Screen("actor", Instruction("Hide me", "Look away"))) == ["Look away"]


def test_a_card_is_never_spelled_in_other_letters():
    assert lines(Screen("", CardFace("李"))) == ["?"]


@needs_hebrew
def test_a_card_is_drawn_in_the_lists_own_font_if_it_needs_that():
    text = "דגל"
    font = HEBREW_FONT
    layout = lay_out(Screen("", CardFace(text), font=font), HD)
    assert [(mark.figure.line, mark.figure.font) for mark in texts(layout)] == [(text, font)]
    assert paint(layout).convert("L").getextrema()[1] == 255
