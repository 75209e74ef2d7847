"""The built-in kits as they come off the printer, in every language."""

import math
import re
from collections import Counter
from gettext import NullTranslations

import pytest

from device.languages import LANGUAGES, catalog
from device.languages.marking import translated
from device.printing import hedbanz_kit as hedbanz
from device.printing import hilarium_kit as hilarium
from device.printing.headbands import POCKET
from device.printing.sheets import MM, Sheets
from device.printing.typefaces import BOLD, PLAIN
from device.ui.labels import COLOR_NAMES
from device.words.built_in import built_in_actions
from tests.support.packs import all_cards, cards_to_fit
from tests.support.printed import read_cards, read_pages

each_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.fixture(autouse=True)
def no_letter_is_missing_from_the_fonts(monkeypatch):
    translate = Sheets.translated

    def checked(sheets, message):
        text = translate(sheets, message)
        assert all(BOLD.has(char) and PLAIN.has(char) for char in set(text)), text
        return text

    monkeypatch.setattr(Sheets, "translated", checked)


def squeezed(text):
    """A PDF does not say whether a line was broken at a space, or which kind of space it has."""
    return "".join(text.split())


def shows_in_a_fan(card, line):
    """Whether a line clears the next of five cards, held by their left ends in a quarter circle."""
    turn = math.radians(90 / 4)
    half = (card.box.top - card.box.bottom) / 2
    x, y = line.box.left - card.box.left, line.box.bottom - card.box.bottom - half
    return x * math.sin(turn) + y * math.cos(turn) > half


@each_language
def test_every_hedbanz_card_is_whole_and_shows_above_the_pocket(pantobox, monkeypatch, language):
    monkeypatch.setattr(hedbanz, "_PICTURE_DOTS", 16)  # Coarse pictures are quicker to draw.
    hardest = cards_to_fit(language)
    monkeypatch.setattr(hedbanz, "family_cards", lambda language: hardest)
    pantobox("cards", "hedbanz", "--language", language, "--count", str(len(hardest)))
    cards = read_cards("hedbanz.pdf", hedbanz.CARD)[:-6]
    assert sorted((squeezed(card.texts[1]), len(card.pictures)) for card in cards) == sorted(
        (squeezed(card.text), bool(card.picture)) for card in hardest
    )
    assert min(box.bottom - card.box.bottom for card in cards for box in card.ink) > POCKET
    assert min(card.lines[-1].size for card in cards) >= 16


@each_language
def test_each_action_is_twice_on_its_face_and_can_be_read_in_a_fan(pantobox, language):
    pantobox("cards", "hilarium", "--language", language)
    cards = read_cards("hilarium.pdf", hilarium.CARD)
    gotcha = squeezed(translated(hilarium.GOTCHA, catalog(language)))
    actions = list(map(squeezed, built_in_actions(language)))
    assert len(cards) == 6 * 55
    for number in range(12):
        deck = cards[number // 2 * 55 :][:55]
        face = Counter(squeezed(card.texts[5 if number % 2 else 2]) for card in deck)
        assert face == {gotcha: 1} | dict.fromkeys(actions[number * 27 :][:27], 2)
        assert len({tuple(card.texts) for card in deck}) == 55
    upper = [(card, line) for card in cards for line in card.lines[2:] if line.direction == 1]
    assert [line.text for card, line in upper if not shows_in_a_fan(card, line)] == []
    assert min(line.size for _, line in upper) >= 9


def test_the_usual_hedbanz_kit_has_180_cards_and_a_headband_of_each_color(pantobox):
    pantobox("cards", "hedbanz")
    pages = read_pages("hedbanz.pdf")
    cards = [card.texts for page in pages for card in page.cards(hedbanz.CARD)]
    colors = [[name.upper()] for name in COLOR_NAMES.values()]
    assert (len(pages), cards[180:]) == (28, colors)
    bands = [band.texts for page in pages for band in page.cards((62 * MM, 248 * MM))]
    assert [band[:1] for band in bands] == colors
    assert all(re.fullmatch(r"1\. .* 2\. .* 3\. .*", band[1]) for band in bands)
    assert hedbanz.CARD[1] * 0.4 < POCKET


class MadeUp(NullTranslations):
    """A wordy language, in which every Latin letter becomes two Greek ones."""

    def gettext(self, message):
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "αλ", message)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.mark.parametrize(("game", "size"), [("hedbanz", hedbanz.CARD), ("hilarium", hilarium.CARD)])
def test_no_text_bypasses_the_catalog_and_twice_as_much_still_fits(
    pantobox, monkeypatch, game, size
):
    monkeypatch.setattr("device.printing.sheets.catalog", lambda _code: MadeUp())
    pantobox("cards", game, "-o", "out.pdf", "--deck=1" if game == "hilarium" else "--count=16")
    pages = read_pages("out.pdf")
    prompts = {*built_in_actions("en"), *(card.text for card in all_cards())}
    pack_titles = {card.hint.upper() for card in all_cards()}
    texts = {text for page in pages for text in page.texts} - prompts - pack_titles
    texts = [re.sub(r"OpenMoji, \S+|CC BY-SA 4.0, \S+", "", text) for text in texts]
    assert [text for text in texts if re.search("[A-Za-z]", text)] == []
    assert any("αλ" in text for text in texts)
    assert sum(len(page.cards(size)) for page in pages) == (55 if game == "hilarium" else 22)
