# ruff: noqa: RUF001
import string
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.fonts.font import CARD, LARGE, TEXT, TINY, TINY_ROOMY, stencil
from device.fonts.glyphs import as_shown, glyphs_of, has_glyphs

ALPHABETS = {
    "German": string.ascii_lowercase + "äöüß",
    "Spanish": string.ascii_lowercase + "áéíóúüñ",
    "French": string.ascii_lowercase + "àâæçéèêëîïôœùûüÿ",
    "Italian": string.ascii_lowercase + "àèéìòù",
    "Polish": string.ascii_lowercase + "ąćęłńóśźż",
    "Russian": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "Ukrainian": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
    "Belarusian": "абвгдеёжзійклмнопрстуўфхцчшыьэюя",
    "Serbian and Macedonian": "абвгдђѓежзѕијклљмнњопрстћќуфхцчџш",
    "Bulgarian": "абвгдежзийѝклмнопрстуфхцчшщъьюя",
    "Greek": "αβγδεζηθικλμνξοπρστυφχψωϊϋ",
}
SIGNS = string.punctuation + string.digits + "¿¡«»‹›„“”‚‘’ºª°…–—€×·ẞ🌐 \u00a0\u202f"
FONTS = (TINY, TINY_ROOMY, TEXT, CARD)
in_every_font = pytest.mark.parametrize("font", FONTS, ids=lambda font: font.name)


def pixels(font, text):
    return stencil(font, text).size, stencil(font, text).tobytes()


@pytest.mark.parametrize("letters", [*ALPHABETS.values(), SIGNS, "άέήίόύώΐΰς"])
def test_no_letter_or_sign_of_our_languages_needs_a_stand_in(letters):
    assert [char for char in letters if not has_glyphs(char)] == []
    capitals = [char.upper() for char in letters if len(char.upper()) == 1]
    assert [char for char in capitals if not has_glyphs(char)] == []


@in_every_font
@pytest.mark.parametrize("language", ALPHABETS)
def test_the_letters_of_an_alphabet_all_look_different(font, language):
    small = ALPHABETS[language]
    for letters in (small, small.replace("ß", "ẞ").upper()):
        drawn = [pixels(font, letter) for letter in letters]
        assert [letter for letter in letters if drawn.count(pixels(font, letter)) > 1] == []


@pytest.mark.parametrize("font", [TEXT, CARD], ids=["text", "card"])
@pytest.mark.parametrize(
    "letters",
    ["aáàâäãąăeéèêëěęiíîïoóôöøuúûüůcçćčnñńňsśšzźżžlłľrřyýAÁÄEÉĚOÓÖŐUÚÜSŠZŽLŁ", "αάΑΆιίϊΐυύϋΰσς"],
)
def test_accented_letters_are_drawn_apart_from_plain_ones_and_each_other(font, letters):
    assert len({pixels(font, char) for char in letters}) == len(letters)


@in_every_font
def test_every_font_draws_every_character_inside_its_line(font):
    known = [char for char in map(chr, [*range(0x21, 0x2300), 0x1F310]) if has_glyphs(char)]
    assert len(known) > 700
    for char in known:
        (glyph,) = glyphs_of(font.name, char)
        assert glyph.dots or char.isspace(), char
        assert all(0 <= x < glyph.width and 0 <= y < font.height for x, y in glyph.dots), char


def test_the_capitals_of_a_card_are_ten_pixels_high():
    assert CARD.cap_height == 10
    for capital in string.ascii_uppercase + "ÄÉÑŁŚŻŒẞБЖЙЯΔΩΆ":
        _, top, _, bottom = stencil(CARD, capital).getbbox()
        assert (top, bottom) == (0, 10), capital


@pytest.mark.parametrize("word", ["Weihnachtsmann", "Feuerwehrmann", "Niedźwiedź", "Крокодил"])
def test_a_long_word_fits_beside_a_picture_in_the_card_font(word):
    assert CARD.width(word) <= 80 < LARGE.width(word)


def test_roomy_tiny_letters_keep_their_full_height_under_an_accent():
    roomy = stencil(TINY_ROOMY, "Réglé, Wróć")
    letters = roomy.crop((0, 2, roomy.width, roomy.height))
    assert (letters.size, letters.tobytes()) == pixels(TINY, "Regle, Wroc")
    assert roomy.getbbox()[1] == 0


def test_greek_in_small_capitals_has_no_tonos():
    assert pixels(TINY, "Μαϊμού") == pixels(TINY, "ΜΑΪΜΟΥ")


def test_a_line_is_not_broken_at_a_no_break_space():
    assert TEXT.wrapped("À toi\u00a0!", TEXT.width("À toi")) == ["À", "toi\u00a0!"]


@pytest.mark.parametrize(
    ("text", "shown"),
    [("さくら", "さくら"), ("Phương", "Phuong"), ("Nguyễn", "Nguyên"), ("A\u200bl", "Al")],
)
def test_only_accents_and_invisible_characters_are_left_off(text, shown):
    assert as_shown(text) == shown
    assert not has_glyphs(text)


@in_every_font
def test_an_accent_typed_after_its_letter_joins_it(font):
    apart = unicodedata.normalize("NFD", "Zoë Йося")
    assert has_glyphs(apart)
    assert pixels(font, apart) == pixels(font, "Zoë Йося")


@given(st.text(max_size=12), st.sampled_from(FONTS))
def test_any_text_is_drawn_just_as_it_is_said_to_be_shown(text, font):
    assert pixels(font, text) == pixels(font, as_shown(text))


def test_no_font_is_read_before_it_is_used():
    script = (
        "import sys; sys.addaudithook(lambda event, args: event == 'open' and print(args[0]));"
        "from device.fonts.font import TEXT; TEXT.width('Hello')"
    )
    opened = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "font-text.txt" in opened
    assert "font-card.txt" not in opened


@pytest.mark.parametrize("font", [TEXT, LARGE, CARD], ids=str)
def test_a_headline_keeps_its_capitals_whole_under_their_accents(font):
    roomy = font.with_room_for("GRÜN")
    letters = stencil(roomy, "GRÜN").crop((0, roomy.headroom, font.width("GRUN"), roomy.height))
    assert letters.tobytes() == stencil(font, "GRUN").tobytes()
    assert font.with_room_for("Grün") == font
