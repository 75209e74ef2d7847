"""Every screen that the gallery finds, on every size of panel and in every language."""

import re
from functools import cache
from gettext import NullTranslations
from itertools import combinations, cycle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from device.drawing.draw import draw
from device.drawing.shapes import SMALL, TINTS, shape
from device.fonts.font import CARD, TEXT, TINY, Font
from device.fonts.glyphs import has_glyphs
from device.games import GAMES
from device.games.hedbanz.options import CARD_PLACES
from device.languages import LANGUAGES, catalog
from device.languages.marking import translated
from device.ui.screen import (
    CardFace,
    JoinCode,
    Listing,
    Poster,
    Prose,
    Row,
    Screen,
    Spelling,
    Timer,
)
from device.words.built_in import every_pack_name
from drivers.clock import NEVER
from drivers.wiring import PANELS
from rules.colors import COLORS
from tests.support.packs import all_cards, cards_to_fit, is_for_adults
from tools.catalogs import key_of, marked
from tools.gallery import openings, sheets
from tools.gallery.__main__ import PICTURES
from tools.gallery.explore import messages_in, traits
from tools.gallery.faults import faults
from tools.gallery.sheets import SIZES
from tools.player import inkless

# Finding the screens takes seconds, so one process does it for all of these tests.
pytestmark = pytest.mark.xdist_group("gallery")
on_every_size = pytest.mark.parametrize("size", SIZES)
NOT_DRAWN = {"until": NEVER, "choice": None, "seat": None}
in_every_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def screens_of(found):
    """One screen for each layout, and a list once for each part that it can scroll to."""
    kinds = {
        (frozenset(traits(each.screen)), rows_in(each.screen)): each.screen for each in found()
    }
    return list(dict.fromkeys(each for screen in kinds.values() for each in scrolled(screen)))


def rows_in(screen):
    return len(getattr(screen.body, "rows", ())), len(getattr(screen.body, "players", ()))


def scrolled(screen):
    yield screen
    if isinstance(screen.body, Listing):
        rows = len(screen.body.rows)
        for selected in {*range(1, rows, 3), rows - 1}:
            yield screen._replace(body=screen.body._replace(selected=selected))


@cache
def ours(size):
    """The screens whose texts are all ours, or short names."""
    found = [*screens_of(openings.usual), *screens_of(openings.full), *faults()]
    own_panel = [screen for screen in sheets.played_on(SIZES[size]) if screen.name == "selftest"]
    unlike = dict.fromkeys(screen._replace(**NOT_DRAWN) for screen in found + own_panel)
    return [screen for screen in unlike if len(getattr(screen.body, "name", "")) < 12]


def named(name, found=openings.usual):
    return [screen for screen in screens_of(found) if screen.name == name]


def written(screen, size):
    return inkless.written(screen, PANELS[SIZES[size]])


def painted(screen, size):
    """The same as `written`, for tests in which painting a picture or an odd letter might fail."""
    return draw(screen, PANELS[SIZES[size]]).written


def problems(screen, size, whole=False, texts_of=written):
    width, height = PANELS[SIZES[size]].size
    texts = texts_of(screen, size)
    for text, box in texts:
        if min(box) < 0 or box.right > width or box.bottom > height:
            yield f"{screen.name}: {text!r} leaves the panel"
        if whole and "…" in text:
            yield f"{screen.name}: {text!r} is shortened"
        if whole and not has_glyphs(text):
            yield f"{screen.name}: {text!r} has a stand-in letter"
    for one, other in combinations(texts, 2):
        if one.box.overlaps(other.box):
            yield f"{screen.name}: {one.text!r} overlaps {other.text!r}"


@on_every_size
def test_every_screen_matches_its_picture_in_the_docs(size):
    sheet = sheets.sheet(sheets.played_on(SIZES[size]), SIZES[size])
    same = sheet.tobytes() == Image.open(PICTURES / f"screens-{size}.png").convert("RGB").tobytes()
    assert same, "If the change is intended, run ./dev gallery and look at the pictures."


@on_every_size
def test_the_texts_of_a_screen_are_laid_out_alike_with_and_without_ink(size):
    for screen, language in zip(sheets.played_on(SIZES[size]), cycle(LANGUAGES)):
        screen = screen._replace(language=language)
        assert written(screen, size) == painted(screen, size)


