"""How a card's picture is drawn, from the real font."""

import pytest
from PIL import ImageChops, features

from device.drawing.draw import draw
from device.drawing.large.layout import lay_out
from device.drawing.large.marks import Picture
from device.drawing.large.paint import paint
from device.drawing.pictures import ink, line_art
from device.ui.screen import CardFace, Screen, Timer
from drivers.wiring import PANELS

COOK = "🧑\u200d🍳"
JOINED = [COOK, "👩🏾\u200d⚕", "🏋\u200d♀", "🏴\u200d☠", "🐻\u200d❄", "👍🏽", "🇫🇷"]
FROG_GREEN = (177, 204, 51)
WHITE = (255, 255, 255)


def on_the_clock(text, picture):
    return Screen("clock", CardFace(text, picture, Timer(20, 1)))


def colors(image):
    return {color for _count, color in image.getcolors(image.width * image.height)}


@pytest.mark.skipif(not features.check_feature("raqm"), reason="needs Raqm to compare with")
@pytest.mark.parametrize("emoji", JOINED)
def test_a_joined_emoji_looks_the_same_without_raqm(emoji, monkeypatch):
    with_raqm = ink(emoji, 60)
    monkeypatch.setattr("PIL._imagingft.HAVE_RAQM", False)
    assert ink(emoji, 60) == with_raqm


@pytest.mark.parametrize("emoji", JOINED)
def test_without_raqm_a_joined_emoji_is_one_picture_of_its_own(emoji, monkeypatch):
    monkeypatch.setattr("PIL._imagingft.HAVE_RAQM", False)
    assert ink(emoji, 60).width < 72
    assert ink(emoji, 60) != ink(emoji[0], 60)


def test_what_the_font_cannot_join_is_drawn_as_its_beginning():
    assert ink(f"{COOK}\u200d🐈", 60) == ink(COOK, 60)
    assert ink("🐈\u200d🍳", 60) == ink("🐈", 60)


def test_line_art_lights_the_outline_and_not_the_fill():
    egg = line_art("🥚", 48)
    assert egg.getbbox()[1::2] == (0, 48)
    assert egg.crop((16, 16, 28, 32)).getbbox() is None


def test_line_art_keeps_a_part_that_has_no_outline():
    between_the_wheels = (21, 18, 27, 30)
    assert line_art("🚲", 48).crop(between_the_wheels).getbbox()


@pytest.mark.parametrize("text", ["Frog", "Schmetterling", "Brushing your teeth"])
def test_long_words_do_not_make_the_picture_small(text):
    image = draw(on_the_clock(text, "🐸"), PANELS["ssd1306"]).image
    assert not ImageChops.logical_xor(image.crop((0, 0, 48, 48)), line_art("🐸", 48)).getbbox()


@pytest.mark.parametrize("panel", ["ssd1331", "ssd1351"])
def test_a_color_panel_has_the_picture_in_color(panel):
    assert FROG_GREEN in colors(draw(on_the_clock("Frog", "🐸"), PANELS[panel]).image)


def test_the_full_screen_has_it_in_color_on_white_and_dims_it():
    layout = lay_out(on_the_clock("Frog", "🐸"), (640, 360))
    [box] = (mark.box for mark in layout.marks if mark.figure == Picture("🐸"))
    assert {FROG_GREEN, WHITE} <= colors(paint(layout, box))
    assert WHITE not in colors(paint(lay_out(on_the_clock("Frog", "🐸"), (640, 360), "dim"), box))


def test_a_card_that_is_only_a_picture_has_no_words():
    frame = draw(on_the_clock("🎈", "🎈"), PANELS["ssd1306"])
    assert [each.text for each in frame.written] == ["20"]
    assert frame.image.crop((40, 0, 88, 48)) == line_art("🎈", 48)
