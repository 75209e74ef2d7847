"""A name is shown as it is written, or else its seat is. It is never respelled."""

import json

import pytest

from device.drawing.draw import draw
from device.drawing.large.layout import lay_out
from device.drawing.large.marks import Text
from device.drawing.large.paint import paint
from device.languages.marking import _
from device.phones.view_json import view_json
from device.printing.names import printable_name
from device.printing.typefaces import BOLD
from device.ui.people import label_of, look_of
from device.ui.phone import PhoneView
from device.ui.screen import Poster, Screen
from drivers.wiring import PANELS
from rules.seats import Seat
from tests.support.hebrew import HEBREW_FONT, needs_hebrew, tallest_side

# Only its first letter is tall, so a picture shows which way it runs.
HEBREW = "לב בב"


def headline(name, **more):
    return Screen("", Poster(label_of(Seat("red", name, "red"))), **more)


def on_the_panel(screen):
    return [line.text for line in draw(screen, PANELS["ssd1306"]).written]


def in_the_window(screen):
    figures = (mark.figure for mark in lay_out(screen, (1920, 1080)).marks)
    return [figure.line for figure in figures if isinstance(figure, Text)]


everywhere = pytest.mark.parametrize("lines", [on_the_panel, in_the_window])


@everywhere
@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("美咲", "Red"),
        ("Mia 🦊", "Mia"),
        ("Mia❤️", "Mia"),
        ("🦊", "Red"),
        ("Ann 美", "Red"),
        ("Zoë", "Zoë"),
        ("Жора", "Жора"),
    ],
)
def test_signs_that_cannot_be_drawn_are_left_off_but_letters_never_are(lines, name, shown):
    assert lines(headline(name)) == [shown]


@everywhere
def test_the_stand_in_is_translated_inside_a_sentence(lines):
    winner = _("{name} wins!", name=label_of(Seat("red", "美咲", "red")))
    assert " ".join(lines(Screen("", Poster(winner), language="de"))) == "Rot gewinnt!"


def test_the_window_draws_a_letter_that_the_panel_lacks():
    assert on_the_panel(headline("Ħanna")) == ["Red"]
    assert in_the_window(headline("Ħanna")) == ["Ħanna"]


@needs_hebrew
@everywhere
def test_a_font_file_lends_its_letters(lines):
    assert " ".join(lines(headline(HEBREW, font=HEBREW_FONT))) == HEBREW
    assert lines(headline("美咲", font=HEBREW_FONT)) == ["Red"]


@needs_hebrew
def test_lent_letters_run_the_way_of_their_script():
    screen = headline(HEBREW, font=HEBREW_FONT)
    assert tallest_side(draw(screen, PANELS["ssd1306"]).image) == "right"
    assert tallest_side(paint(lay_out(screen, (640, 180)))) == "right"


@needs_hebrew
def test_the_configs_font_draws_names_without_any_word_list(new_table):
    table = new_table(f"[hedbanz]\nfont = '{HEBREW_FONT}'\nnames.red = 'לב'", lazy=False)
    table.roll()
    assert "לב" in table.words


def test_a_seat_without_a_color_goes_by_its_number(new_table):
    table = new_table("game = 'hilarium'\nhilarium.players = ['Ada', '美咲', '健太']")
    table.roll()
    table.more("names")
    assert {"Ada", "Seat 2", "Seat 3"} <= set(table.text)


def test_the_scoreboard_calls_a_winner_by_their_seat_too(new_table):
    table = new_table("hedbanz.names.blue = '美咲'\nhedbanz.tokens = 1")
    table.start_turn("blue")
    table.score()
    table.wait(5)
    table.menu("scoreboard")
    assert "Blue" in table.text


@pytest.mark.parametrize("name", ["美咲", "Mia 🦊"])
def test_a_phone_gets_every_name_as_it_is_written(name):
    view = PhoneView("wait", title=label_of(Seat("red", name, "red")))
    assert json.loads(view_json(view, "de", None))["title"] == name


@pytest.mark.parametrize(("name", "printed"), [("Mia 🦊", "Mia"), ("美咲", ""), ("Zoë", "Zoë")])
def test_a_kit_prints_what_the_panel_would_show(name, printed):
    assert printable_name(name, BOLD) == printed


@pytest.mark.parametrize(
    ("one", "other"),
    [("美咲", "健太"), ("李明", "黎明"), ("Mia 🦊", "Mia 🐱"), ("Hương", "Huong"), ("สุดา", "สีดา")],
)
def test_names_that_the_panel_cannot_tell_apart_are_two_people(one, other):
    assert look_of(one, "en") != look_of(other, "en")


@pytest.mark.parametrize(("one", "other"), [("ZOË", "Zoe\u0308"), ("Al", "A\u200bl")])
def test_names_that_read_the_same_are_one_person(one, other):
    assert look_of(one, "en") == look_of(other, "en")