def test_the_gallery_reaches_every_message_that_is_for_the_panel():
    found = [each.screen for each in (*openings.usual(), *openings.full())]
    reached = messages_in((*found, *faults()))
    elsewhere = ("printing/", "cli/", "sim/", "drawing/large/", "phones/", "session/phones/")
    elsewhere += ("games/phones/side.py", "games/hilarium/payouts.py")
    for_the_panel = {
        key_of(message)
        for message in marked()
        if any(
            not (file.startswith(elsewhere) or file.endswith("/phones.py"))
            for file, _ in message.locations
        )
        and message.context not in ("alphabet", "this language")
    }
    assert for_the_panel - reached == set(), "Add an opening in tools/gallery/openings.py."


@in_every_language
@on_every_size
def test_no_text_leaves_the_panel_overlaps_is_shortened_or_has_a_stand_in(size, language):
    found = set()
    for screen in ours(size):
        found.update(problems(screen._replace(language=language), size, whole=True))
    for screen in screens_of(openings.long_names):
        found.update(problems(screen._replace(language=language), size))
    # Polish for orange is as long as a long name, so a tie of all six colors has to shorten it.
    if (size, language) == ("96x64", "pl"):
        found.remove("win: 'Pomara…wy' is shortened")
    assert not found, "\n".join(sorted(found))


@on_every_size
@pytest.mark.parametrize("extra", [{"fault": "not saved"}, {"notice": "Undid fine: Ģy"}], ids=str)
def test_a_fault_or_a_notice_fits_over_any_screen(size, extra):
    screens = [*screens_of(openings.usual), *screens_of(openings.long_names)]
    found = {problem for each in screens for problem in problems(each._replace(**extra), size)}
    assert not found, "\n".join(sorted(found))


@on_every_size
def test_a_long_warning_fits_over_the_fullest_table(size):
    warning = max((screen.warning for screen in faults()), key=len)
    for screen in named("ready", openings.full):
        assert list(problems(screen._replace(warning=warning), size)) == []


class MadeUp(NullTranslations):
    """A language with one letter, so that any other letter on the panel has bypassed it."""

    def gettext(self, text):
        return re.sub(r"\{\w+\}|([A-Za-z]+)", lambda found: "ж" if found[1] else found[0], text)

    def ngettext(self, one, many, count):
        return self.gettext(many)

    def pgettext(self, context, text):
        return self.gettext(text)


def test_no_text_on_the_panel_bypasses_the_catalog(monkeypatch):
    monkeypatch.setattr("device.drawing.draw.catalog", lambda code: MadeUp())
    found = [*screens_of(openings.usual), *screens_of(openings.full)]
    prompts = {text for card in all_cards("en") for text in card[:2]}
    words = {
        word
        for screen in found
        if not isinstance(screen.body, CardFace)
        if screen.name not in ("language", "dictation") and not isinstance(screen.body, JoinCode)
        for text, _ in written(screen._replace(language="xx"), "128x128")
        if text not in prompts
        for word in re.findall(r"[^\W\dжЖ_]+", text)
        if not isinstance(screen.body, Spelling) or word not in screen.body.name
    }
    buttons, games = {"ROLL", "CORRECT", "SWAP", "BACK"}, {"hedbanz", "hilarium"}
    names, codes = {"Ada", "Bo", "Łukasz", "Zoë"}, {"sh", "mp", *map(str.upper, LANGUAGES)}
    cards = {"Gemüseeintöpfe", "Kite", "dog", "side"}
    to_type = {"pantobox", "cards", "kits", "phones", "listen", "IP"}
    # Packs and lists go by what their files say, and by those files' names.
    of_packs = set(re.findall(r"\w+", " ".join(every_pack_name()))) | {"words", "txt"}
    known = buttons | names | codes | cards | to_type | of_packs
    assert sorted({word.lower() for word in words - known if len(word) > 1}) == sorted(games)


def help_pages():
    """Each page of help for any table, with its number."""
    tables = [{"teams": True}, {"players": ("red", "blue")}, {}]
    settings = {
        "hedbanz": [{**table, "cards": place} for table in tables for place in CARD_PLACES],
        "hilarium": [{"cards": "paper"}, {"cards": "phones"}],
    }
    return {
        page
        for name, game in GAMES.items()
        for values in settings[name]
        for page in enumerate(game.how_to_play(game.options.table_from(values)))
    }


@in_every_language
@on_every_size
def test_every_help_page_fits_in_ordinary_letters(size, language):
    titled = next(screen for screen in named("help") if screen.title)
    for number, page in help_pages():
        template = (titled if number else named("intro")[0])._replace(language=language)
        texts = written(template._replace(body=Prose(page)), size)
        text = translated(page, catalog(language))
        assert text in " ".join(each.text for each in texts)
        assert texts[-1].box.height >= TEXT.cap_height, f"too long: {text}"


@in_every_language
@on_every_size
def test_every_built_in_card_is_whole_and_only_one_for_adults_in_small_letters(size, language):
    for card in cards_to_fit(language):
        text, _hint, picture = card
        screen = Screen("clock", CardFace(text, picture, Timer(120, 1, sign="✓")))
        seconds, *lines = painted(screen, size)
        shown = "".join(line.text for line in lines)
        assert shown.replace("-", "").replace(" ", "") == text.replace("-", "").replace(" ", "")
        least = TEXT if is_for_adults(card, language) else CARD
        assert min(line.box.height for line in lines) >= least.cap_height, text
        assert seconds.box.height >= 12
        assert list(problems(screen, size, whole=True)) == []


@given(
    st.text("Wil ж", min_size=1, max_size=300),
    st.sampled_from(["", "🐈"]),
    st.sampled_from(list(SIZES)),
)
def test_a_prompt_of_ones_own_wraps_or_shrinks(text, picture, size):
    text = " ".join(text.split()) or "i"
    screen = Screen("clock", CardFace(text, picture, Timer(20, 1)))
    assert list(problems(screen, size, whole=len(text) <= 60, texts_of=painted)) == []


@on_every_size
def test_eight_long_names_and_four_digit_balances_fit(size):
    rows = tuple(Row(name, str(9990 - 10 * n)) for n, name in enumerate(openings.WIDEST))
    for screen in named("final", openings.long_names) + named("review", openings.long_names):
        screen = screen._replace(body=screen.body._replace(rows=rows))
        assert list(problems(screen, size)) == []
        assert {row.value for row in rows} <= {text for text, _ in written(screen, size)}


@pytest.mark.parametrize("found", [openings.usual, openings.full], ids=["20 s", "120 s"])
def test_the_seconds_fill_two_thirds_of_a_mono_panel(found):
    clocks = [screen for screen in named("clock", found) if isinstance(screen.body, Timer)]
    assert clocks
    for screen in clocks:
        frame = draw(screen, PANELS["ssd1306"])
        _, top, _, bottom = frame.image.crop(frame.written[-1].box).getbbox()
        assert bottom - top >= 64 * 2 / 3


@pytest.mark.parametrize("panel", ["ssd1331", "ssd1351"])
@pytest.mark.parametrize("name", ["actor", "face", "win"])
def test_a_color_panel_shows_the_real_color(panel, name):
    screen = next(screen for screen in named(name) if getattr(screen.body, "color", None))
    counts = draw(screen, PANELS[panel]).image.getcolors()
    assert {ink: count for count, ink in counts}[TINTS[screen.body.color]] > 200


@pytest.mark.parametrize("size", [SMALL, 14, 28])
def test_each_color_has_a_shape_of_its_own(size):
    assert len({shape(color, size).tobytes() for color in COLORS}) == len(COLORS)


@settings(max_examples=40)
@given(st.text(min_size=1, max_size=24), st.sampled_from(list(SIZES)))
def test_any_name_draws_inside_the_panel(name, size):
    poster = Poster(name, "red", rows=(Row(name, "100"), Row(name, "90")))
    assert list(problems(Screen("final", poster, title=name), size, texts_of=painted)) == []
    assert all(font.width(name) > 0 for font in (TINY, Font("text", 3)))


def test_shortened_names_that_begin_alike_stay_apart():
    assert TINY.shortened("Grandma Margaret", 30) != TINY.shortened("Grandma Rose", 30)
